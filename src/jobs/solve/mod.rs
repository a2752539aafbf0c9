//! Solving games into files, or into an archive.

mod plan;
mod run;

use super::listener::tell_all;
use super::{Listener, Problem, Report, Resources};
use crate::archive::Archive;
use crate::checker::{Lives, Play};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::search::Settings;
use crate::table::lock::{Held, Lock};
use plan::Plan;
use run::Solving;
use std::path::PathBuf;
use std::time::Duration;

/// Solves positions one after another, verifies each proof, and writes it.
///
/// ```
/// use sprouts_proof::checker::Play;
/// use sprouts_proof::jobs::{Resources, Solve, Status};
/// use sprouts_proof::position::Position;
///
/// let folder = tempfile::tempdir()?;
/// let mut job = Solve::new(vec![Position::spots(4)?, Position::spots(5)?], Play::Misere);
/// job.output = Some(folder.path().into());
///
/// let mut reports = Vec::new();
/// job.run(&Resources::default(), &mut reports)?;
/// assert_eq!(reports.remove(1)?.status, Status::Verified);
/// assert!(folder.path().join("misere-5.sproof").exists());
///
/// let again = job.run(&Resources::default(), &mut reports).unwrap_err();
/// assert!(again.to_string().ends_with("misere-4.sproof: the file exists"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solve {
    /// Positions of one game. Each search starts from the rows of those before it.
    pub positions: Vec<Position>,
    /// The kind of play.
    pub play: Play,
    /// The winner, unless changed.
    pub goal: Goal,
    /// In misère play, the size up to which a land is replaced by its form; chosen if `None`.
    pub small: Option<Lives>,
    /// Whether all the claims go into one certificate. If some are not settled, it has the others.
    pub bundle: bool,
    /// The file to write, or a folder for the usual names; the current folder if `None`.
    pub output: Option<PathBuf>,
    /// Whether existing files are replaced.
    pub replace: bool,
    /// Whether the checker is run, as it is unless this is changed. For an archive it always is.
    pub verify: bool,
    /// When to give up, for all the positions together.
    pub time_limit: Option<Duration>,
    /// A file to save the work in, and to resume from if it exists. No other job may use it
    /// meanwhile.
    pub checkpoint: Option<PathBuf>,
    /// The time between two saves: a minute unless changed.
    pub save_every: Duration,
    /// Certificates, or folders of them, whose rows to start from.
    pub known: Vec<PathBuf>,
    /// An archive to add each proof to. Without an `output`, it goes only there.
    pub archive: Option<PathBuf>,
    /// Whether this is rank 0 of an MPI job.
    pub(crate) on_ranks: bool,
    /// Whether a bundle is only verified, unless an `output` or an `archive` is named.
    pub(crate) needs_no_file: bool,
}

impl Solve {
    /// The job of finding who wins these positions.
    pub fn new(positions: Vec<Position>, play: Play) -> Solve {
        Solve {
            positions,
            play,
            goal: Goal::Winner,
            small: None,
            bundle: false,
            output: None,
            replace: false,
            verify: true,
            time_limit: None,
            checkpoint: None,
            save_every: Settings::default().save_every,
            known: Vec::new(),
            archive: None,
            on_ranks: false,
            needs_no_file: false,
        }
    }

    /// Gives one report for each position. A file that could not be written is found out first.
    pub fn run(
        &self,
        resources: &Resources,
        listener: &mut dyn Listener<Report>,
    ) -> Result<(), Problem> {
        let lock = self.checkpoint.as_deref().map(Lock::new);
        let held = lock.as_ref().map(Lock::hold).transpose()?;
        let archive = self.archive.as_deref().map(Archive::create).transpose()?;
        let plans = self.plans(archive.as_ref(), resources)?;

        // The checkpoint may lie in a folder that has only now been made.
        held.as_ref().map(Held::renew).transpose()?;

        let mut run = Solving::start(self, resources, archive, lock)?;
        let ended = follow(plans, &mut run, listener);
        if let Err(problem) = run.finish() {
            listener.hear(Err(problem));
        }
        ended
    }

    fn writes_files(&self) -> bool {
        self.archive.is_none() || self.output.is_some()
    }

    /// Whether the search begins with rows from elsewhere.
    fn is_warm(&self) -> bool {
        !self.known.is_empty() || self.checkpoint.as_ref().is_some_and(|path| path.exists())
    }
}

fn follow(
    plans: Vec<Plan>,
    run: &mut Solving,
    listener: &mut dyn Listener<Report>,
) -> Result<(), Problem> {
    for plan in plans {
        if !listener.wants_more() {
            break;
        }
        let reports = match plan {
            Plan::Solve(positions, output) => run.solve(positions, output.as_ref())?,
            Plan::Finished(reports) => reports,
        };
        tell_all(listener, Ok(reports));
    }
    Ok(())
}
