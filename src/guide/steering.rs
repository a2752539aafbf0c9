//! From what the guide makes of a position to the numbers with which the search starts on it.

use super::opinion::Opinion;
use serde::{Deserialize, Serialize};

/// A logarithm, as a weighted sum of others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blend {
    pub constant: f32,
    /// Of the formula's costs of a loss and of a win.
    pub formula: [f32; 2],
    /// Of what the network adds to the first.
    pub learned: f32,
    /// Of the surprise at a loss, and at a win.
    pub surprise: [f32; 2],
    /// Of the surprise that a proof would use the row.
    pub unused: f32,
    /// Of how [familiar](Opinion::familiarity) the position is.
    pub familiar: f32,
    /// In normal play, of the counters in the heap, and of those past the first.
    pub heap: [f32; 2],
    /// What is added if the land's [`Cousin`] is lost beside the same heap, and if it is won.
    pub cousin: [f32; 2],
}

/// What the rows say of the same land with some periods fewer untouched spots in one region.
#[derive(Clone, Copy, PartialEq)]
pub enum Cousin {
    Unknown,
    Lost,
    Won,
}

/// How the search treats its numbers. All are base-2 logarithms, or exponents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steering {
    /// The work to prove a new node lost, and won.
    pub lose: Blend,
    pub win: Blend,
    /// The factor on the first that stays with a node however far it is searched.
    pub doubt: Blend,
    /// How far the best choice may fall behind the second before the search turns to that one.
    pub slack: f32,
    /// The expansions, for each row that its proof should have, after which a loss is overdue.
    pub patience: f32,
    /// What each unit of familiarity adds to that.
    pub patience_familiar: f32,
    /// In normal play, the factor on the cost of the smaller lands of a sum.
    pub detour: f32,
    /// What each counter past the first in the guess at such a land's nimber adds to that.
    pub detour_high_heap: f32,
}

impl Steering {
    /// The logarithms of `lose`, `win` and `doubt` for a position beside a heap. `formula` has its
    /// two costs in 128ths.
    #[inline]
    pub fn logs(&self, formula: [i32; 2], opinion: Opinion, heap: u32, cousin: Cousin) -> [f32; 3] {
        let cousin = [Cousin::Lost, Cousin::Won].map(|case| f32::from(cousin == case));
        let formula = formula.map(|cost| cost as f32 / 128.0);
        let surprise = opinion.surprises(heap);
        let heap = [heap as f32, heap.saturating_sub(1) as f32];
        let dot = |weights: [f32; 2], logs: [f32; 2]| weights[0] * logs[0] + weights[1] * logs[1];
        let sum = |blend: &Blend| {
            let of_size = dot(blend.formula, formula) + blend.learned * opinion.cost();
            let of_use = blend.unused * opinion.unused() + blend.familiar * opinion.familiarity();
            let of_chances = dot(blend.surprise, surprise) + of_use;
            let of_known = dot(blend.heap, heap) + dot(blend.cousin, cousin);
            (blend.constant + of_known) + (of_size + of_chances)
        };
        [sum(&self.lose), sum(&self.win), sum(&self.doubt)]
    }

    /// The logarithm of the expansions after which the loss of a position is overdue.
    #[inline]
    pub fn log_patience(&self, formula: [i32; 2], opinion: Opinion) -> f32 {
        let rows = formula[0] as f32 / 128.0 + opinion.cost();
        rows + self.patience + self.patience_familiar * opinion.familiarity()
    }
}
