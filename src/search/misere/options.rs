//! The options of a state.

use super::forms::{FormSum, Forms};
use super::rule::MisereRule;
use super::sketch::Sketch;
use super::state::{State, StateMove};
use crate::guide::costs::Weights;
use crate::position::game::{Move, Part};
use crate::position::hashing::Key;
use crate::position::land::Land;
use crate::search::SolveError;
use crate::search::tables::Tables;
use std::array::from_fn;

/// Which options to visit.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    All,
    /// Those that leave no small land whose form is not known yet. One such form can cost more
    /// than all the other options.
    KnownForms,
}

/// What is known of an option without building it.
#[derive(Clone, Copy)]
pub enum Outlook<'a> {
    /// It has no large land.
    Evaluated {
        is_lost: bool,
    },
    Open(Sketch, &'a Weights),
}

/// An option that has a large land.
#[derive(Clone, Copy)]
pub struct OpenOption {
    pub step: StateMove,
    pub key: Key,
    /// The logarithms of its two costs, in 128ths.
    pub formula: [i32; 2],
}

impl Outlook<'_> {
    #[inline(always)]
    pub fn is_known_lost(&self, tables: &Tables) -> bool {
        match self {
            Outlook::Evaluated { is_lost } => *is_lost,
            Outlook::Open(sketch, _) => tables.row(sketch.key()).is_some(),
        }
    }

    #[inline(always)]
    pub fn open(&self, step: StateMove) -> Option<OpenOption> {
        let Outlook::Open(sketch, weights) = self else {
            return None;
        };
        Some(OpenOption {
            step,
            key: sketch.key(),
            formula: sketch.formula(weights),
        })
    }
}

/// Looks at one option, and says whether it is the one sought.
pub trait VisitState: FnMut(StateMove, Outlook) -> bool {}
impl<F: FnMut(StateMove, Outlook) -> bool> VisitState for F {}

/// Whether a move to small lands alone leaves a lost game, beside these forms.
#[inline(never)]
fn leaves_loss(
    forms: &mut Forms,
    beside: &FormSum,
    (land, step, left): (&Land, Move, &[Part]),
) -> Result<bool, SolveError> {
    let mut sum = beside.clone();
    for part in left {
        let form = forms.of_part(land, step, part)?;
        forms.add(&mut sum, form)?;
    }
    Ok(forms.is_lost(&sum)?)
}

impl MisereRule {
    /// Visits the options of a state that has a large land, until `visit` says yes. Says whether it
    /// did.
    pub fn any_option(
        &mut self,
        state: &State,
        reach: Reach,
        mut visit: impl FnMut(StateMove, Outlook) -> bool,
    ) -> Result<bool, SolveError> {
        if self.any_option_in_forms(state, &mut visit)? {
            return Ok(true);
        }
        for index in 0..state.lands.len() {
            if self.any_option_in_land(state, index, reach, &mut visit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn any_option_in_forms(
        &mut self,
        state: &State,
        visit: &mut impl VisitState,
    ) -> Result<bool, SolveError> {
        let (forms, weights) = (&mut self.forms, &self.judge.tuning.costs);
        for (index, &form) in state.forms.forms.iter().enumerate() {
            let others = forms.without(&state.forms, index);
            let rest = Sketch::new(state.parts(), &others, forms);
            for option in 0..forms.options(form).len() {
                let sketch = rest.with_form(forms.summand(forms.options(form)[option])?);
                let step = StateMove::InForm {
                    form: index as u8,
                    option: option as u32,
                };
                if visit(step, Outlook::Open(sketch, weights)) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn any_option_in_land(
        &mut self,
        state: &State,
        index: usize,
        reach: Reach,
        visit: &mut impl VisitState,
    ) -> Result<bool, SolveError> {
        let (forms, weights, small) = (&mut self.forms, &self.judge.tuning.costs, self.small);
        let (land, _) = &state.lands[index];
        let others = state.parts().enumerate().filter(|&(at, _)| at != index);
        let rest = Sketch::new(others.map(|(_, part)| part), &state.forms, forms);

        let mut visit_move = |step: Move, new: &[Part]| -> Result<bool, SolveError> {
            let mut sketch = rest;
            for part in new {
                if part.lives > small {
                    sketch = sketch.with_land(part);
                    continue;
                }
                let form = match (forms.of_known_land(part.key), reach) {
                    (Some(known), _) => known,
                    (None, Reach::All) => forms.of_part(land, step, part)?,
                    (None, Reach::KnownForms) => return Ok(false),
                };
                sketch = sketch.with_form(forms.summand(form)?);
            }
            let outlook = if sketch.has_land() {
                Outlook::Open(sketch, weights)
            } else {
                let is_lost = leaves_loss(forms, &state.forms, (land, step, new))?;
                Outlook::Evaluated { is_lost }
            };
            let step = StateMove::InLand {
                land: index as u8,
                step,
                count: new.len() as u8,
                parts: from_fn(|at| new.get(at).copied().unwrap_or_default()),
            };
            Ok(visit(step, outlook))
        };

        let mut failure = None;
        let mut is_last = |step, new: &[Part]| {
            visit_move(step, new).unwrap_or_else(|error| {
                failure = Some(error);
                true
            })
        };
        let found = self
            .game
            .any_option_while(&mut self.pulse, land, &mut is_last)?;
        failure.map_or(Ok(found), Err)
    }

    /// A quick look for an option that is known to be lost. It may miss one.
    pub fn has_move_to_loss(&mut self, state: &State, tables: &Tables) -> Result<bool, SolveError> {
        let is_loss = |_, outlook: Outlook| outlook.is_known_lost(tables);
        self.any_option(state, Reach::KnownForms, is_loss)
    }

    pub fn open_options(&mut self, state: &State) -> Result<Vec<OpenOption>, SolveError> {
        let mut open = Vec::new();
        self.any_option(state, Reach::All, |step, outlook| {
            open.extend(outlook.open(step));
            false
        })?;
        Ok(open)
    }

    pub fn after(&mut self, state: &State, step: &StateMove) -> Result<State, SolveError> {
        let mut lands = state.lands.clone();
        let sum = match *step {
            StateMove::InForm { form, option } => {
                let option =
                    self.forms.options(state.forms.forms[usize::from(form)])[option as usize];
                let mut sum = self.forms.without(&state.forms, form.into());
                self.forms.add(&mut sum, option)?;
                sum
            }
            StateMove::InLand {
                land,
                step,
                count,
                ref parts,
            } => {
                let ((land, _), mut sum) = (lands.remove(land.into()), state.forms.clone());
                for part in &parts[..count.into()] {
                    if part.lives > self.small {
                        lands.push((self.game.play(&land, step, part), *part));
                    } else {
                        let form = self.forms.of_part(&land, step, part)?;
                        self.forms.add(&mut sum, form)?;
                    }
                }
                sum
            }
        };
        State::new(lands, sum)
    }
}
