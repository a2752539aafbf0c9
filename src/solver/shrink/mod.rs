//! A smaller table for the same claim. `graph` lists every way to answer every move with the rows
//! that are known, `cover` picks ways that share rows, and new searches supply other ways.

mod cover;
pub mod graph;

use super::threads::on_deep_stack;
use super::{Engine, Settings, SolveError, Solver};
use crate::certificate::{Certificate, Listing};
use crate::checker::file::Row;
use crate::checker::{Lives, Outcome};
use crate::position::Position;
use crate::position::land::Land;
use graph::Graph;

/// For each search of a round, the share of the table's rows that it starts from, shortest first.
/// A search that has the small rows finds large ones that rest on them.
const KEPT_PERCENT: [usize; 3] = [0, 50, 85];

/// What a kind of play adds to shrinking.
pub trait Answers {
    /// Every way to prove the result from the known rows, and the rows of the graph in order.
    fn graph(&mut self, lands: Vec<Land>, result: Outcome) -> Result<(Graph, Vec<Row>), SolveError>;

    /// Some of those rows, with the forms that they need.
    fn listing(&mut self, rows: Vec<Row>) -> Listing;
}

/// A certificate of the same claim with no more rows, which has not been checked yet. Verify the
/// given one first.
///
/// Each of the `rounds` solves the claim three more times, to have more answers to choose from.
/// When the deadline of `settings` passes, or they say stop, the best table so far is returned.
pub fn shrink(certificate: &Certificate, rounds: u32, settings: &Settings) -> Result<Certificate, SolveError> {
    let (claim, small) = (certificate.claim(), certificate.header.small);
    let read = |text: &str| Position::of_game(claim.game, text);
    let position = read(&claim.position).map_err(|error| SolveError::Unusable(format!("{error}")))?;
    let settings = Settings { small, checkpoint: None, memory: settings.memory / 2, ..settings.clone() };
    let (mut pool, mut best) = (Solver::new(claim.play, settings.clone()), certificate.clone());
    let mut random = fastrand::Rng::with_seed(1);
    pool.learn(certificate.clone())?;
    let mut improve = |round: u32, best: &mut Certificate| -> Result<(), SolveError> {
        for percent in KEPT_PERCENT.into_iter().filter(|_| round > 0) {
            let (mut solver, mut kept) = (Solver::new(claim.play, settings.clone()), best.clone());
            solver.estimates.tuning =
                solver.estimates.tuning.moved(claim.play, std::iter::repeat_with(|| f64::from(random.i32(-1..=1))));
            kept.rows.sort_by_cached_key(|row| read(&row.position).map_or(0, |position| position.lives()));
            kept.rows.truncate(kept.rows.len() * percent / 100);
            solver.learn(kept)?;
            solver.solve(&position, claim.result.goal())?;
            let proven = with_search!(solver.engine(Lives(0))?, search => search.proven());
            pool.learn_listing(&proven)?;
        }
        // This fills any gap between the rows as they were written and as the solver knows them.
        pool.solve(&position, claim.result.goal())?;
        let listing = on_deep_stack(|| {
            with_search!(pool.engine(Lives(0))?, search => {
                let (graph, mut rows) = search.graph(position.lands(), claim.result)?;
                let mut needed = cover::smallest(&graph, &mut random).ok_or(SolveError::Inconsistent)?.into_iter();
                rows.retain(|_| needed.next() == Some(true));
                Ok::<_, SolveError>(search.listing(rows))
            })
        })?;
        if listing.rows.len() < best.rows.len() {
            *best = Certificate::from_table(claim.clone(), listing);
        }
        Ok(())
    };
    match (0..=rounds).try_for_each(|round| improve(round, &mut best)) {
        Ok(()) | Err(SolveError::OutOfTime | SolveError::Stopped | SolveError::OutOfMemory) => Ok(best),
        Err(error) => Err(error),
    }
}
