//! Cuts out of a database the rows that one claim needs.
//!
//! It passes over any gap: the rows that it picks are examined afterwards.

use super::database::Database;
use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::{Fault, Nimber, Outcome};
use crate::cut::lands::{BySameness, Met, Pairs};
use crate::notation::goal::Goal;
use crate::proof::{Gaps, Lookup, Postponing, Walk};

pub struct Extract {
    /// What the rows would prove if they hold; `None` if the database does not say.
    pub result: Option<Outcome>,
    pub rows: Vec<usize>,
}

impl Database {
    pub fn extract(&self, position: &str, goal: Goal, steps: &Steps) -> Result<Extract, Fault> {
        let lookup = BySameness::new(&self.listed, Pairs::CancelUnlisted, steps);
        let mut walk = Walk::new(lookup, Postponing, Gaps::PassOver);
        let (listed, open) = walk.lookup.read(&Land::read(position, steps)?)?;
        let xor = walk.lookup.value_of_all(&listed).ok_or(Fault::NotARow)?;
        walk.start_from(&listed);
        let result = match (&open[..], goal) {
            ([], Goal::Nimber) => Some(Outcome::Nimber(Nimber(xor))),
            ([], Goal::Winner) => Some(Outcome::Nimber(Nimber(xor)).winner()),
            ([open], Goal::Winner) => walk.reach(open, xor)?.then_some(Outcome::First),
            _ => {
                return Ok(Extract {
                    result: None,
                    rows: Vec::new(),
                });
            }
        };

        let mut rows = Vec::new();
        while let Some(met @ Met::Row { index, .. }) = walk.next_row() {
            rows.push(index);
            match walk.support(&met) {
                Ok(()) | Err(Fault::Limit(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        rows.sort_unstable();
        Ok(Extract { result, rows })
    }
}
