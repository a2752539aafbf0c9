//! Writes the format of `spec/file.md`.

use super::Table;
use crate::checker::file::{FORM, Header, MAGIC, VERSION};
use crate::checker::{Claim, Digest, Limit};
use serde::Serialize;
use serde_bytes::{ByteBuf, Bytes};
use std::io::Write;

pub fn append(bytes: &mut Vec<u8>, item: &impl Serialize) {
    ciborium::into_writer(item, bytes).expect("writing to memory succeeds");
}

/// The magic string, the version and the header.
pub fn start(claim: &Claim, table: &Table) -> Vec<u8> {
    let header = Header {
        claim: claim.clone(),
        small: table.small(),
    };
    let mut bytes = MAGIC.to_vec();
    append(&mut bytes, &VERSION);
    append(&mut bytes, &header);
    bytes
}

/// The front-coded lines, in blocks, before compression.
pub fn blocks(table: &Table) -> Vec<Vec<u8>> {
    let forms = table.forms().map(|options| (FORM, options));
    let lines = forms.chain(table.lines());
    let (mut blocks, mut block) = (Vec::new(), Vec::new());
    let (mut line, mut previous) = (Vec::new(), Vec::new());
    for (position, numbers) in lines {
        line.clear();
        line.extend(position.bytes());
        numbers
            .iter()
            .for_each(|number| write!(line, " {number}").expect("writing to memory succeeds"));
        if !block.is_empty() && block.len() + line.len() + 2 > Limit::BlockBytes.most() as usize {
            blocks.push(std::mem::take(&mut block));
            previous.clear();
        }
        let kept = line
            .iter()
            .zip(&previous)
            .take(255)
            .take_while(|(a, b)| a == b)
            .count();
        block.push(kept as u8);
        block.extend(&line[kept..]);
        block.push(b'\n');
        std::mem::swap(&mut line, &mut previous);
    }
    blocks.extend((!block.is_empty()).then_some(block));
    blocks
}

pub fn digest(start: &[u8], blocks: &[Vec<u8>]) -> Digest {
    let mut hasher = blake3::Hasher::new();
    hasher.update(start);
    for block in blocks {
        hasher.update(block);
    }
    Digest(hasher.finalize().into())
}

/// Completes a file: `start`, the compressed blocks and the digest.
pub fn file(mut start: Vec<u8>, blocks: &[Vec<u8>]) -> Vec<u8> {
    let digest = digest(&start, blocks);
    let compress = |block: &Vec<u8>| ByteBuf::from(miniz_oxide::deflate::compress_to_vec(block, 7));
    append(&mut start, &blocks.iter().map(compress).collect::<Vec<_>>());
    append(&mut start, &Bytes::new(&digest.0));
    start
}
