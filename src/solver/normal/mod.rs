//! Normal play: `rule` gives the search its nodes, and `cut` picks the rows that a claim needs.

mod cut;
mod rule;

pub use rule::NormalRule;

use super::search::Search;
use super::{Goal, SolveError};
use crate::checker::file::Row;
use crate::checker::{Nimber, Outcome};
use crate::position::land::Land;
use rule::Couple;

impl Search<NormalRule> {
    /// The result of a sum of lands, and the rows that prove it.
    pub fn solve(
        &mut self,
        mut lands: Vec<Land>,
        goal: Goal,
    ) -> Result<(Outcome, Vec<Row>), SolveError> {
        lands.sort_by_key(|land| (land.lives, land.key()));
        let mut unpaired: Vec<Land> = Vec::new();
        for land in lands {
            if unpaired.pop_if(|last| *last == land).is_none() {
                unpaired.push(land);
            }
        }
        // The winner needs no nimber for the largest land, only whether it matches the others.
        let (mut xor, mut open) = (0, unpaired.pop_if(|_| goal == Goal::Winner));
        for land in &unpaired {
            xor ^= self.nimber(land)?;
        }
        if let Some(land) = &open
            && self.has_nimber(land, xor)?
        {
            unpaired.extend(open.take());
        }
        let outcome = match (goal, &open) {
            (Goal::Nimber, _) => Outcome::Nimber(Nimber(xor)),
            (Goal::Winner, Some(_)) => Outcome::First,
            (Goal::Winner, None) => Outcome::Second,
        };
        Ok((outcome, self.cut(&unpaired, open.as_ref().map(|land| (land, xor)))?))
    }

    fn couple(&mut self, land: &Land, heap: u32) -> Couple {
        Couple { part: self.worker.rule.game.part(land), land: land.clone(), heap }
    }

    fn has_nimber(&mut self, land: &Land, nimber: u32) -> Result<bool, SolveError> {
        if let Some(known) = self.tables.row(land.key()) {
            return Ok(known == nimber);
        }
        let couple = self.couple(land, nimber);
        self.is_lost(&couple)
    }

    fn nimber(&mut self, land: &Land) -> Result<u32, SolveError> {
        let mut nimber = 0;
        while !self.has_nimber(land, nimber)? {
            nimber += 1;
        }
        Ok(nimber)
    }
}
