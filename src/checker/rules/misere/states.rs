//! M4: states and their options. M6: who wins one that has no large land.

use super::forms::{FormId, Forms, STAR, ZERO};
use crate::checker::game::Game;
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, Lives, prices};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Any sum of lands and forms.
pub struct Sum<G> {
    pub lands: Vec<G>,
    pub forms: Vec<FormId>,
}

/// M4: a sum once it is rewritten. Its lands are large, and its forms are reduced and in order.
#[derive(Clone)]
pub struct State<G> {
    pub lands: Vec<G>,
    pub forms: Vec<FormId>,
}

/// A move of a state.
pub enum StateMove {
    InForm {
        from: FormId,
        to: FormId,
    },
    /// To option number `option`, from 0, of the land with this place in the state.
    InLand {
        land: usize,
        option: usize,
    },
}

/// Looks at the sum after a move, and says whether it is the one sought.
type Sought<'a, G> = dyn FnMut(Sum<G>) -> Result<bool, Fault> + 'a;

/// Rewrites sums as states. All threads share one, so that each form is worked out once.
pub struct Rewriter<G> {
    /// A land is small if its size is at most this.
    pub small: Lives,
    forms: Mutex<Forms<G>>,
}

impl<G: Game> Rewriter<G> {
    pub fn new(small: Lives, steps: &Steps) -> Result<Self, Fault> {
        Limit::SmallLives.admit(small.0)?;
        let forms = Mutex::new(Forms::new(steps)?);
        Ok(Rewriter { small, forms })
    }

    /// A panic in another thread ends the whole check, so a poisoned lock does not matter.
    pub fn forms(&self) -> MutexGuard<'_, Forms<G>> {
        self.forms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_large(&self, land: &G) -> bool {
        land.size() > self.small
    }

    /// M4: rewrites a sum as a state, which by M1a is equal to it.
    pub fn state(&self, sum: Sum<G>, steps: &Steps) -> Result<State<G>, Fault> {
        let is_large = |land: &G| self.is_large(land);
        let (lands, small_lands): (Vec<G>, Vec<G>) = sum.lands.into_iter().partition(is_large);

        // Step 1: each small land is replaced by its form.
        let mut all_forms = self.forms();
        let mut forms = sum.forms;
        for land in small_lands {
            forms.push(all_forms.of_land(&land, steps)?);
        }
        let forms = all_forms.reduce(forms, steps)?;

        Limit::Parts.admit(lands.len() + forms.len())?;
        Ok(State { lands, forms })
    }

    /// M4: the options of a state are the sums after one move in one of its forms or large lands.
    /// This is the first move to a sum that is `sought`.
    pub fn find_move(
        &self,
        state: &State<G>,
        steps: &Steps,
        sought: &mut Sought<G>,
    ) -> Result<Option<StateMove>, Fault> {
        match self.find_move_in_forms(state, steps, sought)? {
            Some(found) => Ok(Some(found)),
            None => state.find_move_in_lands(steps, sought),
        }
    }

    fn find_move_in_forms(
        &self,
        state: &State<G>,
        steps: &Steps,
        sought: &mut Sought<G>,
    ) -> Result<Option<StateMove>, Fault> {
        let price = state.price();
        for (place, &from) in state.forms.iter().enumerate() {
            let options = self.forms().options(from).to_vec();
            for to in options {
                steps.spend(price)?;
                if sought(state.after_move_in_form(place, to))? {
                    return Ok(Some(StateMove::InForm { from, to }));
                }
            }
        }
        Ok(None)
    }
}

impl<G: Game> State<G> {
    fn find_move_in_lands(
        &self,
        steps: &Steps,
        sought: &mut Sought<G>,
    ) -> Result<Option<StateMove>, Fault> {
        let price = self.price();
        for (place, land) in self.lands.iter().enumerate() {
            let mut passed_over = 0;
            let found = land.any_option(steps, &mut |option| {
                // The move has paid for its own land.
                steps.spend(price - land.weight())?;
                let is_sought = sought(self.after_move_in_land(place, option))?;
                if !is_sought {
                    passed_over += 1;
                }
                Ok(is_sought)
            })?;
            if found {
                return Ok(Some(StateMove::InLand {
                    land: place,
                    option: passed_over,
                }));
            }
        }
        Ok(None)
    }

    /// The steps that it costs to copy.
    fn price(&self) -> usize {
        let weight_of_lands = self.lands.iter().map(G::weight).sum();
        prices::state(weight_of_lands, self.forms.len())
    }

    fn after_move_in_form(&self, place: usize, option: FormId) -> Sum<G> {
        let lands = self.lands.clone();
        let mut forms = self.forms.clone();
        forms[place] = option;
        Sum { lands, forms }
    }

    fn after_move_in_land(&self, place: usize, option: &[G]) -> Sum<G> {
        let mut lands = option.to_vec();
        lands.extend_from_slice(&self.lands[..place]);
        lands.extend_from_slice(&self.lands[place + 1..]);
        let forms = self.forms.clone();
        Sum { lands, forms }
    }
}

impl<G: Game> Forms<G> {
    /// M4, steps 2 and 3: the one way to write the forms of a state.
    pub fn reduce(&mut self, forms: Vec<FormId>, steps: &Steps) -> Result<Vec<FormId>, Fault> {
        let forms = self.split_off_stars(forms, steps)?;
        let mut forms = without_zeros_and_pairs_of_stars(forms);
        forms.sort_unstable();
        Ok(forms)
    }

    /// M4, step 2: if f + `*1` is a form g of smaller depth than f, g and `*1` take the place of f.
    fn split_off_stars(&mut self, forms: Vec<FormId>, steps: &Steps) -> Result<Vec<FormId>, Fault> {
        let mut split = Vec::new();
        for f in forms {
            let g = self.sum(f, STAR, steps)?;
            if self.depth(g) < self.depth(f) {
                split.extend([g, STAR]);
            } else {
                split.push(f);
            }
        }
        Ok(split)
    }

    /// M6: a state without a large land is won if it has no form or has an option that is lost,
    /// and else lost.
    pub fn is_evaluated_as_lost(
        &mut self,
        forms: Vec<FormId>,
        steps: &Steps,
    ) -> Result<bool, Fault> {
        steps.spend(prices::EVALUATION)?;
        if let Some(&lost) = self.evaluated.get(&forms) {
            return Ok(lost);
        }
        steps.keep(prices::state_bytes(forms.len()))?;
        let won = forms.is_empty() || self.has_lost_option(&forms, steps)?;
        self.evaluated.insert(forms, !won);
        Ok(!won)
    }

    fn has_lost_option(&mut self, forms: &[FormId], steps: &Steps) -> Result<bool, Fault> {
        for (place, &form) in forms.iter().enumerate() {
            let options = self.options(form).to_vec();
            for option in options {
                let mut after = forms.to_vec();
                after[place] = option;
                let after = self.reduce(after, steps)?;
                if self.is_evaluated_as_lost(after, steps)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// M4, step 3: removes each `0`, and `*1` in pairs. Nothing else cancels.
fn without_zeros_and_pairs_of_stars(mut forms: Vec<FormId>) -> Vec<FormId> {
    let stars = forms.iter().filter(|&&form| form == STAR).count();
    forms.retain(|&form| form != ZERO && form != STAR);
    if stars % 2 == 1 {
        forms.push(STAR);
    }
    forms
}
