//! M5: the list of forms, and the rows of a table of misère play. M6a: what they show lost.

use super::forms::FormId;
use super::state_map::StateMap;
use super::states::{Rewriter, State, Sum};
use crate::checker::fault::require;
use crate::checker::game::Game;
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, Lives};

/// A table: its forms, and the states that its rows say are lost.
pub struct ListedStates<G> {
    pub rewriter: Rewriter<G>,
    /// The form that each number of the list stands for.
    pub named: Vec<FormId>,
    /// Each listed state, with the index of a row for it.
    pub rows: StateMap<G, usize>,
}

/// The index of the row by which a state is shown lost. One that is evaluated needs none.
pub type ByRow = Option<usize>;

impl<G: Game> ListedStates<G> {
    /// A table with this list of forms, and no row yet.
    pub fn new(small: Lives, list: &[Box<[u32]>], steps: &Steps) -> Result<Self, Fault> {
        let mut listed = ListedStates {
            rewriter: Rewriter::new(small, steps)?,
            named: Vec::new(),
            rows: StateMap::new(),
        };
        for options in list {
            listed.define_form(options, steps)?;
        }
        Ok(listed)
    }

    /// M5: the options of a form are earlier lines, and it stands for their set simplified by M2.
    pub fn define_form(&mut self, options: &[u32], steps: &Steps) -> Result<(), Fault> {
        let set = self.forms_named(options)?;
        let mut forms = self.rewriter.forms();
        let form = forms.simplify(set, steps)?;
        Limit::Depth.admit(forms.depth(form))?;
        self.named.push(form);
        Ok(())
    }

    /// The forms that these numbers name, among those defined so far.
    pub fn forms_named(&self, numbers: &[u32]) -> Result<Vec<FormId>, Fault> {
        let form_named = |&number: &u32| {
            let number = usize::try_from(number).or(Err(Fault::UnknownForm))?;
            self.named.get(number).copied().ok_or(Fault::UnknownForm)
        };
        numbers.iter().map(form_named).collect()
    }

    /// The first number of the list that stands for this form.
    pub fn number_of(&self, form: FormId) -> Option<usize> {
        self.named.iter().position(|&named| named == form)
    }

    /// M5: a row is a position, whose lands must be large, and the numbers of some forms. Its
    /// state is their sum, rewritten by M4.
    pub fn state_of_row(
        &self,
        position: &str,
        form_numbers: &[u32],
        steps: &Steps,
    ) -> Result<State<G>, Fault> {
        let lands = G::read(position, steps)?;
        let all_large = lands.iter().all(|land| self.rewriter.is_large(land));
        require(all_large, Fault::SmallLandInRow)?;
        let forms = self.forms_named(form_numbers)?;
        self.rewriter.state(Sum { lands, forms }, steps)
    }

    /// M5: lists the state of the row with this index.
    pub fn add_row(
        &mut self,
        index: usize,
        position: &str,
        form_numbers: &[u32],
        steps: &Steps,
    ) -> Result<(), Fault> {
        let state = self.state_of_row(position, form_numbers, steps)?;
        self.rows.insert(state, index, steps)
    }

    /// M6, for a state without a large land.
    pub fn is_evaluated_as_lost(&self, state: State<G>, steps: &Steps) -> Result<bool, Fault> {
        let mut forms = self.rewriter.forms();
        forms.is_evaluated_as_lost(state.forms, steps)
    }

    /// M6a: a state is shown lost when it has no large land and is evaluated as lost, or has one
    /// and is listed.
    pub fn shown_lost(&self, sum: Sum<G>, steps: &Steps) -> Result<Option<ByRow>, Fault> {
        // The large lands are looked up first: if one is in no row, no form need be worked out.
        let large = sum.lands.iter().filter(|land| self.rewriter.is_large(land));
        let Some(land_numbers) = self.rows.numbers(large, steps)? else {
            return Ok(None);
        };
        let state = self.rewriter.state(sum, steps)?;
        if state.lands.is_empty() {
            let is_lost = self.is_evaluated_as_lost(state, steps)?;
            return Ok(is_lost.then_some(None));
        }
        Ok(self.rows.get(land_numbers, state.forms).map(Some))
    }
}
