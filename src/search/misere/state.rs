//! A state: some large lands, beside the forms of the small ones.

use super::forms::{FormSum, Forms};
use crate::checker::Limit;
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

impl State {
    pub fn new(lands: LargeLands, forms: FormSum) -> Result<State, SolveError> {
        if lands.len() + forms.forms.len() > Limit::Parts.most() as usize {
            return Err(SolveError::Limit(Limit::Parts));
        }
        let keys = lands.iter().map(|(_, part)| mix(part.key));
        let key = keys.fold(forms.key, Key::wrapping_add);
        Ok(State { lands, forms, key })
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.lands.iter().map(|(_, part)| part)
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
