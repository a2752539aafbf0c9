//! A table without a claim.

use crate::checker::Lives;
use crate::checker::file::Row;

/// Rows, with the forms that they name in misère play.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub small: Option<Lives>,
    pub forms: Vec<Box<[u32]>>,
    pub rows: Vec<Row>,
}

impl Listing {
    /// Adds another listing of the same play, whose forms get the next numbers.
    pub fn append(&mut self, mut other: Listing) {
        let offset = self.forms.len() as u32;
        let lists = other.forms.iter_mut().chain(other.rows.iter_mut().map(|row| &mut row.numbers));
        lists.flatten().for_each(|number| *number += offset);
        self.small = other.small;
        self.forms.append(&mut other.forms);
        self.rows.append(&mut other.rows);
    }
}
