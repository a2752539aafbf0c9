//! The key and the costs of a state, added up part by part. Most options need no more than that.

use super::forms::{FormSum, Forms, STAR, STAR_KEY, Summand, ZERO};
use crate::guide::costs::{Beside, Weights};
use crate::position::game::Part;
use crate::position::hashing::{Key, mix};
use crate::position::pricing::Cost;

#[derive(Clone, Copy, Default)]
pub struct Sketch {
    /// That of all but the star.
    key: Key,
    star: bool,
    /// The lives of the large lands, and the cost and the lives of the dearest.
    lives: u16,
    dearest: (Cost, u16),
    /// The depths and the moves of the forms but the star.
    depth: u16,
    moves: u32,
}

impl Sketch {
    /// That of some large lands beside some forms.
    pub fn new<'a>(lands: impl Iterator<Item = &'a Part>, sum: &FormSum, forms: &Forms) -> Sketch {
        let of_lands = lands.fold(Sketch::default(), Sketch::with_land);
        let summands = sum.forms.iter().map(|&form| match form {
            STAR => forms.summand_of(ZERO, true),
            _ => forms.summand_of(form, false),
        });
        summands.fold(of_lands, Sketch::with_form)
    }

    #[inline(always)]
    pub fn with_land(mut self, land: &Part) -> Sketch {
        if !self.has_land() || land.cost[0] >= self.dearest.0[0] {
            self.dearest = (land.cost, land.lives);
        }
        self.key = self.key.wrapping_add(mix(land.key));
        self.lives += land.lives;
        self
    }

    #[inline(always)]
    pub fn with_form(mut self, form: Summand) -> Sketch {
        self.key = self.key.wrapping_add(form.key);
        self.star ^= form.star;
        self.depth += form.depth;
        self.moves += form.moves;
        self
    }

    #[inline(always)]
    pub fn has_land(&self) -> bool {
        self.lives > 0
    }

    #[inline(always)]
    pub fn key(&self) -> Key {
        self.key.wrapping_add(if self.star { STAR_KEY } else { 0 })
    }

    /// The logarithms of its two costs, in 128ths.
    #[inline]
    pub fn formula(&self, weights: &Weights) -> [i32; 2] {
        let (cost, own_lives) = self.dearest;
        // Nothing is folded away in misère play, so every other part makes the state harder.
        let beside = weights.of_beside(Beside {
            lives: f32::from(self.lives - own_lives),
            depth: self.depth + u16::from(self.star),
            moves: self.moves as usize + usize::from(self.star),
        });
        [0, 1].map(|i| i32::from(cost[i]) + beside[i])
    }
}
