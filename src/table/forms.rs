//! The list of forms that a table of misère play needs.

use super::Table;
use crate::checker::Lives;
use std::collections::{BTreeMap, BTreeSet};

/// From the old number of each form to its new one.
type Numbers = BTreeMap<u32, u32>;

impl Table {
    /// The same rows, with only the forms that they need, each once.
    pub(crate) fn with_needed_forms(&self) -> Table {
        match self.small() {
            Some(small) => self.with_form_list(small, |form| self.form(form).to_vec()),
            None => self.clone(),
        }
    }

    /// The same rows, whose numbers are those of some other list of forms, with a list of their
    /// own. In the other list the `options` of a form must come before it.
    ///
    /// The new list is in order of depth and then of options, which shows nothing of the old.
    pub(crate) fn with_form_list(&self, small: Lives, options: impl Fn(u32) -> Vec<u32>) -> Table {
        let mut numbers = Numbers::new();
        let mut table = Table::with_forms(Some(small), Vec::new());
        for layer in self.needed_by_depth(&options) {
            let mut by_options = BTreeMap::<Vec<u32>, Vec<u32>>::new();
            for form in layer {
                let mut set = renumbered(&options(form), &numbers);
                set.dedup();
                by_options.entry(set).or_default().push(form);
            }
            for (set, equal_forms) in by_options {
                let number = table.forms().len() as u32;
                numbers.extend(equal_forms.into_iter().map(|form| (form, number)));
                table.push_form(set.into());
            }
        }
        for (position, forms) in self.lines() {
            table.push_line(position, renumbered(forms, &numbers));
        }
        table
    }

    /// The forms that the rows name, and their options in turn. Each list has those of one depth.
    fn needed_by_depth(&self, options: &impl Fn(u32) -> Vec<u32>) -> Vec<Vec<u32>> {
        let mut needed = BTreeSet::new();
        let mut waiting = Vec::from_iter(self.lines().flat_map(|(_, forms)| forms).copied());
        while let Some(form) = waiting.pop() {
            if needed.insert(form) {
                waiting.extend(options(form));
            }
        }
        let mut depths = BTreeMap::<u32, usize>::new();
        let mut layers: Vec<Vec<u32>> = Vec::new();
        for form in needed {
            let plays = options(form).into_iter().map(|option| depths[&option] + 1);
            let depth = plays.max().unwrap_or(0);
            depths.insert(form, depth);
            if depth == layers.len() {
                layers.push(Vec::new());
            }
            layers[depth].push(form);
        }
        layers
    }
}

fn renumbered(forms: &[u32], numbers: &Numbers) -> Vec<u32> {
    let mut forms = Vec::from_iter(forms.iter().map(|form| numbers[form]));
    forms.sort_unstable();
    forms
}
