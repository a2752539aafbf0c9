//! The search. It is never trusted, and takes its moves from `position`, never from the checker.
//!
//! `dfpn` is the search, for any `rule`, and `rounds` runs it on threads over shared `tables`,
//! within its `limits`. A `judge` asks the guide about new nodes, and `working_up` puts smaller
//! games first.
//! `normal` and `misere` supply the rules, and let a walk of `proof` cut a proof out. `solver` is
//! the front of it all, and gathers a `joint` proof of several claims. `sharing`
//! lets other searches help, by whatever carries their messages.

/// Evaluates an expression for the search of either kind of play.
macro_rules! with_search {
    ($engine:expr, $search:ident => $body:expr) => {
        match $engine {
            Engine::Normal($search) => $body,
            Engine::Misere($search) => $body,
        }
    };
}

mod dfpn;
mod filter;
pub mod fitting;
mod joint;
mod judge;
pub mod library;
mod limits;
mod memory;
mod misere;
pub mod normal;
pub mod numbers;
mod rounds;
mod rule;
mod settings;
pub mod shared_map;
pub mod sharing;
mod shrink;
mod solver;
pub mod tables;
mod threads;
mod thresholds;
mod traffic;
mod witness;
pub mod working_up;

pub use joint::JointProof;
pub use settings::{Moves, Progress, Settings, SolveError};
pub use shrink::shrink;
pub use solver::{Solver, small_size};

use crate::checker::Outcome;
use crate::notation::goal::Goal;
use crate::position::hashing::{Key, KeySet};
use crate::position::land::Land;
use crate::proof::Graph;
use crate::table::Table;
use std::sync::Arc;

/// Rises whenever the search on one thread changes, and with it the digests that it gives.
pub const SEARCH_REVISION: u32 = 4;

/// The commit that gives the digests of an earlier revision.
pub fn commit_of_revision(revision: u32) -> Option<&'static str> {
    match revision {
        2 => Some("5870abf"),
        3 => Some("bcee18d"),
        _ => None,
    }
}

/// What a kind of play adds to the search.
trait Prove {
    /// From a sum of lands to a result, and the rows that it needs beside the `earlier` ones.
    fn prove(
        &mut self,
        lands: &[Land],
        goal: Goal,
        earlier: Arc<KeySet>,
    ) -> Result<Proved, SolveError>;

    /// A table for results that are proved, each of a sum of lands. `pick` is shown every way to
    /// prove them from the known rows, and says for each row of the graph whether to keep it.
    fn prove_by(
        &mut self,
        results: &[(&[Land], Outcome)],
        pick: &mut Pick,
    ) -> Result<Table, SolveError>;
}

struct Proved {
    result: Outcome,
    rows: Table,
    /// Those of the rows.
    keys: Vec<Key>,
}

type Pick<'a> = dyn FnMut(&Graph) -> Result<Vec<bool>, SolveError> + 'a;

/// The rows for which a [`Pick`] has said yes.
fn picked(rows: &Table, keep: Vec<bool>) -> Table {
    let kept = rows.lines().zip(keep).filter(|&(_, keep)| keep);
    rows.with_lines(kept.map(|(line, _)| line))
}
