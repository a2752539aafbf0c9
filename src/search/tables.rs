//! What the threads of a search share. During a round entries are only added or overwritten.
//! Between rounds one thread has the tables to itself, and makes room.

use super::SolveError;
use super::filter::Filter;
use super::numbers::Numbers;
use super::shared_map::SharedMap;
use crate::position::hashing::{Key, mix};

/// With less room than this for the open entries, a search forgets faster than it learns.
const LEAST_OPEN_SLOTS: usize = 1 << 17;
/// With so many slots of the rows for each word of their filter, a row has 16 bits of it or more.
const SLOTS_A_WORD: usize = 8;

pub struct Tables {
    /// The rows proved so far: lands with their nimbers, or lost states.
    pub proven: SharedMap,
    /// The keys of the rows.
    filter: Filter,
    /// The numbers of the other positions searched. Any of them can be found again.
    pub open: SharedMap,
    /// How often `open` was rebuilt.
    rebuilds: u64,
}

fn grown(map: &SharedMap) -> usize {
    match map.slots() {
        slots if !map.is_crowded() => slots,
        slots if slots < 1 << 20 => 4 * slots,
        slots => 2 * slots,
    }
}

impl Tables {
    pub fn new() -> Tables {
        Tables {
            proven: SharedMap::with_slots(1 << 12),
            filter: Filter::with_words((1 << 12) / SLOTS_A_WORD),
            open: SharedMap::with_slots(1 << 14),
            rebuilds: 0,
        }
    }

    #[inline(always)]
    pub fn row(&self, key: Key) -> Option<u32> {
        if !self.filter.may_have(key) {
            return None;
        }
        self.proven.get(key).map(|value| value as u32 - 1)
    }

    /// Says whether the row is new.
    pub fn add_row(&self, key: Key, value: u32) -> bool {
        self.filter.add(key);
        self.proven.set(key, |_| u64::from(value) + 1)
    }

    /// Adds a row between rounds, and says whether it is new.
    pub fn adopt_row(&mut self, key: Key, value: u32) -> bool {
        if self.proven.is_crowded() {
            self.grow_rows();
        }
        let new = self.add_row(key, value);
        self.proven.len += usize::from(new);
        new
    }

    fn grow_rows(&mut self) {
        self.proven.rebuild(grown(&self.proven), |_, _| true);
        self.filter = Filter::with_words(self.proven.slots() / SLOTS_A_WORD);
        for (key, _) in self.proven.entries() {
            self.filter.add(key);
        }
    }

    /// The numbers of a node that has been searched, without its doubt.
    #[inline]
    pub fn numbers(&self, key: Key) -> Option<Numbers> {
        self.open.get(key).map(Numbers::unpack)
    }

    /// About how many expansions the searches of a node have taken.
    #[inline]
    pub fn work(&self, key: Key) -> u64 {
        self.open.get(key).map_or(0, Numbers::work)
    }

    /// The latest numbers of a node, with the doubt and the patience of the `earlier` ones.
    #[inline]
    pub fn numbers_or(&self, key: Key, earlier: Numbers) -> Numbers {
        let Some(word) = self.open.get(key) else {
            return earlier;
        };
        let Numbers { lose, win, .. } = Numbers::unpack(word);
        Numbers {
            lose,
            win,
            ..earlier
        }
        .after(Numbers::work(word))
    }

    /// Says whether the entry is new. A win that another thread has found stays.
    #[inline]
    pub fn store(&self, key: Key, numbers: Numbers, work: u64) -> bool {
        self.open.set(key, |old| {
            let won = old != 0 && Numbers::unpack(old).won();
            if won {
                old
            } else {
                numbers.pack(work.max(Numbers::work(old)))
            }
        })
    }

    pub fn bytes(&self) -> usize {
        self.proven.bytes() + self.filter.bytes() + self.open.bytes()
    }

    /// Tells the `count` or so open entries that took the most work from the others.
    pub fn dearest(&self, count: usize) -> impl Fn(Key, u64) -> bool + use<> {
        let level = |word| Numbers::work(word).max(1).ilog2() as usize;
        let mut at_level = [0_usize; 64];
        self.open
            .entries()
            .for_each(|(_, word)| at_level[level(word)] += 1);
        let (mut lowest, mut left) = (63, count);
        while lowest > 0 && at_level[lowest] <= left {
            left -= at_level[lowest];
            lowest -= 1;
        }
        // Of the level that does not fit whole, a hash picks a share. It must be a new hash each
        // time, or all that was kept before would be kept again, and the table would stay full.
        let share = (left as u128 * 65536 / at_level[lowest].max(1) as u128) as u64;
        let salt = mix(self.rebuilds);
        move |key, word| {
            level(word) > lowest || level(word) == lowest && mix(key ^ salt) & 0xffff < share
        }
    }

    /// Makes room for a round, within `bytes` for both tables, by forgetting if it must.
    pub fn make_room(&mut self, bytes: usize) -> Result<(), SolveError> {
        let proven_slots = grown(&self.proven);
        let most = (bytes / SharedMap::SLOT_BYTES).saturating_sub(proven_slots);
        if most < LEAST_OPEN_SLOTS.max(2 * proven_slots) {
            return Err(SolveError::OutOfMemory);
        }
        if self.open.is_crowded() || self.open.slots() > most {
            // A little is left free, or every few new rows would shrink the table again.
            let slots = grown(&self.open).min(most - most / 16);
            let keep = self.dearest(slots / 4);
            self.open.rebuild(slots, keep);
            self.rebuilds += 1;
        }
        if proven_slots > self.proven.slots() {
            self.grow_rows();
        }
        Ok(())
    }
}
