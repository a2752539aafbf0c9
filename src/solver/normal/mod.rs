//! Normal play: `rule` gives the search its nodes, and `cut` picks the rows that a claim needs.

mod answers;
mod cut;
mod rule;

pub use rule::NormalRule;

use super::search::Search;
use super::{Goal, Prove, SolveError};
use crate::certificate::Listing;
use crate::checker::{Nimber, Outcome};
use crate::position::land::Land;

/// The lands, smallest first, without those that cancel in pairs.
fn unpaired_lands(mut lands: Vec<Land>) -> Vec<Land> {
    lands.sort_by_key(|land| (land.lives, land.key()));
    let mut unpaired: Vec<Land> = Vec::new();
    for land in lands {
        if unpaired.pop_if(|last| *last == land).is_none() {
            unpaired.push(land);
        }
    }
    unpaired
}

impl Prove for Search<NormalRule> {
    fn prove(&mut self, lands: Vec<Land>, goal: Goal) -> Result<(Outcome, Listing), SolveError> {
        let mut unpaired = unpaired_lands(lands);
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
        let result = match (goal, &open) {
            (Goal::Nimber, _) => Outcome::Nimber(Nimber(xor)),
            (Goal::Winner, Some(_)) => Outcome::First,
            (Goal::Winner, None) => Outcome::Second,
        };
        let rows = self.cut(&unpaired, open.as_ref().map(|land| (land, xor)))?;
        Ok((result, Listing { rows, ..Listing::default() }))
    }
}

impl Search<NormalRule> {
    fn search_couple(&mut self, land: &Land, heap: u32) -> Result<bool, SolveError> {
        self.is_lost(&|rule| Ok(rule.couple(land.clone(), heap)))
    }

    fn has_nimber(&mut self, land: &Land, nimber: u32) -> Result<bool, SolveError> {
        match self.tables.row(land.key()) {
            Some(known) => Ok(known == nimber),
            None => self.search_couple(land, nimber),
        }
    }

    fn nimber(&mut self, land: &Land) -> Result<u32, SolveError> {
        let mut nimber = 0;
        while !self.has_nimber(land, nimber)? {
            nimber += 1;
        }
        Ok(nimber)
    }
}
