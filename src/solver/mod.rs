//! The solver. It is never trusted: what it finds counts once the checker has verified it.
//!
//! `dfpn` is the search, for any `rule`; `search` runs it in rounds over shared `tables`; `normal`
//! supplies the rule and cuts the proof out. Moves come from `position`, never from the checker.

mod dfpn;
mod normal;
mod numbers;
mod rule;
mod search;
mod tables;
mod weights;

use crate::certificate::Certificate;
use crate::checker::{Claim, GameName, Limit, Play};
use crate::position::Position;
use crate::position::game::TooManyMoves;
use crate::position::sprouts::Sprouts;
use normal::NormalRule;
use search::Search;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// What is to be found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Who wins. This is the cheaper one.
    Winner,
    /// Its nimber.
    Nimber,
}

/// How a search is run.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Settings {
    /// Set this from any thread to end the search with [`SolveError::Stopped`].
    pub stop: Arc<AtomicBool>,
    /// Called a few times a second while the search runs.
    pub progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// The work of a solver so far.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// How many times the options of a position were listed.
    pub expansions: u64,
    /// How many rows are proved. A certificate needs only some of them.
    pub rows: usize,
    /// The memory that the tables take.
    pub bytes: usize,
}

/// Why a search ended without a result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// [`Settings::stop`] was set.
    #[error("the search was stopped")]
    Stopped,
    /// The proof would pass a limit of the checker.
    #[error("{0}")]
    Limit(Limit),
    /// The tables contradict each other: two keys collided, or the solver has a bug.
    #[error("the tables of the search do not add up to a proof; please report this")]
    Inconsistent,
}

impl From<TooManyMoves> for SolveError {
    fn from(_: TooManyMoves) -> SolveError {
        SolveError::Limit(Limit::Moves)
    }
}

/// Solves positions. What it learns from one speeds up the next.
pub struct Solver {
    search: Search<NormalRule>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(settings: Settings) -> Solver {
        let weights = weights::normal();
        let game = Box::new(Sprouts::new(weights, 256 << 20));
        Solver { search: Search::new(NormalRule::new(game, &weights), settings) }
    }

    /// Finds the result and a certificate of it, which has not been checked yet.
    pub fn solve(&mut self, position: &Position, goal: Goal) -> Result<Certificate, SolveError> {
        let (result, rows) = on_deep_stack(|| self.search.solve(position.lands(), goal))?;
        let position = position.to_string();
        let claim = Claim { game: GameName::Sprouts, play: Play::Normal, position, result };
        Ok(Certificate::from_table(claim, None, Vec::new(), rows))
    }

    /// The work done since the solver was made.
    pub fn progress(&self) -> Progress {
        self.search.progress()
    }
}

/// Runs `job` with room for a recursion as deep as the longest game.
fn on_deep_stack<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, job);
        let joined = thread.expect("the system starts a thread").join();
        joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
