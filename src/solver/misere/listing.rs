//! States as rows of a file, with the list of forms that they name, and back.

use super::forms::{FormId, FormSum};
use super::rule::{MisereRule, State};
use crate::certificate::Listing;
use crate::checker::Lives;
use crate::checker::file::Row;
use crate::solver::SolveError;
use std::collections::{BTreeMap, BTreeSet};

impl MisereRule {
    /// The row of a state, with this rule's own numbers for the forms.
    pub fn row_of(&self, state: &State) -> Row {
        let mut lands: Vec<_> = state.lands.iter().map(|(land, _)| (land.lives, land.to_string())).collect();
        lands.sort_unstable_by(|a, b| b.cmp(a));
        let position = lands.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("+");
        Row { position: position.into(), numbers: state.forms.forms.iter().map(|form| form.0).collect() }
    }

    /// Lists the forms by depth and then by their options, which shows nothing of the search.
    pub fn listing(&self, mut rows: Vec<Row>) -> Listing {
        let mut by_depth = BTreeMap::<u16, BTreeSet<FormId>>::new();
        let mut waiting: Vec<FormId> = rows.iter().flat_map(|row| &row.numbers).copied().map(FormId).collect();
        while let Some(form) = waiting.pop() {
            if by_depth.entry(self.forms.depth(form)).or_default().insert(form) {
                waiting.extend(self.forms.options(form));
            }
        }
        let (mut numbers, mut forms) = (BTreeMap::<FormId, u32>::new(), Vec::new());
        for layer in by_depth.into_values() {
            let options = |form| sorted(self.forms.options(form).iter().copied(), &numbers);
            let mut layer: Vec<_> = layer.into_iter().map(|form| (options(form), form)).collect();
            layer.sort_unstable();
            for (options, form) in layer {
                numbers.insert(form, forms.len() as u32);
                forms.push(options);
            }
        }
        rows.iter_mut().for_each(|row| row.numbers = sorted(row.numbers.iter().copied().map(FormId), &numbers));
        Listing { small: Some(Lives(self.small.into())), forms, rows }
    }

    /// Another thread's state, which is the one row of `listing`, in this rule's own forms.
    pub fn adopt(&mut self, state: &State, listing: &Listing) -> Result<State, SolveError> {
        let mut adopted = state.clone();
        self.each_state(listing, &mut |_, read| adopted.forms = read.forms)?;
        Ok(adopted)
    }

    /// Visits the state of each row that has a large land. The others are never looked up.
    pub fn each_state(&mut self, listing: &Listing, visit: &mut dyn FnMut(&mut Self, State)) -> Result<(), SolveError> {
        if let Some(Lives(theirs)) = listing.small.filter(|&small| small != Lives(self.small.into())) {
            return Err(SolveError::Unusable(format!(
                "its small lands have up to {theirs} lives and those of this search {}; rows serve only their own size, so try --small {theirs}",
                self.small
            )));
        }
        let mut named: Vec<FormId> = Vec::new();
        let look_up = |named: &[FormId], numbers: &[u32]| -> Option<Vec<FormId>> {
            numbers.iter().map(|&number| named.get(number as usize).copied()).collect()
        };
        for options in &listing.forms {
            let options = look_up(&named, options).ok_or(SolveError::Unusable("a form names a later one".into()))?;
            named.push(self.forms.with_options(options));
        }
        for row in &listing.rows {
            let parts = self.game.read(&row.position).ok().zip(look_up(&named, &row.numbers));
            let ((lands, forms), mut sum) = (parts.ok_or_else(|| SolveError::bad_row(row))?, FormSum::default());
            forms.into_iter().for_each(|form| self.forms.add(&mut sum, form));
            let state = self.state(&lands, sum)?;
            if !state.lands.is_empty() {
                visit(self, state);
            }
        }
        Ok(())
    }
}

fn sorted(forms: impl Iterator<Item = FormId>, numbers: &BTreeMap<FormId, u32>) -> Box<[u32]> {
    let mut sorted: Box<[u32]> = forms.map(|form| numbers[&form]).collect();
    sorted.sort_unstable();
    sorted
}
