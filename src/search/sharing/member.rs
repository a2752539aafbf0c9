//! A member that searches the nodes which it is given.

use super::facts::{self, Fact};
use super::messages::{Findings, Task};
use crate::notation::variant::Variant;
use crate::search::numbers::Numbers;
use crate::search::rounds::{FIRST_ROUND_ALONE, Search};
use crate::search::rule::Rule;
use crate::search::solver::Engine;
use crate::search::threads::on_deep_stack;
use crate::search::{Settings, SolveError, Solver};
use std::time::Instant;

pub struct Member {
    settings: Settings,
    /// Made for the first task, which says what is played.
    solver: Option<Solver>,
}

impl Member {
    pub fn new(settings: Settings) -> Member {
        Member {
            settings,
            solver: None,
        }
    }

    pub fn answer(&mut self, task: Task) -> Result<Findings, SolveError> {
        let started = Instant::now();
        let (game, play, small) = task.subject;
        let solver = self
            .solver
            .get_or_insert_with(|| Solver::new(play, self.settings.clone()));
        solver.settle(Variant { game, genus: 0 });
        let _limits = solver.enforce_limits();
        on_deep_stack(
            || with_search!(solver.engine(small)?, search => search.do_task(task, started)),
        )
    }
}

impl<R: Rule> Search<R> {
    fn do_task(&mut self, task: Task, started: Instant) -> Result<Findings, SolveError> {
        let (mut news, threads) = (self.take_news(), self.workers.len() as u64);
        self.absorb(&facts::from_bytes(&task.facts))?;
        let (mut expansions, mut left) = (Vec::new(), task.budget * threads);
        let unpacked = self
            .workers
            .iter_mut()
            .map(|worker| worker.rule.unpack(&task.lands, &task.rest));
        let nodes = unpacked.collect::<Result<Vec<_>, _>>()?;
        for (at, &[lose, win]) in task.limits.iter().enumerate() {
            let copies = Vec::from_iter(nodes.iter().map(|own| &own[at]));
            expansions.push(self.advance(&copies, Numbers::new(lose, win), left)?);
            news.extend(
                self.take_news()
                    .into_iter()
                    .chain(Fact::of_node::<R>(copies[0], &self.tables)),
            );
            left = left.saturating_sub(expansions[at]);
            if left == 0 {
                break;
            }
        }
        let rows = self.proven();
        self.workers
            .iter_mut()
            .for_each(|worker| worker.rule.forget_recorded());
        let (facts, seconds) = (
            facts::to_bytes(news.into_iter()),
            started.elapsed().as_secs_f64(),
        );
        Ok(Findings {
            facts,
            rows,
            expansions,
            threads,
            seconds,
        })
    }

    /// Searches a node until its numbers reach `limit` or the budget is spent, and says how much
    /// was.
    fn advance(
        &mut self,
        copies: &[&R::Node],
        limit: Numbers,
        budget: u64,
    ) -> Result<u64, SolveError> {
        let (before, mut spent) = (self.progress().expansions, 0);
        loop {
            self.make_room()?;
            let alone = spent == 0 && copies.len() > 1;
            let (copies, most) = if alone {
                (&copies[..1], FIRST_ROUND_ALONE / 8)
            } else {
                (copies, (budget - spent).div_ceil(copies.len() as u64))
            };
            // A quota also counts the nodes that are only judged, so it must not shrink to nothing.
            let reached = self.round(copies, limit, most.max(64))?.is_some();
            spent = self.progress().expansions - before;
            if reached || spent + budget / 4 >= budget {
                return Ok(spent);
            }
        }
    }
}
