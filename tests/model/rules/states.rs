//! M4: states and their options.

use super::forms::{Form, Forms, STAR, ZERO};
use crate::bugs::Bug::{self, *};
use crate::game::{Land, Lands};

/// Large lands and forms, each list in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub lands: Vec<Land>,
    pub forms: Vec<Form>,
}

pub struct States {
    pub lands: Lands,
    pub forms: Forms,
    small: usize,
    bug: Bug,
}

impl States {
    pub fn new(small: usize, bug: Bug) -> States {
        States {
            lands: Lands::new(bug),
            forms: Forms::new(bug),
            small,
            bug,
        }
    }

    pub fn is_small(&self, land: Land) -> bool {
        match self.bug {
            SmallMeansFewer => self.lands.size(land) < self.small,
            _ => self.lands.size(land) <= self.small,
        }
    }

    /// Steps 1 to 3.
    pub fn rewritten(&mut self, lands: &[Land], forms: &[Form]) -> State {
        let mut state = State {
            lands: Vec::new(),
            forms: Vec::new(),
        };
        for &form in forms {
            state.forms.extend(self.with_star_split_off(form));
        }
        for &land in lands {
            if !self.is_small(land) {
                state.lands.push(land);
                continue;
            }
            let form = self.forms.of_land(land, &mut self.lands);
            match self.bug {
                NoStarSplitOffLand => state.forms.push(form),
                _ => state.forms.extend(self.with_star_split_off(form)),
            }
        }
        self.cancel(&mut state);
        state
    }

    /// Step 2: what is written in place of f.
    fn with_star_split_off(&mut self, f: Form) -> Vec<Form> {
        let g = self.forms.sum(f, STAR);
        if self.forms.depth(g) >= self.forms.depth(f) {
            return vec![f];
        }
        match self.bug {
            NoStarSplitOff => vec![f],
            StarSplitOffOnlyHeaps if !self.forms.is_heap(f) => vec![f],
            SplitStarIsLost if f != STAR => vec![g],
            _ => vec![g, STAR],
        }
    }

    /// Step 3. Nothing else cancels.
    fn cancel(&self, state: &mut State) {
        state.lands.sort();
        state.forms.sort();
        if self.bug != ZeroKept {
            state.forms.retain(|&form| form != ZERO);
        }
        match self.bug {
            StarsKept => {}
            EveryStarRemoved => state.forms.retain(|&form| form != STAR),
            EqualFormsCancel => remove_pairs(&mut state.forms, |_| true),
            _ => remove_pairs(&mut state.forms, |form| form == STAR),
        }
        match self.bug {
            EqualLargeLandsCancel => remove_pairs(&mut state.lands, |_| true),
            EqualLargeLandsCountOnce => state.lands.dedup(),
            EqualFormsCountOnce => state.forms.dedup(),
            _ => {}
        }
    }

    /// The sums after one move in one large land or form, rewritten.
    pub fn options(&mut self, state: &State) -> Vec<State> {
        let mut options = Vec::new();
        let movable_lands = match self.bug {
            NoMoveInLandBesideForm if !state.forms.is_empty() => 0,
            MovesInOneLargeLand => 1,
            _ => state.lands.len(),
        };
        for (index, &land) in state.lands.iter().enumerate().take(movable_lands) {
            for option in self.lands.options(land) {
                let mut lands = state.lands.clone();
                lands.splice(index..=index, option);
                options.push(self.rewritten(&lands, &state.forms));
            }
        }
        let movable_forms = match self.bug {
            NoMoveInFormBesideLand if !state.lands.is_empty() => 0,
            MovesInOneForm => 1,
            _ => state.forms.len(),
        };
        for (index, &form) in state.forms.iter().enumerate().take(movable_forms) {
            for option in self.forms.options(form).clone() {
                let mut forms = state.forms.clone();
                forms[index] = option;
                options.push(self.rewritten(&state.lands, &forms));
            }
        }
        options
    }
}

/// Removes pairs of equal items that cancel from a sorted list.
fn remove_pairs<T: Copy + PartialEq>(items: &mut Vec<T>, cancels: impl Fn(T) -> bool) {
    for item in std::mem::take(items) {
        if cancels(item) && items.last() == Some(&item) {
            items.pop();
        } else {
            items.push(item);
        }
    }
}
