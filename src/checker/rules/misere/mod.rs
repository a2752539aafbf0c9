//! M6b to M9: when a table proves a claim of misère play.
//!
//! Read first `forms` (M1 to M3), `states` and `state_map` (M4), and `listed` (M5, M6a).

pub mod forms;
pub mod listed;
pub mod state_map;
pub mod states;

use super::each_claim;
use crate::checker::fault::require;
use crate::checker::file::Lines;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::threads::{self, Share};
use crate::checker::{Claim, Failure, Fault, Lives, Move, Outcome, Settings};
use listed::ListedStates;
use state_map::StateMap;
use states::{State, StateMove, Sum};

/// M8, M9: if every row holds, every row is true, and so is a claim that follows from them.
pub fn check<G: Game>(
    claims: &[Claim],
    Lines { forms, rows }: &Lines,
    small: Lives,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    let in_row = |index: usize| move |fault: Fault| fault.in_row(index, rows.position(index));

    let mut listed = ListedStates::<G>::new(small, forms, steps).map_err(Fault::in_file)?;
    for index in 0..rows.len() {
        let added = listed.add_row(index, rows.position(index), rows.numbers(index), steps);
        added.map_err(in_row(index))?;
    }

    threads::check_all(rows.len(), share, settings, steps, |batch, steps| {
        let mut judge = Judge::new(&listed, steps);
        for index in batch {
            let holds = judge.row_holds(rows.position(index), rows.numbers(index));
            holds.map_err(in_row(index))?;
        }
        Ok(())
    })?;

    let mut judge = Judge::new(&listed, steps);
    each_claim(claims, |claim| judge.claim_is_proved(claim))
}

/// Judges sums and rows by a table. What it remembers only saves time.
struct Judge<'a, G> {
    listed: &'a ListedStates<G>,
    /// The states that were found to have an option that is shown lost.
    won: StateMap<G, ()>,
    steps: &'a Steps,
}

impl<'a, G: Game> Judge<'a, G> {
    fn new(listed: &'a ListedStates<G>, steps: &'a Steps) -> Self {
        let won = StateMap::new();
        Judge { listed, won, steps }
    }

    fn is_shown_lost(&self, sum: Sum<G>) -> Result<bool, Fault> {
        Ok(self.listed.shown_lost(sum, self.steps)?.is_some())
    }

    /// M6b: a state is shown won when it has no large land and is evaluated as won, or has one and
    /// has an option that is shown lost.
    fn is_shown_won(&mut self, sum: Sum<G>) -> Result<bool, Fault> {
        let rewriter = &self.listed.rewriter;
        let state = rewriter.state(sum, self.steps)?;
        if state.lands.is_empty() {
            return Ok(!self.listed.is_evaluated_as_lost(state, self.steps)?);
        }
        if self.won.value_of(&state, self.steps)?.is_some() {
            return Ok(true);
        }
        let is_lost = &mut |option| self.is_shown_lost(option);
        let winning_move = rewriter.find_move(&state, self.steps, is_lost)?;
        if winning_move.is_some() {
            self.won.insert(state, (), self.steps)?;
        }
        Ok(winning_move.is_some())
    }

    /// M7: whether a row holds.
    fn row_holds(&mut self, position: &str, form_numbers: &[u32]) -> Result<(), Fault> {
        let listed = self.listed;
        let state = listed.state_of_row(position, form_numbers, self.steps)?;
        let options = self.every_option_is_won(&state)?;
        has_a_move(options)
    }

    /// M7b: every option of the state is shown won. Says how many there are.
    fn every_option_is_won(&mut self, state: &State<G>) -> Result<usize, Fault> {
        let listed = self.listed;
        let steps = self.steps;
        let mut options = 0;
        let is_not_shown_won = &mut |option| {
            options += 1;
            Ok(!self.is_shown_won(option)?)
        };
        let not_won = listed.rewriter.find_move(state, steps, is_not_shown_won)?;
        match not_won {
            None => Ok(options),
            Some(StateMove::InForm { from, to }) => {
                let [from, to] = [from, to].map(|form| listed.number_of(form));
                Err(Fault::NotWonInForm(from, to))
            }
            Some(StateMove::InLand { land, option }) => {
                let game = G::NAME;
                Err(Fault::NotWon(Move { game, land, option }))
            }
        }
    }

    /// M9: the position of the claim is shown won, or is shown lost, alone or beside `*n`.
    fn claim_is_proved(&mut self, claim: &Claim) -> Result<(), Fault> {
        let mut position = Sum {
            lands: G::read(&claim.position, self.steps)?,
            forms: Vec::new(),
        };
        let proved = match claim.result {
            Outcome::First => self.is_shown_won(position)?,
            Outcome::Second => self.is_shown_lost(position)?,
            Outcome::Nimber(n) => {
                let heap = self.listed.rewriter.forms().heap(n, self.steps)?;
                position.forms.push(heap);
                self.is_shown_lost(position)?
            }
        };
        require(proved, Fault::UnprovedInMisere)
    }
}

/// M7a: the state of a row, which has so many options, has a move. One without is a win.
fn has_a_move(options: usize) -> Result<(), Fault> {
    require(options > 0, Fault::NoMove)
}
