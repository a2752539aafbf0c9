//! A pool of misère play.

use super::states::{ByState, Met, size_of_lands};
use super::{Pool, parts_needed};
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::rules::misere::listed::ListedStates;
use crate::checker::rules::misere::states::Sum;
use crate::checker::{Claim, Fault, Limit, Lives, Nimber, Outcome};
use crate::proof::{Cheapest, Gaps, Lookup, Walk};
use crate::table::Table;

pub struct LostStates<G> {
    listed: ListedStates<G>,
    /// The forms and rows that are listed, with the same numbers.
    table: Table,
}

impl<G: Game> LostStates<G> {
    pub fn new(small: Lives) -> Result<LostStates<G>, Fault> {
        Ok(LostStates {
            listed: ListedStates::new(small, &[], &Steps::new(u64::MAX))?,
            table: Table::with_forms(Some(small), Vec::new()),
        })
    }

    fn lookup<'a>(&'a self, steps: &'a Steps) -> ByState<'a, G> {
        ByState::new(&self.listed, &self.table, steps)
    }

    fn with_heap(&self, lands: &[G], heap: Nimber, steps: &Steps) -> Result<Sum<G>, Fault> {
        let heap = self.listed.rewriter.forms().heap(heap, steps)?;
        Ok(Sum {
            lands: lands.to_vec(),
            forms: vec![heap],
        })
    }

    fn is_shown_lost(&self, lands: &[G], heap: Nimber, steps: &Steps) -> Result<bool, Fault> {
        let sum = self.with_heap(lands, heap, steps)?;
        Ok(self.listed.shown_lost(sum, steps)?.is_some())
    }
}

impl<G: Game> Pool for LostStates<G> {
    fn add(&mut self, table: &Table, steps: &Steps) -> Result<(), Fault> {
        let first_form = self.table.forms().len() as u32;
        let renumbered = |numbers: &[u32]| {
            let numbers = numbers
                .iter()
                .map(|number| number.saturating_add(first_form));
            Box::<[u32]>::from_iter(numbers)
        };
        for options in table.forms().map(renumbered) {
            self.listed.define_form(&options, steps)?;
            self.table.push_form(options);
        }
        for (position, forms) in table.lines() {
            let forms = renumbered(forms);
            self.listed
                .add_row(self.table.len(), position, &forms, steps)?;
            self.table.push_line(position, forms);
        }
        Ok(())
    }

    fn nimber(&self, position: &str, steps: &Steps) -> Result<Option<Nimber>, Fault> {
        let lands = G::read(position, steps)?;
        let large = lands
            .iter()
            .filter(|land| self.listed.rewriter.is_large(land));
        if self.listed.rows.numbers(large, steps)?.is_none() {
            return Ok(None);
        }
        // The value of a game is at most one more than the length of its longest play.
        let most = Limit::Nimber.most().min(size_of_lands(&lands).0 + 1);
        for heap in (0..=most).map(Nimber) {
            if self.is_shown_lost(&lands, heap, steps)? {
                return Ok(Some(heap));
            }
        }
        Ok(None)
    }

    fn winner(&self, position: &str, steps: &Steps) -> Result<Option<Outcome>, Fault> {
        let lands = G::read(position, steps)?;
        if self.is_shown_lost(&lands, Nimber(0), steps)? {
            return Ok(Some(Outcome::Second));
        }
        let mut lookup = self.lookup(steps);
        let sum = lookup.sum_of(self.with_heap(&lands, Nimber(0), steps)?)?;
        // A state that is evaluated, and not as lost, is won.
        let mut is_won = sum.parts.is_empty();
        if let [open] = &sum.parts[..] {
            lookup.answers(open, 0, |_| {
                is_won = true;
                true
            })?;
        }
        Ok(is_won.then_some(Outcome::First))
    }

    fn cut(&self, claims: &[Claim], steps: &Steps) -> Result<Table, Fault> {
        let walk = Walk::new(self.lookup(steps), Cheapest::default(), Gaps::PassOver);
        let parts = parts_needed(walk, claims, |lookup, claim| {
            let lands = G::read(&claim.position, steps)?;
            lookup.sum_of(self.with_heap(&lands, claim.result.heap(), steps)?)
        })?;
        let line = |part: Met<G>| match part {
            Met::Row { index, .. } => Some(self.table.line(index)),
            Met::Open { .. } => None,
        };
        let rows = self.table.with_lines(parts.into_iter().filter_map(line));
        Ok(rows.with_needed_forms())
    }
}
