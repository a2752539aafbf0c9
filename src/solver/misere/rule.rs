//! The nodes of misère play: states, in which every small land has become a form.

use super::forms::{FormSum, Forms};
use crate::certificate::Listing;
use crate::checker::Limit;
use crate::position::estimate::{Weights, log2};
use crate::position::features::Features;
use crate::position::game::{Game, MOST_PARTS, Move, Part};
use crate::position::hashing::{Key, Repeats, mix};
use crate::position::land::Land;
use crate::solver::SolveError;
use crate::solver::journal::Journal;
use crate::solver::numbers::Numbers;
use crate::solver::rule::{Choice, Next, Rule};
use crate::solver::tables::Tables;
use smallvec::SmallVec;

#[derive(Clone)]
pub struct State {
    /// The large lands.
    pub lands: SmallVec<[(Land, Part); 2]>,
    pub forms: FormSum,
    pub key: Key,
}

/// A move of a state.
#[derive(Clone, Copy)]
pub enum Step {
    InLand { land: u8, step: Move, count: u8, parts: [Part; MOST_PARTS] },
    InForm { form: u8, option: u32 },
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
    /// Lands of up to this many lives are small.
    pub small: u16,
    weights: Weights,
    repeats: Repeats,
    journal: Journal,
}

fn state_key<'a>(lands: impl Iterator<Item = &'a Part>, forms: &FormSum) -> Key {
    lands.fold(forms.key, |key, part| key.wrapping_add(mix(part.key)))
}

fn outlook<'a>(
    lands: impl Iterator<Item = &'a Part> + Clone,
    sum: &FormSum,
    forms: &mut Forms,
    weights: &Weights,
) -> Outlook {
    let Some(largest) = lands.clone().max_by_key(|part| part.cost[0]) else {
        return Outlook::Evaluated { lost: forms.is_lost(sum) };
    };
    // Nothing is folded away in misère play, so every other part makes the state harder.
    let others = lands.clone().map(|part| f32::from(part.lives)).sum::<f32>() - f32::from(largest.lives);
    let depth: u16 = sum.forms.iter().map(|&form| forms.depth(form)).sum();
    let options: usize = sum.forms.iter().map(|&form| forms.options(form).len()).sum();
    let logs = [0, 1].map(|i| {
        let formula = &weights.0[i];
        let beside = formula.other_lives * others
            + formula.heap * f32::from(depth)
            + formula.log_form_moves * log2(1.0 + options as f32);
        i32::from(largest.cost[i]) + (128.0 * beside) as i32
    });
    Outlook::Open { key: state_key(lands, sum), estimate: Numbers::from_logs(logs) }
}

impl MisereRule {
    /// The second generator is for the forms.
    pub fn new([game, second]: [Box<dyn Game>; 2], small: u16, weights: Weights) -> MisereRule {
        let (repeats, journal) = Default::default();
        MisereRule { game, forms: Forms::new(second), small, weights, repeats, journal }
    }

    /// The state of these lands beside these forms.
    pub fn state(&mut self, all_lands: &[Land], mut forms: FormSum) -> Result<State, SolveError> {
        let mut lands = SmallVec::new();
        for land in all_lands {
            if land.lives > self.small {
                lands.push((land.clone(), self.game.part(land)));
            } else {
                let form = self.forms.of_land(land)?;
                self.forms.add(&mut forms, form);
            }
        }
        State::new(lands, forms)
    }

    /// Visits the options of a state, until `visit` says yes. Says whether it did.
    pub fn any_option(
        &mut self,
        state: &State,
        mut visit: impl FnMut(Step, Outlook) -> bool,
    ) -> Result<bool, SolveError> {
        let MisereRule { game, forms, small, weights, .. } = self;
        let large = state.lands.iter().map(|(_, part)| part);
        for (index, &form) in state.forms.forms.iter().enumerate() {
            let rest = forms.without(&state.forms, index);
            for option in 0..forms.options(form).len() {
                let mut sum = rest.clone();
                forms.add(&mut sum, forms.options(form)[option]);
                let step = Step::InForm { form: index as u8, option: option as u32 };
                if visit(step, outlook(large.clone(), &sum, forms, weights)) {
                    return Ok(true);
                }
            }
        }
        for (index, (land, _)) in state.lands.iter().enumerate() {
            let mut failure = None;
            let found = game.any_option(land, &mut |step, new| {
                let mut sum = FormSum { forms: SmallVec::from_slice(&state.forms.forms), key: state.forms.key };
                for part in new.iter().filter(|part| part.lives <= *small) {
                    match forms.of_part(land, step, part) {
                        Ok(form) => forms.add(&mut sum, form),
                        Err(error) => return failure.replace(error).is_none(),
                    }
                }
                let others = large.clone().enumerate().filter(|&(i, _)| i != index).map(|(_, part)| part);
                let lands = others.chain(new.iter().filter(|part| part.lives > *small));
                let mut parts = [Part::default(); MOST_PARTS];
                parts[..new.len()].copy_from_slice(new);
                let step = Step::InLand { land: index as u8, step, count: new.len() as u8, parts };
                visit(step, outlook(lands, &sum, forms, weights))
            })?;
            if found {
                return failure.map_or(Ok(true), Err);
            }
        }
        Ok(false)
    }

