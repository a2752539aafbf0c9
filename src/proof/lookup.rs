//! How a walk sees a game and a table.

use crate::position::hashing::Key;
use crate::position::pairs::Few;

/// A position, as the parts that the table is asked about. Its value is the xor of theirs.
pub struct Sum<L: Lookup> {
    /// The move that has led to it.
    pub step: L::Step,
    /// What needs no row is left out: lands that cancel, or a state that is evaluated.
    pub parts: Few<L::Part>,
}

/// Is given the lookup back, and an option.
pub type VisitOption<'a, L> = dyn FnMut(&mut L, Sum<L>) -> Result<(), <L as Lookup>::Error> + 'a;

/// The moves of a game, and the values that a table gives.
pub trait Lookup: Sized {
    /// What a row may be about: a land, or in misère play a state, whose value is 0 if it is lost.
    type Part: Clone;
    /// Whatever the user of the walk wants to know of a move.
    type Step;
    type Error: Clone;

    /// Equal for two parts just when they have the same row. [`Cheapest`](super::Cheapest) and
    /// [`Every`](super::Every) also tell parts without a row apart by it.
    fn key(part: &Self::Part) -> Key;

    /// The value that its row gives a part, if it has one.
    fn value(&self, part: &Self::Part) -> Option<u32>;

    /// How much its row is likely to add to a proof. Above 0.
    fn cost(_part: &Self::Part) -> f32 {
        1.0
    }

    /// Visits the options of a part. Those that need no row may be left out.
    fn each_option(
        &mut self,
        part: &Self::Part,
        visit: &mut VisitOption<Self>,
    ) -> Result<(), Self::Error>;

    /// Visits the options to which the table gives this value, until `visit` says yes.
    fn answers(
        &mut self,
        part: &Self::Part,
        value: u32,
        visit: impl FnMut(Sum<Self>) -> bool,
    ) -> Result<(), Self::Error>;

    /// The value of a sum of parts, if each has a row.
    fn value_of_all(&self, parts: &[Self::Part]) -> Option<u32> {
        parts
            .iter()
            .try_fold(0, |xor, part| Some(xor ^ self.value(part)?))
    }
}
