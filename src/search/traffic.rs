//! How the threads of a round keep out of each other's way.

use crate::position::hashing::Key;
use std::sync::atomic::{AtomicBool, AtomicU16, Ordering::Relaxed};

pub struct Traffic {
    /// How many threads are in a node, by some bits of its key.
    present: Vec<AtomicU16>,
    over: AtomicBool,
}

/// Marks a thread as being in a node, until it is dropped.
pub struct Presence<'a>(&'a AtomicU16);

impl Traffic {
    pub fn new(threads: usize) -> Traffic {
        let counters = (threads << 13).next_power_of_two();
        Traffic {
            present: (0..counters).map(|_| AtomicU16::new(0)).collect(),
            over: AtomicBool::new(false),
        }
    }

    fn counter(&self, key: Key) -> &AtomicU16 {
        &self.present[(key >> 20) as usize & (self.present.len() - 1)]
    }

    pub fn enter(&self, key: Key) -> Presence<'_> {
        self.counter(key).fetch_add(1, Relaxed);
        Presence(self.counter(key))
    }

    pub fn is_in(&self, key: Key) -> bool {
        self.counter(key).load(Relaxed) > 0
    }

    pub fn end_round(&self) {
        self.over.store(true, Relaxed);
    }

    pub fn round_is_over(&self) -> bool {
        self.over.load(Relaxed)
    }
}

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
