//! Rows of normal play, as a walk of `proof` sees them.

use super::cost;
use crate::checker::Fault;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::rules::land_map::LandMap;
use crate::checker::rules::normal::listed::Listed;
use crate::position::hashing::{Key, key_of_index};
use crate::position::pairs::{Few, unpaired};
use crate::proof::{Lookup, Sum, VisitOption};
use std::rc::Rc;

/// A list of lands that only saves time is emptied when it has so many.
const MOST_REMEMBERED: usize = 50_000;

/// What becomes of two lands of a position that are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairs {
    /// They need no row, by N2.
    Cancel,
    /// They cancel if they have no row. One that they have is needed all the same.
    CancelUnlisted,
    /// If they have no row, they stay as a [`Met::Pair`], which a walk avoids where it can.
    Stay,
}

pub struct BySameness<'a, G> {
    listed: &'a Listed,
    pairs: Pairs,
    steps: &'a Steps,
    /// The row of each land that was found lately.
    found: LandMap<G, usize>,
    /// The number of each open land that was met lately, and how many numbers were given.
    opened: LandMap<G, usize>,
    numbers_given: usize,
    /// For each land that was met as a pair, the index that its row could get.
    paired: LandMap<G, usize>,
}

/// A land that the walk has met.
#[derive(Clone)]
pub enum Met<G> {
    Row {
        index: usize,
        cost: f32,
    },
    /// Lands with one number are the same, so that a walk need answer only one of them.
    Open {
        number: usize,
        land: Rc<G>,
    },
    /// Two of this land, which together have the value 0.
    Pair {
        index: usize,
        land: Rc<G>,
    },
}

/// The parts of a position that have a value, and its open lands.
type Reading<G> = (Few<Met<G>>, Few<Met<G>>);

impl<'a, G: Game> BySameness<'a, G> {
    pub fn new(listed: &'a Listed, pairs: Pairs, steps: &'a Steps) -> BySameness<'a, G> {
        BySameness {
            listed,
            pairs,
            steps,
            found: LandMap::default(),
            opened: LandMap::default(),
            numbers_given: 0,
            paired: LandMap::default(),
        }
    }

    fn row(&mut self, hash: u32, land: &G) -> Result<Option<Met<G>>, Fault> {
        let row = |index| Met::Row {
            index,
            cost: cost(land.size()),
        };
        if let Some(index) = self.found.get(hash, land, self.steps)? {
            return Ok(Some(row(index)));
        }
        let Some(index) = self.listed.find(hash, land, self.steps)? else {
            return Ok(None);
        };
        self.found
            .remember(MOST_REMEMBERED, hash, land, index, self.steps)?;
        Ok(Some(row(index)))
    }

    fn open(&mut self, hash: u32, land: &G) -> Result<Met<G>, Fault> {
        let number = match self.opened.get(hash, land, self.steps)? {
            Some(number) => number,
            None => {
                self.numbers_given += 1;
                let number = self.numbers_given;
                self.opened
                    .remember(MOST_REMEMBERED, hash, land, number, self.steps)?;
                number
            }
        };
        let land = Rc::new(land.clone());
        Ok(Met::Open { number, land })
    }

    fn pair(&mut self, hash: u32, land: &G) -> Result<Met<G>, Fault> {
        let index = match self.paired.get(hash, land, self.steps)? {
            Some(index) => index,
            None => {
                let index = self.listed.rows.len() + self.paired.len();
                self.paired.add(hash, land.clone(), index, self.steps)?;
                index
            }
        };
        let land = Rc::new(land.clone());
        Ok(Met::Pair { index, land })
    }

    /// N2: the parts of a position that have a value, and its open lands.
    pub fn read(&mut self, lands: &[G]) -> Result<Reading<G>, Fault> {
        let mut valued = Few::new();
        let mut unpaired_lands: Few<(u32, &G)> = Few::new();
        for land in lands {
            let hash = land.hash();
            if let Some(row) = self.row(hash, land)? {
                valued.push(row);
                continue;
            }
            let is_twin = |&(its_hash, other): &(u32, &G)| {
                its_hash == hash && other.same(land, self.steps) == Ok(true)
            };
            let Some(twin) = unpaired_lands.iter().position(is_twin) else {
                unpaired_lands.push((hash, land));
                continue;
            };
            unpaired_lands.remove(twin);
            if self.pairs == Pairs::Stay {
                valued.push(self.pair(hash, land)?);
            }
        }
        if self.pairs == Pairs::Cancel {
            valued = unpaired(valued, |one, other| Self::key(one) == Self::key(other));
        }
        let open = unpaired_lands
            .into_iter()
            .map(|(hash, land)| self.open(hash, land));
        Ok((valued, open.collect::<Result<_, _>>()?))
    }

    pub fn sum_of(&mut self, lands: &[G]) -> Result<Sum<Self>, Fault> {
        let (mut parts, open) = self.read(lands)?;
        parts.extend(open);
        Ok(Sum { step: (), parts })
    }

    fn land(&self, met: &Met<G>) -> Result<Rc<G>, Fault> {
        match met {
            Met::Row { index, .. } => self.listed.land(*index, self.steps).map(Rc::new),
            Met::Open { land, .. } | Met::Pair { land, .. } => Ok(land.clone()),
        }
    }
}

impl<G: Game> Lookup for BySameness<'_, G> {
    type Part = Met<G>;
    type Step = ();
    type Error = Fault;

    fn key(met: &Met<G>) -> Key {
        match met {
            Met::Row { index, .. } | Met::Pair { index, .. } => key_of_index(*index),
            Met::Open { number, .. } => key_of_index(usize::MAX - number),
        }
    }

    fn value(&self, met: &Met<G>) -> Option<u32> {
        match met {
            Met::Row { index, .. } => Some(self.listed.nimber(*index).0),
            Met::Pair { .. } => Some(0),
            Met::Open { .. } => None,
        }
    }

    fn cost(met: &Met<G>) -> f32 {
        match met {
            Met::Row { cost, .. } => *cost,
            Met::Pair { land, .. } => cost(land.size()),
            Met::Open { .. } => f32::INFINITY,
        }
    }

    fn each_option(&mut self, met: &Met<G>, visit: &mut VisitOption<Self>) -> Result<(), Fault> {
        self.land(met)?.any_option(self.steps, &mut |option| {
            let sum = self.sum_of(option)?;
            visit(self, sum)?;
            Ok(false)
        })?;
        Ok(())
    }

    fn answers(
        &mut self,
        met: &Met<G>,
        value: u32,
        mut visit: impl FnMut(Sum<Self>) -> bool,
    ) -> Result<(), Fault> {
        // A move in one land of a pair leaves the other without a row.
        if matches!(met, Met::Pair { .. }) {
            return Ok(());
        }
        self.land(met)?.any_option(self.steps, &mut |option| {
            if self.listed.is_plainly_open(option) {
                return Ok(false);
            }
            let sum = self.sum_of(option)?;
            let has_value = self.value_of_all(&sum.parts) == Some(value);
            Ok(has_value && visit(sum))
        })?;
        Ok(())
    }
}
