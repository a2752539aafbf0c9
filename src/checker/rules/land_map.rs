//! Finding lands again: a hash picks the candidates, and only a comparison says yes (G5).

use crate::checker::game::Game;
use crate::checker::limits::{Steps, widen};
use crate::checker::{Fault, prices};
use std::collections::HashMap;

/// Entries by hash. Those with equal hashes are kept under consecutive numbers.
pub struct ByHash<E>(HashMap<u64, E>);

impl<E> Default for ByHash<E> {
    fn default() -> Self {
        ByHash(HashMap::new())
    }
}

impl<E> ByHash<E> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Every entry with this hash, and perhaps some others.
    fn candidates(&self, hash: u64) -> impl Iterator<Item = &E> {
        (0..).map_while(move |offset| self.0.get(&hash.wrapping_add(offset)))
    }

    pub fn insert(&mut self, hash: u64, entry: E, steps: &Steps) -> Result<(), Fault> {
        let taken = self.candidates(hash).count();
        steps.spend(prices::looks(taken))?;
        steps.keep(prices::entry_bytes::<E>())?;
        self.0.insert(hash.wrapping_add(widen(taken)), entry);
        Ok(())
    }

    /// The first entry under this hash that `is_it`.
    pub fn find(
        &self,
        hash: u64,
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
pub type LandMap<G, V> = ByHash<(G, V)>;

impl<G: Game, V: Copy + PartialEq> LandMap<G, V> {
    /// The first value of a land that is the same as this one.
    pub fn get(&self, land: &G, steps: &Steps) -> Result<Option<V>, Fault> {
        let entry = self.find(land.hash(), |(known, _)| known.same(land, steps))?;
        Ok(entry.map(|&(_, value)| value))
    }

    /// Whether a land that is the same as this one has this value.
    pub fn has(&self, land: &G, value: V, steps: &Steps) -> Result<bool, Fault> {
        let is_it =
            |(known, its_value): &(G, V)| Ok(*its_value == value && known.same(land, steps)?);
        Ok(self.find(land.hash(), is_it)?.is_some())
    }

    pub fn add(&mut self, land: G, value: V, steps: &Steps) -> Result<(), Fault> {
        steps.keep(prices::land_bytes(land.weight()))?;
        self.insert(land.hash(), (land, value), steps)
    }
}
