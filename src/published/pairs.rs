//! The rows that a database lacks for a check that does not cancel pairs, such as GLOP's.

use super::database::Database;
use super::lookup::{BySameness, Met, Pairs};
use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::{Claim, Fault, Outcome};
use crate::proof::{Gaps, Postponing, Sum, Walk};

impl Database {
    /// The unlisted lands on whose cancelling the claim rests, or a row from `first_row` on. The
    /// rows must hold, and prove the claim.
    pub fn cancelled_lands(&self, claim: &Claim, first_row: usize) -> Result<Vec<Land>, Fault> {
        let steps = &Steps::new(u64::MAX);
        let lookup = BySameness::new(self, Pairs::Stay, steps);
        let mut walk = Walk::new(lookup, Postponing, Gaps::PassOver);

        // Another check may answer a move by any row, so all must do without pairs.
        for index in 0..self.lines.len() {
            walk.start_from(&[walk.lookup.row(index)]);
        }
        let (mut parts, open) = walk.lookup.read(Land::read(&claim.position, steps)?)?;
        parts.extend(open);
        let start = Sum { step: (), parts };
        match claim.result {
            Outcome::First => walk.claim_miss(start, 0)?,
            Outcome::Second | Outcome::Nimber(_) => walk.claim_value(start),
        }

        let mut cancelled = Vec::new();
        while let Some(met) = walk.next_row() {
            match met {
                Met::Row { index, .. } if index >= first_row => walk.support(&met)?,
                Met::Pair { land, .. } => cancelled.push(land),
                Met::Row { .. } | Met::Open(_) => {}
            }
        }
        Ok(cancelled)
    }
}
