//! The choice of few rows from a graph of ways.

use super::support::graph;
use crate::position::pulse::Pulse;
use crate::proof::{Graph, cover};
use fastrand::Rng;

const ROWS: u32 = 9;

/// The rows that are chosen, a bit for each. That of the claims is set.
fn chosen(graph: &Graph) -> Option<u32> {
    let needed = cover::smallest(graph, &mut Rng::with_seed(1), &mut Pulse::default())?;
    let bits = (1..).zip(needed).map(|(row, is)| u32::from(is) << row);
    Some(1 | bits.sum::<u32>())
}

fn is_proof(graph: &Graph, rows: u32) -> bool {
    let has = |row: &u32| rows >> row & 1 == 1;
    let is_met = |need| graph.each_way(need).any(|way| way.iter().all(has));
    let holds = |row: u32| graph.needs(row as usize).all(is_met);
    has(&0) && (0..ROWS).filter(has).all(holds)
}

/// A row rests only on later ones. Some needs have no way, and some are those of an earlier row.
fn random_graph(random: &mut Rng) -> Graph {
    let mut graph = Graph::default();
    let mut lowest_needs = Vec::new();
    for row in 0..ROWS - 2 {
        for _ in 0..random.usize(0..4) {
            let is_lowest = random.u32(0..4) == 0;
            let first = if is_lowest { ROWS - 2 } else { row + 1 };
            let mut ways = Vec::new();
            for _ in 0..[0, 1, 1, 2, 2, 2, 3, 3][random.usize(0..8)] {
                let members = 0..random.usize(1..3);
                ways.push(members.map(|_| random.u32(first..ROWS)).collect());
            }
            let ways = graph.add_ways(&ways);
            graph.add_need(ways);
            lowest_needs.extend(is_lowest.then_some(ways));
        }
        if let Some(&shared) = random.choice(&lowest_needs) {
            graph.add_need(shared);
        }
        graph.end_row();
    }
    graph.end_row();
    graph.end_row();
    graph
}

#[test]
fn a_row_that_is_there_anyway_meets_a_need_before_a_cheaper_one() {
    let graph = graph(&[
        &[&[&[1]], &[&[2], &[3]]],
        &[&[&[3, 4], &[3, 5]]],
        &[],
        &[&[&[5]]],
        &[],
        &[],
    ]);
    assert_eq!(chosen(&graph), Some(0b10_1011));
}

#[test]
fn the_choice_is_a_proof_whenever_there_is_one_and_nearly_always_the_smallest() {
    let mut random = Rng::with_seed(7);
    let (mut provable, mut smallest) = (0, 0);
    for _ in 0..1000 {
        let graph = random_graph(&mut random);
        let proofs = (0..1 << ROWS).filter(|&rows| is_proof(&graph, rows));
        let least = proofs.map(u32::count_ones).min();
        let rows = chosen(&graph);
        assert_eq!(rows.is_some(), least.is_some());
        if let Some(rows) = rows {
            assert!(is_proof(&graph, rows));
            provable += 1;
            smallest += u32::from(Some(rows.count_ones()) == least);
        }
    }
    assert!((300..900).contains(&provable), "{provable}");
    assert!(smallest * 100 >= provable * 98, "{smallest} of {provable}");
}
