//! F1 to F6: reads a `.sproof` file, strictly.

use super::fault::require;
use super::limits::{Limit, Steps};
use super::notation::number;
use super::{Claim, Failure, Fault, Lives, Place};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::{ByteArray, ByteBuf};

/// The CBOR text string "sprouts-proof".
pub const MAGIC: &[u8] = b"\x6dsprouts-proof";
pub const VERSION: u64 = 1;
/// What stands in place of a position on a line that defines a form.
pub const FORM: &str = "=";

/// The BLAKE3 hash of a certificate's content before compression, which names the proof (F6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub claim: Claim,
    /// In misère play, the size up to which a land is small.
    pub small: Option<Lives>,
}

/// A position with its nimber, or with its forms in misère play.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub position: Box<str>,
    pub numbers: Box<[u32]>,
}

impl Row {
    pub fn blame(&self, index: usize) -> impl Fn(Fault) -> Failure {
        move |fault| fault.at(Place::Row(index, self.position.to_string()))
    }
}

/// What a file holds. Nothing in it has been checked against the game.
pub struct Contents {
    pub header: Header,
    pub forms: Vec<Box<[u32]>>,
    pub rows: Vec<Row>,
    pub digest: Digest,
}

pub fn read(bytes: &[u8], steps: &Steps) -> Result<Contents, Fault> {
    let rest = &mut bytes.strip_prefix(MAGIC).ok_or(Fault::Foreign)?;
    let version: u64 = item(rest)?;
    require(version <= VERSION, Fault::Newer(version))?;
    require(version == VERSION, Fault::Encoding)?;
    let header: Header = item(rest)?;
    let mut hasher = blake3::Hasher::new();
    hasher.update(&bytes[..bytes.len() - rest.len()]);
    let blocks: Vec<ByteBuf> = item(rest)?;
    let digest = Digest(item::<ByteArray<32>>(rest)?.into_array());
    require(rest.is_empty(), Fault::Encoding)?;

    let blocks = blocks.iter().map(|block| decompress(block, steps)).collect::<Result<Vec<_>, _>>()?;
    for block in &blocks {
        hasher.update(block);
    }
    require(hasher.finalize() == digest.0, Fault::Digest)?;
    let mut contents = Contents { header, forms: Vec::new(), rows: Vec::new(), digest };
    blocks.iter().try_for_each(|block| read_lines(block, &mut contents, steps))?;
    Ok(contents)
}

/// F3: takes one CBOR item. The decoder is lenient, so the item must encode to the same bytes.
fn item<T: Serialize + DeserializeOwned>(rest: &mut &[u8]) -> Result<T, Fault> {
    let start = *rest;
    let value: T = ciborium::from_reader(&mut *rest).map_err(|error| match error {
        ciborium::de::Error::Io(_) => Fault::Truncated,
        _ => Fault::Encoding,
    })?;
    let mut again = Vec::new();
    ciborium::into_writer(&value, &mut again).or(Err(Fault::Encoding))?;
    require(again == start[..start.len() - rest.len()], Fault::Encoding).map(|()| value)
}

/// F4
fn decompress(block: &[u8], steps: &Steps) -> Result<Vec<u8>, Fault> {
    let mut plain = vec![0; usize::try_from(Limit::BlockBytes.most() + 1).or(Err(Fault::Block))?];
    let state = &mut InflateState::new_boxed(DataFormat::Raw);
    let result = inflate(state, block, &mut plain, MZFlush::Finish);
    Limit::BlockBytes.admit(result.bytes_written)?;
    let whole = result.status == Ok(MZStatus::StreamEnd) && result.bytes_consumed == block.len();
    require(whole, Fault::Block)?;
    steps.keep(1024 + result.bytes_written)?;
    Ok(plain[..result.bytes_written].to_vec())
}

/// F5: each line is a count of bytes to keep from the line before, more text, and a line feed.
fn read_lines(mut block: &[u8], contents: &mut Contents, steps: &Steps) -> Result<(), Fault> {
    let mut line = Vec::new();
    while let Some((&kept, rest)) = block.split_first() {
        let end = rest.iter().position(|&byte| byte == b'\n').ok_or(Fault::Line)?;
        require(usize::from(kept) <= line.len(), Fault::Line)?;
        line.truncate(kept.into());
        line.extend(&rest[..end]);
        block = &rest[end + 1..];
        steps.keep(128 + 2 * line.len())?;
        let mut words = str::from_utf8(&line).or(Err(Fault::Line))?.split(' ');
        let position = words.next().ok_or(Fault::Line)?;
        let numbers = words.map(number).collect::<Option<_>>().ok_or(Fault::Line)?;
        if position == FORM {
            require(contents.rows.is_empty(), Fault::Line)?;
            contents.forms.push(numbers);
        } else {
            contents.rows.push(Row { position: position.into(), numbers });
        }
    }
    Ok(())
}
