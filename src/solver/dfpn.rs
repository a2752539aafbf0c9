//! Depth-first proof-number search with a 1+ε threshold, for any [`Rule`].
//!
//! A node is won if one option is lost, and lost if all are won. So its `win` is the least `lose`
//! of its options, and its `lose` is the sum of their `win`.
//!
//! An option starts with numbers from its size alone. When it is about to be searched, the network
//! guesses who wins it, and each number is raised by the doubt that it can be proved at all.

use super::SolveError;
use super::crowd::Crowd;
use super::estimates::Estimates;
use super::numbers::Numbers;
use super::rule::{Choice, Next, Rule};
use super::tables::Tables;
use crate::position::estimate::{log2, power};
use crate::position::features::Features;
use crate::position::hashing::Key;

/// After this many expansions below one choice, the others have often changed too.
const STALE_AFTER: u64 = 8;
/// A thread avoids a choice that another is in, for one that looks up to this much dearer.
const SPREAD: f32 = 4.0;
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
    pub crowd: Option<&'a Crowd>,
}

/// One thread's part of a search. Aligned so that no two share a cache line.
#[repr(align(128))]
pub struct Worker<R: Rule> {
    pub rule: R,
    estimates: Estimates,
    features: Features,
    /// The choices of every node on the path from the root.
    choices: Vec<Choice<R::Edge>>,
    /// The keys of those nodes, and of their rows.
    path: Vec<(Key, Key)>,
    pub quota: Quota,
    pub expansions: u64,
    /// How many entries it has added to each table in this round.
    pub new_rows: usize,
    pub new_entries: usize,
    /// What other machines should hear of, if there are any.
    #[cfg(feature = "mpi")]
    pub news: Option<Vec<super::team::Fact>>,
}

impl<R: Rule> Worker<R> {
    pub fn new(rule: R, estimates: Estimates) -> Worker<R> {
        let (features, choices, path, quota) = Default::default();
        Worker {
            rule,
            estimates,
            features,
            choices,
            path,
            quota,
            expansions: 0,
            new_rows: 0,
            new_entries: 0,
            #[cfg(feature = "mpi")]
            news: None,
        }
    }

    /// Searches until the node is settled or one of its numbers reaches `limit`.
    pub fn search(&mut self, node: &R::Node, limit: Numbers, shared: Shared) -> Result<Numbers, Halt> {
        self.may_go_on(shared)?;
        self.quota.entries -= 1;
        self.expansions += 1;
        let (first, started) = (self.choices.len(), self.expansions);
        let (key, (row_key, value)) = (R::key(node), R::row(node));
        let (numbers, halt) = match self.rule.expand(node, shared.tables, &mut self.choices) {
            Ok(true) => (Numbers::WON, None),
            Ok(false) => {
                let _present = shared.crowd.map(|crowd| crowd.enter(key));
                self.path.push((key, row_key));
                let result = self.deepen(node, first, limit, shared);
                self.path.pop();
                result
            }
            Err(error) => (Numbers::default(), Some(Halt::Failed(error))),
        };
        self.choices.truncate(first);
        if matches!(halt, Some(Halt::Failed(_))) {
            // Nothing is stored, since the numbers may be of a part of the options.
        } else if !numbers.lost() {
            self.new_entries += usize::from(shared.tables.store(key, numbers, self.expansions - started));
        } else if self.new_rows == self.quota.rows {
            return Err(Halt::RoundOver);
        } else if shared.tables.add_row(row_key, value) {
            self.new_rows += 1;
            self.rule.record(node);
        }
        #[cfg(feature = "mpi")]
        if let Some(news) = self.news.as_mut().filter(|_| !matches!(halt, Some(Halt::Failed(_)))) {
            news.extend(super::team::Fact::of_search::<R>(node, numbers, self.expansions - started));
        }
        match halt {
            Some(Halt::Overtaken(depth)) if depth == self.path.len() => Ok(numbers),
            _ => halt.map_or(Ok(numbers), Err),
        }
    }

    fn may_go_on(&self, Shared { tables, crowd }: Shared) -> Result<(), Halt> {
        if self.quota.entries == 0 || crowd.is_some_and(Crowd::round_is_over) {
            return Err(Halt::RoundOver);
        } else if crowd.is_none() || !self.expansions.is_multiple_of(LOOK_BACK_EVERY) {
            return Ok(());
        }
        let settled =
            |&(key, row): &(Key, Key)| tables.row(row).is_some() || tables.numbers(key).is_some_and(Numbers::won);
        // The root is left out: whoever settles it ends the round.
        self.path.iter().skip(1).position(settled).map_or(Ok(()), |depth| Err(Halt::Overtaken(depth + 1)))
    }

