//! A database, as a walk of `proof` sees it.
//!
//! It uses the checker's moves, because other programs' rows need exact sameness to be found.

use super::database::Database;
use crate::checker::Fault;
use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::rules::land_map::LandMap;
use crate::checker::rules::normal::listed::one_land;
use crate::position::hashing::{Key, key_of_index};
use crate::position::pairs::{Few, cancel_twin};
use crate::proof::{Lookup, Sum, VisitOption};

/// What becomes of two unlisted lands of a position that are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairs {
    /// They need no row, by N2.
    Cancel,
    /// They stay as a [`Met::Pair`], which a walk avoids where it can.
    Stay,
}

pub struct BySameness<'a> {
    database: &'a Database,
    pairs: Pairs,
    steps: &'a Steps,
    /// The row of each land that was found before.
    found: LandMap<Land, usize>,
    /// For each land that was met as a pair, the index that its row could get.
    paired: LandMap<Land, usize>,
}

/// A land that the walk has met.
#[derive(Clone)]
pub enum Met {
    Row {
        index: usize,
        text_length: usize,
    },
    Open(Land),
    /// Two of this land, which together have the value 0.
    Pair {
        index: usize,
        land: Land,
    },
}

impl<'a> BySameness<'a> {
    pub fn new(database: &'a Database, pairs: Pairs, steps: &'a Steps) -> BySameness<'a> {
        BySameness {
            database,
            pairs,
            steps,
            found: LandMap::default(),
            paired: LandMap::default(),
        }
    }

    /// The land of the row with this index.
    pub fn row(&self, index: usize) -> Met {
        let text_length = self.database.listed.rows.position(index).len();
        Met::Row { index, text_length }
    }

    fn find(&mut self, land: &Land) -> Result<Option<usize>, Fault> {
        let hash = land.hash();
        if let Some(index) = self.found.get(hash, land, self.steps)? {
            return Ok(Some(index));
        }
        let Some(index) = self.database.listed.find(hash, land, self.steps)? else {
            return Ok(None);
        };
        self.found.add(hash, land.clone(), index, self.steps)?;
        Ok(Some(index))
    }

    fn pair(&mut self, land: Land) -> Result<Met, Fault> {
        if let Some(index) = self.paired.get(land.hash(), &land, self.steps)? {
            return Ok(Met::Pair { index, land });
        }
        let index = self.database.lines.len() + self.paired.len();
        self.paired
            .add(land.hash(), land.clone(), index, self.steps)?;
        Ok(Met::Pair { index, land })
    }

    /// N2: the parts of a position that have a value, and its open lands.
    pub fn read(&mut self, lands: Vec<Land>) -> Result<(Few<Met>, Few<Met>), Fault> {
        let mut valued = Few::new();
        let mut open = Few::new();
        for land in lands {
            if let Some(index) = self.find(&land)? {
                valued.push(self.row(index));
                continue;
            }
            let is_twin = |other: &Land| other.same(&land, self.steps) == Ok(true);
            if !cancel_twin(&mut open, is_twin) {
                open.push(land);
                continue;
            }
            open.pop();
            if self.pairs == Pairs::Stay {
                valued.push(self.pair(land)?);
            }
        }
        Ok((valued, open.into_iter().map(Met::Open).collect()))
    }

    fn land(&self, met: &Met) -> Result<Land, Fault> {
        match met {
            Met::Row { index, .. } => {
                one_land(self.database.listed.rows.position(*index), self.steps)
            }
            Met::Open(land) | Met::Pair { land, .. } => Ok(land.clone()),
        }
    }
}

impl Lookup for BySameness<'_> {
    type Part = Met;
    type Step = ();
    type Error = Fault;

    fn key(met: &Met) -> Key {
        match met {
            Met::Row { index, .. } | Met::Pair { index, .. } => key_of_index(*index),
            Met::Open(_) => key_of_index(usize::MAX),
        }
    }

    fn value(&self, met: &Met) -> Option<u32> {
        match met {
            Met::Row { index, .. } => Some(self.database.listed.nimber(*index).0),
            Met::Pair { .. } => Some(0),
            Met::Open(_) => None,
        }
    }

    /// A short row is mostly a small land, which rests on few others.
    fn cost(met: &Met) -> f32 {
        match met {
            Met::Row { text_length, .. } => *text_length as f32,
            Met::Pair { land, .. } => land.size().0 as f32,
            Met::Open(_) => f32::INFINITY,
        }
    }

    fn each_option(&mut self, met: &Met, visit: &mut VisitOption<Self>) -> Result<(), Fault> {
        self.land(met)?.any_option(self.steps, &mut |option| {
            let (mut parts, open) = self.read(option.to_vec())?;
            parts.extend(open);
            visit(self, Sum { step: (), parts })?;
            Ok(false)
        })?;
        Ok(())
    }

    fn answers(
        &mut self,
        met: &Met,
        value: u32,
        mut visit: impl FnMut(Sum<Self>) -> bool,
    ) -> Result<(), Fault> {
        // A move in one land of a pair leaves the other without a row.
        if matches!(met, Met::Pair { .. }) {
            return Ok(());
        }
        self.land(met)?.any_option(self.steps, &mut |option| {
            let (parts, open) = self.read(option.to_vec())?;
            let has_value = open.is_empty() && self.value_of_all(&parts) == Some(value);
            Ok(has_value && visit(Sum { step: (), parts }))
        })?;
        Ok(())
    }
}
