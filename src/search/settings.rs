//! What a solver is told, and what it tells.

use crate::checker::{Limit, Lives};
use crate::notation::quoting::{printable, shortened};
use crate::position::game::Unlisted;
use crate::position::pulse::Interruption;
use crate::table::checkpoint::Refusal;
use crate::table::saver::Warner;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reason::{Advice, Reason};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// How a search is run.
#[derive(Clone)]
#[non_exhaustive]
pub struct Settings {
    /// How many threads share the search; all cores if `None`. With one, the same calls give the
    /// same certificates on any machine.
    pub threads: Option<NonZeroUsize>,
    /// The bytes that the search may take: 4 GiB unless changed.
    pub memory: usize,
    /// In misère play, the size up to which a land is replaced by its form. If `None`, it is that
    /// of the checkpoint, or else the [`small_size`](crate::solver::small_size) of the first
    /// position.
    pub small: Option<Lives>,
    /// A file to resume from, if it exists, and to save the work in. It is locked while the solver
    /// searches or saves. If a save fails during a search, that goes on and tries again.
    pub checkpoint: Option<PathBuf>,
    /// The time between two saves: a minute unless changed.
    pub save_every: Duration,
    /// When to give up with [`SolveError::OutOfTime`].
    pub deadline: Option<Instant>,
    /// Set this from any thread to end the search with [`SolveError::Stopped`].
    pub stop: Arc<AtomicBool>,
    /// Called a few times a second while the search runs.
    pub progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    pub(crate) save_warner: Option<Warner>,
}

impl Default for Settings {
    fn default() -> Settings {
        let (threads, small, checkpoint, deadline, stop, progress) = Default::default();
        let (memory, save_every) = ((1_usize << 30).saturating_mul(4), Duration::from_secs(60));
        Settings {
            threads,
            memory,
            small,
            checkpoint,
            save_every,
            deadline,
            stop,
            progress,
            save_warner: None,
        }
    }
}

impl Settings {
    pub(crate) fn thread_count(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, usize::from)
            .min(1024)
    }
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
    /// Those of the position that is being searched. It is lost when all are settled.
    pub moves: Moves,
    /// Those that follow the move which is being tried. That move wins when all are settled.
    pub replies: Moves,
}

/// How far a search has come with the moves of one position. Both counts are 0 if it cannot say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moves {
    /// Those that are known not to win, or that come to the same as another.
    pub settled: usize,
    /// The others.
    pub open: usize,
}

/// Why a search ended without a result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// [`Settings::stop`] was set.
    #[error("the search was stopped")]
    Stopped,
    /// [`Settings::deadline`] has passed.
    #[error("the time limit was reached")]
    OutOfTime,
    /// What the search cannot forget has outgrown [`Settings::memory`].
    #[error("the search has outgrown the memory allowed")]
    OutOfMemory,
    /// The proof would pass a limit of the checker.
    #[error("{0}")]
    Limit(Limit),
    /// The checkpoint cannot be used or written, for this reason. The file is left as it was, and
    /// work that it lacks is rescued into the temporary folder.
    #[error("{0}")]
    Checkpoint(String),
    /// The checkpoint was written by a later release.
    #[error("the format of the checkpoint is newer than this program")]
    NewerCheckpoint,
    /// Rows that were offered cannot serve this search, for this reason.
    #[error("{0}")]
    Unusable(String),
    /// The tables contradict each other: a row that was offered is false, two keys collided, or
    /// the solver has a bug.
    #[error("the tables of the search do not add up to a proof; please report this")]
    Inconsistent,
}

impl From<Interruption> for SolveError {
    fn from(cause: Interruption) -> SolveError {
        match cause {
            Interruption::Stopped => SolveError::Stopped,
            Interruption::OutOfTime => SolveError::OutOfTime,
            Interruption::OutOfMemory => SolveError::OutOfMemory,
        }
    }
}

impl From<Unlisted> for SolveError {
    fn from(cause: Unlisted) -> SolveError {
        match cause {
            Unlisted::TooManyMoves => SolveError::Limit(Limit::Moves),
            Unlisted::Interrupted(cause) => cause.into(),
        }
    }
}

impl From<Refusal> for SolveError {
    fn from(refusal: Refusal) -> SolveError {
        match refusal {
            Refusal::Newer => SolveError::NewerCheckpoint,
            Refusal::Problem(problem) => SolveError::Checkpoint(problem.to_string()),
        }
    }
}

impl From<&SolveError> for Reason {
    fn from(error: &SolveError) -> Reason {
        let advice = (*error == SolveError::OutOfMemory).then_some(Advice::MoreMemory);
        Reason::advised(error, advice)
    }
}

impl From<SolveError> for Problem {
    fn from(error: SolveError) -> Problem {
        Problem::new(&error).ending(error.exit())
    }
}

impl SolveError {
    pub(super) fn bad_row(position: &str) -> SolveError {
        let position = printable(&shortened(position));
        SolveError::Unusable(format!("the row of {position} is malformed"))
    }

    pub(crate) fn exit(&self) -> Exit {
        match self {
            SolveError::Checkpoint(_) | SolveError::Unusable(_) => Exit::BadInput,
            _ => Exit::Undecided,
        }
    }
}
