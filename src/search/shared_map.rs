//! A hash map from keys to words that threads share without locks.

use crate::position::hashing::Key;
use prefetch_index::prefetch_index;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A key and its value; 0 stands for none in both.
#[derive(Default)]
#[repr(align(16))]
struct Slot(AtomicU64, AtomicU64);

/// Linear probing. Its users count what they add into `len`, and stop when there is no room.
pub struct SharedMap {
    slots: Vec<Slot>,
    pub len: usize,
}

impl SharedMap {
    pub const SLOT_BYTES: usize = size_of::<Slot>();

    pub fn with_slots(slots: usize) -> SharedMap {
        SharedMap {
            slots: (0..slots).map(|_| Slot::default()).collect(),
            len: 0,
        }
    }

    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// How many more entries it takes before look-ups get slow.
    pub fn room(&self) -> usize {
        (self.slots.len() / 2).saturating_sub(self.len)
    }

    pub fn is_crowded(&self) -> bool {
        self.room() < self.slots.len() / 8
    }

    /// Greater keys have later homes, whatever the size.
    #[inline]
    fn home(&self, key: Key) -> usize {
        ((u128::from(key | 1) * self.slots.len() as u128) >> 64) as usize
    }

    /// Starts to load the key's slot, for a look-up that comes soon.
    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch_index(&self.slots, self.home(key));
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<u64> {
        let mut at = self.home(key);
        loop {
            let Slot(stored, value) = &self.slots[at];
            match stored.load(Relaxed) {
                0 => return None,
                found if found == key | 1 => return Some(value.load(Relaxed)).filter(|&v| v != 0),
                _ => {
                    at = if at + 1 == self.slots.len() {
                        0
                    } else {
                        at + 1
                    }
                }
            }
        }
    }

    /// Sets a value that is not 0, given the old one or 0, and says whether the key is new.
    #[inline]
    pub fn set(&self, key: Key, new: impl Fn(u64) -> u64) -> bool {
        let mut at = self.home(key);
        loop {
            let Slot(stored, value) = &self.slots[at];
            let mut found = stored.load(Relaxed);
            if found == 0 {
                found = stored
                    .compare_exchange(0, key | 1, Relaxed, Relaxed)
                    .unwrap_or_else(|other| other);
            }
            if found == 0 || found == key | 1 {
                value.store(new(value.load(Relaxed)), Relaxed);
                return found == 0;
            }
            at = if at + 1 == self.slots.len() {
                0
            } else {
                at + 1
            };
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key, u64)> {
        let all = self
            .slots
            .iter()
            .map(|Slot(key, value)| (key.load(Relaxed), value.load(Relaxed)));
        all.filter(|&(key, _)| key != 0)
    }

    /// Changes the size and drops entries, in place, so that there are never two tables at once.
    pub fn rebuild(&mut self, slots: usize, keep: impl Fn(Key, u64) -> bool) {
        self.slots.retain(|Slot(key, value)| {
            key.load(Relaxed) != 0 && keep(key.load(Relaxed), value.load(Relaxed))
        });
        self.len = self.slots.len();
        self.slots.reserve_exact(slots - self.len);
        self.slots.resize_with(slots, Slot::default);
        self.slots.shrink_to_fit();
        // The entries are nearly in order. Parked at the end, almost all have their homes before
        // them.
        let (parked, mut late) = (slots - self.len, Vec::new());
        (0..self.len)
            .rev()
            .for_each(|at| self.slots.swap(at, parked + at));
        for from in parked..slots {
            let Slot(key, value) = std::mem::take(&mut self.slots[from]);
            let (key, value) = (key.into_inner(), value.into_inner());
            match (self.home(key)..=from).find(|&at| *self.slots[at].0.get_mut() == 0) {
                Some(at) => self.slots[at] = Slot(key.into(), value.into()),
                None => late.push((key, value)),
            }
        }
        for (key, value) in late {
            self.set(key, |_| value);
        }
    }
}
