//! N1 to N6: when a table proves a claim of normal play.

use super::each_claim;
use super::land_map::{ByHash, LandMap};
use crate::checker::fault::require;
use crate::checker::file::{Contents, WrittenRow};
use crate::checker::game::Game;
use crate::checker::limits::{Limit, Steps};
use crate::checker::threads::{self, Share};
use crate::checker::{Claim, Failure, Fault, Move, Nimber, Outcome, Settings};

/// N5, N6: if every row holds, every row is true, and so is a claim that follows from them.
pub fn check<G: Game>(
    file: &Contents,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    let in_row = |index: usize| move |fault: Fault| fault.in_row(index, &file.rows[index].position);

    let mut listed = Listed::default();
    for (index, written) in file.rows.iter().enumerate() {
        let row = NimberRow::read(written).map_err(in_row(index))?;
        listed.push::<G>(row, steps).map_err(in_row(index))?;
    }

    threads::check_all(file.rows.len(), share, settings, steps, |batch, steps| {
        let mut judge = Judge::<G>::new(&listed, steps);
        for index in batch {
            judge.row_holds(index).map_err(in_row(index))?;
        }
        Ok(())
    })?;

    let mut judge = Judge::<G>::new(&listed, steps);
    each_claim(&file.header.claims, |claim| judge.claim_is_proved(claim))
}

/// N1: a row says that a land has a nimber. The land stays text, which takes the least memory.
pub struct NimberRow {
    pub land: Box<str>,
    pub nimber: Nimber,
}

impl NimberRow {
    /// N1: a row has one number.
    fn read(written: &WrittenRow) -> Result<NimberRow, Fault> {
        let [nimber] = written.numbers[..] else {
            return Err(Fault::NotARow);
        };
        Ok(NimberRow {
            land: written.position.clone(),
            nimber: Nimber(nimber),
        })
    }
}

/// N1: the text of a row simplifies to exactly one land.
pub fn one_land<G: Game>(text: &str, steps: &Steps) -> Result<G, Fault> {
    let lands = G::read(text, steps)?;
    let [land] = <[G; 1]>::try_from(lands).or(Err(Fault::NotARow))?;
    Ok(land)
}

/// The rows of a table, to be found by their lands.
#[derive(Default)]
pub struct Listed {
    pub rows: Vec<NimberRow>,
    by_hash: ByHash<usize>,
}

impl Listed {
    pub fn push<G: Game>(&mut self, row: NimberRow, steps: &Steps) -> Result<(), Fault> {
        Limit::Nimber.admit(row.nimber.0)?;
        let land: G = one_land(&row.land, steps)?;
        self.by_hash.insert(land.hash(), self.rows.len(), steps)?;
        self.rows.push(row);
        Ok(())
    }

    /// N1: a land is listed when it is the same as the land of some row. This is the first such.
    pub fn find<G: Game>(&self, land: &G, steps: &Steps) -> Result<Option<usize>, Fault> {
        let is_it = |&index: &usize| {
            let listed: G = one_land(&self.rows[index].land, steps)?;
            listed.same(land, steps)
        };
        Ok(self.by_hash.find(land.hash(), is_it)?.copied())
    }
}

/// N2: a position, as the table reads it.
struct XorAndOpen<G> {
    /// The xor of the nimbers of the listed lands.
    xor: Nimber,
    /// The unlisted lands that do not cancel in pairs.
    open: Vec<G>,
}

fn xor(a: Nimber, b: Nimber) -> Nimber {
    Nimber(a.0 ^ b.0)
}

/// Judges positions and rows by a table. What it remembers only saves time.
pub struct Judge<'a, G> {
    listed: &'a Listed,
    /// Lands that were found among the rows, with their nimbers.
    found: LandMap<G, Nimber>,
    /// Lands, each with a value that one of its options was found to have.
    reached: LandMap<G, Nimber>,
    steps: &'a Steps,
}

impl<'a, G: Game> Judge<'a, G> {
    pub fn new(listed: &'a Listed, steps: &'a Steps) -> Self {
        Judge {
            listed,
            found: LandMap::default(),
            reached: LandMap::default(),
            steps,
        }
    }

