//! F1 to F6, F8: reads a `.sproof` file, strictly. `header` has its start, and `blocks` its table.
//!
//! Nothing here knows a game: a position is still text when it leaves.

mod blocks;
pub mod header;

use super::fault::require;
use super::limits::Steps;
use super::{Failure, Fault};
use header::Header;
use serde::{Serialize, de::DeserializeOwned};
use serde_bytes::{ByteArray, ByteBuf};

/// What stands in place of a position on a line that defines a form.
pub const FORM: &str = "=";

/// The BLAKE3 hash of a certificate's content before compression, which names the proof (F6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub [u8; 32]);

/// A row as F5 gives it. N1 or M5 says what it means, if anything.
pub struct WrittenRow {
    pub position: Box<str>,
    pub numbers: Box<[u32]>,
}

/// What a file holds. Nothing in it has been checked against the game.
pub struct Contents {
    pub version: u64,
    pub header: Header,
    /// The numbers on each line that defines a form.
    pub forms: Vec<Box<[u32]>>,
    pub rows: Vec<WrittenRow>,
    pub digest: Digest,
}

/// The five items of a file: magic, version, header, blocks and digest.
pub fn read(bytes: &[u8], steps: &Steps) -> Result<Contents, Failure> {
    let rest = &mut &bytes[..];
    let (version, header) = header::take_start(rest)?;
    let start = &bytes[..bytes.len() - rest.len()];
    read_rest(version, header, start, rest, steps).map_err(Fault::in_file)
}

fn read_rest(
    version: u64,
    header: Header,
    start: &[u8],
    rest: &mut &[u8],
    steps: &Steps,
) -> Result<Contents, Fault> {
    let blocks: Vec<ByteBuf> = take_item(rest)?;
    let digest: ByteArray<32> = take_item(rest)?;
    // F3: no byte follows the digest.
    require(rest.is_empty(), Fault::Encoding)?;

    let mut contents = Vec::new();
    for block in &blocks {
        contents.push(blocks::inflate(block, steps)?);
    }
    let digest = Digest(digest.into_array());
    require(digest == digest_of(start, &contents), Fault::Digest)?;

    let mut file = Contents {
        version,
        header,
        forms: Vec::new(),
        rows: Vec::new(),
        digest,
    };
    for content in &contents {
        blocks::read_lines(content, &mut file, steps)?;
    }
    Ok(file)
}

/// F3: takes one CBOR item. The decoder is lenient, so the item must encode to the same bytes.
fn take_item<T: Serialize + DeserializeOwned>(rest: &mut &[u8]) -> Result<T, Fault> {
    let before = *rest;
    let item: T = match ciborium::from_reader(&mut *rest) {
        Ok(item) => item,
        Err(ciborium::de::Error::Io(_)) => return Err(Fault::Truncated),
        Err(_) => return Err(Fault::Encoding),
    };
    let taken = &before[..before.len() - rest.len()];

    let mut encoded = Vec::new();
    ciborium::into_writer(&item, &mut encoded).or(Err(Fault::Encoding))?;
    require(encoded == taken, Fault::Encoding)?;
    Ok(item)
}

/// F6: the hash of the magic, version and header at the `start`, and of each block's content.
fn digest_of(start: &[u8], contents: &[Vec<u8>]) -> Digest {
    let mut hasher = blake3::Hasher::new();
    hasher.update(start);
    for content in contents {
        hasher.update(content);
    }
    Digest(hasher.finalize().into())
}
