//! M5 to M9: the table of misère play.

use super::claims::check_each;
use super::forms::{Form, Set};
use super::states::{State, States};
use crate::bugs::Bug::{self, *};
use crate::certificate::{Certificate, Claim, Game, Outcome, Row};
use crate::verdict::{Checked, afford, require};
use std::collections::{HashMap, HashSet};

/// The depth of a form is found by walking all its plays, and those of a heap double at each step.
const LARGEST_HEAP: usize = 16;

pub fn judge(certificate: &Certificate, small: usize, bug: Bug) -> Checked {
    let mut table = Table::new(small, bug);
    for numbers in &certificate.forms {
        table.define_form(numbers)?;
    }
    let mut rows = Vec::new();
    for row in &certificate.rows {
        rows.push(table.read_row(certificate.claims[0].game, row)?);
    }
    for row in &rows {
        table.listed.insert(table.as_listed(row));
    }
    for (index, row) in rows.iter().enumerate() {
        let is_checked = match bug {
            MisereFirstRowUnchecked => index > 0,
            MisereLastRowUnchecked => index + 1 < rows.len(),
            OneRowCheckedForSameLands => {
                !rows[..index].iter().any(|other| other.lands == row.lands)
            }
            RowsOfFormsUnchecked => !row.lands.is_empty(),
            _ => true,
        };
        if is_checked {
            table.check_row(row)?;
        }
    }
    check_each(&certificate.claims, bug, |claim| table.check_claim(claim))
}

pub struct Table {
    states: States,
    /// M5: the list of forms.
    list: Vec<Form>,
    listed: HashSet<State>,
    evaluated_as_lost: HashMap<State, bool>,
    bug: Bug,
}

impl Table {
    pub fn new(small: usize, bug: Bug) -> Table {
        Table {
            states: States::new(small, bug),
            list: Vec::new(),
            listed: HashSet::new(),
            evaluated_as_lost: HashMap::new(),
            bug,
        }
    }

    /// M5: the forms that these numbers name. The `lenient` bug skips a number that names none.
    fn named(&self, numbers: &[usize], lenient: Bug) -> Checked<Vec<Form>> {
        let known = numbers.iter().filter_map(|&number| self.list.get(number));
        let forms = Vec::from_iter(known.copied());
        require(forms.len() == numbers.len() || self.bug == lenient, "M5")?;
        Ok(forms)
    }

    /// M5: a line that begins with `=`.
    fn define_form(&mut self, numbers: &[usize]) -> Checked {
        let ascend = numbers.is_sorted_by(|a, b| a < b);
        require(ascend || self.bug != OptionsMustAscend, "M5")?;
        let set = Set::from_iter(self.named(numbers, LaterOptionSkipped)?);
        let form = match self.bug {
            ListNotSimplified => self.states.forms.unsimplified(set),
            _ => self.states.forms.simplified(set),
        };
        if !(self.bug == RepeatedFormHasNoNumber && self.list.contains(&form)) {
            self.list.push(form);
        }
        Ok(())
    }

    /// M5: the state of a row.
    fn read_row(&mut self, game: Game, row: &Row) -> Checked<State> {
        let lands = self.states.lands.read(game, &row.position)?;
        require(!lands.is_empty() || self.bug != RowNeedsLand, "M5")?;
        require(lands.len() <= 1 || self.bug != RowHasOneLand, "M5")?;
        let has_small_land = lands.iter().any(|&land| self.states.is_small(land));
        require(!has_small_land || self.bug == SmallLandInRow, "M5")?;

        let mut forms = self.named(&row.numbers, UnknownFormSkipped)?;
        forms.sort();
        match self.bug {
            RowNotRewritten => return Ok(State { lands, forms }),
            RepeatedNumberCountsOnce => forms.dedup(),
            _ => {}
        }
        Ok(self.states.rewritten(&lands, &forms))
    }

    /// M4: two states are the same when they have the same forms and lands, as often each.
    fn as_listed(&self, state: &State) -> State {
        let mut state = state.clone();
        match self.bug {
            FormsNotCompared => state.forms.clear(),
            OneLandCompared => state.lands.truncate(1),
            _ => {}
        }
        state
    }

    /// M6: a state without a large land is lost if it has a form and no lost option.
    fn evaluates_as_lost(&mut self, state: &State) -> bool {
        if let Some(&is_lost) = self.evaluated_as_lost.get(state) {
            return is_lost;
        }
        // With some bugs a move need not lower the measure. The recursion must still end.
        self.evaluated_as_lost.insert(state.clone(), false);
        let options = self.states.options(state);
        let is_lost = if options.is_empty() {
            self.bug == NoMoveIsLost
        } else {
            !options.iter().any(|option| self.evaluates_as_lost(option))
        };
        self.evaluated_as_lost.insert(state.clone(), is_lost);
        is_lost
    }

    /// M6a.
    fn is_shown_lost(&mut self, state: &State) -> bool {
        let is_listed = self.listed.contains(&self.as_listed(state));
        match self.bug {
            FormsNeedRow => is_listed,
            RowWithoutMoveBelieved if is_listed => true,
            _ if state.lands.is_empty() => self.evaluates_as_lost(state),
            _ => is_listed,
        }
    }

    /// M6b.
    fn is_shown_won(&mut self, state: &State) -> bool {
        if state.lands.is_empty() {
            return !self.evaluates_as_lost(state);
        }
        if self.bug == UnlistedIsWon {
            return !self.is_shown_lost(state);
        }
        let options = self.states.options(state);
        options.iter().any(|option| {
            let is_end = option.lands.is_empty() && option.forms.is_empty();
            self.is_shown_lost(option) || is_end && self.bug == LastMoveIsAnswer
        })
    }

    /// M7.
    fn check_row(&mut self, state: &State) -> Checked {
        let options = self.states.options(state);
        let needs_move = !matches!(self.bug, RowWithoutMove | RowWithoutMoveBelieved);
        require(!options.is_empty() || !needs_move, "M7a")?;

        let mut answered = Vec::new();
        for option in &options {
            let is_excused = match self.bug {
                OptionsOfFormsUnchecked => option.lands.is_empty(),
                OptionsWithLandsUnchecked => !option.lands.is_empty(),
                _ => false,
            };
            answered.push(is_excused || self.is_shown_won(option));
        }
        match self.bug {
            OneOptionShownWon => require(answered.contains(&true), "M7b"),
            _ => require(!answered.contains(&false), "M7b"),
        }
    }

    /// M9.
    pub fn check_claim(&mut self, claim: &Claim) -> Checked {
        let lands = self.states.lands.read(claim.game, &claim.position)?;
        let heap = match claim.result {
            Outcome::Nimber(n) if self.bug != HeapLeftOut => afford(n, LARGEST_HEAP)?,
            _ => 0,
        };
        let heap = self.states.forms.heap(heap);
        let state = self.states.rewritten(&lands, &[heap]);
        let is_proved = match (claim.result, self.bug) {
            (_, MisereClaimUnchecked) => true,
            (Outcome::First, FirstUnlessShownLost) => !self.is_shown_lost(&state),
            (Outcome::First, _) => self.is_shown_won(&state),
            (_, SecondUnlessShownWon) => !self.is_shown_won(&state),
            _ => self.is_shown_lost(&state),
        };
        require(is_proved, "M9")
    }
}
