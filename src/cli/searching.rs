//! The flags of every command that searches, and a solver with a progress display.

use super::progress::SearchDisplay;
use super::signals;
use crate::certificate::Certificate;
use crate::checker::{Lives, Play};
use crate::position::Position;
use crate::solver::{Goal, Settings, SolveError, Solver};
use crate::verdict::Effort;
use crate::verdict::faults::shortened;
use crate::verdict::problem::{Exit, Problem};
use std::time::{Duration, Instant};

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Resources {
    #[command(flatten)]
    pub effort: Effort,
    /// Memory that the search may take, as in 500M or 8G [default: 4G]
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    pub memory: Option<usize>,
}

fn memory(text: &str) -> Result<usize, String> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text);
    let bytes = bytes.map_err(|error| format!("{error}; write a size such as 500M or 8G"))?;
    if bytes < 32 << 20 {
        return Err("the search needs at least 32M".into());
    }
    Ok(bytes.try_into().unwrap_or(usize::MAX))
}

/// A time such as `10m` or `1h 30m`; a bare number counts seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.map_or_else(|| humantime::parse_duration(text), Ok);
    let time = time.map_err(|error| format!("{error}; write a time such as 30s, 10m or 2h"))?;
    // Far enough for anyone, and near enough to be added to the clock.
    Ok(time.min(Duration::from_secs(1 << 32)))
}

pub fn deadline(limit: Option<Duration>) -> Option<Instant> {
    limit.map(|limit| Instant::now() + limit)
}

impl Resources {
    pub fn settings(self, small: Option<Lives>) -> Settings {
        let memory = self.memory.unwrap_or(Settings::default().memory);
        Settings { threads: self.effort.threads, memory, small, stop: signals::STOP.clone(), ..Settings::default() }
    }
}

/// A solver that shows its progress and heeds Ctrl-C.
pub struct ShownSolver {
    pub solver: Solver,
    pub display: SearchDisplay,
}

impl ShownSolver {
    pub fn new(play: Play, settings: Settings) -> ShownSolver {
        let display = SearchDisplay::default();
        let progress = display.listener();
        ShownSolver { solver: Solver::new(play, Settings { progress: Some(progress), ..settings }), display }
    }

    pub fn solve(&mut self, position: &Position, goal: Goal) -> Result<Certificate, SolveError> {
        let label = format!("solving {}", shortened(&position.to_string()));
        self.display.during(label, self.solver.progress(), || signals::watched(|| self.solver.solve(position, goal)))
    }
}

impl From<SolveError> for Problem {
    fn from(error: SolveError) -> Problem {
        let bad_input = matches!(error, SolveError::Checkpoint(_) | SolveError::Unusable(_));
        Problem { message: error.to_string(), exit: if bad_input { Exit::BadInput } else { Exit::Undecided } }
    }
}
