//! A member that searches the nodes which it is given.

use super::facts::Fact;
use super::messages::{Findings, Task};
use crate::notation::variant::Variant;
use crate::search::library::Library;
use crate::search::numbers::Numbers;
use crate::search::rounds::{FIRST_ROUND_ALONE, Search};
use crate::search::rule::Rule;
use crate::search::solver::Engine;
use crate::search::threads::on_deep_stack;
use crate::search::{Settings, SolveError, Solver};
use crate::table::Table;
use std::sync::Arc;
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
        let solver = self.solver.get_or_insert_with(|| {
            let mut solver = Solver::new(play, self.settings.clone());
            solver.library = Some(Arc::new(Library::of_rank()));
            solver
        });
        solver.settle(Variant {
            game,
            ..Variant::PLAIN
        });
        let _limits = solver.enforce_limits();
        on_deep_stack(
            || with_search!(solver.engine(small)?, search => search.do_task(task, started)),
        )
    }
}

impl<R: Rule> Search<R> {
    fn do_task(&mut self, task: Task, started: Instant) -> Result<Findings, SolveError> {
        for worker in &mut self.workers {
            worker.news.get_or_insert_default();
        }
        for news in &task.news {
            self.absorb(news)?;
        }
        let threads = self.workers.len() as u64;
        let (mut expansions, mut left) = (Vec::new(), task.budget * threads);
        let unpacked = self
            .workers
            .iter_mut()
            .map(|worker| worker.rule.unpack(&task.lands, &task.rest));
        let nodes = unpacked.collect::<Result<Vec<_>, _>>()?;
        for (at, &[lose, win, patience]) in task.limits.iter().enumerate() {
            let limit = Numbers {
                patience,
                ..Numbers::new(lose, win)
            };
            let copies = Vec::from_iter(nodes.iter().map(|own| &own[at]));
            expansions.push(self.advance(&copies, limit, left)?);
            left = left.saturating_sub(expansions[at]);
            if left == 0 {
                break;
            }
        }

        let mut news = self.take_news();
        for node in &nodes[0][..expansions.len()] {
            if let Some(fact) = Fact::of_node::<R>(node, &self.tables) {
                news.add_for_leader(fact);
            }
        }
        let mut rows = Table::default();
        for worker in &mut self.workers {
            rows.append(&worker.rule.take_journal());
        }
        Ok(Findings {
            news,
            rows,
            expansions,
            threads,
            seconds: started.elapsed().as_secs_f64(),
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
