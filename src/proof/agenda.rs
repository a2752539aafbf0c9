//! The rows that a walk has chosen.

use super::Lookup;
use crate::position::hashing::KeyMap;
use std::collections::VecDeque;

/// A chosen row, counted from 1 in the order of choosing. 0 stands for the claim.
pub type RowId = u32;

/// Which waiting row a walk takes next.
pub enum Order {
    DepthFirst,
    BreadthFirst,
}

pub struct Agenda<L: Lookup> {
    chosen: KeyMap<RowId>,
    /// Chosen rows whose own moves are not answered yet.
    waiting: VecDeque<L::Part>,
}

impl<L: Lookup> Agenda<L> {
    pub fn new() -> Agenda<L> {
        Agenda {
            chosen: KeyMap::default(),
            waiting: VecDeque::new(),
        }
    }

    pub fn is_chosen(&self, part: &L::Part) -> bool {
        self.chosen.contains_key(&L::key(part))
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
