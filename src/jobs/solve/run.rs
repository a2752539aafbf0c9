//! A job of solving while it runs: its solver, and what becomes of each search.

use super::Solve;
use crate::archive::invocation::{Invocation, Method};
use crate::archive::{Archive, Origin, certificates_to_use};
use crate::checker::Claim;
use crate::jobs::prover::{Checked, Prover, unsolved};
use crate::jobs::ranks::Enlisted;
use crate::jobs::resources::deadline;
use crate::jobs::{Problem, Report, Resources, delivery, open_header, open_verified};
use crate::notation::variant::Variant;
use crate::position::Position;
use crate::search::{JointProof, Settings, SolveError, Solver, small_size};
use crate::table::Certificate;
use crate::table::lock::Lock;
use crate::table::output::Output;

impl Solve {
    fn settings(&self, resources: &Resources) -> Settings {
        // A range keeps one size of small land: that of its rows so far, or of its largest game.
        let by_size = self.positions.iter().map(small_size).max();
        let small = self.small.or(by_size.filter(|_| !self.is_warm()));
        Settings {
            checkpoint: self.checkpoint.clone(),
            save_every: self.save_every,
            deadline: deadline(self.time_limit),
            ..resources.search_settings(small)
        }
    }

    /// Gives the solver the rows of the `known` certificates.
    fn teach(&self, solver: &mut Solver, resources: &Resources) -> Result<(), Problem> {
        let variant = solver.settle(
            self.positions
                .first()
                .map_or(Variant::PLAIN, Position::variant),
        );
        let serves = |claim: &Claim| (claim.variant(), claim.play) == (variant, self.play);
        for path in &self.known {
            for file in certificates_to_use(path)? {
                // A folder may hold other games and plays, but a file that is named must serve.
                if file != *path && !serves(&open_header(&file)?.claims[0]) {
                    continue;
                }
                match solver.learn_verified(&open_verified(&file, resources)?) {
                    Ok(()) => {}
                    Err(error @ SolveError::Unusable(_)) => {
                        return Err(Problem::at(&file, solver.reason(&error)));
                    }
                    Err(error) => return Err(problem(solver, &error)),
                }
            }
        }
        Ok(())
    }
}

fn problem(solver: &mut Solver, error: &SolveError) -> Problem {
    Problem::new(solver.reason(error)).ending(error.exit())
}

pub struct Solving<'a> {
    job: &'a Solve,
    resources: &'a Resources,
    prover: Prover<'a>,
    archive: Option<Archive>,
    ranks: Option<Enlisted>,
    solved: Vec<Position>,
    /// Whether the solver has only the rows of `solved`, so that its search can be repeated.
    from_scratch: bool,
    /// What has ended a search, and would end the next.
    given_up: Option<SolveError>,
}

/// How the search of one position has ended.
struct Searched {
    error: Option<SolveError>,
    expansions: u64,
}

impl<'a> Solving<'a> {
    pub fn start(
        job: &'a Solve,
        resources: &'a Resources,
        archive: Option<Archive>,
        lock: Option<Lock>,
    ) -> Result<Solving<'a>, Problem> {
        let from_scratch = !job.is_warm();
        let mut prover = Prover::new(job.play, job.settings(resources), resources);
        prover.solver.lock = lock;
        let ranks = if job.on_ranks {
            Enlisted::by(&mut prover.solver)
        } else {
            None
        };
        job.teach(&mut prover.solver, resources)?;
        Ok(Solving {
            job,
            resources,
            prover,
            archive,
            ranks,
            solved: Vec::new(),
            from_scratch,
            given_up: None,
        })
    }

    /// Makes one certificate of those of the positions that can be settled. Gives a report for
    /// each position.
    pub fn solve(
        &mut self,
        positions: &[Position],
        output: Option<&Output>,
    ) -> Result<Vec<Report>, Problem> {
        let mut proof = JointProof::default();
        let mut searches = Vec::new();
        let had_given_up = self.given_up.is_some();
        for position in positions {
            searches.push(self.search(&mut proof, position)?);
        }
        // Whatever has come of it, the check may be interrupted, and the rest of a range builds on
        // it.
        if !had_given_up {
            self.prover.solver.save_or_warn();
        }

        let verdicts = match proof.certificate() {
            Some(certificate) => self.deliver(&certificate, output)?,
            None => Vec::new(),
        };
        // A certificate that fails has one verdict for all its claims.
        let mut verdicts = verdicts.into_iter().cycle();
        let mut reports = Vec::new();
        for (position, search) in positions.iter().zip(searches) {
            let report = match search.error {
                None => verdicts.next().expect("each claim has a verdict"),
                Some(error) => unsolved(self.job.play, position, &error),
            };
            let report = report.with("expansions", search.expansions);
            reports.push(match &self.ranks {
                Some(ranks) => ranks.describe(report),
                None => report,
            });
        }
        Ok(reports)
    }

    fn search(&mut self, proof: &mut JointProof, position: &Position) -> Result<Searched, Problem> {
        let before = self.prover.solver.progress().expansions;
        let error = match self.given_up.clone() {
            Some(error) => Some(error),
            None => self
                .prover
                .search_into(proof, position, self.job.goal)
                .err(),
        };
        match &error {
            None => self.solved.push(position.clone()),
            Some(error @ (SolveError::Checkpoint(_) | SolveError::NewerCheckpoint)) => {
                return Err(problem(&mut self.prover.solver, error));
            }
            // The next position may be within a limit that this one has passed.
            Some(SolveError::Limit(_)) => {}
            Some(error) => self.given_up = Some(error.clone()),
        }
        self.from_scratch &= error.is_none();
        let expansions = self.prover.solver.progress().expansions - before;
        Ok(Searched { error, expansions })
    }

    /// Makes sure that no work is only in memory.
    pub fn finish(mut self) -> Result<(), Problem> {
        if self.prover.solver.last_save_failed() {
            self.prover.solver.save()?;
        }
        Ok(())
    }

    fn deliver(
        &mut self,
        certificate: &Certificate,
        output: Option<&Output>,
    ) -> Result<Vec<Report>, Problem> {
        let Some(output) = output else {
            return Ok(Checked::new(&certificate.to_bytes(), self.resources).reports);
        };
        let origin = self.origin(certificate);
        match &mut self.archive {
            None if self.job.verify => delivery::to_file(certificate, output, self.resources),
            None => delivery::unchecked(certificate, output),
            Some(archive) => delivery::checked(certificate, output, self.resources, |proof| {
                let archived = archive.add_from(proof, origin)?;
                match self.job.writes_files() {
                    true => delivery::write(proof, output),
                    false => Ok(archived),
                }
            }),
        }
    }

    /// How the last proof was made, if arguments of `solve` can say that.
    fn origin(&self, certificate: &Certificate) -> Option<Origin> {
        let method = Method {
            play: self.job.play,
            goal: self.job.goal,
            bundle: certificate.claims().len() > 1,
            small: self.prover.solver.small(),
            memory: self.resources.search_settings(None).memory,
            threads: self.resources.thread_count(),
        };
        let positions = self.solved.clone();
        let invocation = Invocation { positions, method };
        invocation.can_be_written().then(|| Origin {
            arguments: invocation.to_string(),
            repeatable: self.from_scratch && method.threads.get() == 1 && !self.job.on_ranks,
        })
    }
}
