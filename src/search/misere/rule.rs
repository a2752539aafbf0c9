//! The nodes of misère play: states, in which every small land has become a form.

use super::forms::{FormSum, Forms};
use crate::checker::Limit;
use crate::guide::costs::{Beside, Weights};
use crate::guide::features::{Features, FormTraits};
use crate::position::game::{Game, MOST_PARTS, Move, Part};
use crate::position::hashing::{Key, Repeats, mix};
use crate::position::land::Land;
use crate::position::pulse::{Interruption, Pulse};
use crate::search::SolveError;
use crate::search::limits::Limits;
use crate::search::numbers::Numbers;
use crate::search::rule::{Choice, Choices, Next, Rule};
use crate::search::tables::Tables;
use crate::table::Table;
use smallvec::SmallVec;
use std::sync::Arc;

#[derive(Clone)]
pub struct State {
    /// The large lands.
    pub lands: SmallVec<[(Land, Part); 2]>,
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

/// What is known of an option without building it.
pub enum Outlook {
    /// It has no large land, and the player to move loses it, or not.
    Evaluated {
        lost: bool,
    },
    Open {
        key: Key,
        estimate: Numbers,
    },
}

pub struct MisereRule {
    pub game: Box<dyn Game>,
    pub forms: Forms,
    pub pulse: Pulse,
    /// Lands of up to this many lives are small.
    pub small: u16,
    weights: Weights,
    repeats: Repeats,
    /// Its rows have this rule's own numbers for the forms.
    journal: Table,
}

fn state_key<'a>(lands: impl Iterator<Item = &'a Part>, forms: &FormSum) -> Key {
    lands.fold(forms.key, |key, part| key.wrapping_add(mix(part.key)))
}

fn outlook<'a>(
    lands: impl Iterator<Item = &'a Part> + Clone,
    sum: &FormSum,
    forms: &mut Forms,
    weights: &Weights,
) -> Result<Outlook, Interruption> {
    let Some(largest) = lands.clone().max_by_key(|part| part.cost[0]) else {
        let lost = forms.is_lost(sum)?;
        return Ok(Outlook::Evaluated { lost });
    };
    // Nothing is folded away in misère play, so every other part makes the state harder.
    let all_lives: f32 = lands.clone().map(|part| f32::from(part.lives)).sum();
    let beside = weights.of_beside(Beside {
        lives: all_lives - f32::from(largest.lives),
        depth: sum.forms.iter().map(|&form| forms.depth(form)).sum(),
        moves: sum
            .forms
            .iter()
            .map(|&form| forms.options(form).len())
            .sum(),
    });
    let logs = [0, 1].map(|i| i32::from(largest.cost[i]) + beside[i]);
    Ok(Outlook::Open {
        key: state_key(lands, sum),
        estimate: Numbers::from_logs(logs),
    })
}

impl MisereRule {
    /// The second generator is for the forms.
    pub fn new(
        [game, second]: [Box<dyn Game>; 2],
        small: u16,
        weights: Weights,
        limits: &Arc<Limits>,
    ) -> MisereRule {
        let (repeats, journal) = Default::default();
        MisereRule {
            game,
            forms: Forms::new(second, limits),
            pulse: limits.pulse(),
            small,
            weights,
            repeats,
            journal,
        }
    }

    /// The state of these lands beside these forms.
    pub fn state(&mut self, all_lands: &[Land], mut forms: FormSum) -> Result<State, SolveError> {
        let mut lands = SmallVec::new();
        for land in all_lands {
            if land.lives > self.small {
                lands.push((land.clone(), self.game.part(land)));
            } else {
                let form = self.forms.of_land(land)?;
                self.forms.add(&mut forms, form)?;
            }
        }
        State::new(lands, forms)
    }

    /// Visits the options of a state, until `visit` says yes. Says whether it did.
    pub fn any_option(
        &mut self,
        state: &State,
        mut visit: impl FnMut(StateMove, Outlook) -> bool,
    ) -> Result<bool, SolveError> {
        let MisereRule {
            game,
            forms,
            pulse,
            small,
            weights,
            ..
        } = self;
        let large = state.lands.iter().map(|(_, part)| part);
        for (index, &form) in state.forms.forms.iter().enumerate() {
            let rest = forms.without(&state.forms, index);
            for option in 0..forms.options(form).len() {
                let mut sum = rest.clone();
                forms.add(&mut sum, forms.options(form)[option])?;
                let step = StateMove::InForm {
                    form: index as u8,
                    option: option as u32,
                };
                if visit(step, outlook(large.clone(), &sum, forms, weights)?) {
                    return Ok(true);
                }
            }
        }
        for (index, (land, _)) in state.lands.iter().enumerate() {
            let mut outlook_after = |step, new: &[Part]| -> Result<Outlook, SolveError> {
                let mut sum = FormSum {
                    forms: SmallVec::from_slice(&state.forms.forms),
                    key: state.forms.key,
                };
                for part in new.iter().filter(|part| part.lives <= *small) {
                    let form = forms.of_part(land, step, part)?;
                    forms.add(&mut sum, form)?;
                }
                let others = large
                    .clone()
                    .enumerate()
                    .filter(|&(i, _)| i != index)
                    .map(|(_, part)| part);
                let lands = others.chain(new.iter().filter(|part| part.lives > *small));
                Ok(outlook(lands, &sum, forms, weights)?)
            };
            let mut failure = None;
            let found = game.any_option_while(pulse, land, &mut |step, new| {
                let outlook = match outlook_after(step, new) {
                    Ok(outlook) => outlook,
                    Err(error) => {
                        failure = Some(error);
                        return true;
                    }
                };
                let mut parts = [Part::default(); MOST_PARTS];
                parts[..new.len()].copy_from_slice(new);
                let step = StateMove::InLand {
                    land: index as u8,
                    step,
                    count: new.len() as u8,
                    parts,
                };
                visit(step, outlook)
            })?;
            if found {
                return failure.map_or(Ok(true), Err);
            }
        }
        Ok(false)
    }

