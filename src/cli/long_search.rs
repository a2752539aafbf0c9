//! The flags of a search that may be long, which `solve` and `table` share.

use super::flags::{self, SearchFlags};
use super::progress;
use super::signals::{self, Phase};
use crate::checker::{Limit, Lives, Play};
use crate::jobs::{Resources, Solve, ranks};
use crate::verdict::problem::{Exit, Problem};
use std::path::PathBuf;
use std::time::Duration;

/// The ranks of an MPI job have no terminal for a bar.
const LOG_OF_RANKS: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct LongSearchFlags {
    /// Misère play: the player who cannot move wins
    #[arg(long)]
    misere: bool,
    /// In misère play, replace lands of up to this many lives by their forms [default: by size]
    #[arg(long, value_name = "LIVES", requires = "misere", value_parser = 0..=i64::from(Limit::SmallLives.most()))]
    small: Option<i64>,
    #[command(flatten)]
    resources: SearchFlags,
    /// Give up after this time, as in 30s, 10m or 2h
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    time_limit: Option<Duration>,
    /// Save the work in this file, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// The time between two saves
    #[arg(long, value_name = "TIME", value_parser = flags::duration, default_value = "1m", requires = "checkpoint")]
    save_every: Duration,
    /// Write how the search stands to standard error, as a line every so often, as in 30s or 5m
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    log_every: Option<Duration>,
    /// Start from the rows of these certificates, or of all in these folders
    #[arg(long = "use", value_name = "CERTIFICATE", num_args = 1..)]
    known: Vec<PathBuf>,
    /// Add each certificate to this archive, with the arguments that made it; unless a file is
    /// named, only there
    #[arg(long, value_name = "DIR")]
    archive: Option<PathBuf>,
    /// Share the search among the ranks of an MPI job; --threads and --memory are for each rank
    #[arg(long)]
    mpi: bool,
}

impl LongSearchFlags {
    pub fn play(&self) -> Play {
        flags::play(self.misere)
    }

    /// The job, with all that these flags say.
    pub fn apply(&self, job: Solve) -> Solve {
        Solve {
            small: self.small.map(|lives| Lives(lives as u32)),
            time_limit: self.time_limit,
            checkpoint: self.checkpoint.clone(),
            save_every: self.save_every,
            known: self.known.clone(),
            archive: self.archive.clone(),
            on_ranks: self.mpi,
            ..job
        }
    }

    /// Runs a command. In an MPI job only rank 0 does, and the others search for it.
    pub fn run(
        &self,
        command: impl FnOnce(&Resources) -> Result<Exit, Problem>,
    ) -> Result<Exit, Problem> {
        let log_every = self.log_every.or(self.mpi.then_some(LOG_OF_RANKS));
        let display = log_every.map(progress::Display::with_lines);
        let resources = self.resources.resources_with(display.unwrap_or_default());
        if !self.mpi {
            return command(&resources);
        }
        // A signal comes to every rank. One that ended would take rank 0 with it, before that has
        // saved.
        signals::enter(Phase::Searching);
        ranks::solve(&resources, || {
            signals::enter(Phase::Free);
            command(&resources)
        })
    }
}
