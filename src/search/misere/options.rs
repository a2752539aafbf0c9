//! The options of a state.

use super::forms::{FormSum, Forms};
use super::rule::MisereRule;
use super::state::{Sketch, State, StateMove};
use crate::guide::costs::Weights;
use crate::position::game::{MOST_PARTS, Move, Part};
use crate::position::hashing::Key;
use crate::search::SolveError;
use crate::search::tables::Tables;
use smallvec::SmallVec;

/// Which options to visit.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    All,
    /// Those that leave no small land whose form is not known yet. One such form can cost more
    /// than all the other options.
    KnownForms,
}

/// What is known of an option without building it.
pub struct Outlook<'a> {
    sketch: Sketch<'a>,
    forms: &'a mut Forms,
    weights: &'a Weights,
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
    /// One without a large land is evaluated. Any other needs a row.
    #[inline]
    pub fn is_known_lost(&mut self, tables: &Tables) -> Result<bool, SolveError> {
        if self.sketch.lands.is_empty() {
            return Ok(self.forms.is_lost(self.sketch.sum)?);
        }
        Ok(tables.row(self.sketch.key()).is_some())
    }

    #[inline]
    pub fn open(&self, step: StateMove) -> Option<OpenOption> {
        self.sketch.lands.first().map(|_| OpenOption {
            step,
            key: self.sketch.key(),
            formula: self.sketch.formula(self.forms, self.weights),
        })
    }
}

/// Looks at one option, and says whether it is the one sought.
pub trait VisitState: FnMut(StateMove, Outlook) -> Result<bool, SolveError> {}
impl<F: FnMut(StateMove, Outlook) -> Result<bool, SolveError>> VisitState for F {}

impl MisereRule {
    /// Visits the options of a state, until `visit` says yes. Says whether it did.
    pub fn any_option(
        &mut self,
        state: &State,
        reach: Reach,
        mut visit: impl FnMut(StateMove, Outlook) -> Result<bool, SolveError>,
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
        let lands = &state.parts();
        for (index, &form) in state.forms.forms.iter().enumerate() {
            let rest = forms.without(&state.forms, index);
            for option in 0..forms.options(form).len() {
                let sum = &mut rest.clone();
                forms.add(sum, forms.options(form)[option])?;
                let step = StateMove::InForm {
                    form: index as u8,
                    option: option as u32,
                };
                let sketch = Sketch { lands, sum };
                if visit(
                    step,
                    Outlook {
                        sketch,
                        forms,
                        weights,
                    },
                )? {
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
        let mut lands = state.parts();
        lands.remove(index);
        let others = lands.len();

        let mut visit_move = |step: Move, new: &[Part]| {
            lands.truncate(others);
            let sum = &mut FormSum {
                forms: SmallVec::from_slice(&state.forms.forms),
                key: state.forms.key,
            };
            for part in new {
                if part.lives > small {
                    lands.push(*part);
                    continue;
                }
                let form = match (forms.of_known_land(part.key), reach) {
                    (Some(known), _) => known,
                    (None, Reach::All) => forms.of_part(land, step, part)?,
                    (None, Reach::KnownForms) => return Ok(false),
                };
                forms.add(sum, form)?;
            }
            let mut parts = [Part::default(); MOST_PARTS];
            parts[..new.len()].copy_from_slice(new);
            let step = StateMove::InLand {
                land: index as u8,
                step,
                count: new.len() as u8,
                parts,
            };
            let sketch = Sketch { lands: &lands, sum };
            visit(
                step,
                Outlook {
                    sketch,
                    forms,
                    weights,
                },
            )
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

    pub fn open_options(&mut self, state: &State) -> Result<Vec<OpenOption>, SolveError> {
        let mut open = Vec::new();
        self.any_option(state, Reach::All, |step, outlook| {
            open.extend(outlook.open(step));
            Ok(false)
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
