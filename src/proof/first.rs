//! The first answer that the table has, written down for a reader.

use super::agenda::Order;
use super::walk::{Choice, Scene};
use super::{Lookup, Sum};

/// For a table that is verified: a sum with a row for each part is taken to miss without a look.
pub struct First<L: Lookup> {
    /// The sums that were cited or have missed, since the user last took them.
    pub answered: Vec<Answered<L>>,
    /// The moves to lower values, likewise.
    pub lower: Vec<L::Step>,
}

/// The move to a sum, and the answer to it unless the sum has its own rows.
pub struct Answered<L: Lookup> {
    pub step: L::Step,
    pub answer: Option<L::Step>,
}

impl<L: Lookup> Default for First<L> {
    fn default() -> First<L> {
        First {
            answered: Vec::new(),
            lower: Vec::new(),
        }
    }
}

impl<L: Lookup> Scene<'_, L> {
    /// Chooses the rows of the first option with this value, and gives the move to it.
    fn choose_first(&mut self, part: &L::Part, value: u32) -> Result<Option<L::Step>, L::Error> {
        let mut first = None;
        self.lookup.answers(part, value, |answer| {
            self.agenda.choose_all(&answer.parts);
            first = Some(answer.step);
            true
        })?;
        Ok(first)
    }
}

impl<L: Lookup> Choice<L> for First<L> {
    const ORDER: Order = Order::BreadthFirst;
    const LOWER_FIRST: bool = false;

    fn cite(&mut self, scene: &mut Scene<L>, sum: Sum<L>) {
        scene.agenda.choose_all(&sum.parts);
        self.answered.push(Answered {
            step: sum.step,
            answer: None,
        });
    }

    fn miss(&mut self, scene: &mut Scene<L>, mut sum: Sum<L>, value: u32) -> Result<(), L::Error> {
        let Some(at) = sum
            .parts
            .iter()
            .position(|part| scene.lookup.value(part).is_none())
        else {
            self.cite(scene, sum);
            return Ok(());
        };
        let open = sum.parts.remove(at);
        let Some(xor) = scene.lookup.value_of_all(&sum.parts) else {
            return scene.gaps.unmet();
        };
        scene.agenda.choose_all(&sum.parts);
        let Some(answer) = scene.choose_first(&open, value ^ xor)? else {
            return scene.gaps.unmet();
        };
        self.answered.push(Answered {
            step: sum.step,
            answer: Some(answer),
        });
        Ok(())
    }

    fn reach(
        &mut self,
        scene: &mut Scene<L>,
        part: &L::Part,
        value: u32,
    ) -> Result<bool, L::Error> {
        let Some(step) = scene.choose_first(part, value)? else {
            return Ok(false);
        };
        self.lower.push(step);
        Ok(true)
    }
}
