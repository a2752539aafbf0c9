//! Cuts out of a database the rows that one claim needs.
//!
//! It uses the checker's moves, because other programs' rows need exact sameness to be found. It
//! passes over any gap: the rows that it picks are examined afterwards.

use super::database::Database;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::normal::one_land;
use crate::checker::sprouts::Land;
use crate::checker::table::LandTable;
use crate::checker::{Fault, Nimber, Outcome};
use crate::solver::Goal;
use std::collections::BTreeSet;

pub struct Extract {
    /// What the rows would prove if they hold; `None` if the database does not say.
    pub result: Option<Outcome>,
    pub rows: Vec<usize>,
}

struct Cutter<'a> {
    database: &'a Database,
    steps: &'a Steps,
    found: LandTable<Land, usize>,
    chosen: BTreeSet<usize>,
    waiting: Vec<usize>,
}

/// A position as rule N2 reads it, with the rows that were used.
#[derive(Default)]
struct Reading {
    xor: u32,
    rows: Vec<usize>,
    open: Vec<Land>,
}

impl Database {
    pub fn extract(&self, position: &str, goal: Goal, steps: &Steps) -> Result<Extract, Fault> {
        let (found, chosen, waiting) = Default::default();
        let mut cutter = Cutter { database: self, steps, found, chosen, waiting };
        let root = cutter.read(Land::read(position, steps)?)?;
        cutter.choose(&root.rows);
        let result = match (&root.open[..], goal) {
            ([], Goal::Nimber) => Some(Outcome::Nimber(Nimber(root.xor))),
            ([], Goal::Winner) => Some(Outcome::Nimber(Nimber(root.xor)).winner()),
            ([open], Goal::Winner) => cutter.reach(open, root.xor)?.then_some(Outcome::First),
            _ => return Ok(Extract { result: None, rows: Vec::new() }),
        };
        while let Some(row) = cutter.waiting.pop() {
            match cutter.support(row) {
                Ok(()) | Err(Fault::Limit(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(Extract { result, rows: cutter.chosen.into_iter().collect() })
    }
}

impl Cutter<'_> {
    fn choose(&mut self, rows: &[usize]) {
        self.waiting.extend(rows.iter().filter(|&&row| self.chosen.insert(row)));
    }

    fn read(&mut self, lands: Vec<Land>) -> Result<Reading, Fault> {
        let mut reading = Reading::default();
        for land in lands {
            let mut row = self.found.get(&land, self.steps)?;
            if row.is_none() {
                row = self.database.listed.find(&land, self.steps)?;
                row.map(|row| self.found.set(land.clone(), row, self.steps)).transpose()?;
            }
            let twin = |other: &Land| other.same(&land, self.steps) == Ok(true);
            if let Some(row) = row {
                reading.xor ^= self.database.listed.rows[row].1.0;
                reading.rows.push(row);
            } else if let Some(twin) = reading.open.iter().position(twin) {
                reading.open.swap_remove(twin);
            } else {
                reading.open.push(land);
            }
        }
        Ok(reading)
    }

    /// The rows of the option with this value that adds the least text to the proof, and how much.
    fn answer(&mut self, land: &Land, value: u32) -> Result<Option<(usize, Vec<usize>)>, Fault> {
        let mut best: Option<(usize, Vec<usize>)> = None;
        land.any_option(self.steps, &mut |option| {
            let Reading { xor, rows, open } = self.read(option)?;
            let new = rows.iter().filter(|row| !self.chosen.contains(row));
            let cost = new.map(|&row| self.database.listed.rows[row].0.len()).sum();
            if open.is_empty() && xor == value && best.as_ref().is_none_or(|best| cost < best.0) {
                best = Some((cost, rows));
            }
            Ok(best.as_ref().is_some_and(|best| best.0 == 0))
        })?;
        Ok(best)
    }

    fn reach(&mut self, land: &Land, value: u32) -> Result<bool, Fault> {
        Ok(self.answer(land, value)?.map(|(_, rows)| self.choose(&rows)).is_some())
    }

    fn support(&mut self, row: usize) -> Result<(), Fault> {
        let (ref text, Nimber(nimber)) = self.database.listed.rows[row];
        let land = one_land::<Land>(text, self.steps)?;
        for lower in 0..nimber {
            self.reach(&land, lower)?;
        }
        land.any_option(self.steps, &mut |option| {
            let Reading { xor, mut rows, open } = self.read(option)?;
            // A listed land needs no row here if one of its own options answers the move.
            if let (None, Some(at)) = (open.first(), rows.iter().rposition(|row| !self.chosen.contains(row))) {
                let (ref text, Nimber(own)) = self.database.listed.rows[rows[at]];
                let answer = self.answer(&one_land(text, self.steps)?, nimber ^ xor ^ own)?;
                if let Some((_, answer)) = answer.filter(|_| xor != nimber) {
                    rows.splice(at..=at, answer);
                }
            }
            self.choose(&rows);
            if let [open] = &open[..] {
                self.reach(open, nimber ^ xor)?;
            }
            Ok(false)
        })?;
        Ok(())
    }
}
