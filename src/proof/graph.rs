//! Rows, what each one needs, and the ways to meet each need.
//!
//! A proof of millions of rows has tens of millions of needs. So all is kept in flat lists, and
//! needs that have the same ways can share them.

use super::agenda::RowId;
use smallvec::SmallVec;
use std::ops::Range;

/// Rows that together answer one move.
pub type Way = SmallVec<[RowId; 4]>;

/// Ways that were added to a graph together.
#[derive(Clone, Copy)]
pub struct Ways {
    start: u32,
    end: u32,
}

impl Ways {
    fn numbers(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Rows, needs and ways each go by their numbers. Row 0 stands for the claims.
#[derive(Default)]
pub struct Graph {
    /// Where the needs of each row end.
    row_ends: Vec<u32>,
    needs: Vec<Ways>,
    /// Where the members of each way end.
    way_ends: Vec<u32>,
    members: Vec<RowId>,
}

/// The places in a flat list of the run with this number, from the ends of all runs.
fn run(ends: &[u32], number: usize) -> Range<usize> {
    let start = number.checked_sub(1).map_or(0, |before| ends[before]);
    start as usize..ends[number] as usize
}

fn length<T>(list: &[T]) -> u32 {
    u32::try_from(list.len()).expect("a graph has fewer than 2^32 needs, ways and members")
}

impl Graph {
    pub fn row_count(&self) -> usize {
        self.row_ends.len()
    }

    pub fn need_count(&self) -> usize {
        self.needs.len()
    }

    pub fn needs(&self, row: usize) -> Range<usize> {
        run(&self.row_ends, row)
    }

    /// The numbers of the ways of a need.
    pub fn ways(&self, need: usize) -> Range<usize> {
        self.needs[need].numbers()
    }

    pub fn way(&self, way: usize) -> &[RowId] {
        &self.members[run(&self.way_ends, way)]
    }

    /// The rows of each way of a need.
    pub fn each_way(&self, need: usize) -> impl Iterator<Item = &[RowId]> + Clone {
        self.each_of(self.needs[need])
    }

    pub(super) fn each_of(&self, ways: Ways) -> impl Iterator<Item = &[RowId]> + Clone {
        ways.numbers().map(|way| self.way(way))
    }

    /// Stores ways, for any number of needs to name.
    pub fn add_ways(&mut self, ways: &[Way]) -> Ways {
        let start = length(&self.way_ends);
        for way in ways {
            self.members.extend_from_slice(way);
            self.way_ends.push(length(&self.members));
        }
        let end = length(&self.way_ends);
        Ways { start, end }
    }

    /// Adds a need to the open row. One that a way meets without any row is no need.
    pub fn add_need(&mut self, ways: Ways) {
        let is_free = self.each_of(ways).any(<[RowId]>::is_empty);
        if !is_free {
            self.needs.push(ways);
        }
    }

    /// The same, for ways that no other need has.
    pub fn add_need_with(&mut self, ways: &[Way]) {
        let is_free = ways.iter().any(Way::is_empty);
        if !is_free {
            let ways = self.add_ways(ways);
            self.needs.push(ways);
        }
    }

    /// Ends the needs of the open row, and opens the next.
    pub fn end_row(&mut self) {
        self.row_ends.push(length(&self.needs));
    }
}
