//! N1 to N6: the rule of a table in normal play.

use super::fault::require;
use super::file::Contents;
use super::game::Game;
use super::limits::{Limit, Steps};
use super::table::{LandTable, Table};
use super::workers::{self, Share};
use super::{Claim, Failure, Fault, Move, Nimber, Outcome, Place, Settings};

/// N5, N6: the claim is true if it follows from the rows and every row holds.
pub fn check<G: Game>(file: &Contents, share: Share, settings: &Settings, steps: &Steps) -> Result<(), Failure> {
    let (claim, rows) = (&file.header.claim, &file.rows);
    let mut listed = Listed::default();
    for (index, row) in rows.iter().enumerate() {
        listed.push::<G>(&row.position, &row.numbers, steps).map_err(row.blame(index))?;
    }
    workers::check_all(rows.len(), share, settings, steps, |mut batch, steps| {
        let mut rule = Rule::<G>::new(&listed, steps);
        batch.try_for_each(|index| rule.holds(index).map_err(rows[index].blame(index)))
    })?;
    let proved = Rule::<G>::new(&listed, steps).proves(claim);
    proved.map_err(|fault| fault.at(Place::Claim(claim.position.clone())))
}

/// The rows. They stay text, which takes the least memory, and are found by their lands' hashes.
#[derive(Default)]
pub struct Listed {
    pub rows: Vec<(Box<str>, Nimber)>,
    by_hash: Table<usize>,
}

impl Listed {
    /// N1
    pub fn push<G: Game>(&mut self, text: &str, numbers: &[u32], steps: &Steps) -> Result<(), Fault> {
        let &[nimber] = numbers else { return Err(Fault::NotARow) };
        Limit::Nimber.admit(nimber)?;
        self.by_hash.insert(one_land::<G>(text, steps)?.hash(), self.rows.len(), steps)?;
        self.rows.push((text.into(), Nimber(nimber)));
        Ok(())
    }

    /// The first row whose land is the same as this one.
    pub fn find<G: Game>(&self, land: &G, steps: &Steps) -> Result<Option<usize>, Fault> {
        let is_it = |&row: &usize| one_land::<G>(&self.rows[row].0, steps)?.same(land, steps);
        Ok(self.by_hash.find(land.hash(), is_it)?.copied())
    }
}

pub fn one_land<G: Game>(text: &str, steps: &Steps) -> Result<G, Fault> {
    <[G; 1]>::try_from(G::read(text, steps)?).map(|[land]| land).or(Err(Fault::NotARow))
}

/// Reads positions against the rows, and remembers what it has found.
pub struct Rule<'a, G> {
    listed: &'a Listed,
    /// Lands found among the rows.
    found: LandTable<G, Nimber>,
    /// Open lands, each with a value that one of its options has.
    reaching: Table<(G, Nimber)>,
    steps: &'a Steps,
}

impl<'a, G: Game> Rule<'a, G> {
    pub fn new(listed: &'a Listed, steps: &'a Steps) -> Self {
        Rule { listed, found: Table::default(), reaching: Table::default(), steps }
    }

    /// The nimber of a row whose land is the same as this one.
    fn nimber(&mut self, land: &G) -> Result<Option<Nimber>, Fault> {
        if let Some(known) = self.found.get(land, self.steps)? {
            return Ok(Some(known));
        }
        let Some(row) = self.listed.find(land, self.steps)? else { return Ok(None) };
        let nimber = self.listed.rows[row].1;
        self.found.set(land.clone(), nimber, self.steps).map(|()| Some(nimber))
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
    pub fn holds(&mut self, row: usize) -> Result<(), Fault> {
        let (ref text, nimber) = self.listed.rows[row];
        let land = one_land::<G>(text, self.steps)?;
        for lower in (0..nimber.0).map(Nimber) {
            require(self.reaches(&land, lower)?, Fault::ValueNotReached(lower))?;
        }
        let mut answered = 0;
        let unanswered = land.any_option(self.steps, &mut |option| {
            let misses = self.misses(option, nimber)?;
            answered += usize::from(misses);
            Ok(!misses)
        })?;
        require(!unanswered, Fault::Unanswered(Move { game: G::NAME, land: 0, option: answered }))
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
