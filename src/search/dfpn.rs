//! Depth-first proof-number search with a 1+ε threshold, for any [`Rule`].
//!
//! A node is won if one option is lost, and lost if all are won. So its `win` is the least `lose`
//! of its options, and its `lose` is the sum of their `win`.
//!
//! An option starts with the numbers that the rule's judge gives it. Those of its own options soon
//! replace these, but its doubt stays with it.

use super::limits::Limits;
use super::numbers::Numbers;
use super::rule::{Choice, Choices, Rule};
use super::sharing::Fact;
use super::tables::Tables;
use super::thresholds::{spread, survey};
use super::traffic::Traffic;
use super::witness::Witness;
use super::{Moves, SolveError};
use crate::guide::costs::power;
use crate::guide::steering::Steering;
use crate::position::hashing::Key;
use crate::position::pulse::Pulse;
use std::sync::Arc;

/// After this many expansions below one choice, the others have often changed too.
const STALE_AFTER: u64 = 8;
/// How often a thread looks whether another has settled a node on its path.
const LOOK_BACK_EVERY: u64 = 16;

/// Why a worker left its node before settling it.
pub enum Halt {
    RoundOver,
    /// Another thread has settled the node at this depth of the path.
    Overtaken(usize),
    Failed(SolveError),
}

/// What a worker may still do in this round.
#[derive(Clone, Copy, Default)]
pub struct Quota {
    pub entries: u64,
    pub rows: usize,
}

/// What a worker sees of the rest of the search.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub tables: &'a Tables,
    /// `None` when it works alone.
    pub traffic: Option<&'a Traffic>,
}

/// One thread's part of a search. Aligned so that no two share a cache line.
#[repr(align(128))]
pub struct Worker<R: Rule> {
    pub rule: R,
    steering: Steering,
    /// The choices of every node on the path from the root.
    choices: Choices<R::Edge>,
    /// The keys of those nodes, and of their rows.
    path: Vec<(Key, Key)>,
    limits: Arc<Limits>,
    pub pulse: Pulse,
    pub quota: Quota,
    pub expansions: u64,
    /// How the first two nodes of the path stand.
    pub top: [Moves; 2],
    /// How many entries it has added to each table in this round.
    pub new_rows: usize,
    pub new_entries: usize,
    /// What other searches should hear of, if there are any.
    pub news: Option<Vec<Fact>>,
    /// Set while the guide is to learn from the search.
    pub witness: Option<Witness<R>>,
}

impl<R: Rule> Worker<R> {
    pub fn new(rule: R, steering: Steering, limits: &Arc<Limits>) -> Worker<R> {
        let (path, quota, top) = Default::default();
        Worker {
            rule,
            steering,
            choices: Choices::new(limits.holding()),
            path,
            limits: limits.clone(),
            pulse: limits.pulse(),
            quota,
            expansions: 0,
            top,
            new_rows: 0,
            new_entries: 0,
            news: None,
            witness: None,
        }
    }

    pub fn new_choices(&self) -> Choices<R::Edge> {
        Choices::new(self.limits.holding())
    }

    /// Gives back the memory of the longest path so far, which the next search may not need.
    pub fn forget_path(&mut self) {
        self.choices = self.new_choices();
    }

    /// Searches until the node is settled or one of its numbers reaches `limit`.
    pub fn search(
        &mut self,
        node: &R::Node,
        limit: Numbers,
        shared: Shared,
    ) -> Result<Numbers, Halt> {
        self.may_go_on(shared)?;
        self.quota.entries -= 1;
        self.expansions += 1;
        let (first, started) = (self.choices.list.len(), self.expansions);
        let (key, (row_key, value)) = (R::key(node), R::row(node));
        let is_won = self.rule.expand(node, shared.tables, &mut self.choices);
        if let Some(witness) = &mut self.witness {
            let choices = if is_won == Ok(false) {
                &self.choices.list[first..]
            } else {
                &[]
            };
            witness.see_expansion(&mut self.rule, node, choices, shared.tables);
        }
        let (numbers, halt) = match is_won {
            Ok(true) => (Numbers::WON, None),
            Ok(false) => {
                let _present = shared.traffic.map(|traffic| traffic.enter(key));
                self.path.push((key, row_key));
                let result = self.deepen(node, first, limit, shared);
                self.path.pop();
                result
            }
            Err(error) => (Numbers::UNLIMITED, Some(Halt::Failed(error))),
        };
        self.choices.list.truncate(first);
        if matches!(halt, Some(Halt::Failed(_))) {
            // Nothing is stored, since the numbers may be of a part of the options.
        } else if !numbers.lost() {
            let work = self.expansions - started + shared.tables.work(key);
            self.new_entries += usize::from(shared.tables.store(key, numbers, work));
        } else if self.new_rows == self.quota.rows {
            return Err(Halt::RoundOver);
        } else if shared.tables.add_row(row_key, value) {
            self.new_rows += 1;
            self.rule.record(node);
            if let Some(witness) = &mut self.witness {
                witness.met.push(node.clone());
            }
        }
        if let Some(news) = self
            .news
            .as_mut()
            .filter(|_| !matches!(halt, Some(Halt::Failed(_))))
        {
            news.extend(Fact::of_search::<R>(
                node,
                numbers,
                self.expansions - started,
            ));
        }
        match halt {
            Some(Halt::Overtaken(depth)) if depth == self.path.len() => Ok(numbers),
            _ => halt.map_or(Ok(numbers), Err),
        }
    }

