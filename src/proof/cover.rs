//! Picks one way for each need of each row that is used, so that few rows are used.
//!
//! The `forced` rows are taken first. Every other row gets a price: its own 1 and the cheapest way
//! of each need, shared among its users. Then each used row in turn is banned, its users choose
//! again, and the change stays unless the table has grown.

use super::agenda::RowId;
use super::{Graph, forced};
use crate::position::pulse::{Interruption, Pulse};
use fastrand::Rng;

const PRICINGS: usize = 12;
const MOST_PASSES: usize = 60;

struct Cover<'a> {
    graph: &'a Graph,
    prices: Vec<f32>,
    /// How many chosen ways hold each row.
    uses: Vec<u32>,
    /// The way chosen for each need of a used row.
    chosen: Vec<usize>,
    size: usize,
    /// What is needed to undo a trial: rows with their earlier uses, and needs with their earlier
    /// ways.
    old_uses: Vec<(RowId, u32)>,
    old_ways: Vec<(usize, usize)>,
}

/// For each row after the claim, whether it is needed. `None` if the rows do not prove the claim.
/// An interruption leaves the best choice so far.
pub fn smallest(graph: &Graph, random: &mut Rng, pulse: &mut Pulse) -> Option<Vec<bool>> {
    let is_forced = forced::forced_rows(graph);
    let uses = uses_in_smallest(&forced::rest(graph, &is_forced), random, pulse)?;
    let is_needed = |row: usize| is_forced[row] || uses[row] > 0;
    Some((1..graph.row_count()).map(is_needed).collect())
}

/// How many of the chosen ways hold each row.
fn uses_in_smallest(graph: &Graph, random: &mut Rng, pulse: &mut Pulse) -> Option<Vec<u32>> {
    // For each row, the needs that could use it, each with its own row.
    let mut users = vec![Vec::new(); graph.row_count()];
    for row in 0..graph.row_count() {
        for need in graph.needs(row) {
            for &used in graph.each_way(need).flatten() {
                if users[used as usize].last() != Some(&(row, need)) {
                    users[used as usize].push((row, need));
                }
            }
        }
    }
    let mut shares: Vec<f32> = users
        .iter()
        .map(|users| (users.len() as f32).sqrt().max(1.0))
        .collect();
    let mut best: Option<Cover> = None;
    for _ in 0..PRICINGS {
        let mut cover = Cover::new(graph, &shares, random)?;
        let passed = cover.pass(&users, random, pulse);
        shares
            .iter_mut()
            .zip(&cover.uses)
            .for_each(|(share, &uses)| *share = (*share + uses.max(1) as f32) / 2.0);
        best = best.filter(|best| best.size < cover.size).or(Some(cover));
        if passed.is_err() {
            break;
        }
    }
    let (mut cover, mut idle) = (best?, 0);
    for _ in 0..MOST_PASSES {
        let before = cover.size;
        let passed = cover.pass(&users, random, pulse);
        idle = if cover.size < before { 0 } else { idle + 1 };
        if idle == 4 || passed.is_err() {
            break;
        }
    }
    Some(cover.uses)
}

/// Infinite for a row that the known rows do not support. A price is never negative.
fn price(graph: &Graph, row: usize, shares: &[f32], prices: &mut [f32]) -> f32 {
    if prices[row] < 0.0 {
        let mut total = 1.0;
        for need in graph.needs(row) {
            let of_way = |way: &[RowId]| {
                way.iter()
                    .map(|&row| price(graph, row as usize, shares, prices))
                    .sum()
            };
            total += graph
                .each_way(need)
                .map(of_way)
                .fold(f32::INFINITY, f32::min);
        }
        prices[row] = if total.is_finite() {
            (total / shares[row]).min(1e20)
        } else {
            total
        };
    }
    prices[row]
}

