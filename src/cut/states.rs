//! Rows of misère play, as a walk of `proof` sees them. A state is one part, whose value is 0 if
//! it is lost. One without a large land is evaluated, and needs no row.

use super::cost;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::rules::misere::listed::ListedStates;
use crate::checker::rules::misere::state_map::StateMap;
use crate::checker::rules::misere::states::{self, State};
use crate::checker::{Fault, Lives};
use crate::position::hashing::{Key, key_of_index};
use crate::position::pairs::Few;
use crate::proof::{Lookup, Sum, VisitOption};
use crate::table::Table;
use std::rc::Rc;

/// The numbers of open states are forgotten each time that so many were given.
const MOST_REMEMBERED: usize = 50_000;

pub struct ByState<'a, G> {
    listed: &'a ListedStates<G>,
    /// The rows that are listed.
    table: &'a Table,
    steps: &'a Steps,
    /// The number of each open state that was met lately, and how many numbers were given.
    opened: StateMap<G, usize>,
    numbers_given: usize,
}

/// A state with a large land that the walk has met.
#[derive(Clone)]
pub enum Met<G> {
    Row {
        index: usize,
        cost: f32,
    },
    /// States with one number are the same, so that a walk need answer only one of them.
    Open {
        number: usize,
        state: Rc<State<G>>,
    },
}

pub fn size_of_lands<G: Game>(lands: &[G]) -> Lives {
    Lives(lands.iter().map(|land| land.size().0).sum())
}

impl<'a, G: Game> ByState<'a, G> {
    pub fn new(listed: &'a ListedStates<G>, table: &'a Table, steps: &'a Steps) -> ByState<'a, G> {
        ByState {
            listed,
            table,
            steps,
            opened: StateMap::new(),
            numbers_given: 0,
        }
    }

    pub fn sum_of(&mut self, sum: states::Sum<G>) -> Result<Sum<Self>, Fault> {
        let state = self.listed.rewriter.state(sum, self.steps)?;
        let needs_row = !state.lands.is_empty();
        let part = needs_row.then(|| self.part(state)).transpose()?;
        let parts = Few::from_iter(part);
        Ok(Sum { step: (), parts })
    }

    fn part(&mut self, state: State<G>) -> Result<Met<G>, Fault> {
        if let Some(index) = self.listed.rows.value_of(&state, self.steps)? {
            let cost = cost(size_of_lands(&state.lands));
            return Ok(Met::Row { index, cost });
        }
        let number = self.number_of(&state)?;
        let state = Rc::new(state);
        Ok(Met::Open { number, state })
    }

    fn number_of(&mut self, open: &State<G>) -> Result<usize, Fault> {
        if let Some(number) = self.opened.value_of(open, self.steps)? {
            return Ok(number);
        }
        self.numbers_given += 1;
        if self.numbers_given.is_multiple_of(MOST_REMEMBERED) {
            self.opened = StateMap::new();
        }
        self.opened
            .insert(open.clone(), self.numbers_given, self.steps)?;
        Ok(self.numbers_given)
    }

    fn state(&self, met: &Met<G>) -> Result<Rc<State<G>>, Fault> {
        match met {
            Met::Row { index, .. } => {
                let (position, forms) = self.table.line(*index);
                self.listed
                    .state_of_row(position, forms, self.steps)
                    .map(Rc::new)
            }
            Met::Open { state, .. } => Ok(state.clone()),
        }
    }
}

impl<G: Game> Lookup for ByState<'_, G> {
    type Part = Met<G>;
    type Step = ();
    type Error = Fault;

    fn key(met: &Met<G>) -> Key {
        match met {
            Met::Row { index, .. } => key_of_index(*index),
            Met::Open { number, .. } => key_of_index(usize::MAX - number),
        }
    }

    fn value(&self, met: &Met<G>) -> Option<u32> {
        matches!(met, Met::Row { .. }).then_some(0)
    }

    fn cost(met: &Met<G>) -> f32 {
        match met {
            Met::Row { cost, .. } => *cost,
            Met::Open { .. } => f32::INFINITY,
        }
    }

    fn each_option(&mut self, met: &Met<G>, visit: &mut VisitOption<Self>) -> Result<(), Fault> {
        let (listed, state) = (self.listed, self.state(met)?);
        listed
            .rewriter
            .find_move(&state, self.steps, &mut |option| {
                let sum = self.sum_of(option)?;
                visit(self, sum)?;
                Ok(false)
            })?;
        Ok(())
    }

    /// The value is 0, since a row has no other.
    fn answers(
        &mut self,
        met: &Met<G>,
        _: u32,
        mut visit: impl FnMut(Sum<Self>) -> bool,
    ) -> Result<(), Fault> {
        let (listed, state) = (self.listed, self.state(met)?);
        listed
            .rewriter
            .find_move(&state, self.steps, &mut |option| {
                let cost = cost(size_of_lands(&option.lands));
                let Some(row) = listed.shown_lost(option, self.steps)? else {
                    return Ok(false);
                };
                let parts = Few::from_iter(row.map(|index| Met::Row { index, cost }));
                Ok(visit(Sum { step: (), parts }))
            })?;
        Ok(())
    }
}
