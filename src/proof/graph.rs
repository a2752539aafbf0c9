//! Rows, what each one needs, and the ways to meet each need.

use super::agenda::RowId;
use smallvec::SmallVec;
use std::ops::Range;

/// Rows that together answer one move.
pub type Way = SmallVec<[RowId; 4]>;

/// Row 0 stands for the claims.
#[derive(Default)]
pub struct Graph {
    /// The needs of each row.
    pub rows: Vec<Range<usize>>,
    /// The ways of each need.
    pub needs: Vec<Range<usize>>,
    pub ways: Vec<Way>,
}

impl Graph {
    /// Adds a need to the open row. One that a way meets without any row is no need.
    pub(super) fn add_need(&mut self, ways: Vec<Way>) {
        if ways.iter().any(Way::is_empty) {
            return;
        }
        let first = self.ways.len();
        self.ways.extend(ways);
        self.needs.push(first..self.ways.len());
    }

    /// Ends the needs of the open row, and opens the next.
    pub(super) fn end_row(&mut self) {
        let first = self.rows.last().map_or(0, |needs| needs.end);
        self.rows.push(first..self.needs.len());
    }
}