impl<'a> Cover<'a> {
    fn new(graph: &'a Graph, shares: &[f32], random: &mut Rng) -> Option<Cover<'a>> {
        let mut prices = vec![-1.0; graph.row_count()];
        price(graph, 0, shares, &mut prices);
        let (uses, chosen) = (vec![0; graph.row_count()], vec![0; graph.need_count()]);
        let mut cover = Cover {
            graph,
            prices,
            uses,
            chosen,
            size: 0,
            old_uses: Vec::new(),
            old_ways: Vec::new(),
        };
        cover.take(0, usize::MAX, random).then_some(cover)
    }

    /// Uses a row once more. Fails if that takes the table past `most` rows, or a need has no way.
    fn take(&mut self, row: RowId, most: usize, random: &mut Rng) -> bool {
        self.old_uses.push((row, self.uses[row as usize]));
        self.uses[row as usize] += 1;
        if self.uses[row as usize] > 1 {
            return true;
        }
        self.size += 1;
        let mut needs = self.graph.needs(row as usize);
        self.size <= most && needs.all(|need| self.meet(need, most, random))
    }

    fn meet(&mut self, need: usize, most: usize, random: &mut Rng) -> bool {
        let mut best = (f32::INFINITY, 0);
        for way in self.graph.ways(need) {
            let members = self.graph.way(way).iter();
            let new = members.filter(|&&row| self.uses[row as usize] == 0);
            let cost = (0.001 + new.map(|&row| self.prices[row as usize]).sum::<f32>())
                * (1.0 + random.f32());
            best = if cost < best.0 { (cost, way) } else { best };
        }
        self.old_ways
            .push((need, std::mem::replace(&mut self.chosen[need], best.1)));
        if best.0.is_infinite() {
            return false;
        }
        let mut members = self.graph.way(best.1).iter();
        members.all(|&row| self.take(row, most, random))
    }

    fn release(&mut self, need: usize) {
        for &row in self.graph.way(self.chosen[need]) {
            self.let_go(row);
        }
    }

    fn let_go(&mut self, row: RowId) {
        self.old_uses.push((row, self.uses[row as usize]));
        self.uses[row as usize] -= 1;
        if self.uses[row as usize] == 0 {
            self.size -= 1;
            for need in self.graph.needs(row as usize) {
                self.release(need);
            }
        }
    }

    fn pass(
        &mut self,
        users: &[Vec<(usize, usize)>],
        random: &mut Rng,
        pulse: &mut Pulse,
    ) -> Result<(), Interruption> {
        let mut rows: Vec<usize> = (1..self.uses.len())
            .filter(|&row| self.uses[row] > 0)
            .collect();
        random.shuffle(&mut rows);
        for row in rows {
            self.try_without(row, &users[row], random);
            pulse.spend(users[row].len() + self.old_uses.len())?;
        }
        Ok(())
    }

    fn try_without(&mut self, row: usize, users: &[(usize, usize)], random: &mut Rng) {
        let holds = |way: usize| self.graph.way(way).contains(&(row as RowId));
        let users: Vec<_> = users
            .iter()
            .filter(|&&(user, need)| self.uses[user] > 0 && holds(self.chosen[need]))
            .collect();
        if users.is_empty()
            || users
                .iter()
                .any(|&&(_, need)| self.graph.ways(need).all(holds))
        {
            return;
        }
        self.old_uses.clear();
        self.old_ways.clear();
        let (size, price) = (
            self.size,
            std::mem::replace(&mut self.prices[row], f32::INFINITY),
        );
        // The users are held, so that none is dropped while one of its needs is open.
        users
            .iter()
            .for_each(|&&(user, _)| _ = self.take(user as RowId, size, random));
        users.iter().for_each(|&&(_, need)| self.release(need));
        let met = users
            .iter()
            .all(|&&(_, need)| self.meet(need, size, random));
        if met {
            users
                .iter()
                .for_each(|&&(user, _)| self.let_go(user as RowId));
        } else {
            self.old_uses
                .drain(..)
                .rev()
                .for_each(|(row, uses)| self.uses[row as usize] = uses);
            self.old_ways
                .drain(..)
                .rev()
                .for_each(|(need, way)| self.chosen[need] = way);
            self.size = size;
        }
        self.prices[row] = price;
    }
}
