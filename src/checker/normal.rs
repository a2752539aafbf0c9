//! N1 to N6: the rule of a table in normal play.

use super::fault::require;
use super::file::{Contents, Row};
use super::game::Game;
use super::limits::{Limit, Steps};
use super::table::{LandTable, Table};
use super::{Claim, Failure, Fault, Move, Nimber, Outcome, Place, Settings, workers};

/// N5, N6: the claim is true if it follows from the rows and every row holds.
pub fn check<G: Game>(file: &Contents, settings: &Settings, steps: &Steps) -> Result<(), Failure> {
    let (claim, rows) = (&file.header.claim, &file.rows);
    let mut listed = Table::default();
    for (index, row) in rows.iter().enumerate() {
        let hash = land_and_nimber::<G>(row, steps).map(|(land, _)| land.hash());
        hash.and_then(|hash| listed.insert(hash, index, steps)).map_err(row.blame(index))?;
    }
    workers::check_all(rows.len(), settings, steps, |mut batch, steps| {
        let mut rule = Rule::<G>::new(rows, &listed, steps);
        batch.try_for_each(|index| rule.holds(&rows[index]).map_err(rows[index].blame(index)))
    })?;
    let proved = Rule::<G>::new(rows, &listed, steps).proves(claim);
    proved.map_err(|fault| fault.at(Place::Claim(claim.position.clone())))
}

/// N1
pub fn land_and_nimber<G: Game>(row: &Row, steps: &Steps) -> Result<(G, Nimber), Fault> {
    match (<[G; 1]>::try_from(G::read(&row.position, steps)?), &row.numbers[..]) {
        (Ok([land]), &[nimber]) => Limit::Nimber.admit(nimber).map(|()| (land, Nimber(nimber))),
        _ => Err(Fault::NotARow),
    }
}

/// Reads positions against the rows, and remembers what it has found.
pub struct Rule<'a, G> {
    rows: &'a [Row],
    /// The index of each row, under the hash of its land. Rows stay text, which is smallest.
    listed: &'a Table<usize>,
    /// Lands found among the rows.
    found: LandTable<G, Nimber>,
    /// Open lands, each with a value that one of its options has.
    reaching: Table<(G, Nimber)>,
    steps: &'a Steps,
}

impl<'a, G: Game> Rule<'a, G> {
    pub fn new(rows: &'a [Row], listed: &'a Table<usize>, steps: &'a Steps) -> Self {
        Rule { rows, listed, found: Table::default(), reaching: Table::default(), steps }
    }

    /// The nimber of a row whose land is the same as this one.
    fn nimber(&mut self, land: &G) -> Result<Option<Nimber>, Fault> {
        let mut nimber = self.found.get(land, self.steps)?;
        if nimber.is_none() {
            self.listed.find(land.hash(), |&index| {
                let (candidate, value) = land_and_nimber::<G>(&self.rows[index], self.steps)?;
                if candidate.same(land, self.steps)? {
                    self.found.set(candidate, value, self.steps)?;
                    nimber = Some(value);
                }
                Ok(nimber.is_some())
            })?;
        }
        Ok(nimber)
    }

    /// N2: the xor of the listed lands, and the open lands.
    fn read(&mut self, lands: Vec<G>) -> Result<(Nimber, Vec<G>), Fault> {
        let (mut xor, mut open) = (0, Vec::<G>::new());
        'lands: for land in lands {
            if let Some(Nimber(nimber)) = self.nimber(&land)? {
                xor ^= nimber;
                continue;
            }
            for (i, other) in open.iter().enumerate() {
                self.steps.spend(land.weight() + other.weight())?;
                if other.hash() == land.hash() && other.same(&land, self.steps)? {
                    open.swap_remove(i);
                    continue 'lands;
                }
            }
            open.push(land);
        }
        Ok((Nimber(xor), open))
    }

    /// N3a
    fn has_value(&mut self, lands: Vec<G>, value: Nimber) -> Result<bool, Fault> {
        self.read(lands).map(|(xor, open)| open.is_empty() && xor == value)
    }

    /// N3b
    fn misses(&mut self, lands: Vec<G>, target: Nimber) -> Result<bool, Fault> {
        let (xor, open) = self.read(lands)?;
        match &open[..] {
            [] => Ok(xor != target),
            [land] => self.reaches(land, Nimber(target.0 ^ xor.0)),
            _ => Ok(false),
        }
    }

    /// Whether an option of `land` has this value.
    fn reaches(&mut self, land: &G, value: Nimber) -> Result<bool, Fault> {
        let steps = self.steps;
        let is_it = |known: &(G, Nimber)| Ok(known.1 == value && known.0.same(land, steps)?);
        if self.reaching.find(land.hash(), is_it)?.is_some() {
            return Ok(true);
        }
        let reached = land.any_option(steps, &mut |option| self.has_value(option, value))?;
        if reached {
            self.reaching.set(land.clone(), value, steps)?;
        }
        Ok(reached)
    }

    /// N4
    pub fn holds(&mut self, row: &Row) -> Result<(), Fault> {
        let (land, nimber) = land_and_nimber::<G>(row, self.steps)?;
        for lower in (0..nimber.0).map(Nimber) {
            require(self.reaches(&land, lower)?, Fault::ValueNotReached(lower))?;
        }
        let mut answered = 0;
        let unanswered = land.any_option(self.steps, &mut |option| {
            let misses = self.misses(option, nimber)?;
            answered += usize::from(misses);
            Ok(!misses)
        })?;
        require(!unanswered, Fault::Unanswered(Move { land: 0, option: answered }))
    }

    /// N6
    pub fn proves(&mut self, claim: &Claim) -> Result<(), Fault> {
        let lands = G::read(&claim.position, self.steps)?;
        let proved = match claim.result {
            Outcome::First => self.misses(lands, Nimber(0))?,
            Outcome::Second => self.has_value(lands, Nimber(0))?,
            Outcome::Nimber(nimber) => {
                Limit::Nimber.admit(nimber.0)?;
                self.has_value(lands, nimber)?
            }
        };
        require(proved, Fault::Unproved)
    }
}
