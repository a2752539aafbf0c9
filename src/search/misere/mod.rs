//! Misère play: `forms` replace the small lands, `rule` gives the search its nodes, `rows` writes
//! and reads them, and `lookup` shows them to a walk.

mod forms;
mod lookup;
mod rows;
mod rule;

pub use rule::MisereRule;

use super::rounds::Search;
use super::{Pick, Prove, SolveError, picked};
use crate::checker::{Limit, Nimber, Outcome, Play};
use crate::notation::goal::Goal;
use crate::position::land::Land;
use crate::proof::{Cheapest, Choice, Every, Gaps, Walk};
use crate::table::Table;
use forms::FormSum;
use lookup::LostStates;
use rule::State;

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
        self.is_lost(&|rule| rule.with_heap(lands, heap))
    }
}

impl Prove for Search<MisereRule> {
    fn prove(&mut self, lands: &[Land], goal: Goal) -> Result<(Outcome, Table), SolveError> {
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
        let mut walk = Walk::new(LostStates(self), Cheapest::default(), gaps);
        let rows = rows_for_claim(&mut walk, lands, result)?;
        Ok((result, self.rule().with_form_list(&rows)))
    }

    fn prove_by(
        &mut self,
        lands: &[Land],
        result: Outcome,
        pick: &mut Pick,
    ) -> Result<Table, SolveError> {
        let gaps = Gaps::Fail(SolveError::Inconsistent);
        let mut walk = Walk::new(LostStates(self), Every::new(Play::Misere), gaps);
        let rows = rows_for_claim(&mut walk, lands, result)?;
        let rows = picked(&rows, pick(&walk.choice.graph)?);
        Ok(self.rule().with_form_list(&rows))
    }
}

/// M9: the lands are won, or lost beside the heap of the result.
fn rows_for_claim<'a>(
    walk: &mut Walk<LostStates<'a>, impl Choice<LostStates<'a>>>,
    lands: &[Land],
    result: Outcome,
) -> Result<Table, SolveError> {
    let heap = match result {
        Outcome::Nimber(Nimber(heap)) => heap,
        Outcome::First | Outcome::Second => 0,
    };
    let start = LostStates::sum_of(walk.lookup.0.rule().with_heap(lands, heap)?);
    match result {
        Outcome::First => walk.claim_miss(start, 0)?,
        Outcome::Second | Outcome::Nimber(_) => walk.claim_value(start),
    }
    LostStates::rows_of(walk)
}
