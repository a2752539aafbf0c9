//! M4: when two states are the same, and so how one is found again.

use super::forms::FormId;
use super::states::State;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::rules::land_map::LandMap;
use crate::checker::{Fault, prices};
use std::collections::HashMap;

/// The numbers that a [`StateMap`] has for some lands, in order.
#[derive(PartialEq, Eq, Hash)]
pub struct LandNumbers(Vec<usize>);

/// A value for each of some states. M4: two states are the same when they have the same forms and
/// the same large lands, as often each. So lands that are the same get one number.
pub struct StateMap<G, V> {
    numbers: LandMap<G, usize>,
    values: HashMap<(LandNumbers, Vec<FormId>), V>,
}

impl<G: Game, V: Copy> StateMap<G, V> {
    pub fn new() -> Self {
        StateMap {
            numbers: LandMap::default(),
            values: HashMap::new(),
        }
    }

    /// The numbers of these lands, unless one of them is in no state of the map.
    pub fn numbers<'a>(
        &self,
        lands: impl IntoIterator<Item = &'a G>,
        steps: &Steps,
    ) -> Result<Option<LandNumbers>, Fault>
    where
        G: 'a,
    {
        let mut numbers = Vec::new();
        for land in lands {
            match self.numbers.get(land.hash(), land, steps)? {
                Some(number) => numbers.push(number),
                None => return Ok(None),
            }
        }
        numbers.sort_unstable();
        Ok(Some(LandNumbers(numbers)))
    }

    /// The value of the state with these lands and forms.
    pub fn get(&self, lands: LandNumbers, forms: Vec<FormId>) -> Option<V> {
        self.values.get(&(lands, forms)).copied()
    }

    pub fn value_of(&self, state: &State<G>, steps: &Steps) -> Result<Option<V>, Fault> {
        let lands = self.numbers(&state.lands, steps)?;
        Ok(lands.and_then(|lands| self.get(lands, state.forms.clone())))
    }

    pub fn insert(&mut self, state: State<G>, value: V, steps: &Steps) -> Result<(), Fault> {
        for land in &state.lands {
            let hash = land.hash();
            if self.numbers.get(hash, land, steps)?.is_none() {
                let next_number = self.numbers.len();
                self.numbers.add(hash, land.clone(), next_number, steps)?;
            }
        }
        steps.keep(prices::state_bytes(state.lands.len() + state.forms.len()))?;
        // Every land has a number by now, so this always holds.
        if let Some(lands) = self.numbers(&state.lands, steps)? {
            self.values.insert((lands, state.forms), value);
        }
        Ok(())
    }
}