    /// The moves to the options that have a large land, with the keys of those.
    pub fn open_options(&mut self, state: &State) -> Result<Vec<(Step, Key)>, SolveError> {
        let mut open = Vec::new();
        self.any_option(state, |step, outlook| {
            if let Outlook::Open { key, .. } = outlook {
                open.push((step, key));
            }
            false
        })?;
        Ok(open)
    }

    pub fn after(&mut self, state: &State, step: &Step) -> Result<State, SolveError> {
        let mut lands = state.lands.clone();
        let sum = match *step {
            Step::InForm { form, option } => {
                let option = self.forms.options(state.forms.forms[usize::from(form)])[option as usize];
                let mut sum = self.forms.without(&state.forms, form.into());
                self.forms.add(&mut sum, option);
                sum
            }
            Step::InLand { land, step, count, ref parts } => {
                let ((land, _), mut sum) = (lands.remove(land.into()), state.forms.clone());
                for part in &parts[..count.into()] {
                    if part.lives > self.small {
                        lands.push((self.game.play(&land, step, part.key), *part));
                    } else {
                        let form = self.forms.of_part(&land, step, part)?;
                        self.forms.add(&mut sum, form);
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
        Ok(State { key: state_key(lands.iter().map(|(_, part)| part), &forms), lands, forms })
    }
}

impl Rule for MisereRule {
    type Node = State;
    type Edge = Step;

    fn key(node: &State) -> Key {
        node.key
    }

    fn row(node: &State) -> (Key, u32) {
        (node.key, 0)
    }

    /// The node has a large land, and so a move.
    fn expand(&mut self, node: &State, tables: &Tables, choices: &mut Vec<Choice<Step>>) -> Result<bool, SolveError> {
        let first = choices.len();
        let won = self.any_option(node, |edge, outlook| match outlook {
            Outlook::Evaluated { lost } => lost,
            Outlook::Open { key, estimate } => {
                choices.push(Choice { numbers: estimate, key, edge });
                tables.row(key).is_some()
            }
        })?;
        if !won {
            self.repeats.clear();
            for choice in &mut choices[first..] {
                let known =
                    if self.repeats.repeated(choice.key) { Some(Numbers::WON) } else { tables.numbers(choice.key) };
                choice.numbers = known.unwrap_or(choice.numbers);
            }
        }
        Ok(won)
    }

    #[inline]
    fn refresh(&self, choice: &mut Choice<Step>, tables: &Tables) {
        let known = tables.row(choice.key).map(|_| Numbers::LOST).or_else(|| tables.numbers(choice.key));
        choice.numbers = known.unwrap_or(choice.numbers);
    }

    fn follow(&mut self, node: &State, step: &Step, _: &Tables) -> Result<Next<State>, SolveError> {
        self.after(node, step).map(Next::Option)
    }

    fn features(&mut self, node: &State, out: &mut Features) {
        node.lands.iter().for_each(|(land, _)| self.game.features(land, out));
        let mut xor = 0;
        for &form in &node.forms.forms {
            let values = self.forms.values(form);
            let values = u64::from(values[0]) << 8 | u64::from(values[1]);
            out.add(20, self.forms.key(form));
            out.add(21, values);
            out.add(22, values << 16 | u64::from(self.forms.depth(form)));
            out.end_group();
            xor ^= values >> 8;
        }
        let lives: u64 = node.lands.iter().map(|(land, _)| u64::from(land.lives)).sum();
        let deep = node.forms.forms.iter().filter(|&&form| self.forms.depth(form) > 1).count() as u64;
        out.add(23, node.forms.key);
        out.add(24, 2 * (deep << 8 | xor) + lives % 2);
        out.add(25, (deep.min(1) << 8 | xor) << 16 | lives);
        out.end_group();
    }

    fn record(&mut self, node: &State) {
        let row = self.row_of(node);
        self.journal.push(&row.position, row.numbers);
    }

    fn recorded(&self) -> Listing {
        self.listing(self.journal.rows().collect())
    }

    fn read(&mut self, listing: &Listing, visit: &mut dyn FnMut(&mut Self, State)) -> Result<(), SolveError> {
        self.each_state(listing, visit)
    }

    #[cfg(feature = "mpi")]
    fn pack(&self, nodes: &[State]) -> (Vec<Vec<Land>>, Listing) {
        let lands = |node: &State| node.lands.iter().map(|(land, _)| land.clone()).collect();
        (nodes.iter().map(lands).collect(), self.listing(nodes.iter().map(|node| self.row_of(node)).collect()))
    }

    #[cfg(feature = "mpi")]
    fn unpack(&mut self, lands: &[Vec<Land>], listing: &Listing) -> Result<Vec<State>, SolveError> {
        let mut forms = Vec::new();
        self.each_state(listing, &mut |_, state| forms.push(state.forms))?;
        lands.iter().zip(forms).map(|(lands, forms)| self.state(lands, forms)).collect()
    }

    #[cfg(feature = "mpi")]
    fn forget_recorded(&mut self) {
        self.journal = Journal::default();
    }

    fn bytes(&self) -> usize {
        self.journal.bytes() + self.forms.bytes()
    }
}
