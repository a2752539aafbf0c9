//! A choice for a table whose costs say little: an answer goes before a new row.

use super::agenda::Order;
use super::walk::{Choice, Scene};
use super::{Lookup, Sum};
use crate::position::pairs::Few;

/// Spares the last new row of each option, wherever an option of that row can answer the move.
pub struct Postponing;

impl<L: Lookup> Choice<L> for Postponing {
    const ORDER: Order = Order::DepthFirst;
    const LOWER_FIRST: bool = true;

    fn miss(&mut self, scene: &mut Scene<L>, sum: Sum<L>, value: u32) -> Result<(), L::Error> {
        let has_row = |part: &L::Part| scene.lookup.value(part).is_some();
        let (mut listed, open): (Few<_>, Few<_>) = sum.parts.into_iter().partition(has_row);
        let values = listed.iter().filter_map(|part| scene.lookup.value(part));
        // What the sum would have to change by, to have the value.
        let change = values.fold(value, |xor, own| xor ^ own);

        let last_new = listed
            .iter()
            .rposition(|part| !scene.agenda.is_chosen(part));
        if let Some(at) = last_new.filter(|_| open.is_empty() && change != 0)
            && let Some(own) = scene.lookup.value(&listed[at])
            && let Some(answer) = scene.cheapest(&listed[at], own ^ change)?
        {
            listed.remove(at);
            listed.insert_many(at, answer.parts);
        }
        scene.agenda.choose_all(&listed);

        let is_met = match &open[..] {
            [] => change != 0,
            [open] => scene.choose_cheapest(open, change)?,
            _ => false,
        };
        if is_met { Ok(()) } else { scene.gaps.unmet() }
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