    /// Works on the best of the choices from `first` on, again and again.
    fn deepen(&mut self, node: &R::Node, first: usize, limit: Numbers, shared: Shared) -> (Numbers, Option<Halt>) {
        let slack = power(self.estimates.tuning.steering.slack);
        let mut halt = None;
        loop {
            let choices = &mut self.choices[first..];
            let (numbers, mut best, second) = survey(choices);
            if numbers.lose >= limit.lose || numbers.win >= limit.win || halt.is_some() {
                return (numbers, halt);
            } else if !self.rule.is_fresh(&mut choices[best], shared.tables) {
                continue;
            }
            if let Some(crowd) = shared.crowd.filter(|crowd| crowd.is_in(choices[best].key)) {
                best = free_choice(choices, numbers.win * SPREAD, crowd).unwrap_or(best);
                if !self.rule.is_fresh(&mut choices[best], shared.tables) {
                    continue;
                }
            }
            let choice = choices[best];
            let (seen, before) = (choice.numbers, self.expansions);
            let allowed = Numbers {
                lose: limit.win.min(second * slack).max(seen.lose * slack),
                win: (seen.win + (limit.lose - numbers.lose)).max(seen.win * slack),
            };
            halt = match self.rule.follow(node, &choice.edge, shared.tables) {
                Ok(Next::Option(option)) => self.judge_and_search(&option, seen, allowed, shared).err(),
                Ok(Next::Detour { node: aside, numbers: own, for_loss }) => {
                    let allowed = self.detour_limit(seen, allowed, own, for_loss, slack);
                    self.judge_and_search(&aside, own, allowed, shared).err()
                }
                Err(error) => Some(Halt::Failed(error)),
            };
            let stale = match self.expansions - before > STALE_AFTER {
                true => &mut self.choices[first..],
                false => &mut self.choices[first + best..=first + best],
            };
            for choice in stale.iter_mut().filter(|choice| !choice.numbers.settled()) {
                self.rule.refresh(choice, shared.tables);
            }
        }
    }

    /// The limit of a detour with the numbers `own`, for a choice that may rise from `seen` to `allowed`.
    pub fn detour_limit(&self, seen: Numbers, allowed: Numbers, own: Numbers, for_loss: bool, slack: f32) -> Numbers {
        let spare =
            (allowed.lose - seen.lose).min(allowed.win - seen.win) / power(self.estimates.tuning.steering.detour);
        match for_loss {
            true => Numbers { lose: (own.lose + spare).max(own.lose * slack), ..Numbers::UNLIMITED },
            false => Numbers { win: (own.win + spare).max(own.win * slack), ..Numbers::UNLIMITED },
        }
    }

    /// A node that is new gets the network's guess first, which may show that it is not worth a search.
    fn judge_and_search(
        &mut self,
        node: &R::Node,
        estimate: Numbers,
        limit: Numbers,
        shared: Shared,
    ) -> Result<(), Halt> {
        if self.quota.entries > 0 && shared.tables.numbers(R::key(node)).is_none() {
            let judged = estimate.times(self.doubt(node));
            if judged.lose >= limit.lose || judged.win >= limit.win {
                self.quota.entries -= 1;
                self.new_entries += usize::from(shared.tables.store(R::key(node), judged, 0));
                return Ok(());
            }
        }
        self.search(node, limit, shared).map(drop)
    }

    /// The factors on the two numbers of a node: powers of 1/p and 1/(1-p), for the chance p of a loss.
    pub fn doubt(&mut self, node: &R::Node) -> Numbers {
        self.features.clear();
        self.rule.features(node, &mut self.features);
        let odds = self.estimates.network.odds_of_loss(&self.features);
        let steering = &self.estimates.tuning.steering;
        let doubt = |exponent: f32, odds_against: f32| power(exponent * log2(1.0 + power(odds_against)));
        Numbers { lose: doubt(steering.doubt_loss, -odds), win: doubt(steering.doubt_win, odds) }
    }
}

/// The numbers of a node, its best choice, and the `lose` of its second best.
#[inline]
pub fn survey<E>(choices: &[Choice<E>]) -> (Numbers, usize, f32) {
    let (mut sum, mut least, mut second, mut best) = (0.0_f32, f32::INFINITY, f32::INFINITY, 0);
    for (i, choice) in choices.iter().enumerate() {
        let numbers = choice.numbers;
        sum += numbers.win;
        let larger = if numbers.lose < least { least } else { numbers.lose };
        second = if larger < second { larger } else { second };
        (least, best) = std::hint::select_unpredictable(numbers.lose < least, (numbers.lose, i), (least, best));
    }
    (Numbers::bounded(sum, least), best, second)
}

/// The best choice below `most` that no other thread is in.
fn free_choice<E>(choices: &[Choice<E>], most: f32, crowd: &Crowd) -> Option<usize> {
    let costs = choices.iter().map(|choice| choice.numbers.lose);
    let free = costs.enumerate().filter(|&(i, cost)| cost < most && !crowd.is_in(choices[i].key));
    free.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(i, _)| i)
}