    /// The moves to the options that have a large land, with what is known of those.
    pub fn open_options(&mut self, state: &State) -> Result<Vec<(StateMove, Outlook)>, SolveError> {
        let mut open = Vec::new();
        self.any_option(state, |step, outlook| {
            if let Outlook::Open { .. } = outlook {
                open.push((step, outlook));
            }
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
                        lands.push((self.game.play(&land, step, part.key), *part));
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

impl State {
    fn new(lands: SmallVec<[(Land, Part); 2]>, forms: FormSum) -> Result<State, SolveError> {
        if lands.len() + forms.forms.len() > Limit::Parts.most() as usize {
            return Err(SolveError::Limit(Limit::Parts));
        }
        Ok(State {
            key: state_key(lands.iter().map(|(_, part)| part), &forms),
            lands,
            forms,
        })
    }
}

impl Rule for MisereRule {
    type Node = State;
    type Edge = StateMove;

    fn key(node: &State) -> Key {
        node.key
    }

    fn row(node: &State) -> (Key, u32) {
        (node.key, 0)
    }

    /// The node has a large land, and so a move.
    fn expand(
        &mut self,
        node: &State,
        tables: &Tables,
        choices: &mut Choices<StateMove>,
    ) -> Result<bool, SolveError> {
        let first = choices.list.len();
        let won = self.any_option(node, |edge, outlook| match outlook {
            Outlook::Evaluated { lost } => lost,
            Outlook::Open { key, estimate } => {
                choices.push(Choice {
                    numbers: estimate,
                    key,
                    edge,
                });
                tables.row(key).is_some()
            }
        })?;
        if !won {
            self.repeats.clear();
            for choice in &mut choices.list[first..] {
                let known = if self.repeats.repeated(choice.key) {
                    Some(Numbers::WON)
                } else {
                    tables.numbers(choice.key)
                };
                choice.numbers = known.unwrap_or(choice.numbers);
            }
        }
        Ok(won)
    }

    #[inline]
    fn refresh(&self, choice: &mut Choice<StateMove>, tables: &Tables) {
        let known = tables
            .row(choice.key)
            .map(|_| Numbers::LOST)
            .or_else(|| tables.numbers(choice.key));
        choice.numbers = known.unwrap_or(choice.numbers);
    }

    fn follow(
        &mut self,
        node: &State,
        step: &StateMove,
        _: &Tables,
    ) -> Result<Next<State>, SolveError> {
        self.after(node, step).map(Next::Option)
    }

    fn features(&mut self, node: &State, out: &mut Features) {
        for (land, _) in &node.lands {
            out.add_land(&mut *self.game, land);
        }
        let forms = node.forms.forms.iter().map(|&form| FormTraits {
            key: self.forms.key(form),
            depth: self.forms.depth(form),
            values: self.forms.values(form),
        });
        let lives = node
            .lands
            .iter()
            .map(|(land, _)| u64::from(land.lives))
            .sum();
        out.add_forms(forms, node.forms.key, lives);
    }

    fn record(&mut self, node: &State) {
        node.write_into(&mut self.journal);
    }

    fn recorded(&self) -> Table {
        self.with_form_list(&self.journal)
    }

    fn read(
        &mut self,
        table: &Table,
        visit: &mut dyn FnMut(&mut Self, State),
    ) -> Result<(), SolveError> {
        self.each_state(table, visit)
    }

    fn pack(&self, nodes: &[State]) -> (Vec<Vec<Land>>, Table) {
        let lands = |node: &State| node.lands.iter().map(|(land, _)| land.clone()).collect();
        (nodes.iter().map(lands).collect(), self.table_of(nodes))
    }

    fn unpack(&mut self, lands: &[Vec<Land>], table: &Table) -> Result<Vec<State>, SolveError> {
        let mut forms = Vec::new();
        self.each_state(table, &mut |_, state| forms.push(state.forms))?;
        lands
            .iter()
            .zip(forms)
            .map(|(lands, forms)| self.state(lands, forms))
            .collect()
    }

    fn forget_recorded(&mut self) {
        self.journal = Table::default();
    }

    fn bytes(&self) -> usize {
        self.journal.bytes() + self.forms.bytes()
    }
}
