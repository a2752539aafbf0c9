//! What the leader and a member say to each other.

use crate::certificate::Listing;
use crate::checker::file::Row;
use crate::checker::{GameName, Limit, Lives, Play};
use crate::position::land::Land;
use crate::solver::SolveError;
use serde::{Deserialize, Serialize};

/// The game, the play and the size of small lands.
pub type Subject = (GameName, Play, Lives);

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub subject: Subject,
    #[serde(with = "serde_bytes")]
    pub facts: Vec<u8>,
    /// The nodes, as a rule packs them.
    pub lands: Vec<Vec<Land>>,
    pub rest: Rows,
    /// For each node, the `lose` and the `win` at which to leave it.
    pub limits: Vec<[f32; 2]>,
    /// The most expansions of each thread, for all the nodes together.
    pub budget: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    #[serde(with = "serde_bytes")]
    pub facts: Vec<u8>,
    /// The new rows as text, which the checkpoint needs.
    pub rows: Rows,
    /// For each node that the budget reached.
    pub expansions: Vec<u64>,
    pub threads: u64,
    pub seconds: f64,
}

/// The ways in which a member's search can fail.
#[derive(Serialize, Deserialize)]
pub enum Trouble {
    Memory,
    Moves,
    Parts,
    Other,
}

pub type Reply = Result<Outcome, Trouble>;

impl From<SolveError> for Trouble {
    fn from(error: SolveError) -> Trouble {
        match error {
            SolveError::OutOfMemory => Trouble::Memory,
            SolveError::Limit(Limit::Moves) => Trouble::Moves,
            SolveError::Limit(Limit::Parts) => Trouble::Parts,
            _ => Trouble::Other,
        }
    }
}

impl From<Trouble> for SolveError {
    fn from(trouble: Trouble) -> SolveError {
        match trouble {
            Trouble::Memory => SolveError::OutOfMemory,
            Trouble::Moves => SolveError::Limit(Limit::Moves),
            Trouble::Parts => SolveError::Limit(Limit::Parts),
            Trouble::Other => SolveError::Inconsistent,
        }
    }
}

/// A [`Listing`].
#[derive(Serialize, Deserialize)]
pub struct Rows {
    small: Option<Lives>,
    forms: Vec<Box<[u32]>>,
    rows: Vec<(Box<str>, Box<[u32]>)>,
}

impl From<Listing> for Rows {
    fn from(Listing { small, forms, rows }: Listing) -> Rows {
        Rows { small, forms, rows: rows.into_iter().map(|row| (row.position, row.numbers)).collect() }
    }
}

impl From<Rows> for Listing {
    fn from(Rows { small, forms, rows }: Rows) -> Listing {
        Listing { small, forms, rows: rows.into_iter().map(|(position, numbers)| Row { position, numbers }).collect() }
    }
}
