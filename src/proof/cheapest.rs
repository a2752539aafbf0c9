//! The answer that looks cheapest, given the rows already chosen.

use super::agenda::Order;
use super::walk::{Choice, Scene};
use super::{Gap, Lookup, Sum};
use crate::position::hashing::{KeySet, mix};
use crate::position::pairs::Few;

/// Leaves the dearest part of each option open, and answers in that part unless its own row is
/// cheaper.
#[derive(Default)]
pub struct Cheapest {
    /// Pairs of a part and a value that it is shown not to have.
    missed: KeySet,
}

/// An option that has the value sought, and the cost of the rows that it would add.
pub(super) struct Answer<P> {
    pub parts: Few<P>,
    pub cost: f32,
}

impl<L: Lookup> Scene<'_, L> {
    /// The first of the options with this value that add least to the proof.
    pub(super) fn cheapest(
        &mut self,
        part: &L::Part,
        value: u32,
    ) -> Result<Option<Answer<L::Part>>, L::Error> {
        let mut best: Option<Answer<L::Part>> = None;
        self.lookup.answers(part, value, |Sum { parts, .. }| {
            let cost = parts.iter().map(|part| self.agenda.added_cost(part)).sum();
            if best.as_ref().is_none_or(|best| cost < best.cost) {
                best = Some(Answer { parts, cost });
            }
            cost == 0.0
        })?;
        Ok(best)
    }

    /// Chooses the rows of the cheapest option with this value, and says whether there is one.
    pub(super) fn choose_cheapest(&mut self, part: &L::Part, value: u32) -> Result<bool, L::Error> {
        let Some(answer) = self.cheapest(part, value)? else {
            return Ok(false);
        };
        self.agenda.choose_all(&answer.parts);
        Ok(true)
    }

    /// The place of the part to leave open: one without a row, or else the dearest.
    fn dearest(&self, parts: &[L::Part]) -> Option<usize> {
        let need = |part: &L::Part| {
            let has_no_row = self.lookup.value(part).is_none();
            // The bits of floats that are not negative are in the order of their values.
            (has_no_row, self.agenda.added_cost(part).to_bits())
        };
        (0..parts.len()).max_by_key(|&at| need(&parts[at]))
    }

    /// Shows that one part does not have this value: by an option that has it, or by its row.
    fn miss_in_part(&mut self, part: &L::Part, value: u32) -> Result<(), L::Error> {
        let mut answer = self.cheapest(part, value)?;
        let is_gap = answer.is_none() && self.lookup.value(part).is_none();
        if is_gap && self.gaps.fill(self.lookup, Gap::Answer(part, value))? {
            answer = self.cheapest(part, value)?;
        }
        match (answer, self.lookup.value(part)) {
            (Some(answer), own) if own.is_none() || answer.cost <= self.agenda.added_cost(part) => {
                self.agenda.choose_all(&answer.parts);
            }
            (_, Some(own)) if own != value => {
                self.agenda.choose(part);
            }
            _ => self.gaps.unmet()?,
        }
        Ok(())
    }
}

impl<L: Lookup> Choice<L> for Cheapest {
    const ORDER: Order = Order::DepthFirst;
    const LOWER_FIRST: bool = false;

    fn miss(&mut self, scene: &mut Scene<L>, sum: Sum<L>, value: u32) -> Result<(), L::Error> {
        let mut others = sum.parts;
        let Some(dearest) = scene.dearest(&others) else {
            return Ok(());
        };
        let open = others.swap_remove(dearest);
        for part in &others {
            if scene.lookup.value(part).is_none() {
                scene.gaps.fill(scene.lookup, Gap::Row(part))?;
            }
        }
        let Some(xor) = scene.lookup.value_of_all(&others) else {
            return scene.gaps.unmet();
        };
        scene.agenda.choose_all(&others);

        let value = value ^ xor;
        let pair = L::key(&open) ^ mix(value.into());
        if scene.agenda.is_chosen(&open) || !self.missed.insert(pair) {
            return Ok(());
        }
        scene.miss_in_part(&open, value)
    }

    fn reach(
        &mut self,
        scene: &mut Scene<L>,
        part: &L::Part,
        value: u32,
    ) -> Result<bool, L::Error> {
        scene.choose_cheapest(part, value)
    }
}
