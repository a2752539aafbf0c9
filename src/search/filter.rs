//! A Bloom filter of keys that threads share without locks.
//!
//! Most lands that a search asks about have no row. The filter says so from one word, and is small
//! enough to stay in the processor's cache when the rows are not.

use crate::position::hashing::Key;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub struct Filter(Vec<AtomicU64>);

/// Three bits of a word. The lowest bit of a key has no say, as a table does not keep it.
#[inline(always)]
fn bits(key: Key) -> u64 {
    1 << (key >> 1 & 63) | 1 << (key >> 7 & 63) | 1 << (key >> 13 & 63)
}

impl Filter {
    pub fn with_words(words: usize) -> Filter {
        Filter((0..words).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline(always)]
    fn word(&self, key: Key) -> &AtomicU64 {
        let at = ((key >> 32) * self.0.len() as u64) >> 32;
        &self.0[at as usize]
    }

    pub fn add(&self, key: Key) {
        self.word(key).fetch_or(bits(key), Relaxed);
    }

    /// True for every key that was added, and for about one in a hundred others.
    #[inline(always)]
    pub fn may_have(&self, key: Key) -> bool {
        bits(key) & !self.word(key).load(Relaxed) == 0
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
