//! Cuts out of a database the rows that one claim needs.
//!
//! It uses the checker's moves, because other programs' rows need exact sameness to be found. It
//! passes over any gap: the rows that it picks are examined afterwards.

use super::database::Database;
use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::rules::land_map::LandMap;
use crate::checker::rules::normal::one_land;
use crate::checker::{Fault, Nimber, Outcome};
use crate::notation::goal::Goal;
use crate::position::hashing::{Key, key_of_index};
use crate::position::pairs::{Few, unpaired};
use crate::proof::{Gaps, Lookup, Postponing, Sum, VisitOption, Walk};

pub struct Extract {
    /// What the rows would prove if they hold; `None` if the database does not say.
    pub result: Option<Outcome>,
    pub rows: Vec<usize>,
}

impl Database {
    pub fn extract(&self, position: &str, goal: Goal, steps: &Steps) -> Result<Extract, Fault> {
        let lookup = BySameness {
            database: self,
            steps,
            found: LandMap::default(),
        };
        let mut walk = Walk::new(lookup, Postponing, Gaps::PassOver);
        let (listed, open) = walk.lookup.read(Land::read(position, steps)?)?;
        let xor = walk.lookup.value_of_all(&listed).ok_or(Fault::NotARow)?;
        walk.start_from(&listed);
        let result = match (&open[..], goal) {
            ([], Goal::Nimber) => Some(Outcome::Nimber(Nimber(xor))),
            ([], Goal::Winner) => Some(Outcome::Nimber(Nimber(xor)).winner()),
            ([open], Goal::Winner) => walk.reach(open, xor)?.then_some(Outcome::First),
            _ => {
                return Ok(Extract {
                    result: None,
                    rows: Vec::new(),
                });
            }
        };

        let mut rows = Vec::new();
        while let Some(met @ Met::Row { index, .. }) = walk.next_row() {
            rows.push(index);
            match walk.support(&met) {
                Ok(()) | Err(Fault::Limit(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        rows.sort_unstable();
        Ok(Extract { result, rows })
    }
}

/// A database, as a walk of `proof` sees it.
struct BySameness<'a> {
    database: &'a Database,
    steps: &'a Steps,
    /// The row of each land that was found before.
    found: LandMap<Land, usize>,
}

/// A land that the walk has met.
#[derive(Clone)]
enum Met {
    Row { index: usize, text_length: usize },
    Open(Land),
}

impl BySameness<'_> {
    fn row(&mut self, land: &Land) -> Result<Option<usize>, Fault> {
        if let Some(index) = self.found.get(land, self.steps)? {
            return Ok(Some(index));
        }
        let Some(index) = self.database.listed.find(land, self.steps)? else {
            return Ok(None);
        };
        self.found.add(land.clone(), index, self.steps)?;
        Ok(Some(index))
    }

    /// N2: the listed lands of a position, and the others that do not cancel.
    fn read(&mut self, lands: Vec<Land>) -> Result<(Few<Met>, Few<Met>), Fault> {
        let (mut listed, mut unlisted) = (Few::new(), Few::new());
        for land in lands {
            match self.row(&land)? {
                Some(index) => {
                    let text_length = self.database.listed.rows[index].land.len();
                    listed.push(Met::Row { index, text_length });
                }
                None => unlisted.push(land),
            }
        }
        let open = unpaired(unlisted, |one, other| {
            one.same(other, self.steps) == Ok(true)
        });
        Ok((listed, open.into_iter().map(Met::Open).collect()))
    }

    fn land(&self, met: &Met) -> Result<Land, Fault> {
        match met {
            Met::Row { index, .. } => one_land(&self.database.listed.rows[*index].land, self.steps),
            Met::Open(land) => Ok(land.clone()),
        }
    }
}

impl Lookup for BySameness<'_> {
    type Part = Met;
    type Step = ();
    type Error = Fault;

    fn key(met: &Met) -> Key {
        match met {
            Met::Row { index, .. } => key_of_index(*index),
            Met::Open(_) => key_of_index(usize::MAX),
        }
    }

    fn value(&self, met: &Met) -> Option<u32> {
        match met {
            Met::Row { index, .. } => Some(self.database.listed.rows[*index].nimber.0),
            Met::Open(_) => None,
        }
    }

    /// A short row is mostly a small land, which rests on few others.
    fn cost(met: &Met) -> f32 {
        match met {
            Met::Row { text_length, .. } => *text_length as f32,
            Met::Open(_) => f32::INFINITY,
        }
    }

    fn each_option(&mut self, met: &Met, visit: &mut VisitOption<Self>) -> Result<(), Fault> {
        self.land(met)?.any_option(self.steps, &mut |option| {
            let (mut parts, open) = self.read(option)?;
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
        self.land(met)?.any_option(self.steps, &mut |option| {
            let (parts, open) = self.read(option)?;
            let has_value = open.is_empty() && self.value_of_all(&parts) == Some(value);
            Ok(has_value && visit(Sum { step: (), parts }))
        })?;
        Ok(())
    }
}
