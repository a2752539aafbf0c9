//! F1 to F6: reads a `.sproof` file, strictly. `blocks` has the table, F4 and F5.
//!
//! Nothing here knows a game: a position is still text when it leaves.

mod blocks;

use super::fault::require;
use super::limits::Steps;
use super::{Claim, Fault, Lives};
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

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub claim: Claim,
    /// In misère play, the size up to which a land is small.
    pub small: Option<Lives>,
}

/// A row as F5 gives it. N1 or M5 says what it means, if anything.
pub struct WrittenRow {
    pub position: Box<str>,
    pub numbers: Box<[u32]>,
}

/// What a file holds. Nothing in it has been checked against the game.
pub struct Contents {
    pub header: Header,
    /// The numbers on each line that defines a form.
    pub forms: Vec<Box<[u32]>>,
    pub rows: Vec<WrittenRow>,
    pub digest: Digest,
}

/// The five items of a file: magic, version, header, blocks and digest.
pub fn read(bytes: &[u8], steps: &Steps) -> Result<Contents, Fault> {
    let rest = &mut after_magic(bytes)?;
    known_version(take_item(rest)?)?;
    let header: Header = take_item(rest)?;
    let start = &bytes[..bytes.len() - rest.len()];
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

/// F1: the file begins with the magic string.
fn after_magic(bytes: &[u8]) -> Result<&[u8], Fault> {
    bytes.strip_prefix(MAGIC).ok_or(Fault::Foreign)
}

/// F2: a later version decides nothing, and there is no earlier one.
fn known_version(version: u64) -> Result<(), Fault> {
    require(version <= VERSION, Fault::Newer(version))?;
    require(version == VERSION, Fault::Encoding)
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
