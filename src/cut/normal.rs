//! A pool of normal play.

use super::lands::{BySameness, Met, Pairs};
use super::{Pool, parts_needed};
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::rules::normal::listed::Listed;
use crate::checker::{Claim, Fault, Nimber, Outcome};
use crate::position::hashing::KeySet;
use crate::proof::{Cheapest, Gaps, Lookup, Walk};
use crate::table::Table;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::marker::PhantomData;

pub struct Nimbers<G> {
    listed: Listed,
    /// The hash of each row's text. Tables repeat most of each other's rows, and to read a land
    /// takes far longer than to see that.
    texts: KeySet,
    game: PhantomData<G>,
}

impl<G: Game> Nimbers<G> {
    pub fn new() -> Nimbers<G> {
        Nimbers {
            listed: Listed::default(),
            texts: KeySet::default(),
            game: PhantomData,
        }
    }

    fn lookup<'a>(&'a self, steps: &'a Steps) -> BySameness<'a, G> {
        BySameness::new(&self.listed, Pairs::Cancel, steps)
    }
}

impl<G: Game> Pool for Nimbers<G> {
    fn add(&mut self, table: &Table, steps: &Steps) -> Result<(), Fault> {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        for (land, numbers) in table.lines() {
            let text = hasher.hash_one(land);
            if self.texts.contains(&text) {
                continue;
            }
            let index = self.listed.rows.len();
            self.listed.rows.push(land, numbers.iter().copied());
            self.listed.list::<G>(index, steps)?;
            self.texts.insert(text);
        }
        Ok(())
    }

    fn nimber(&self, position: &str, steps: &Steps) -> Result<Option<Nimber>, Fault> {
        let mut lookup = self.lookup(steps);
        let sum = lookup.sum_of(&G::read(position, steps)?)?;
        Ok(lookup.value_of_all(&sum.parts).map(Nimber))
    }

    fn winner(&self, position: &str, steps: &Steps) -> Result<Option<Outcome>, Fault> {
        let mut lookup = self.lookup(steps);
        let (listed, open) = lookup.read(&G::read(position, steps)?)?;
        let xor = lookup.value_of_all(&listed).ok_or(Fault::NotARow)?;
        let mut winner = None;
        match &open[..] {
            [] => winner = Some(Outcome::Nimber(Nimber(xor)).winner()),
            [open] => lookup.answers(open, xor, |_| {
                winner = Some(Outcome::First);
                true
            })?,
            _ => {}
        }
        Ok(winner)
    }

    fn cut(&self, claims: &[Claim], steps: &Steps) -> Result<Table, Fault> {
        let walk = Walk::new(self.lookup(steps), Cheapest::default(), Gaps::PassOver);
        let parts = parts_needed(walk, claims, |lookup, claim| {
            lookup.sum_of(&G::read(&claim.position, steps)?)
        })?;
        let mut table = Table::default();
        for part in parts {
            if let Met::Row { index, .. } = part {
                table.push_nimber(self.listed.rows.position(index), self.listed.nimber(index));
            }
        }
        Ok(table)
    }
}
