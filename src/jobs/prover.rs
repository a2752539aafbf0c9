//! Solve, then check: the one way from a position to a verified proof.

use super::checking::Verdict;
use super::{Event, Problem, Report, Resources, Status};
use crate::checker::Play;
use crate::notation::goal::Goal;
use crate::notation::variant::Variant;
use crate::position::Position;
use crate::search::{JointProof, Settings, SolveError, Solver};
use crate::table::{Certificate, VerifiedCertificate};
use crate::verdict::claims::subject;
use crate::verdict::reason::Reason;
use std::time::{Duration, Instant};

/// Solves a position, and has the checker verify the proof.
///
/// ```
/// use sprouts_proof::checker::{Outcome, Play};
/// use sprouts_proof::jobs::{self, Resources};
/// use sprouts_proof::position::Position;
/// use sprouts_proof::solver::Goal;
///
/// let proof = jobs::prove(&Position::spots(7)?, Play::Normal, Goal::Winner, &Resources::default())?;
/// assert_eq!(proof.claim().result, Outcome::Second);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(
    position: &Position,
    play: Play,
    goal: Goal,
    resources: &Resources,
) -> Result<VerifiedCertificate, Problem> {
    let mut prover = Prover::new(play, resources.search_settings(None), resources);
    prover.prove(position, goal)?.passed()
}

/// A solver whose searches are watched, and whose proofs are checked.
pub struct Prover<'a> {
    pub solver: Solver,
    /// How long the last search took, without its check.
    pub last_search: Duration,
    resources: &'a Resources,
}

/// A proof of our own, with the checker's verdict on it.
pub struct Checked {
    pub verdict: Verdict,
    /// One for each claim if it has passed, and else one.
    pub reports: Vec<Report>,
}

impl<'a> Prover<'a> {
    pub fn new(play: Play, settings: Settings, resources: &'a Resources) -> Prover<'a> {
        Prover {
            solver: Solver::new(play, settings),
            last_search: Duration::ZERO,
            resources,
        }
    }

    /// Only for a certificate that goes on to `delivery`, or is dropped.
    pub fn search(&mut self, position: &Position, goal: Goal) -> Result<Certificate, SolveError> {
        self.watched(position, |solver| solver.solve_unsaved(position, goal))
    }

    /// The same, for a claim that joins others of this solver's.
    pub fn search_into(
        &mut self,
        proof: &mut JointProof,
        position: &Position,
        goal: Goal,
    ) -> Result<(), SolveError> {
        self.watched(position, |solver| solver.solve_into(proof, position, goal))
    }

    fn watched<T>(&mut self, position: &Position, search: impl FnOnce(&mut Solver) -> T) -> T {
        let begins = Event::Solving(position, self.solver.progress());
        let start = Instant::now();
        let searched = self
            .resources
            .searching(begins, || search(&mut self.solver));
        self.last_search = start.elapsed();
        searched
    }

    pub fn prove(&mut self, position: &Position, goal: Goal) -> Result<Checked, SolveError> {
        let bytes = self.search(position, goal)?.to_bytes();
        Ok(Checked::new(&bytes, self.resources))
    }
}

impl Checked {
    pub fn new(bytes: &[u8], resources: &Resources) -> Checked {
        let verdict = resources.check_own(bytes);
        let reports = Report::of_check(&verdict, bytes);
        Checked { verdict, reports }
    }

    pub fn passed(self) -> Result<VerifiedCertificate, Problem> {
        self.verdict.map_err(|failure| {
            let reason =
                Reason::from(&failure).behind("the checker did not pass the solver's proof: ");
            Problem::new(reason).ending(Status::of_fault(&failure.fault).exit())
        })
    }
}

/// The report of a position that has got no proof.
pub fn unsolved(play: Play, position: &Position, cause: impl Into<Reason>) -> Report {
    let Variant { game, surface } = position.variant();
    let text = position.to_string();
    let reason = cause
        .into()
        .behind(format_args!("{}: ", subject(game, play, &text)));
    Report::new(Status::Undecided)
        .because(reason)
        .with("game", game)
        .with("genus", surface.signed_genus())
        .with("play", play)
        .with("position", text)
}
