//! `--mpi`

use crate::cluster::{self, checking};
use crate::solver::team::Member;
use crate::solver::{Settings, Solver};
use crate::verdict::Arguments;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::Report;

pub fn verify(arguments: &Arguments) -> Result<Exit, Problem> {
    let settings = &arguments.effort.settings();
    let lead = || Ok(arguments.run(|path, bytes| checking::lead(path, bytes, settings)));
    cluster::run(lead, |request| checking::answer(request, settings))
}

/// Runs `lead` on rank 0, and on the others a solver with these settings that works for it.
pub fn solve(settings: Settings, lead: impl FnOnce() -> Result<Exit, Problem>) -> Result<Exit, Problem> {
    // A signal comes to every rank. Only rank 0 heeds it, and so has the time to save.
    let mut member = Member::new(Settings { stop: Default::default(), ..settings });
    cluster::run(lead, |job| {
        super::signals::leave_to_rank_0();
        member.answer(job)
    })
}

/// Lets the other ranks do this solver's searching.
pub fn enlist(solver: &mut Solver) {
    solver.leads = cluster::link::ranks() > 1;
}

/// Adds what the ranks have done so far.
pub fn describe(solver: &Solver, report: &mut Report) {
    report.more.extend(solver.team_work().map(|work| ("cluster", serde_json::json!(work))));
}
