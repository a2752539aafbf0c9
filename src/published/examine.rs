//! Has the checker judge the rows of a database one by one, and has the solver mend those that fail.

use super::database::Database;
use crate::certificate::Certificate;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::normal::{Rule, one_land};
use crate::checker::sprouts::Land;
use crate::checker::{
    self, Failure, Fault, Lives, Nimber, Outcome, Place, Settings, Verified, default_budget, workers,
};
use std::sync::Mutex;

/// A row that does not hold.
pub struct Flaw {
    pub lives: Lives,
    pub row: usize,
    pub failure: Failure,
}

impl Database {
    pub fn lives(&self, row: usize) -> Lives {
        one_land::<Land>(&self.listed.rows[row].0, &Steps::new(u64::MAX)).map_or(Lives(0), |land| land.size())
    }

    pub fn steps(&self, settings: &Settings) -> Steps {
        Steps::new(settings.budget.unwrap_or(default_budget(self.bytes)))
    }

    /// The flaws among `chosen` rows, or among all, fewest lives first.
    pub fn examine(&self, chosen: Option<&[usize]>, settings: &Settings) -> Result<Vec<Flaw>, Failure> {
        let flaws = Mutex::new(Vec::new());
        let count = chosen.map_or(self.lines.len(), <[usize]>::len);
        workers::check_all(count, workers::WHOLE, settings, &self.steps(settings), |batch, steps| {
            let mut rule = Rule::<Land>::new(&self.listed, steps);
            for row in batch.map(|at| chosen.map_or(at, |chosen| chosen[at])) {
                match rule.holds(row) {
                    Ok(()) => {}
                    Err(Fault::Budget) => return Err(Fault::Budget.at(Place::File)),
                    Err(fault) => {
                        let failure = fault.at(Place::Row(row, self.listed.rows[row].0.to_string()));
                        flaws.lock().expect("no check panics").push(Flaw { lives: self.lives(row), row, failure });
                    }
                }
            }
            Ok(())
        })?;
        let mut flaws = flaws.into_inner().expect("no check panics");
        flaws.sort_by_key(|flaw| (flaw.lives, flaw.row));
        Ok(flaws)
    }

    /// The `chosen` rows, or all, whose lives are in this range.
    pub fn rows_within(&self, chosen: Option<&[usize]>, lives: std::ops::Range<Lives>) -> Vec<(Box<str>, Nimber)> {
        let rows = chosen.map_or_else(|| (0..self.lines.len()).collect(), <[usize]>::to_vec);
        rows.into_iter()
            .filter(|&row| lives.contains(&self.lives(row)))
            .map(|row| self.listed.rows[row].clone())
            .collect()
    }

    /// Verifies a proof and takes in its rows, which overrule those of the database. Returns each
    /// row that it refutes, with the nimber that the row had.
    pub fn absorb(
        &mut self,
        proof: &Certificate,
        settings: &Settings,
    ) -> Result<(Verified, Vec<(usize, Nimber)>), Failure> {
        let verified = checker::check(&proof.to_bytes(), &Settings { budget: Some(u64::MAX), ..settings.clone() })?;
        let (steps, mut refuted) = (&Steps::new(u64::MAX), Vec::new());
        let mut take = |text: &str, nimber: u32| -> Result<(), Fault> {
            match self.listed.find(&one_land::<Land>(text, steps)?, steps)? {
                Some(row) => refuted.extend(self.correct(row, Nimber(nimber)).map(|old| (row, old))),
                None => {
                    self.bytes += text.len() + 3;
                    self.push(text, nimber, 0, steps)?;
                }
            }
            Ok(())
        };
        proof.rows().try_for_each(|(text, numbers)| take(text, numbers[0])).map_err(|fault| fault.at(Place::File))?;
        Ok((verified, refuted))
    }

    /// Gives a row its true nimber, and returns the old one if it was another.
    pub fn correct(&mut self, row: usize, nimber: Nimber) -> Option<Nimber> {
        Some(std::mem::replace(&mut self.listed.rows[row].1, nimber)).filter(|&old| old != nimber)
    }
}

/// The nimber that a verified proof states.
pub fn nimber_of(verified: &Verified) -> Option<Nimber> {
    if let Outcome::Nimber(nimber) = verified.claim().result { Some(nimber) } else { None }
}
