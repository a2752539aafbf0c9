//! Rows, what each one needs, and the ways to meet each need.

use crate::position::hashing::{Key, KeyMap};
use smallvec::SmallVec;
use std::ops::Range;

pub type RowId = u32;
/// Rows that together answer one move.
pub type Way = SmallVec<[RowId; 4]>;

/// Row 0 stands for the claim.
#[derive(Default)]
pub struct Graph {
    /// The needs of each row.
    pub rows: Vec<Range<usize>>,
    /// The ways of each need.
    pub needs: Vec<Range<usize>>,
    pub ways: Vec<Way>,
}

/// Builds a graph row by row, in the order in which the rows are first named.
pub struct Builder<N> {
    graph: Graph,
    ids: KeyMap<RowId>,
    waiting: std::collections::VecDeque<N>,
}

impl<N> Builder<N> {
    /// The needs that are added first are those of the claim.
    pub fn new() -> Builder<N> {
        Builder { graph: Graph::default(), ids: KeyMap::default(), waiting: Default::default() }
    }

    pub fn known(&self, key: Key) -> Option<RowId> {
        self.ids.get(&key).copied()
    }

    pub fn name(&mut self, key: Key, node: N) -> RowId {
        let next = self.ids.len() as RowId + 1;
        *self.ids.entry(key).or_insert_with(|| {
            self.waiting.push_back(node);
            next
        })
    }

    /// A need that one way meets without any row is no need.
    pub fn need(&mut self, ways: Vec<Way>) {
        if !ways.iter().any(Way::is_empty) {
            let first = self.graph.ways.len();
            self.graph.ways.extend(ways);
            self.graph.needs.push(first..self.graph.ways.len());
        }
    }

    /// Ends the needs of one row, and gives the next row whose needs are to be added.
    pub fn next_row(&mut self) -> Option<N> {
        let first = self.graph.rows.last().map_or(0, |needs| needs.end);
        self.graph.rows.push(first..self.graph.needs.len());
        self.waiting.pop_front()
    }

    pub fn finish(self) -> Graph {
        self.graph
    }
}
