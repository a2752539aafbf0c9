//! What the threads of a search share. During a round entries are only added or overwritten,
//! without locks. Between rounds one thread has the tables to itself, and makes room.

use super::numbers::Numbers;
use crate::position::hashing::Key;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A key and its value; 0 stands for none in both.
#[derive(Default)]
#[repr(align(16))]
struct Slot(AtomicU64, AtomicU64);

/// A hash map with linear probing. Its users count what they add, and stop when it is full.
pub struct SharedMap {
    slots: Vec<Slot>,
    pub len: usize,
}

impl SharedMap {
    fn with_slots(slots: usize) -> SharedMap {
        SharedMap { slots: (0..slots).map(|_| Slot::default()).collect(), len: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// How many more entries it takes before look-ups get slow.
    pub fn room(&self) -> usize {
        (self.slots.len() / 2).saturating_sub(self.len)
    }

    #[inline]
    fn home(&self, key: Key) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<u64> {
        let mut at = self.home(key);
        loop {
            let Slot(stored, value) = &self.slots[at];
            match stored.load(Relaxed) {
                0 => return None,
                found if found == key | 1 => return Some(value.load(Relaxed)).filter(|&v| v != 0),
                _ => at = if at + 1 == self.slots.len() { 0 } else { at + 1 },
            }
        }
    }

    /// Sets the value, which is not 0, and says whether the key is new.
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
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
    }

    fn resize(&mut self, slots: usize) {
        let mut larger = SharedMap { len: self.len, ..SharedMap::with_slots(slots) };
        for Slot(key, value) in &mut self.slots {
            if *key.get_mut() != 0 {
                let mut at = larger.home(*key.get_mut());
                while *larger.slots[at].0.get_mut() != 0 {
                    at = (at + 1) % slots;
                }
                larger.slots[at] = Slot((*key.get_mut()).into(), (*value.get_mut()).into());
            }
        }
        *self = larger;
    }

    /// Grows until a quarter of what it may hold is free.
    fn make_room(&mut self) {
        if self.room() < self.slots.len() / 8 {
            self.resize(self.slots.len() * if self.slots.len() < 1 << 20 { 4 } else { 2 });
        }
    }
}

pub struct Tables {
    /// The rows proved so far: lands with their nimbers, or lost states.
    pub proven: SharedMap,
    /// The numbers of the other positions searched. Any of them can be found again.
    pub open: SharedMap,
}

impl Tables {
    pub fn new() -> Tables {
        Tables { proven: SharedMap::with_slots(1 << 12), open: SharedMap::with_slots(1 << 14) }
    }

    #[inline]
    pub fn row(&self, key: Key) -> Option<u32> {
        self.proven.get(key).map(|value| value as u32 - 1)
    }

    /// Says whether the row is new.
    pub fn add_row(&self, key: Key, value: u32) -> bool {
        self.proven.set(key, |_| u64::from(value) + 1)
    }

    #[inline]
    pub fn numbers(&self, key: Key) -> Option<Numbers> {
        self.open.get(key).map(Numbers::unpack)
    }

    /// Says whether the entry is new. A win that another thread has found stays.
    #[inline]
    pub fn store(&self, key: Key, numbers: Numbers, work: u64) -> bool {
        let new = numbers.pack(work);
        self.open.set(key, |old| if old != 0 && Numbers::unpack(old).won() { old } else { new })
    }

    pub fn bytes(&self) -> usize {
        self.proven.bytes() + self.open.bytes()
    }

    pub fn make_room(&mut self) {
        self.proven.make_room();
        self.open.make_room();
    }
}