    fn may_go_on(&self, Shared { tables, traffic }: Shared) -> Result<(), Halt> {
        if self.quota.entries == 0 || traffic.is_some_and(Traffic::round_is_over) {
            return Err(Halt::RoundOver);
        } else if traffic.is_none() || !self.expansions.is_multiple_of(LOOK_BACK_EVERY) {
            return Ok(());
        }
        let settled = |&(key, row): &(Key, Key)| {
            tables.row(row).is_some() || tables.numbers(key).is_some_and(Numbers::won)
        };
        // The root is left out: whoever settles it ends the round.
        self.path
            .iter()
            .skip(1)
            .position(settled)
            .map_or(Ok(()), |depth| Err(Halt::Overtaken(depth + 1)))
    }

    /// Works on the best of the choices from `first` on, again and again.
    fn deepen(
        &mut self,
        node: &R::Node,
        first: usize,
        limit: Numbers,
        shared: Shared,
    ) -> (Numbers, Option<Halt>) {
        let slack = power(self.steering.slack);
        let (moves, mut halt) = (self.choices.moves, None);
        let (earlier_work, started) = (shared.tables.work(R::key(node)), self.expansions);
        loop {
            let limit = limit.before(earlier_work + (self.expansions - started));
            let choices = &mut self.choices.list[first..];
            if let Some(top) = self.top.get_mut(self.path.len() - 1) {
                top.open = choices
                    .iter()
                    .filter(|choice| !choice.numbers.won())
                    .count();
                top.settled = moves - top.open;
            }
            let survey = survey(choices);
            let mut best = survey.best;
            if survey.numbers.reach(limit) || halt.is_some() {
                return (survey.numbers, halt);
            } else if let Err(cause) = self.pulse.spend(choices.len()) {
                return (survey.numbers, Some(Halt::Failed(cause.into())));
            } else if !self.rule.is_fresh(&mut choices[best], shared.tables) {
                continue;
            }
            match self.rule.judge(node, &mut choices[best], shared.tables) {
                Ok(true) => continue,
                Ok(false) => {}
                Err(error) => return (survey.numbers, Some(Halt::Failed(error))),
            }
            if let Some(traffic) = shared
                .traffic
                .filter(|traffic| traffic.is_in(choices[best].key))
            {
                let most = choices[best].numbers.price() * spread(self.rule.looks_lost(node));
                best = free_choice(choices, most, traffic).unwrap_or(best);
                if !self.rule.is_fresh(&mut choices[best], shared.tables) {
                    continue;
                }
            }
            let choice = choices[best];
            let (seen, before) = (choice.numbers, self.expansions);
            halt = match self.rule.follow(node, &choice.edge, shared.tables) {
                Ok(next) => {
                    let (next, allowed) =
                        next.within(seen, survey.allows(seen, limit, slack), slack);
                    self.search(&next, allowed, shared).err()
                }
                Err(error) => Some(Halt::Failed(error)),
            };
            let stale = match self.expansions - before > STALE_AFTER {
                true => &mut self.choices.list[first..],
                false => &mut self.choices.list[first + best..=first + best],
            };
            for choice in stale.iter_mut().filter(|choice| !choice.numbers.settled()) {
                self.rule.refresh(choice, shared.tables);
            }
        }
    }
}

/// The best choice below `most` that no other thread is in.
fn free_choice<E>(choices: &[Choice<E>], most: f32, traffic: &Traffic) -> Option<usize> {
    let costs = choices.iter().map(|choice| choice.numbers.price());
    let free = costs
        .enumerate()
        .filter(|&(i, cost)| cost < most && !traffic.is_in(choices[i].key));
    free.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(i, _)| i)
}
