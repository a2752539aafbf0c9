//! The work of a search, in a file. `docs/search.md` describes the format.
//!
//! The rows are text, which every later release can read. The open entries are keys, which only
//! the same revision of the search can use; without them it only has some searching to do again.

use super::{Certificate, Table, encode};
use crate::checker::{Claim, Outcome, Play};
use crate::notation::variant::Variant;
use crate::position::hashing::Key;
use crate::verdict::problem::Problem;
use serde_bytes::{ByteBuf, Bytes};
use std::io::ErrorKind;
use std::path::Path;

/// The CBOR text string "sprouts-checkpoint".
const MAGIC: &[u8] = b"\x72sprouts-checkpoint";
const VERSION: u8 = 1;

/// The search that a checkpoint belongs to.
#[derive(Clone, Copy)]
pub struct Owner {
    pub variant: Variant,
    pub play: Play,
    pub revision: u32,
}

pub struct Snapshot {
    pub table: Table,
    pub open: Vec<(Key, u64)>,
}

/// Why a checkpoint is not read or written.
pub enum Refusal {
    /// A later release has written it.
    Newer,
    Problem(Problem),
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Refusal {
        Refusal::Problem(problem)
    }
}

/// The checkpoint at `path`, if there is one. A file that cannot be used is an error.
pub fn load(path: &Path, owner: Owner) -> Result<Option<Snapshot>, Refusal> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| Problem::at(path, error))?,
    };
    let foreign = || Problem::at(path, "this is not a checkpoint");
    let damaged = || Problem::at(path, "the checkpoint is damaged");
    let rest = bytes.strip_prefix(MAGIC).ok_or_else(foreign)?;
    let (content, hash) = bytes.split_last_chunk::<32>().ok_or_else(damaged)?;
    if blake3::hash(content) != *hash {
        return Err(damaged().into());
    } else if rest[0] != VERSION {
        return Err(Refusal::Newer);
    }
    let (revision, rows, open): (u32, ByteBuf, ByteBuf) =
        ciborium::from_reader(&rest[1..]).map_err(|_| damaged())?;
    let rows = Certificate::from_bytes(&rows).map_err(|_| damaged())?;
    belongs(rows.claim(), owner).map_err(|cause| Problem::at(path, cause))?;

    let words = if revision == owner.revision {
        open.as_chunks::<8>().0
    } else {
        &[]
    };
    let pairs = words.as_chunks::<2>().0.iter();
    let open = pairs
        .map(|pair| pair.map(u64::from_le_bytes).into())
        .collect();
    Ok(Some(Snapshot {
        table: rows.into_table(),
        open,
    }))
}

fn belongs(claim: &Claim, owner: Owner) -> Result<(), String> {
    let (theirs, ours) = (claim.variant(), owner.variant);
    if theirs != ours {
        return Err(format!("this is a checkpoint of {theirs}, not of {ours}"));
    }
    let (theirs, ours) = (claim.play, owner.play);
    if theirs != ours {
        return Err(format!(
            "this is a checkpoint of {theirs} play, not of {ours} play"
        ));
    }
    Ok(())
}

pub(super) fn to_bytes(snapshot: Snapshot, owner: Owner) -> Vec<u8> {
    // The rows travel as a certificate of the one claim that needs none of them.
    let result = match owner.play {
        Play::Normal => Outcome::Second,
        Play::Misere => Outcome::First,
    };
    let claim = Claim {
        game: owner.variant.game,
        play: owner.play,
        position: owner.variant.start(0),
        result,
    };
    let rows = Certificate::new(claim, &snapshot.table).to_bytes();
    let words = snapshot.open.into_iter().flat_map(<[u64; 2]>::from);
    let open = Vec::from_iter(words.flat_map(u64::to_le_bytes));

    let mut bytes = [MAGIC, &[VERSION]].concat();
    encode::append(
        &mut bytes,
        &(owner.revision, Bytes::new(&rows), Bytes::new(&open)),
    );
    bytes.extend(blake3::hash(&bytes).as_bytes());
    bytes
}
