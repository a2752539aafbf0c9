//! What searches have shown of one position.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Lesson {
    /// A bit for each of the [`VALUES`](super::opinion::VALUES) that it is known not to have.
    pub ruled_out: u8,
    /// How many proofs have used its row.
    pub used: u32,
    /// How often it was met by a search, or was among the rows to pick from.
    pub unused: u32,
    /// The logarithm of how many rows the smallest known proof of its row has.
    pub cost: Option<f32>,
}

impl Lesson {
    pub fn join(&mut self, other: &Lesson) {
        self.ruled_out |= other.ruled_out;
        self.used += other.used;
        self.unused += other.unused;
        self.cost = self.cost.into_iter().chain(other.cost).reduce(f32::min);
    }

    /// Whether any proof uses its row, if that is known. The share of proofs that do would mislead:
    /// it is highest for dear rows, which have few rivals.
    pub fn is_used(&self) -> Option<bool> {
        (self.used + self.unused > 0).then_some(self.used > 0)
    }

    /// The network only learns what the formula misses. That is given in 128ths.
    pub fn less_formula(self, formula: i32) -> Lesson {
        let cost = self.cost.map(|cost| cost - formula as f32 / 128.0);
        Lesson { cost, ..self }
    }

    /// What many searches have met counts for more, but not so much that all else is forgotten.
    pub fn weight(&self) -> f32 {
        ((3 * self.used + self.unused).clamp(1, 25) as f32).sqrt()
    }
}
