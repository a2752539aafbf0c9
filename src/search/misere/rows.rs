//! States as rows of a file, with the list of forms that they name, and back.

use super::forms::{FormId, FormSum};
use super::rule::MisereRule;
use super::state::State;
use crate::checker::Lives;
use crate::position::hashing::Key;
use crate::search::SolveError;
use crate::table::Table;

impl State {
    /// Adds its row, with its rule's own numbers for the forms.
    pub fn write_into(&self, rows: &mut Table) {
        let mut lands = Vec::from_iter(
            self.lands
                .iter()
                .map(|(land, _)| (land.lives, land.to_string())),
        );
        lands.sort_unstable_by(|a, b| b.cmp(a));
        let texts = Vec::from_iter(lands.into_iter().map(|(_, text)| text));
        rows.push_line(&texts.join("+"), self.forms.forms.iter().map(|form| form.0));
    }
}

impl MisereRule {
    pub fn table_of(&self, states: &[State]) -> Table {
        let mut rows = Table::default();
        for state in states {
            state.write_into(&mut rows);
        }
        self.with_form_list(&rows)
    }

    /// Makes a table of rows that have this rule's own numbers for the forms.
    pub fn with_form_list(&self, rows: &Table) -> Table {
        let options = |form: u32| {
            let options = self.forms.options(FormId(form)).iter();
            options.map(|option| option.0).collect()
        };
        rows.with_form_list(Lives(self.small.into()), options)
    }

    /// The same rows, with the two halves of its key in place of each form's number.
    pub fn with_keys_of_forms(&self, rows: &Table) -> Table {
        let mut keyed = Table::default();
        for (position, forms) in rows.lines() {
            let keys = forms.iter().map(|&form| self.forms.key(FormId(form)));
            keyed.push_line(
                position,
                keys.flat_map(|key| [(key >> 32) as u32, key as u32]),
            );
        }
        keyed
    }

    /// The reverse, for any rule whose library has those forms.
    pub fn with_own_forms(&mut self, keyed: &Table) -> Option<Table> {
        let (mut rows, mut forms) = (Table::default(), Vec::new());
        for (position, halves) in keyed.lines() {
            for &[high, low] in halves.as_chunks().0 {
                let key = Key::from(high) << 32 | Key::from(low);
                forms.push(self.forms.with_key(key)?.0);
            }
            rows.push_line(position, forms.drain(..));
        }
        Some(rows)
    }

    /// Another thread's state, which is the one row of `table`, in this rule's own forms.
    pub fn adopt(&mut self, state: &State, table: &Table) -> Result<State, SolveError> {
        let mut adopted = state.clone();
        self.each_state(table, &mut |_, read| adopted.forms = read.forms)?;
        Ok(adopted)
    }

    /// Visits the state of each row that has a large land. The others are never looked up.
    pub fn each_state(
        &mut self,
        table: &Table,
        visit: &mut dyn FnMut(&mut Self, State),
    ) -> Result<(), SolveError> {
        let mut named: Vec<FormId> = Vec::new();
        let look_up = |named: &[FormId], numbers: &[u32]| -> Option<Vec<FormId>> {
            numbers
                .iter()
                .map(|&number| named.get(number as usize).copied())
                .collect()
        };
        for options in table.forms() {
            let options = look_up(&named, options)
                .ok_or(SolveError::Unusable("a form names a later one".into()))?;
            named.push(self.forms.with_options(options));
        }
        for (position, numbers) in table.lines() {
            self.pulse.spend(position.len())?;
            let (Ok(lands), Some(forms)) = (self.game.read(position), look_up(&named, numbers))
            else {
                return Err(SolveError::bad_row(position));
            };
            let mut sum = FormSum::default();
            for form in forms {
                self.forms.add(&mut sum, form)?;
            }
            let state = self.state(&lands, sum)?;
            if !state.lands.is_empty() {
                visit(self, state);
            }
        }
        Ok(())
    }
}
