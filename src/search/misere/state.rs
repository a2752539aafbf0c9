//! A state: some large lands, beside the forms of the small ones.

use super::forms::{FormSum, Forms};
use crate::checker::Limit;
use crate::guide::costs::{Beside, Weights};
use crate::guide::features::{Features, FormTraits};
use crate::position::game::{MOST_PARTS, Move, Part};
use crate::position::hashing::{Key, mix};
use crate::position::land::Land;
use crate::search::SolveError;
use smallvec::SmallVec;

pub type LargeLands = SmallVec<[(Land, Part); 2]>;

#[derive(Clone)]
pub struct State {
    pub lands: LargeLands,
    pub forms: FormSum,
    pub key: Key,
}

/// A move of a state.
#[derive(Clone, Copy)]
pub enum StateMove {
    InLand {
        land: u8,
        step: Move,
        count: u8,
        parts: [Part; MOST_PARTS],
    },
    InForm {
        form: u8,
        option: u32,
    },
}

/// A state whose large lands are not built.
#[derive(Clone, Copy)]
pub struct Sketch<'a> {
    pub lands: &'a [Part],
    pub sum: &'a FormSum,
}

impl Sketch<'_> {
    #[inline]
    pub fn key(self) -> Key {
        let lands = self.lands.iter().map(|part| mix(part.key));
        lands.fold(self.sum.key, Key::wrapping_add)
    }

    /// The logarithms of its two costs, in 128ths.
    pub fn formula(self, forms: &Forms, weights: &Weights) -> [i32; 2] {
        let dearest = self.lands.iter().max_by_key(|part| part.cost[0]);
        let dearest = dearest.copied().unwrap_or_default();
        // Nothing is folded away in misère play, so every other part makes the state harder.
        let all_lives: f32 = self.lands.iter().map(|part| f32::from(part.lives)).sum();
        let own_forms = self.sum.forms.iter().copied();
        let beside = weights.of_beside(Beside {
            lives: all_lives - f32::from(dearest.lives),
            depth: own_forms.clone().map(|form| forms.depth(form)).sum(),
            moves: own_forms.map(|form| forms.options(form).len()).sum(),
        });
        [0, 1].map(|i| i32::from(dearest.cost[i]) + beside[i])
    }
}

impl State {
    pub fn new(lands: LargeLands, forms: FormSum) -> Result<State, SolveError> {
        if lands.len() + forms.forms.len() > Limit::Parts.most() as usize {
            return Err(SolveError::Limit(Limit::Parts));
        }
        let mut state = State {
            lands,
            forms,
            key: 0,
        };
        state.key = state.with_sketch(|sketch| sketch.key());
        Ok(state)
    }

    pub fn parts(&self) -> SmallVec<[Part; 8]> {
        self.lands.iter().map(|&(_, part)| part).collect()
    }

    pub fn with_sketch<T>(&self, read: impl FnOnce(Sketch) -> T) -> T {
        read(Sketch {
            lands: &self.parts(),
            sum: &self.forms,
        })
    }

    /// Adds what the network is to see of it.
    pub fn describe(&self, forms: &Forms, out: &mut Features) {
        for (land, _) in &self.lands {
            out.add_land(land);
        }
        let traits = self.forms.forms.iter().map(|&form| FormTraits {
            key: forms.key(form),
            depth: forms.depth(form),
            values: forms.values(form),
        });
        let lives = self.lands.iter().map(|(land, _)| u64::from(land.lives));
        out.add_forms(traits, self.forms.key, lives.sum());
    }
}
