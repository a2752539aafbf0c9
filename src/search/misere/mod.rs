//! Misère play: in a `state`, `forms` replace the small lands. `options` lists its moves, each
//! as a `sketch`, and `rule` gives them to the search. `rows` writes and reads states, and `lookup`
//! shows them to a walk.

mod forms;
mod lookup;
mod options;
mod rows;
mod rule;
mod sketch;
mod state;

pub use forms::Forms;
pub use rule::MisereRule;

use super::rounds::Search;
use super::{Pick, Prove, Proved, SolveError, picked};
use crate::checker::{Limit, Nimber, Outcome, Play};
use crate::notation::goal::Goal;
use crate::position::hashing::KeySet;
use crate::position::land::Land;
use crate::proof::{Cheapest, Choice, Every, Gaps, Walk};
use crate::table::Table;
use forms::FormSum;
use lookup::LostStates;
use options::Reach;
use state::State;
use std::sync::Arc;

impl MisereRule {
    fn with_heap(&mut self, lands: &[Land], heap: u32) -> Result<State, SolveError> {
        let (heap, mut forms) = (self.forms.heap(heap), FormSum::default());
        self.forms.add(&mut forms, heap)?;
        self.state(lands, forms)
    }
}

impl Search<MisereRule> {
    fn is_lost_with_heap(&mut self, lands: &[Land], heap: u32) -> Result<bool, SolveError> {
        let state = self.rule().with_heap(lands, heap)?;
        if state.lands.is_empty() {
            return Ok(self.rule().forms.is_lost(&state.forms)?);
        }
        self.work_up_to(lands, &|rule, lands| rule.with_heap(lands, heap))
    }
}

impl Prove for Search<MisereRule> {
    fn prove(
        &mut self,
        lands: &[Land],
        goal: Goal,
        earlier: Arc<KeySet>,
    ) -> Result<Proved, SolveError> {
        let (mut heap, mut lost) = (0, self.is_lost_with_heap(lands, 0)?);
        while goal == Goal::Nimber && !lost {
            heap += 1;
            if heap > Limit::Nimber.most() {
                return Err(SolveError::Limit(Limit::Nimber));
            }
            lost = self.is_lost_with_heap(lands, heap)?;
        }
        let result = match goal {
            Goal::Nimber => Outcome::Nimber(Nimber(heap)),
            Goal::Winner if lost => Outcome::Second,
            Goal::Winner => Outcome::First,
        };
        let gaps = Gaps::Fill(LostStates::search_for, SolveError::Inconsistent);
        let lookup = LostStates(self, Reach::KnownForms);
        let mut walk = Walk::new(lookup, Cheapest::default(), gaps).beside(earlier);
        let rows = rows_for_claims(&mut walk, &[(lands, result)])?;
        let keys = walk.into_keys();
        let rows = self.rule().with_form_list(&rows);
        Ok(Proved { result, rows, keys })
    }

    fn prove_by(
        &mut self,
        results: &[(&[Land], Outcome)],
        pick: &mut Pick,
    ) -> Result<Table, SolveError> {
        let gaps = Gaps::Fail(SolveError::Inconsistent);
        let mut walk = Walk::new(LostStates(self, Reach::All), Every::new(Play::Misere), gaps);
        let rows = rows_for_claims(&mut walk, results)?;
        let rows = picked(&rows, pick(&walk.choice.graph)?);
        Ok(self.rule().with_form_list(&rows))
    }
}

/// M9: each sum of lands is won, or lost beside the heap of its result.
fn rows_for_claims<'a>(
    walk: &mut Walk<LostStates<'a>, impl Choice<LostStates<'a>>>,
    results: &[(&[Land], Outcome)],
) -> Result<Table, SolveError> {
    for &(lands, result) in results {
        let state = walk.lookup.0.rule().with_heap(lands, result.heap().0)?;
        walk.claim(LostStates::sum_of(state), result)?;
    }
    LostStates::rows_of(walk)
}
