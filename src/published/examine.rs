//! Has the checker judge the rows of a database one by one, and takes in proofs that mend those
//! that fail.

use super::database::Database;
use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::rules::normal::Judge;
use crate::checker::rules::normal::listed::one_land;
use crate::checker::threads::{self, Share};
use crate::checker::{Failure, Fault, Lives, Nimber, Settings, default_budget};
use crate::table::{Table, Value, VerifiedCertificate};
use std::sync::Mutex;

/// A row that does not hold.
pub struct Flaw {
    pub lives: Lives,
    pub row: usize,
    pub failure: Failure,
}

impl Database {
    pub fn lives(&self, row: usize) -> Lives {
        one_land::<Land>(self.listed.rows.position(row), &Steps::new(u64::MAX))
            .map_or(Lives(0), |land| land.size())
    }

    pub fn steps(&self, settings: &Settings) -> Steps {
        Steps::new(settings.budget.unwrap_or(default_budget(self.bytes)))
    }

    /// The flaws among `chosen` rows, or among all, fewest lives first.
    pub fn examine(
        &self,
        chosen: Option<&[usize]>,
        settings: &Settings,
    ) -> Result<Vec<Flaw>, Failure> {
        let flaws = Mutex::new(Vec::new());
        let count = chosen.map_or(self.lines.len(), <[usize]>::len);
        threads::check_all(
            count,
            Share::WHOLE,
            settings,
            &self.steps(settings),
            |batch, steps| {
                let mut judge = Judge::<Land>::new(&self.listed, steps);
                for row in batch.map(|at| chosen.map_or(at, |chosen| chosen[at])) {
                    match judge.row_holds(row) {
                        Ok(()) => {}
                        Err(Fault::Budget) => return Err(Fault::Budget.in_file()),
                        Err(fault) => {
                            let failure = self.listed.in_row(row, fault);
                            flaws.lock().expect("no check panics").push(Flaw {
                                lives: self.lives(row),
                                row,
                                failure,
                            });
                        }
                    }
                }
                Ok(())
            },
        )?;
        let mut flaws = flaws.into_inner().expect("no check panics");
        flaws.sort_by_key(|flaw| (flaw.lives, flaw.row));
        Ok(flaws)
    }

    /// The `chosen` rows, or all, whose lives are in this range.
    pub fn rows_within(&self, chosen: Option<&[usize]>, lives: std::ops::Range<Lives>) -> Table {
        let mut rows = chosen.map_or_else(|| (0..self.lines.len()).collect(), <[usize]>::to_vec);
        rows.retain(|&row| lives.contains(&self.lives(row)));
        self.table_of(&rows)
    }

    pub fn table_of(&self, rows: &[usize]) -> Table {
        let mut table = Table::default();
        for &row in rows {
            table.push_nimber(self.listed.rows.position(row), self.listed.nimber(row));
        }
        table
    }

    /// Takes in the rows of a proof, which overrule those of the database. Returns each row that it
    /// refutes, with the nimber that the row had.
    pub fn absorb(&mut self, proof: &VerifiedCertificate) -> Result<Vec<(usize, Nimber)>, Fault> {
        self.take_in(proof.certificate().table())
    }

    /// [`Database::absorb`], for rows that the checker will see later.
    pub fn take_in(&mut self, table: &Table) -> Result<Vec<(usize, Nimber)>, Fault> {
        let steps = &Steps::new(u64::MAX);
        let mut refuted = Vec::new();
        for proved in table.rows() {
            let Value::Nimber(nimber) = proved.value else {
                return Err(Fault::WrongPlay);
            };
            let land: Land = one_land(proved.position, steps)?;
            match self.listed.find(land.hash(), &land, steps)? {
                Some(row) => refuted.extend(self.correct(row, nimber).map(|old| (row, old))),
                None => {
                    self.bytes += proved.position.len() + 3;
                    self.push(proved.position, nimber, 0, steps)?;
                }
            }
        }
        Ok(refuted)
    }

    /// Gives a row its true nimber, and returns the old one if it was another.
    pub fn correct(&mut self, row: usize, nimber: Nimber) -> Option<Nimber> {
        let old = self.listed.nimber(row);
        // Each row has one number.
        self.listed.rows.numbers[row] = nimber.0;
        (old != nimber).then_some(old)
    }
}
