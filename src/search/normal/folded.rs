//! An option in normal play: the lands whose nimbers are not known, and a heap for the rest.

use crate::guide::opinion::Opinion;
use crate::position::game::{MOST_PARTS, Move, Part};
use crate::position::hashing::{Key, mix};
use crate::position::pairs::cancel_twin;
use crate::search::tables::Tables;

/// A land without a row.
#[derive(Clone, Copy, Default)]
pub struct Unknown {
    pub part: Part,
    pub opinion: Opinion,
    /// The nimber of its [`Cousin`](crate::guide::steering::Cousin).
    pub cousin: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Folded {
    /// `None` for a move in the heap.
    pub step: Option<Move>,
    pub heap: u32,
    count: u8,
    unknown: [Unknown; MOST_PARTS],
}

#[inline]
pub fn couple_key(land: Key, heap: u32) -> Key {
    land.wrapping_add(u64::from(heap).wrapping_mul(mix(0)))
}

impl Folded {
    /// Its lands have no opinions yet.
    #[inline(always)]
    pub fn new(step: Option<Move>, parts: &[Part], heap: u32, tables: &Tables) -> Folded {
        let mut sum = Folded {
            step,
            heap,
            count: 0,
            unknown: Default::default(),
        };
        for part in parts {
            match tables.row(part.key) {
                Some(nimber) => sum.heap ^= nimber,
                None => sum.add(*part),
            }
        }
        sum
    }

    #[inline]
    fn add(&mut self, part: Part) {
        if cancel_twin(self.unknown_mut(), |other| other.part.key == part.key) {
            self.count -= 1;
            return;
        }
        let mut at = usize::from(self.count);
        while at > 0 && self.unknown[at - 1].part.cost[0] < part.cost[0] {
            self.unknown[at] = self.unknown[at - 1];
            at -= 1;
        }
        self.unknown[at].part = part;
        self.count += 1;
    }

    /// Moves the lands that have got a row into the heap, and says whether there were any.
    #[inline]
    pub fn fold_known(&mut self, tables: &Tables) -> bool {
        let before = self.count;
        for at in (0..usize::from(before)).rev() {
            if let Some(nimber) = tables.row(self.unknown[at].part.key) {
                self.heap ^= nimber;
                self.unknown.copy_within(at + 1.., at);
                self.count -= 1;
            }
        }
        self.count < before
    }

    /// The dearest comes first.
    #[inline]
    pub fn unknown(&self) -> &[Unknown] {
        &self.unknown[..self.count.into()]
    }

    #[inline]
    pub fn unknown_mut(&mut self) -> &mut [Unknown] {
        &mut self.unknown[..self.count.into()]
    }

    /// With one unknown land, this is the key of its couple.
    #[inline]
    pub fn key(&self) -> Key {
        let keys = self.unknown().iter().map(|land| land.part.key);
        couple_key(keys.fold(0, Key::wrapping_add), self.heap)
    }
}
