//! Writes the format of `spec/file.md`.

use super::Table;
use crate::checker::file::FORM;
use crate::checker::file::header::{Header, HeaderOfOne, MAGIC, VERSION_OF_MANY, VERSION_OF_ONE};
use crate::checker::game::surface::has_crosscaps;
use crate::checker::{Claim, Digest, Limit};
use serde::Serialize;
use serde_bytes::{ByteBuf, Bytes};
use std::io::{self, Write};

pub fn append(bytes: &mut Vec<u8>, item: &impl Serialize) {
    ciborium::into_writer(item, bytes).expect("writing to memory succeeds");
}

/// F2: the one claim, if version 1 can state it and the table. As many checkers as possible are to
/// read a file.
fn claim_for_version_one<'a>(claims: &'a [Claim], table: &Table) -> Option<&'a Claim> {
    let [only] = claims else { return None };
    let rows = table.lines().map(|(position, _)| position);
    let mut positions = std::iter::once(only.position.as_str()).chain(rows);
    (!positions.any(has_crosscaps)).then_some(only)
}

/// The magic string, the version and the header.
pub fn start(claims: &[Claim], table: &Table) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    let small = table.small();
    match claim_for_version_one(claims, table) {
        Some(only) => {
            let claim = only.clone();
            append(&mut bytes, &VERSION_OF_ONE);
            append(&mut bytes, &HeaderOfOne { claim, small });
        }
        None => {
            let claims = claims.to_vec();
            append(&mut bytes, &VERSION_OF_MANY);
            append(&mut bytes, &Header { claims, small });
        }
    }
    bytes
}

/// F5: how each line begins, and its numbers. The forms come before the rows.
pub fn lines(table: &Table) -> impl Iterator<Item = (&str, &[u32])> {
    let forms = table.forms().map(|options| (FORM, options));
    forms.chain(table.lines())
}

/// F5: the text of a line, without its line feed.
pub fn write_line(position: &str, numbers: &[u32], mut out: impl Write) -> io::Result<()> {
    out.write_all(position.as_bytes())?;
    for number in numbers {
        write!(out, " {number}")?;
    }
    Ok(())
}

/// Visits the content of each block in turn. Only one is ever in memory.
pub fn each_block(table: &Table, mut visit: impl FnMut(&[u8])) {
    let mut block = Vec::new();
    let (mut line, mut previous) = (Vec::new(), Vec::new());
    for (position, numbers) in lines(table) {
        line.clear();
        write_line(position, numbers, &mut line).expect("writing to memory succeeds");
        let may_not_fit = block.len() + line.len() + 2 > Limit::BlockBytes.most() as usize;
        if may_not_fit && !block.is_empty() {
            visit(&block);
            block.clear();
            previous.clear();
        }
        append_entry(&mut block, &line, &previous);
        std::mem::swap(&mut line, &mut previous);
    }
    if !block.is_empty() {
        visit(&block);
    }
}

/// F5: how many bytes a line keeps of the one before, the rest of it, and a line feed.
fn append_entry(block: &mut Vec<u8>, line: &[u8], previous: &[u8]) {
    let pairs = line.iter().zip(previous).take(u8::MAX.into());
    let kept = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    block.push(kept as u8);
    block.extend(&line[kept..]);
    block.push(b'\n');
}

/// F6: the digest of the file that has this `start` and this table. `visit` sees each block.
fn hashed(start: &[u8], table: &Table, mut visit: impl FnMut(&[u8])) -> Digest {
    let mut hasher = blake3::Hasher::new();
    hasher.update(start);
    each_block(table, |content| {
        hasher.update(content);
        visit(content);
    });
    Digest(hasher.finalize().into())
}

pub fn digest(claims: &[Claim], table: &Table) -> Digest {
    hashed(&start(claims, table), table, |_| {})
}

/// The start, the compressed blocks and the digest.
pub fn file(claims: &[Claim], table: &Table) -> Vec<u8> {
    let mut bytes = start(claims, table);
    let mut blocks = Vec::new();
    let digest = hashed(&bytes, table, |content| {
        let stream = miniz_oxide::deflate::compress_to_vec(content, 7);
        blocks.push(ByteBuf::from(stream));
    });
    append(&mut bytes, &blocks);
    append(&mut bytes, &Bytes::new(&digest.0));
    bytes
}
