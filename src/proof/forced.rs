//! The rows that every proof in a graph has, and what is left to choose once they are taken.
//!
//! Most needs are met by such rows, so the rest is a far smaller graph.

use super::agenda::RowId;
use super::graph::{Graph, Way};
use std::collections::HashSet;

/// For each row, whether the claims rest on it whichever ways are chosen.
pub fn forced_rows(graph: &Graph) -> Vec<bool> {
    let mut is_forced = vec![false; graph.row_count()];
    is_forced[0] = true;
    let mut waiting = vec![0];
    while let Some(row) = waiting.pop() {
        for need in graph.needs(row) {
            for member in in_every_way(graph, need) {
                if !std::mem::replace(&mut is_forced[member], true) {
                    waiting.push(member);
                }
            }
        }
    }
    is_forced
}

/// The rows without which a need cannot be met.
fn in_every_way(graph: &Graph, need: usize) -> impl Iterator<Item = usize> {
    let mut ways = graph.each_way(need);
    let first = ways.next().unwrap_or_default();
    let is_in_others = move |row: &&RowId| ways.clone().all(|way| way.contains(row));
    first.iter().filter(is_in_others).map(|&row| row as usize)
}

/// The graph in which the forced rows cost nothing, and the claims have their needs. Every row
/// keeps its number.
pub fn rest(graph: &Graph, is_forced: &[bool]) -> Graph {
    let mut rest = Graph::default();
    let rows = 0..graph.row_count();

    // Many forced rows have an option in common, which need be answered only once.
    let mut seen = HashSet::new();
    for row in rows.clone().filter(|&row| is_forced[row]) {
        for need in open_needs(graph, row, is_forced) {
            if seen.insert(graph.ways(need)) {
                rest.add_need_with(&unforced_ways(graph, need, is_forced));
            }
        }
    }
    rest.end_row();

    for row in rows.skip(1) {
        if !is_forced[row] {
            for need in open_needs(graph, row, is_forced) {
                rest.add_need_with(&unforced_ways(graph, need, is_forced));
            }
        }
        rest.end_row();
    }
    rest
}

/// The needs of a row that the forced rows do not meet.
fn open_needs(graph: &Graph, row: usize, is_forced: &[bool]) -> impl Iterator<Item = usize> {
    let is_met = move |way: &[RowId]| way.iter().all(|&row| is_forced[row as usize]);
    let is_open = move |&need: &usize| !graph.each_way(need).any(is_met);
    graph.needs(row).filter(is_open)
}

/// What each way of a need would add to the forced rows.
fn unforced_ways(graph: &Graph, need: usize, is_forced: &[bool]) -> Vec<Way> {
    let is_new = |row: &RowId| !is_forced[*row as usize];
    let added = |way: &[RowId]| way.iter().copied().filter(is_new).collect();
    graph.each_way(need).map(added).collect()
}
