//! The work of a search, in a file. `docs/search.md` describes the format.
//!
//! The rows are text, which every later release can read. The open entries are keys, which only
//! the same revision of the search can use; without them it only has some searching to do again.

use super::{SEARCH_REVISION, SolveError};
use crate::certificate::Certificate;
use crate::certificate::Listing;
use crate::certificate::output::Output;
use crate::checker::{Claim, Outcome, Play};
use crate::position::hashing::Key;
use crate::verdict::problem::Problem;
use crate::verdict::variant::Variant;
use serde_bytes::{ByteBuf, Bytes};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

/// The CBOR text string "sprouts-checkpoint".
const MAGIC: &[u8] = b"\x72sprouts-checkpoint";
const VERSION: u8 = 1;

pub struct Snapshot {
    pub listing: Listing,
    pub open: Vec<(Key, u64)>,
}

/// Saves a search now and then.
pub struct Saver {
    output: Output,
    subject: (Variant, Play),
    interval: Duration,
    due: Instant,
}

fn refusal(path: &Path, cause: impl std::fmt::Display) -> SolveError {
    SolveError::Checkpoint(Problem::at(path, cause).message)
}

/// The checkpoint at `path`, if there is one. A file that cannot be used is an error.
pub fn load(path: &Path, subject: (Variant, Play)) -> Result<Option<Snapshot>, SolveError> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| refusal(path, error))?,
    };
    let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| refusal(path, "this is not a checkpoint"))?;
    let damaged = || refusal(path, "the checkpoint is damaged");
    let (content, hash) = bytes.split_last_chunk::<32>().ok_or_else(damaged)?;
    if blake3::hash(content) != *hash {
        return Err(damaged());
    } else if rest[0] != VERSION {
        return Err(SolveError::NewerCheckpoint);
    }
    let (revision, table, open): (u32, ByteBuf, ByteBuf) = ciborium::from_reader(&rest[1..]).map_err(|_| damaged())?;
    let table = Certificate::from_bytes(&table).map_err(|_| damaged())?;
    let claim = table.claim();
    if claim.variant() != subject.0 {
        return Err(refusal(path, format_args!("this is a checkpoint of {}, not of {}", claim.variant(), subject.0)));
    } else if claim.play != subject.1 {
        return Err(refusal(
            path,
            format_args!("this is a checkpoint of {} play, not of {} play", claim.play, subject.1),
        ));
    }
    let words = if revision == SEARCH_REVISION { open.as_chunks::<8>().0 } else { &[] };
    let open = words.as_chunks::<2>().0.iter().map(|pair| pair.map(u64::from_le_bytes).into()).collect();
    Ok(Some(Snapshot { listing: table.into_listing(), open }))
}

impl Saver {
    pub fn new(path: &Path, subject: (Variant, Play), interval: Duration) -> Result<Saver, SolveError> {
        let output = Output::new(path, true).map_err(|problem| SolveError::Checkpoint(problem.message))?;
        Ok(Saver { output, subject, interval, due: Instant::now() + interval })
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    pub fn save(&mut self, snapshot: impl FnOnce() -> Snapshot) -> Result<(), SolveError> {
        let started = Instant::now();
        let (Snapshot { listing, open }, (variant, play)) = (snapshot(), self.subject);
        // The rows travel as a certificate of the one claim that needs none of them.
        let result = if play == Play::Normal { Outcome::Second } else { Outcome::First };
        let table =
            Certificate::from_table(Claim { game: variant.game, play, position: variant.start(0), result }, listing)
                .to_bytes();
        let open: Vec<u8> = open.into_iter().flat_map(<[u64; 2]>::from).flat_map(u64::to_le_bytes).collect();
        let mut bytes = [MAGIC, &[VERSION]].concat();
        crate::certificate::append(&mut bytes, &(SEARCH_REVISION, Bytes::new(&table), Bytes::new(&open)));
        bytes.extend(blake3::hash(&bytes).as_bytes());
        self.output.write(&bytes).map_err(|problem| SolveError::Checkpoint(problem.message))?;
        // However large the tables, saving takes at most a twentieth of the time.
        self.due = Instant::now() + self.interval.max(19 * started.elapsed());
        Ok(())
    }
}
