//! Misère play: `forms` replace the small lands, `rule` gives the search its nodes, `cut` picks
//! the rows that a claim needs and `listing` writes them.

mod answers;
mod cut;
mod forms;
mod listing;
mod rule;

pub use rule::MisereRule;

use super::search::Search;
use super::{Goal, Prove, SolveError};
use crate::certificate::Listing;
use crate::checker::{Limit, Nimber, Outcome};
use crate::position::land::Land;
use forms::FormSum;
use rule::State;

impl MisereRule {
    fn with_heap(&mut self, lands: &[Land], heap: u32) -> Result<State, SolveError> {
        let (heap, mut forms) = (self.forms.heap(heap), FormSum::default());
        self.forms.add(&mut forms, heap);
        self.state(lands, forms)
    }
}

impl Search<MisereRule> {
    fn is_lost_with_heap(&mut self, lands: &[Land], heap: u32) -> Result<bool, SolveError> {
        let state = self.rule().with_heap(lands, heap)?;
        if state.lands.is_empty() {
            return Ok(self.rule().forms.is_lost(&state.forms));
        }
        self.is_lost(&|rule| rule.with_heap(lands, heap))
    }
}

impl Prove for Search<MisereRule> {
    fn prove(&mut self, lands: Vec<Land>, goal: Goal) -> Result<(Outcome, Listing), SolveError> {
        let (mut heap, mut lost) = (0, self.is_lost_with_heap(&lands, 0)?);
        while goal == Goal::Nimber && !lost {
            heap += 1;
            if heap > Limit::Nimber.most() {
                return Err(SolveError::Limit(Limit::Nimber));
            }
            lost = self.is_lost_with_heap(&lands, heap)?;
        }
        let result = match goal {
            Goal::Nimber => Outcome::Nimber(Nimber(heap)),
            Goal::Winner if lost => Outcome::Second,
            Goal::Winner => Outcome::First,
        };
        let root = self.rule().with_heap(&lands, heap)?;
        let rows = if root.lands.is_empty() { Vec::new() } else { self.cut(&root, lost)? };
        Ok((result, self.rule().listing(rows)))
    }
}
