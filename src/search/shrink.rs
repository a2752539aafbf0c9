//! A smaller table for the same claims. A walk lists every way to answer every move with the rows
//! that are known, `cover` picks ways that share rows, and new searches supply other ways.

use super::solver::Engine;
use super::threads::on_deep_stack;
use super::{JointProof, Prove, Settings, SolveError, Solver};
use crate::checker::{Lives, Outcome};
use crate::guide::estimates::Estimates;
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::proof::{Graph, cover};
use crate::table::{Certificate, Table};
use fastrand::Rng;
use std::sync::Arc;

/// For each search of a round, the share of the table's rows that it starts from, shortest first.
/// A search that has the small rows finds large ones that rest on them.
const KEPT_PERCENT: [usize; 3] = [0, 50, 85];

/// A certificate of the same claims with no more rows, which has not been checked yet. Verify the
/// given one first, or use [`Shrink`](crate::jobs::Shrink), which checks both.
///
/// Each of the `rounds` solves the claims three more times, to have more answers to choose from.
/// When the deadline of `settings` passes, or they say stop, the best table so far is returned.
pub fn shrink(
    certificate: &Certificate,
    rounds: u32,
    settings: &Settings,
) -> Result<Certificate, SolveError> {
    let claim = certificate.claim();
    let mut results = Vec::new();
    for claim in certificate.claims() {
        let position = Position::of_game(claim.game, &claim.position);
        let position = position.map_err(|error| SolveError::Unusable(error.to_string()))?;
        results.push((position, claim.result));
    }
    let settings = Settings {
        small: certificate.table().small(),
        checkpoint: None,
        memory: settings.memory / 2,
        ..settings.clone()
    };
    let mut pool = Solver::new(claim.play, settings.clone());
    pool.learn(certificate.clone())?;
    let mut shrinker = Shrinker {
        results,
        settings,
        pool,
        best: certificate.clone(),
        random: Rng::with_seed(1),
    };
    match shrinker.run(rounds) {
        Ok(()) | Err(SolveError::OutOfTime | SolveError::Stopped | SolveError::OutOfMemory) => {
            Ok(shrinker.best)
        }
        Err(error) => Err(error),
    }
}

struct Shrinker {
    /// What each claim says.
    results: Vec<(Position, Outcome)>,
    settings: Settings,
    /// It holds every row that any search has found.
    pool: Solver,
    best: Certificate,
    random: Rng,
}

impl Shrinker {
    fn run(&mut self, rounds: u32) -> Result<(), SolveError> {
        self.choose_from_pool()?;
        for _ in 0..rounds {
            for percent in KEPT_PERCENT {
                self.search_again(percent)?;
            }
            self.choose_from_pool()?;
        }
        Ok(())
    }

    /// Adds the rows of a search that goes another way to the pool.
    fn search_again(&mut self, kept_percent: usize) -> Result<(), SolveError> {
        let claim = self.best.claim();
        let mut estimates = Estimates::built_in(claim.play);
        let steps = std::iter::repeat_with(|| f64::from(self.random.i32(-1..=1)));
        estimates.tuning.steering = estimates.tuning.steering.moved(claim.play, steps);

        let mut solver = Solver::new(claim.play, self.settings.clone());
        solver.guide = Arc::new(estimates);
        solver.settle(claim.variant());
        solver.learn_table(&self.smallest_rows(kept_percent))?;
        solve_each(&mut solver, &self.results)?;
        let proven = with_search!(solver.engine(Lives(0))?, search => search.proven());
        self.pool.learn_table(&proven)
    }

    fn smallest_rows(&self, percent: usize) -> Table {
        let read = |text: &str| Position::of_game(self.best.claim().game, text);
        let mut lines = Vec::from_iter(self.best.rows());
        lines.sort_by_cached_key(|(text, _)| {
            read(text).map_or(Lives(0), |position| position.lives())
        });
        lines.truncate(lines.len() * percent / 100);
        self.best.table().with_lines(lines)
    }

    fn choose_from_pool(&mut self) -> Result<(), SolveError> {
        // This fills any gap between the rows as they were written and as the solver knows them.
        solve_each(&mut self.pool, &self.results)?;
        let results = self.results.iter();
        let results =
            Vec::from_iter(results.map(|(position, result)| (position.simplified(), *result)));
        let _limits = self.pool.enforce_limits();
        let mut pulse = self.pool.limits.pulse();
        let table = on_deep_stack(|| {
            let mut pick = |graph: &Graph| {
                cover::smallest(graph, &mut self.random, &mut pulse).ok_or(SolveError::Inconsistent)
            };
            let engine = self.pool.engine(Lives(0))?;
            with_search!(engine, search => search.prove_by(&results, &mut pick))
        })?;
        if table.len() < self.best.table().len() {
            self.best = Certificate::of_claims(self.best.claims().to_vec(), &table);
        }
        Ok(())
    }
}

fn solve_each(solver: &mut Solver, results: &[(Position, Outcome)]) -> Result<(), SolveError> {
    let proof = &mut JointProof::default();
    for (position, result) in results {
        solver.solve_into(proof, position, Goal::of(*result))?;
    }
    Ok(())
}
