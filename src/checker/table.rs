//! Finding lands again: a hash picks the candidates, and a comparison decides.

use super::Fault;
use super::game::Game;
use super::limits::Steps;
use std::collections::HashMap;

/// Entries by hash. Those with equal hashes are kept under consecutive numbers.
pub struct Table<E>(HashMap<u64, E>);

impl<E> Default for Table<E> {
    fn default() -> Self {
        Table(HashMap::new())
    }
}

impl<E> Table<E> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn candidates(&self, hash: u64) -> impl Iterator<Item = &E> {
        (0..).map_while(move |offset| self.0.get(&hash.wrapping_add(offset)))
    }

    pub fn insert(&mut self, hash: u64, entry: E, steps: &Steps) -> Result<(), Fault> {
        let taken = self.candidates(hash).fold(0, |count, _| count + 1);
        steps.spend(4 * taken)?;
        steps.keep(4 * (8 + size_of::<E>()))?;
        self.0.insert(hash.wrapping_add(taken), entry);
        Ok(())
    }

    /// The first entry under this hash that `is_it`.
    pub fn find(&self, hash: u64, mut is_it: impl FnMut(&E) -> Result<bool, Fault>) -> Result<Option<&E>, Fault> {
        for entry in self.candidates(hash) {
            if is_it(entry)? {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }
}

/// A value for each of some lands, up to sameness.
pub type LandTable<G, V> = Table<(G, V)>;

impl<G: Game, V: Copy> LandTable<G, V> {
    pub fn get(&self, land: &G, steps: &Steps) -> Result<Option<V>, Fault> {
        Ok(self.find(land.hash(), |entry| entry.0.same(land, steps))?.map(|entry| entry.1))
    }

    pub fn set(&mut self, land: G, value: V, steps: &Steps) -> Result<(), Fault> {
        steps.keep(8 * land.weight())?;
        self.insert(land.hash(), (land, value), steps)
    }
}
