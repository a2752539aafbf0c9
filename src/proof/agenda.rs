//! The rows that a walk has chosen.

use super::Lookup;
use crate::position::hashing::{Key, KeyMap, KeySet};
use std::collections::VecDeque;
use std::sync::Arc;

/// A chosen row, counted from 1 in the order of choosing. 0 stands for the claims, and for
/// a row of an earlier walk.
pub type RowId = u32;

/// Which waiting row a walk takes next.
pub enum Order {
    DepthFirst,
    BreadthFirst,
}

pub struct Agenda<L: Lookup> {
    /// The rows that earlier walks have chosen for the same proof.
    pub earlier: Arc<KeySet>,
    chosen: KeyMap<RowId>,
    /// Chosen rows whose own moves are not answered yet.
    waiting: VecDeque<L::Part>,
}

impl<L: Lookup> Agenda<L> {
    pub fn new() -> Agenda<L> {
        Agenda {
            earlier: Arc::default(),
            chosen: KeyMap::default(),
            waiting: VecDeque::new(),
        }
    }

    pub fn is_chosen(&self, part: &L::Part) -> bool {
        let key = L::key(part);
        self.chosen.contains_key(&key) || self.earlier.contains(&key)
    }

    /// What the row of a part would add to the proof: nothing if it is chosen already.
    pub fn added_cost(&self, part: &L::Part) -> f32 {
        if self.is_chosen(part) {
            0.0
        } else {
            L::cost(part)
        }
    }

    /// Makes the row of a part one of the proof.
    pub fn choose(&mut self, part: &L::Part) -> RowId {
        if self.earlier.contains(&L::key(part)) {
            return 0;
        }
        let next = self.chosen.len() as RowId + 1;
        *self.chosen.entry(L::key(part)).or_insert_with(|| {
            self.waiting.push_back(part.clone());
            next
        })
    }

    pub fn choose_all(&mut self, parts: &[L::Part]) {
        for part in parts {
            self.choose(part);
        }
    }

    pub fn into_keys(self) -> Vec<Key> {
        self.chosen.into_keys().collect()
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn take(&mut self, order: Order) -> Option<L::Part> {
        match order {
            Order::DepthFirst => self.waiting.pop_back(),
            Order::BreadthFirst => self.waiting.pop_front(),
        }
    }
}
