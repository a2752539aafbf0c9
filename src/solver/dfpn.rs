//! Depth-first proof-number search with a 1+ε threshold, for any [`Rule`].
//!
//! A node is won if one option is lost, and lost if all are won. So its `win` is the least `lose`
//! of its options, and its `lose` is the sum of their `win`.

use super::SolveError;
use super::numbers::Numbers;
use super::rule::{Choice, Next, Rule};
use super::tables::Tables;

/// How far the best choice may fall behind the second before the search turns to that one.
const SLACK: f32 = 1.25;
/// After this many expansions below one choice, the others have often changed too.
const STALE_AFTER: u64 = 8;

/// Why a worker left its node before settling it.
pub enum Halt {
    /// Its share of the round is used up.
    RoundOver,
    Failed(SolveError),
}

/// What a worker may still do in this round.
#[derive(Clone, Copy, Default)]
pub struct Quota {
    pub expansions: u64,
    pub rows: usize,
}

/// One thread's part of a search.
pub struct Worker<R: Rule> {
    pub rule: R,
    /// The choices of every node on the path from the root.
    choices: Vec<Choice<R::Edge>>,
    pub quota: Quota,
    pub expansions: u64,
    /// How many entries it has added to each table in this round.
    pub new_rows: usize,
    pub new_entries: usize,
}

impl<R: Rule> Worker<R> {
    pub fn new(rule: R) -> Worker<R> {
        let (choices, quota) = Default::default();
        Worker { rule, choices, quota, expansions: 0, new_rows: 0, new_entries: 0 }
    }

    /// Searches until the node is settled or one of its numbers reaches `limit`.
    pub fn search(
        &mut self,
        node: &R::Node,
        limit: Numbers,
        tables: &Tables,
    ) -> Result<Numbers, Halt> {
        if self.quota.expansions == 0 {
            return Err(Halt::RoundOver);
        }
        self.quota.expansions -= 1;
        self.expansions += 1;
        let (first, started) = (self.choices.len(), self.expansions);
        let (numbers, halt) = match self.rule.expand(node, tables, &mut self.choices) {
            Ok(true) => (Numbers::WON, None),
            Ok(false) => self.deepen(node, first, limit, tables),
            Err(error) => return Err(Halt::Failed(error)),
        };
        self.choices.truncate(first);
        if numbers.lost() {
            let (key, value) = R::row(node);
            self.new_rows += usize::from(tables.add_row(key, value));
            if self.new_rows >= self.quota.rows {
                return Err(Halt::RoundOver);
            }
        } else {
            let work = self.expansions - started;
            self.new_entries += usize::from(tables.store(R::key(node), numbers, work));
        }
        halt.map_or(Ok(numbers), Err)
    }

    /// Works on the best of the choices from `first` on, again and again.
    fn deepen(
        &mut self,
        node: &R::Node,
        first: usize,
        limit: Numbers,
        tables: &Tables,
    ) -> (Numbers, Option<Halt>) {
        let mut halt = None;
        loop {
            let (numbers, best, second) = survey(&self.choices[first..]);
            if numbers.lose >= limit.lose || numbers.win >= limit.win {
                return (numbers, halt);
            } else if halt.is_some() {
                return (numbers, halt);
            }
            let choice = &mut self.choices[first + best];
            let seen = choice.numbers;
            self.rule.refresh(choice, tables);
            if choice.numbers != seen {
                continue;
            }
            let allowed = Numbers {
                lose: limit.win.min(second * SLACK).max(seen.lose * SLACK),
                win: (limit.lose - numbers.lose + seen.win).max(seen.win * SLACK),
            };
            let (edge, before) = (choice.edge, self.expansions);
            halt = match self.rule.follow(node, &edge, tables) {
                Ok(Next::Option(option)) => self.search(&option, allowed, tables).err(),
                Ok(Next::Detour(aside, own)) => {
                    let spare = (allowed.lose - seen.lose).min(allowed.win - seen.win);
                    let allowed = Numbers { lose: own.lose + spare, win: own.win + spare };
                    self.search(&aside, allowed, tables).err()
                }
                Err(error) => Some(Halt::Failed(error)),
            };
            let stale = match self.expansions - before > STALE_AFTER {
                true => &mut self.choices[first..],
                false => &mut self.choices[first + best..=first + best],
            };
            for choice in stale.iter_mut().filter(|choice| !choice.numbers.settled()) {
                self.rule.refresh(choice, tables);
            }
        }
    }
}

/// The numbers of a node, its best choice, and the `lose` of its second best.
#[inline]
fn survey<E>(choices: &[Choice<E>]) -> (Numbers, usize, f32) {
    let (mut sum, mut least, mut second, mut best) = (0.0_f32, f32::INFINITY, f32::INFINITY, 0);
    for (i, Choice { numbers, .. }) in choices.iter().enumerate() {
        sum += numbers.win;
        second = second.min(least.max(numbers.lose));
        if numbers.lose < least {
            (least, best) = (numbers.lose, i);
        }
    }
    let numbers = if least == 0.0 {
        Numbers::WON
    } else {
        Numbers { lose: sum.min(Numbers::MOST), win: least }
    };
    (numbers, best, second)
}
