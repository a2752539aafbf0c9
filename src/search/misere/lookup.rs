//! The tables of a search in misère play, as a walk of `proof` sees them. A state is one part,
//! whose value is 0 if it is lost. One without a large land is evaluated, and needs no row.

use super::options::{OpenOption, Reach};
use super::rule::MisereRule;
use super::state::{State, StateMove};
use crate::guide::costs::exp2;
use crate::position::hashing::Key;
use crate::position::pairs::Few;
use crate::proof::{Choice, Gap, Lookup, Sum, VisitOption, Walk};
use crate::search::SolveError;
use crate::search::rounds::Search;
use crate::table::Table;
use std::rc::Rc;
use std::slice;

/// It looks for answers within a reach, and further only if there are none.
pub struct LostStates<'a>(pub &'a mut Search<MisereRule>, pub Reach);

/// A state with a large land, which is built only when it is needed.
#[derive(Clone)]
pub struct LazyState {
    key: Key,
    cost: f32,
    /// The state itself, or the one in which `step` leads to it.
    source: Rc<State>,
    step: Option<StateMove>,
}

impl<'a> LostStates<'a> {
    pub fn sum_of(state: State) -> Sum<Self> {
        let needs_row = !state.lands.is_empty();
        // It has no rival, so any cost will do.
        let lazy = LazyState {
            key: state.key,
            cost: 1.0,
            source: Rc::new(state),
            step: None,
        };
        Sum {
            step: (),
            parts: Few::from_iter(needs_row.then_some(lazy)),
        }
    }

    fn option(source: &Rc<State>, open: Option<OpenOption>) -> Sum<Self> {
        let lazy = |option: OpenOption| LazyState {
            key: option.key,
            cost: exp2(option.formula[0]),
            source: source.clone(),
            step: Some(option.step),
        };
        Sum {
            step: (),
            parts: Few::from_iter(open.map(lazy)),
        }
    }

    fn build(&mut self, state: &LazyState) -> Result<Rc<State>, SolveError> {
        match &state.step {
            Some(step) => self.0.rule().after(&state.source, step).map(Rc::new),
            None => Ok(state.source.clone()),
        }
    }

    /// A row that came as text may rest on one that is known here under another key. So what is
    /// missing is searched for.
    pub fn search_for(&mut self, gap: Gap<LazyState>) -> Result<(), SolveError> {
        let (Gap::Row(state) | Gap::Answer(state, _)) = gap;
        let state = self.build(state)?;
        let as_row = self.0.rule().table_of(slice::from_ref(&state));
        self.0
            .is_lost(&|rule| rule.adopt(&state, &as_row))
            .map(drop)
    }

    /// Ends a walk that has its claim, and gives its rows in the order in which it took them. They
    /// have the rule's own numbers for the forms.
    pub fn rows_of(walk: &mut Walk<Self, impl Choice<Self>>) -> Result<Table, SolveError> {
        let mut rows = Table::default();
        while let Some(row) = walk.next_row() {
            let source = walk.lookup.build(&row)?;
            source.write_into(&mut rows);
            walk.support(&LazyState {
                source,
                step: None,
                ..row
            })?;
        }
        Ok(rows)
    }
}

impl Lookup for LostStates<'_> {
    type Part = LazyState;
    type Step = ();
    type Error = SolveError;

    fn key(state: &LazyState) -> Key {
        state.key
    }

    fn value(&self, state: &LazyState) -> Option<u32> {
        self.0.tables.row(state.key)
    }

    fn cost(state: &LazyState) -> f32 {
        state.cost
    }

    fn each_option(
        &mut self,
        state: &LazyState,
        visit: &mut VisitOption<Self>,
    ) -> Result<(), SolveError> {
        let state = self.build(state)?;
        for option in self.0.rule().open_options(&state)? {
            visit(self, Self::option(&state, Some(option)))?;
        }
        Ok(())
    }

    /// The value is 0, since a row has no other.
    fn answers(
        &mut self,
        state: &LazyState,
        _: u32,
        mut visit: impl FnMut(Sum<Self>) -> bool,
    ) -> Result<(), SolveError> {
        let state = self.build(state)?;
        let Search {
            tables, workers, ..
        } = &mut *self.0;
        let mut has_answer = false;
        for reach in [self.1, Reach::All] {
            workers[0].rule.any_option(&state, reach, |step, outlook| {
                let is_answer = outlook.is_known_lost(tables);
                has_answer |= is_answer;
                is_answer && visit(Self::option(&state, outlook.open(step)))
            })?;
            if has_answer || reach == Reach::All {
                break;
            }
        }
        Ok(())
    }
}
