//! Sprouts, in the plane and on surfaces: `spec/game.md`, `notation.md` and `surfaces.md`.

mod crosscaps;
pub mod moves;
pub mod sameness;
pub mod simplify;
pub mod text;

use super::genus::Genus;
use crate::bugs::Bug::{self, *};
use std::collections::BTreeSet;

/// An index into a position's list of lives.
pub type Spot = usize;

pub type Boundary = Vec<Spot>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub genus: Genus,
    pub boundaries: Vec<Boundary>,
}

/// G1. A spot that is not met is no part of the position, though its lives stay in the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub regions: Vec<Region>,
    pub lives: Vec<usize>,
}

impl Region {
    pub fn corners(&self) -> impl Iterator<Item = Spot> {
        self.boundaries.iter().flatten().copied()
    }

    pub fn spots(&self) -> BTreeSet<Spot> {
        self.corners().collect()
    }
}

impl Position {
    pub fn add_spot(&mut self, lives: usize) -> Spot {
        self.lives.push(lives);
        self.lives.len() - 1
    }

    pub fn corners(&self) -> impl Iterator<Item = Spot> {
        self.regions.iter().flat_map(Region::corners)
    }

    pub fn is_met_twice(&self, spot: Spot) -> bool {
        self.corners().filter(|&corner| corner == spot).count() > 1
    }

    /// The same position, with its spots numbered in the order in which they are met.
    pub fn renumbered(mut self) -> Position {
        let mut met = Vec::new();
        let boundaries = self
            .regions
            .iter_mut()
            .flat_map(|region| &mut region.boundaries);
        for spot in boundaries.flatten() {
            *spot = number(*spot, &mut met);
        }
        self.lives = met.iter().map(|&spot| self.lives[spot]).collect();
        self
    }

    /// G3.
    pub fn size(&self, bug: Bug) -> usize {
        let lives = |spot: Spot| self.lives[spot];
        let spots = BTreeSet::from_iter(self.corners());
        match bug {
            SizeCountsCorners => self.corners().map(lives).sum(),
            SizeCountsSpots => spots.len(),
            _ => spots.into_iter().map(lives).sum(),
        }
    }
}

/// A boundary as it is read from one of its corners on.
pub fn rotated<T: Clone>(boundary: &[T], corner: usize) -> Vec<T> {
    [&boundary[corner..], &boundary[..corner]].concat()
}

fn reversed<T: Clone>(list: &[T]) -> Vec<T> {
    list.iter().rev().cloned().collect()
}

/// The number of a spot. One that has none is given the next.
fn number(spot: Spot, numbered: &mut Vec<Spot>) -> usize {
    if !numbered.contains(&spot) {
        numbered.push(spot);
    }
    numbered.iter().take_while(|&&other| other != spot).count()
}
