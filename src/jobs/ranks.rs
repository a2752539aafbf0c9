//! Jobs on the ranks of MPI.

use super::{Problem, Report, Resources};
use crate::cluster::searching::{self, Ranks};
use crate::cluster::{self, checking};
use crate::search::Solver;
use crate::search::sharing::Member;
use crate::verdict::files::is_standard_input;
use crate::verdict::problem::Exit;
use crate::verdict::program::Arguments;
use std::sync::atomic::AtomicBool;

pub fn verify(arguments: &Arguments) -> Result<Exit, Problem> {
    let settings = &arguments.effort.settings();
    let lead = || {
        if arguments.paths.iter().any(|path| is_standard_input(path)) {
            let cause = "every rank reads the certificate for itself, so it must be in a file";
            return Err(Problem::new(cause));
        }
        Ok(arguments.run(|path, bytes| checking::lead(path, bytes, settings)))
    };
    // Rank 0 waits for every share, so none is ever called off.
    let unwanted = AtomicBool::new(false);
    cluster::run(lead, &unwanted, |request| {
        checking::answer(request, settings)
    })
}

/// Runs `lead` on rank 0. The others search for it.
pub fn solve(
    resources: &Resources,
    lead: impl FnOnce() -> Result<Exit, Problem>,
) -> Result<Exit, Problem> {
    // A signal comes to every rank. Only rank 0 heeds it, and stops the others when it has saved.
    let unheeding = Resources {
        stop: Default::default(),
        watcher: None,
        ..resources.clone()
    };
    let mut member = Member::new(unheeding.search_settings(None));
    cluster::run(lead, &unheeding.stop, |task| {
        searching::answer(task, &mut member)
    })
}

/// The other ranks, at work for a solver on rank 0.
pub struct Enlisted(Ranks);

impl Enlisted {
    /// `None` if there is no other rank.
    pub fn by(solver: &mut Solver) -> Option<Enlisted> {
        let ranks = Ranks::others()?;
        solver.lead(Box::new(ranks.clone()));
        Some(Enlisted(ranks))
    }

    /// Adds what the ranks have done so far.
    pub fn describe(&self, report: Report) -> Report {
        report.with("cluster", *self.0.work())
    }
}
