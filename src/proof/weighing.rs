//! What each row of a graph is worth to a search: what it costs alone, and whether a search that
//! always took the cheapest answer would use it.

use super::Graph;
use super::agenda::RowId;

/// Of the ways of a need, only so many of the cheapest are compared in full.
const COMPARED: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Worth {
    /// How many rows its own proof has. `None` if the graph holds no proof of it.
    pub cost: Option<u32>,
    /// How many of the claims use it.
    pub used: u32,
}

/// The worth of each row after the claims.
pub fn weigh(graph: &Graph) -> Vec<Worth> {
    let mut proofs = Proofs {
        graph,
        of_rows: vec![None; graph.row_count()],
        holder: vec![0; graph.row_count()],
    };
    for row in 1..graph.row_count() {
        proofs.prove(row as RowId);
    }
    let cost = |proof: &Option<Proof>| Some(proof.as_ref()?.as_ref()?.len() as u32);
    let mut worths = Vec::from_iter(proofs.of_rows.iter().map(|proof| Worth {
        cost: cost(proof),
        used: 0,
    }));
    drop(proofs);

    for claim in graph.needs(0) {
        let mut is_used = vec![false; graph.row_count()];
        meet_cheaply(graph, claim, &worths, &mut is_used);
        for (worth, is_used) in worths.iter_mut().zip(is_used) {
            worth.used += u32::from(is_used);
        }
    }
    worths.split_off(1)
}

/// Meets a need as a search would that knew every cost: by rows that it has, or else the cheapest.
fn meet_cheaply(graph: &Graph, need: usize, worths: &[Worth], is_used: &mut [bool]) {
    let added = |row: &RowId| match is_used[*row as usize] {
        true => Some(0),
        false => worths[*row as usize].cost,
    };
    let ways = graph.each_way(need);
    let priced = ways.filter_map(|way| Some((way.iter().map(added).sum::<Option<u32>>()?, way)));
    let Some((_, way)) = priced.min_by_key(|&(price, _)| price) else {
        return;
    };
    for &row in way {
        if !std::mem::replace(&mut is_used[row as usize], true) {
            for need in graph.needs(row as usize) {
                meet_cheaply(graph, need, worths, is_used);
            }
        }
    }
}

/// A row and all that it rests on, or `None` if a need has no way.
type Proof = Option<Box<[RowId]>>;

/// A proof of each row, put together from those of the rows below it.
struct Proofs<'a> {
    graph: &'a Graph,
    of_rows: Vec<Option<Proof>>,
    /// For each row, the last row whose proof has taken it in.
    holder: Vec<RowId>,
}

impl Proofs<'_> {
    fn of(&self, row: RowId) -> Option<&[RowId]> {
        self.of_rows[row as usize].as_ref()?.as_deref()
    }

    fn prove(&mut self, row: RowId) {
        if self.of_rows[row as usize].is_some() {
            return;
        }
        let graph = self.graph;
        for need in graph.needs(row as usize) {
            for &below in graph.each_way(need).flatten() {
                self.prove(below);
            }
        }
        self.of_rows[row as usize] = Some(self.put_together(row));
    }

    /// The ways of a need that have proofs, with the sizes of those, from the smallest up.
    fn ranked(&self, need: usize) -> Vec<(usize, usize)> {
        let size = |way: usize| {
            let sizes = self
                .graph
                .way(way)
                .iter()
                .map(|&row| Some(self.of(row)?.len()));
            Some((sizes.sum::<Option<usize>>()?, way))
        };
        let mut ranked = Vec::from_iter(self.graph.ways(need).filter_map(size));
        ranked.sort_unstable();
        ranked
    }

    fn put_together(&mut self, row: RowId) -> Proof {
        let graph = self.graph;
        let needs = graph.needs(row as usize);
        let mut needs = Vec::from_iter(needs.map(|need| self.ranked(need)));
        // The rows of the dearest needs often meet the others.
        needs.sort_unstable_by_key(|ways| std::cmp::Reverse(ways.first().copied()));

        let mut proof = vec![row];
        for ways in needs {
            let is_new = |other: &&RowId| self.holder[**other as usize] != row;
            let is_met = |&(_, way): &(usize, usize)| graph.way(way).iter().find(is_new).is_none();
            if ways.iter().any(is_met) {
                continue;
            }
            let new_rows = |way: usize| {
                let tops = graph.way(way).iter().filter(is_new);
                tops.flat_map(|&top| self.of(top).unwrap_or_default())
                    .filter(is_new)
            };
            let compared = ways.iter().take(COMPARED).map(|&(_, way)| way);
            let best = compared.min_by_key(|&way| new_rows(way).count())?;
            for other in Vec::from_iter(new_rows(best).copied()) {
                if std::mem::replace(&mut self.holder[other as usize], row) != row {
                    proof.push(other);
                }
            }
        }
        Some(proof.into())
    }
}
