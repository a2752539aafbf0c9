//! How hard a land looks before it is searched.
//!
//! The logarithm of each of its two costs is a weighted sum of its traits. Only exact IEEE
//! arithmetic is used, never `ln` or `powf`, so that the search is the same on every machine.

use crate::position::pricing::{Cost, Log, Pricing, Traits, Untouched};
use serde::{Deserialize, Serialize};

/// The untouched spots of the fullest region, and of all the others, up to which each spot weighs
/// the same.
const USUAL_FULLEST: u16 = 16;
const USUAL_OTHERS: u16 = 8;

/// The weights of the traits in one cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    pub constant: f32,
    pub log_moves: f32,
    pub untouched: f32,
    /// What each spot past the usual ones adds to that, in the fullest region and in the others.
    /// The cost of a large land is mostly that of its fullest region.
    pub extra_fullest: f32,
    pub extra_others: f32,
    pub ones: f32,
    pub twos: f32,
    pub letters: f32,
    pub shared: f32,
    pub regions: f32,
    pub boundaries: f32,
    pub crowded: f32,
    /// In misère play, of the depths of the forms, of the lives of the other large lands, and of
    /// the moves in the forms.
    pub depth: f32,
    pub other_lives: f32,
    pub log_form_moves: f32,
}

/// The formulas for the cost of proving a loss, and a win, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights(pub [Formula; 2]);

impl Pricing for Weights {
    fn of_shape(&self, traits: &Traits) -> [f32; 2] {
        self.0.map(|formula| {
            formula.constant
                + formula.ones * f32::from(traits.ones)
                + formula.twos * f32::from(traits.twos)
                + formula.letters * f32::from(traits.letters)
                + formula.shared * f32::from(traits.shared)
                + formula.regions * f32::from(traits.regions)
                + formula.boundaries * f32::from(traits.boundaries)
                + formula.crowded * f32::from(traits.crowded)
        })
    }

    #[inline]
    fn of_land(&self, of_shape: [f32; 2], moves: f32, untouched: Untouched) -> Cost {
        let log_moves = log2(moves);
        let Untouched { all, fullest } = untouched;
        let extra_fullest = f32::from(fullest.saturating_sub(USUAL_FULLEST));
        let extra_others = f32::from((all - fullest).saturating_sub(USUAL_OTHERS));
        [0, 1].map(|i| {
            let formula = &self.0[i];
            let usual = formula.log_moves * log_moves + formula.untouched * f32::from(all);
            let extra = formula.extra_fullest * extra_fullest + formula.extra_others * extra_others;
            ((of_shape[i] + usual + extra) * 128.0) as Log
        })
    }

    /// These only lead the search to small lands first.
    fn of_crosses(&self, size: u16, boundaries: usize) -> Cost {
        let size = size.min(500) + 4 * boundaries.min(100) as u16;
        [24 * size as Log, 16 * size as Log]
    }
}

/// In misère play, what lies beside the dearest land of a state.
pub struct Beside {
    /// The lives of the other large lands.
    pub lives: f32,
    /// The depths of the forms, and their moves, added up.
    pub depth: u16,
    pub moves: usize,
}

impl Weights {
    /// What the other parts of a state add to the two costs.
    #[inline]
    pub fn of_beside(&self, beside: Beside) -> [i32; 2] {
        let log_moves = log2(1.0 + beside.moves as f32);
        [0, 1].map(|i| {
            let formula = &self.0[i];
            let added = formula.other_lives * beside.lives
                + formula.depth * f32::from(beside.depth)
                + formula.log_form_moves * log_moves;
            (128.0 * added) as i32
        })
    }
}

/// Exact at powers of two, and straight between them.
#[inline]
pub fn log2(value: f32) -> f32 {
    (value.to_bits() as i32 - (127 << 23)) as f32 / (1 << 23) as f32
}

/// The inverse of [`log2`], from 128ths, kept well inside the range of `f32`.
#[inline]
pub fn exp2(log: i32) -> f32 {
    f32::from_bits(((log.clamp(-8 * 128, 40 * 128) + 127 * 128) as u32) << 16)
}

/// [`exp2`] of a logarithm in units.
#[inline]
pub fn power(log: f32) -> f32 {
    exp2((log * 128.0) as i32)
}
