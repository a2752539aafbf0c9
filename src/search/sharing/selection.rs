//! Picks the nodes of a task. From the root it follows the best choices, as the search itself
//! would, down to nodes that have had little work yet and that no other member has.

use crate::position::hashing::{KeyMap, KeySet};
use crate::search::SolveError;
use crate::search::dfpn::Worker;
use crate::search::numbers::Numbers;
use crate::search::rule::Rule;
use crate::search::tables::Tables;
use crate::search::thresholds::{Survey, spread, survey};

/// How far a node's numbers may rise before its member leaves it.
const GROWTH: f32 = 1.3;
/// The same for an option of a node that looks lost, which must be settled sooner or later.
const GROWTH_IF_NEEDED: f32 = 16.0;
const MOST_NODES: usize = 256;

/// The nodes of one task.
pub struct Selection<N> {
    pub nodes: Vec<N>,
    pub limits: Vec<Numbers>,
    /// The nodes on the way to them, each before its parent.
    pub trail: Vec<N>,
}

pub struct Selector<'a, R: Rule> {
    pub worker: &'a mut Worker<R>,
    pub tables: &'a mut Tables,
    /// The expansions that tasks have spent on each node.
    pub spent: &'a KeyMap<u64>,
    /// The nodes that members are searching, and those that this selection has been to.
    pub taken: KeySet,
    /// A node that has had this many expansions is kept on the leader, and its choices are handed
    /// out.
    pub kept_from: u64,
    /// How many more expansions the task should be good for.
    pub wanted: u64,
    pub selection: Selection<R::Node>,
}

impl<R: Rule> Selector<'_, R> {
    fn work_on(&self, node: &R::Node) -> u64 {
        let key = R::key(node);
        let spent = self.spent.get(&key).copied().unwrap_or(0);
        self.tables.work(key).max(spent)
    }

    fn is_full(&self) -> bool {
        self.wanted == 0 || self.selection.nodes.len() == MOST_NODES
    }

    /// Adds nodes from below one that is kept. `limit` is where the search would turn away from it.
    pub fn descend(&mut self, node: R::Node, limit: Numbers) -> Result<(), SolveError> {
        let mut all = self.worker.new_choices();
        let won = self.worker.rule.expand(&node, self.tables, &mut all)?;
        let choices = &mut all.list;
        for choice in choices.iter_mut() {
            self.worker.rule.judge(&node, choice, self.tables)?;
        }
        let (numbers, before) = (survey(choices).numbers, self.selection.trail.len());
        choices.retain(|choice| !won && !numbers.settled() && !choice.numbers.settled());
        let mut useful = choices.is_empty();
        let looks_lost = self.worker.rule.looks_lost(&node);
        let growth = if looks_lost { GROWTH_IF_NEEDED } else { GROWTH };
        let prices = choices.iter().map(|choice| choice.numbers.price());
        let most = prices.fold(f32::INFINITY, f32::min) * spread(looks_lost);
        while !self.is_full() && !choices.is_empty() {
            self.worker.pulse.spend(choices.len())?;
            let rest = Survey {
                numbers,
                ..survey(choices)
            };
            let choice = choices.swap_remove(rest.best);
            if choice.numbers.price() > most {
                break;
            }
            let seen = choice.numbers;
            let next = self.worker.rule.follow(&node, &choice.edge, self.tables)?;
            let (next, allowed) = next.within(seen, rest.allows(seen, limit, growth), growth);
            if self.taken.insert(R::key(&next)) && self.take(next, allowed)? {
                useful = true;
            }
        }
        if useful || self.selection.trail.len() > before {
            self.selection.trail.push(node);
        }
        Ok(())
    }

    /// Says whether the task has gained a node.
    fn take(&mut self, node: R::Node, limit: Numbers) -> Result<bool, SolveError> {
        let (work, before) = (self.work_on(&node), self.selection.nodes.len());
        if work >= self.kept_from {
            self.descend(node, limit)?;
        } else {
            self.wanted = self.wanted.saturating_sub(work.max(8));
            self.selection.nodes.push(node);
            self.selection.limits.push(limit);
        }
        Ok(self.selection.nodes.len() > before)
    }
}
