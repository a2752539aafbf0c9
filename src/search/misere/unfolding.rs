//! From the rows of a search that rewrites gadgets to a plain proof.
//!
//! The checker knows no gadgets, so the cut makes plain moves. Where none of them leads to a row,
//! one leads to a state that is lost once it is rewritten. That state becomes a row, whose own
//! moves the cut answers in the same way.

use super::options::Reach;
use super::rule::MisereRule;
use super::state::{State, StateMove};
use crate::checker::Lives;
use crate::search::SolveError;
use crate::search::rounds::Search;
use crate::search::rule::Rule;
use std::slice;

/// A search rewrites gadgets if its small lands have this size or more. The proof is then longer,
/// and so is the cut, which only a long search makes up for.
pub const REWRITES_FROM: Lives = Lives(11);

impl MisereRule {
    /// `None` if no gadget of the state has a replacement.
    pub fn rewritten(&mut self, state: &State) -> Result<Option<State>, SolveError> {
        let (mut lands, mut has_changed) = (Vec::new(), false);
        for (land, _) in &state.lands {
            let rewritten = self.forms.rewritten(land);
            has_changed |= rewritten.is_some();
            lands.extend(rewritten.unwrap_or_else(|| vec![land.clone()]));
        }
        let new = has_changed.then(|| self.state(&lands, state.forms.clone()));
        new.transpose()
    }

    /// The plain option of a move. `None` if that is the one which the search has met.
    fn unrewritten(&mut self, state: &State, step: StateMove) -> Result<Option<State>, SolveError> {
        let StateMove::InLand { land, step, .. } = step else {
            return Ok(None);
        };
        let mut lands = Vec::from_iter(state.lands.iter().map(|(land, _)| land.clone()));
        let moved = lands.remove(land.into());
        let Some(left) = self.game.unrewritten(&moved, step) else {
            return Ok(None);
        };
        lands.extend(left);
        self.state(&lands, state.forms.clone()).map(Some)
    }

    fn swap_generators(&mut self) {
        if let Some(resting) = &mut self.resting {
            std::mem::swap(&mut self.game, resting);
        }
    }
}

impl Search<MisereRule> {
    /// Does a job with the generator that is resting, if there is one.
    pub fn with_other_generator<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        self.rule().swap_generators();
        let result = job(self);
        self.rule().swap_generators();
        result
    }

    /// Finds a plain option of a state that is lost, if there is one, and makes a row of it.
    pub fn find_answer(&mut self, state: &State) -> Result<(), SolveError> {
        let answer = match self.cheapest_lost_rewritten(state)? {
            Some(answer) => Some(answer),
            None => self.with_other_generator(|search| search.search_for_answer(state))?,
        };
        if let Some(answer) = answer.filter(|answer| !answer.lands.is_empty())
            && self.tables.adopt_row(answer.key, 0)
        {
            self.rule().record(&answer);
        }
        Ok(())
    }

    fn cheapest_lost_rewritten(&mut self, state: &State) -> Result<Option<State>, SolveError> {
        if self.rule().resting.is_none() {
            return Ok(None);
        }
        let mut options = self.rule().open_options(state)?;
        options.sort_by_key(|option| option.formula[0]);
        for option in options {
            let plain = self.rule().after(state, &option.step)?;
            if self.is_lost_rewritten(&plain)? {
                return Ok(Some(plain));
            }
        }
        Ok(None)
    }

    fn is_lost_rewritten(&mut self, plain: &State) -> Result<bool, SolveError> {
        let Some(state) = self.rule().rewritten(plain)? else {
            return Ok(false);
        };
        if state.lands.is_empty() {
            return Ok(self.rule().forms.is_lost(&state.forms)?);
        }
        Ok(self.tables.row(state.key).is_some())
    }

    /// Two ways to rewrite a land, or to order it, may end at two keys. So a row can rest on one
    /// that is known under another key, and a short search is needed.
    fn search_for_answer(&mut self, state: &State) -> Result<Option<State>, SolveError> {
        let as_row = self.rule().table_of(slice::from_ref(state));
        self.is_lost(&|rule| rule.adopt(state, &as_row))?;

        let (rule, mut winning) = (&mut self.workers[0].rule, None);
        rule.any_option(state, Reach::All, |step, mut outlook| {
            winning = outlook.is_known_lost(&self.tables)?.then_some(step);
            Ok(winning.is_some())
        })?;
        winning.map_or(Ok(None), |step| rule.unrewritten(state, step))
    }
}