    /// N1: the nimber of a land, if it is listed.
    fn listed_nimber(&mut self, land: &G) -> Result<Option<Nimber>, Fault> {
        if let Some(nimber) = self.found.get(land, self.steps)? {
            return Ok(Some(nimber));
        }
        let Some(index) = self.listed.find(land, self.steps)? else {
            return Ok(None);
        };
        let nimber = self.listed.rows[index].nimber;
        self.found.add(land.clone(), nimber, self.steps)?;
        Ok(Some(nimber))
    }

    /// N2: takes the xor of the listed lands, and removes unlisted lands that are the same in
    /// pairs. Those that are left are open.
    fn read(&mut self, position: Vec<G>) -> Result<XorAndOpen<G>, Fault> {
        let mut total = Nimber(0);
        let mut open = Vec::new();
        for land in position {
            if let Some(nimber) = self.listed_nimber(&land)? {
                total = xor(total, nimber);
            } else if let Some(twin) = self.find_same(&land, &open)? {
                open.swap_remove(twin);
            } else {
                open.push(land);
            }
        }
        Ok(XorAndOpen { xor: total, open })
    }

    /// The place of a land among `others` that is the same as this one.
    fn find_same(&self, land: &G, others: &[G]) -> Result<Option<usize>, Fault> {
        for (place, other) in others.iter().enumerate() {
            self.steps.spend(land.weight() + other.weight())?;
            if other.hash() == land.hash() && other.same(land, self.steps)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// N3a: a position has the value v when no land is open and the xor is v.
    fn has_value(&mut self, position: Vec<G>, v: Nimber) -> Result<bool, Fault> {
        let read = self.read(position)?;
        Ok(read.open.is_empty() && read.xor == v)
    }

    /// N3b: a position misses t when it has another value, or when exactly one land is open and an
    /// option of that land has the value (t xor the xor).
    fn misses(&mut self, position: Vec<G>, t: Nimber) -> Result<bool, Fault> {
        let read = self.read(position)?;
        match &read.open[..] {
            [] => Ok(read.xor != t),
            [open] => self.has_option_of_value(open, xor(t, read.xor)),
            _ => Ok(false),
        }
    }

    fn has_option_of_value(&mut self, land: &G, v: Nimber) -> Result<bool, Fault> {
        let steps = self.steps;
        if self.reached.has(land, v, steps)? {
            return Ok(true);
        }
        let found = land.any_option(steps, &mut |option| self.has_value(option, v))?;
        if found {
            self.reached.add(land.clone(), v, steps)?;
        }
        Ok(found)
    }

    /// N4: whether the row (L, n) with this index holds.
    pub fn row_holds(&mut self, index: usize) -> Result<(), Fault> {
        let row = &self.listed.rows[index];
        let land: G = one_land(&row.land, self.steps)?;
        self.reaches_each_lower_value(&land, row.nimber)?;
        self.every_option_misses(&land, row.nimber)
    }

    /// N4a: each k < n is the value of some option of L.
    fn reaches_each_lower_value(&mut self, land: &G, n: Nimber) -> Result<(), Fault> {
        for k in (0..n.0).map(Nimber) {
            let reached = self.has_option_of_value(land, k)?;
            require(reached, Fault::ValueNotReached(k))?;
        }
        Ok(())
    }

    /// N4b: every option of L misses n.
    fn every_option_misses(&mut self, land: &G, n: Nimber) -> Result<(), Fault> {
        let mut answered = 0;
        let one_fails = land.any_option(self.steps, &mut |option| {
            let misses = self.misses(option, n)?;
            if misses {
                answered += 1;
            }
            Ok(!misses)
        })?;
        let next_move = Move {
            game: G::NAME,
            land: 0,
            option: answered,
        };
        require(!one_fails, Fault::Unanswered(next_move))
    }

    /// N6: the position of the claim misses 0, has the value 0, or has the value n.
    fn claim_is_proved(&mut self, claim: &Claim) -> Result<(), Fault> {
        let position = G::read(&claim.position, self.steps)?;
        let proved = match claim.result {
            Outcome::First => self.misses(position, Nimber(0))?,
            Outcome::Second => self.has_value(position, Nimber(0))?,
            Outcome::Nimber(n) => {
                Limit::Nimber.admit(n.0)?;
                self.has_value(position, n)?
            }
        };
        require(proved, Fault::Unproved)
    }
}
