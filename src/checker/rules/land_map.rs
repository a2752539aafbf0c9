//! Finding lands again: a hash picks the candidates, and only a comparison says yes (G5).

use crate::checker::game::Game;
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, prices};
use std::collections::HashMap;

/// Entries by hash. Those with equal hashes are kept under consecutive numbers.
pub struct ByHash<E>(HashMap<u32, E>);

impl<E> Default for ByHash<E> {
    fn default() -> Self {
        ByHash(HashMap::new())
    }
}

impl<E> ByHash<E> {
    /// No entries, and room for so many. That takes less memory than growing to them.
    pub fn with_room(entries: usize) -> Self {
        ByHash(HashMap::with_capacity(entries))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Every entry with this hash, and perhaps some others.
    pub fn candidates(&self, hash: u32) -> impl Iterator<Item = &E> {
        (0..).map_while(move |offset| self.0.get(&hash.wrapping_add(offset)))
    }

    pub fn insert(&mut self, hash: u32, entry: E, steps: &Steps) -> Result<(), Fault> {
        // This leaves half of all numbers free, so the candidates always come to an end.
        Limit::Lands.admit(self.len() + 1)?;
        steps.keep(prices::entry_bytes::<E>())?;
        let mut number = hash;
        while self.0.contains_key(&number) {
            steps.spend(prices::LOOK)?;
            number = number.wrapping_add(1);
        }
        self.0.insert(number, entry);
        Ok(())
    }

    /// The first entry under this hash that `is_it`.
    fn find(
        &self,
        hash: u32,
        mut is_it: impl FnMut(&E) -> Result<bool, Fault>,
    ) -> Result<Option<&E>, Fault> {
        for entry in self.candidates(hash) {
            if is_it(entry)? {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }
}

/// Values for some lands, up to sameness. A land may have several.
///
/// Each land comes with its `hash`, so that a caller works that out only once.
pub type LandMap<G, V> = ByHash<(G, V)>;

impl<G: Game, V: Copy + PartialEq> LandMap<G, V> {
    /// The first value of a land that is the same as this one.
    pub fn get(&self, hash: u32, land: &G, steps: &Steps) -> Result<Option<V>, Fault> {
        let entry = self.find(hash, |(known, _)| known.same(land, steps))?;
        Ok(entry.map(|&(_, value)| value))
    }

    /// Whether a land that is the same as this one has this value.
    pub fn has(&self, hash: u32, land: &G, value: V, steps: &Steps) -> Result<bool, Fault> {
        let is_it =
            |(known, its_value): &(G, V)| Ok(*its_value == value && known.same(land, steps)?);
        Ok(self.find(hash, is_it)?.is_some())
    }

    pub fn add(&mut self, hash: u32, land: G, value: V, steps: &Steps) -> Result<(), Fault> {
        steps.keep(prices::land_bytes(land.weight()))?;
        self.insert(hash, (land, value), steps)
    }

    /// Adds a land to a map that only saves time. If that has the `most` lands, it forgets them.
    pub fn remember(
        &mut self,
        most: usize,
        hash: u32,
        land: &G,
        value: V,
        steps: &Steps,
    ) -> Result<(), Fault> {
        if self.len() >= most {
            self.0.clear();
        }
        self.add(hash, land.clone(), value, steps)
    }
}
