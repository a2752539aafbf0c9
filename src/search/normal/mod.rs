//! Normal play: `rule` gives the search its nodes, `cousins` helps to guess their values, and
//! `lookup` shows its rows to a walk.

pub mod cousins;
pub mod folded;
mod lookup;
mod rule;

pub use rule::NormalRule;

use super::rounds::Search;
use super::{Pick, Prove, Proved, SolveError, picked};
use crate::checker::{Nimber, Outcome, Play};
use crate::notation::goal::Goal;
use crate::position::hashing::KeySet;
use crate::position::land::Land;
use crate::position::pairs::unpaired;
use crate::proof::{Cheapest, Every, Gaps, Walk};
use crate::table::Table;
use lookup::Nimbers;
use std::slice;
use std::sync::Arc;

/// The lands, smallest first, without those that cancel in pairs.
fn unpaired_lands(lands: &[Land]) -> Vec<Land> {
    let mut lands = lands.to_vec();
    lands.sort_by_key(|land| (land.lives, land.key()));
    unpaired(lands, Land::eq).into_vec()
}

impl Prove for Search<NormalRule> {
    fn prove(
        &mut self,
        lands: &[Land],
        goal: Goal,
        earlier: Arc<KeySet>,
    ) -> Result<Proved, SolveError> {
        let mut listed = unpaired_lands(lands);
        // The winner needs no nimber for the largest land, only whether it matches the others.
        let mut open = listed.pop_if(|_| goal == Goal::Winner);
        let mut xor = 0;
        for land in &listed {
            xor ^= self.nimber(land)?;
        }
        if let Some(land) = &open
            && self.has_nimber(land, xor)?
        {
            listed.extend(open.take());
        }
        let result = match (goal, &open) {
            (Goal::Nimber, _) => Outcome::Nimber(Nimber(xor)),
            (Goal::Winner, Some(_)) => Outcome::First,
            (Goal::Winner, None) => Outcome::Second,
        };

        let gaps = Gaps::Fill(Nimbers::search_for, SolveError::Inconsistent);
        let mut walk = Walk::new(Nimbers(self), Cheapest::default(), gaps).beside(earlier);
        let listed = walk.lookup.sum_of(&listed);
        walk.claim_value(listed);
        if let Some(land) = open {
            let open = walk.lookup.sum_of(&[land]);
            walk.claim_miss(open, xor)?;
        }
        let rows = Nimbers::rows_of(&mut walk)?;
        let keys = walk.into_keys();
        Ok(Proved { result, rows, keys })
    }

    fn prove_by(
        &mut self,
        results: &[(&[Land], Outcome)],
        pick: &mut Pick,
    ) -> Result<Table, SolveError> {
        let gaps = Gaps::Fail(SolveError::Inconsistent);
        let mut walk = Walk::new(Nimbers(self), Every::new(Play::Normal), gaps);
        for &(lands, result) in results {
            let start = walk.lookup.sum_of(&unpaired_lands(lands));
            walk.claim(start, result)?;
        }
        let rows = Nimbers::rows_of(&mut walk)?;
        Ok(picked(&rows, pick(&walk.choice.graph)?))
    }
}

impl Search<NormalRule> {
    fn search_couple(&mut self, land: &Land, heap: u32) -> Result<bool, SolveError> {
        self.is_lost(&|rule| Ok(rule.couple(land.clone(), heap)))
    }

    fn has_nimber(&mut self, land: &Land, nimber: u32) -> Result<bool, SolveError> {
        match self.tables.row(land.key()) {
            Some(known) => Ok(known == nimber),
            None => self.work_up_to(slice::from_ref(land), &|rule, lands| {
                Ok(rule.couple(lands[0].clone(), nimber))
            }),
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
