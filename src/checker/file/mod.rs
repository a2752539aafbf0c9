//! F1 to F6, F8: reads a `.sproof` file, strictly. `header` has its start, and `blocks` its table,
//! which is read a block at a time into `rows`.
//!
//! Nothing here knows a game: a position is still text when it leaves.

mod blocks;
pub mod header;
pub mod rows;

use super::fault::require;
use super::game::surface::has_crosscaps;
use super::limits::Steps;
use super::{Claim, Failure, Fault};
use blocks::Blocks;
use header::Header;
use rows::Rows;
use serde::{Serialize, de::DeserializeOwned};
use serde_bytes::ByteArray;

/// What stands in place of a position on a line that defines a form.
pub const FORM: &str = "=";

/// The BLAKE3 hash of a certificate's content before compression, which names the proof (F6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub [u8; 32]);

/// What a file holds. Nothing in it has been checked against the game.
pub struct Contents {
    pub header: Header,
    pub lines: Lines,
    pub digest: Digest,
}

/// The lines of all blocks.
pub struct Lines {
    /// The numbers on each line that defines a form.
    pub forms: Vec<Box<[u32]>>,
    pub rows: Rows,
}

/// The five items of a file: magic, version, header, blocks and digest.
pub fn read(bytes: &[u8], steps: &Steps) -> Result<Contents, Failure> {
    let rest = &mut &bytes[..];
    let (version, header) = header::take_start(rest)?;
    let start = &bytes[..bytes.len() - rest.len()];
    let (lines, digest) = read_table(start, rest, steps).map_err(Fault::in_file)?;
    if version == header::VERSION_OF_ONE {
        refuse_crosscaps(&header.claims, &lines.rows)?;
    }
    Ok(Contents {
        header,
        lines,
        digest,
    })
}

/// F2: in version 1, no claim and no row has a negative genus.
fn refuse_crosscaps(claims: &[Claim], rows: &Rows) -> Result<(), Failure> {
    let fault = Fault::Notation("a negative genus needs format version 2");
    for (index, claim) in claims.iter().enumerate() {
        if has_crosscaps(&claim.position) {
            return Err(fault.in_claim(index, claims));
        }
    }
    for index in 0..rows.len() {
        if has_crosscaps(rows.position(index)) {
            return Err(fault.in_row(index, rows.position(index)));
        }
    }
    Ok(())
}

/// The blocks and the digest, which are the `rest` of a file after its `start`.
fn read_table(start: &[u8], rest: &mut &[u8], steps: &Steps) -> Result<(Lines, Digest), Fault> {
    let mut blocks = Blocks::new(take_item(rest)?, steps)?;
    let digest: ByteArray<32> = take_item(rest)?;
    // F3: no byte follows the digest.
    require(rest.is_empty(), Fault::Encoding)?;

    let digest = Digest(digest.into_array());
    require(digest == digest_of(start, &mut blocks)?, Fault::Digest)?;

    Ok((blocks.lines()?, digest))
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

    let mut encoded = Vec::with_capacity(taken.len());
    ciborium::into_writer(&item, &mut encoded).or(Err(Fault::Encoding))?;
    require(encoded == taken, Fault::Encoding)?;
    Ok(item)
}

/// F6: the hash of the magic, version and header at the `start`, and of each block's content.
fn digest_of(start: &[u8], blocks: &mut Blocks) -> Result<Digest, Fault> {
    let mut hasher = blake3::Hasher::new();
    hasher.update(start);
    blocks.each_content(|content| {
        hasher.update(content);
        Ok(())
    })?;
    Ok(Digest(hasher.finalize().into()))
}
