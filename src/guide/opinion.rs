//! What the network makes of a position, in eight bytes.

use super::costs::{log2, power};
use super::network::Outputs;
use std::array::from_fn;

/// The values that the network tells apart. In normal play they are the nimbers, and the last
/// stands for all higher ones too. In misère play 0 is a loss and 1 a win.
pub const VALUES: usize = 5;
/// The places of the other outputs.
pub const USE: usize = VALUES;
pub const COST: usize = VALUES + 1;
/// An opinion holds base-2 logarithms, in these steps.
const STEP: f32 = 0.125;

/// The most that evidence may make of the odds, in steps. The network is seldom surer.
const SUREST: i8 = 80;

/// The surprise that a proof would use its row, from which on a position is strange to the network.
const STRANGE: f32 = 5.0;

/// The default is that nothing is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Opinion {
    /// For each value, the odds that the position has it.
    odds: [i8; VALUES],
    /// How unlikely it is that a proof uses its row.
    unused: u8,
    /// What the formula misses of the rows in a proof of its own.
    cost: i16,
}

/// The logarithm of one over the chance that goes with these odds.
#[inline]
fn surprise(odds: f32) -> f32 {
    log2(1.0 + power(-odds))
}

/// The odds of each value, from the logarithms of weights that are in proportion to their chances.
#[inline]
fn odds(logs: &[f32; VALUES]) -> [i8; VALUES] {
    let highest = logs.iter().copied().fold(f32::MIN, f32::max);
    let weights = logs.map(|log| power(log - highest));
    let total: f32 = weights.iter().sum();
    weights.map(|own| ((log2(own) - log2(total - own)) / STEP) as i8)
}

impl Opinion {
    /// That the position is likely to have the value 0. It makes a search look at the position, and
    /// so ask the network.
    pub const HOPEFUL: Opinion = Opinion {
        odds: [32, -32, -32, -32, -32],
        unused: 0,
        cost: 0,
    };

    /// A cast turns what is not a number into 0, so that an overflow in a huge land is no opinion.
    #[inline]
    pub fn new(outputs: &Outputs) -> Opinion {
        Opinion {
            odds: odds(&from_fn(|value| outputs[value])),
            unused: (surprise(outputs[USE]) / STEP) as u8,
            cost: (outputs[COST] / STEP) as i16,
        }
    }

    /// The opinion after evidence, which adds to the logarithm of the chance of each value.
    pub fn given(self, evidence: [f32; VALUES]) -> Opinion {
        let logs = from_fn(|value| evidence[value] - self.surprises(value as u32)[0]);
        let odds = odds(&logs).map(|odds| odds.clamp(-SUREST, SUREST));
        Opinion { odds, ..self }
    }

    /// How surprising it would be that the position has this value, and that it has another.
    #[inline]
    pub fn surprises(self, value: u32) -> [f32; 2] {
        let odds = STEP * f32::from(self.odds[(value as usize).min(VALUES - 1)]);
        [surprise(odds), surprise(-odds)]
    }

    /// The values below the last, from the likeliest down.
    #[inline]
    pub fn ranked_values(self) -> [u32; VALUES - 1] {
        let mut values = from_fn(|value| value as u32);
        values.sort_by_key(|&value| !self.odds[value as usize]);
        values
    }

    #[inline]
    pub fn unused(self) -> f32 {
        STEP * f32::from(self.unused)
    }

    /// How well the network knows the position from the proofs that it has learned, or 0. Among
    /// strange positions, its guess at their use says little.
    #[inline]
    pub fn familiarity(self) -> f32 {
        (STRANGE - self.unused()).max(0.0)
    }

    #[inline]
    pub fn cost(self) -> f32 {
        STEP * f32::from(self.cost)
    }
}
