//! The rows that a database lacks for a check that does not cancel pairs, such as GLOP's.

use super::database::Database;
use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::{Claim, Fault};
use crate::cut::lands::{BySameness, Met, Pairs};
use crate::proof::{Gaps, Postponing, Walk};

impl Database {
    /// The unlisted lands on whose cancelling the claims rest, or a row from `first_row` on. The
    /// rows must hold, and prove the claims.
    pub fn cancelled_lands(&self, claims: &[Claim], first_row: usize) -> Result<Vec<Land>, Fault> {
        let steps = &Steps::new(u64::MAX);
        let lookup = BySameness::new(&self.listed, Pairs::Stay, steps);
        let mut walk = Walk::new(lookup, Postponing, Gaps::PassOver);

        // Another check may answer a move by any row, so all must do without pairs.
        for index in 0..self.lines.len() {
            walk.start_from(&[Met::Row { index, cost: 0.0 }]);
        }
        for claim in claims {
            let start = walk.lookup.sum_of(&Land::read(&claim.position, steps)?)?;
            walk.claim(start, claim.result)?;
        }

        let mut cancelled = Vec::new();
        while let Some(met) = walk.next_row() {
            match met {
                Met::Row { index, .. } if index >= first_row => walk.support(&met)?,
                Met::Pair { land, .. } => cancelled.push(Land::clone(&land)),
                Met::Row { .. } | Met::Open { .. } => {}
            }
        }
        Ok(cancelled)
    }
}
