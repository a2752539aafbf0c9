//! The rows that a nimber needs. Among crosscaps, a table of the whole game has too many to keep.

use crate::game::Land;
use crate::values::Values;
use std::collections::BTreeSet;

/// Lands whose rows all hold (N4), and give the position its value.
pub fn lands_to_list(position: &[Land], values: &mut Values) -> BTreeSet<Land> {
    let listed = BTreeSet::new();
    let mut proof = Proof { values, listed };
    proof.list(position);
    proof.listed
}

struct Proof<'a> {
    values: &'a mut Values,
    listed: BTreeSet<Land>,
}

impl Proof<'_> {
    fn list(&mut self, lands: &[Land]) {
        for &land in lands {
            if self.listed.insert(land) {
                self.support_row(land);
            }
        }
    }

    /// N4.
    fn support_row(&mut self, land: Land) {
        let nimber = self.values.nimber(&[land]);
        for lower in 0..nimber {
            self.list_an_option(land, lower);
        }
        for option in self.values.lands.options(land) {
            self.show_missed(option, nimber);
        }
    }

    /// N3b: the largest land stays open if it has an answer.
    fn show_missed(&mut self, mut position: Vec<Land>, missed: usize) {
        position.sort_by_key(|&land| self.cost(&[land]));
        let Some((&open, others)) = position.split_last() else {
            return;
        };
        self.list(others);
        let answer = missed ^ self.values.nimber(others);
        if !self.listed.contains(&open) && !self.list_an_option(open, answer) {
            self.list(&[open]);
        }
    }

    /// Lists the cheapest option with this nimber, and says whether there is one.
    fn list_an_option(&mut self, land: Land, nimber: usize) -> bool {
        let mut options = self.values.lands.options(land);
        options.retain(|option| self.values.nimber(option) == nimber);
        let Some(cheapest) = options.iter().min_by_key(|option| self.cost(option)) else {
            return false;
        };
        self.list(cheapest);
        true
    }

    /// The size of the largest land that is not yet listed.
    fn cost(&self, lands: &[Land]) -> usize {
        let unlisted = lands.iter().filter(|land| !self.listed.contains(land));
        let sizes = unlisted.map(|&land| self.values.lands.size(land));
        sizes.max().unwrap_or(0)
    }
}
