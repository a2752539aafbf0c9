//! A land as a flat list of cells, and its text.
//!
//! ```text
//! text       0*5.1a1a.A|2A
//! cells      1 a 1 a . A . #  2 A . |       .  ends a boundary
//! untouched                5                |  ends a region
//!                                           #  ends a region that has untouched spots
//! ```
//!
//! The cells are the land's *shape*. The counts of untouched spots are kept apart because most
//! options of a land differ only in them, so work done for one shape serves many lands. Each handle
//! of a region is an empty boundary after the others, and each crosscap a cell [`CROSSCAP`] there.
//! `brussels` gives the cells another meaning.

use super::crosscaps::euler_genus;
use super::hashing::{Key, mix};
use crate::checker::{GameName, Surface};
use crate::notation::lands::letter;
use smallvec::SmallVec;
use std::fmt::{self, Write};

pub type Cell = u16;
pub const END_REGION: Cell = 0;
pub const END_CROWDED_REGION: Cell = 1;
pub const END_BOUNDARY: Cell = 2;
/// The spot written `1`, which has two lives.
pub const ONE: Cell = 3;
/// The spot written `2`, which has one life.
pub const TWO: Cell = 4;
/// On a boundary, every cell from here up is a letter: a spot with one life that is met twice.
pub const FIRST_LETTER: Cell = 5;
pub const CROSSCAP: Cell = Cell::MAX;

/// A simplified land, in a nearly canonical order: equal cells mean the same land, and the same
/// land nearly always gets equal cells.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Land {
    pub cells: SmallVec<[Cell; 40]>,
    /// One count for each crowded region, in order.
    pub untouched: SmallVec<[u16; 8]>,
    /// The hash of the cells.
    pub shape: Key,
    /// Its size, which every move lowers.
    pub lives: u16,
    pub game: GameName,
}

impl Land {
    pub fn key(&self) -> Key {
        key(self.shape, self.untouched.iter().copied())
    }

    /// The Euler genus of all its regions: 2 for each handle, and 1 for each crosscap.
    pub fn euler_genus(&self) -> u32 {
        let euler = |genus| u32::from(euler_genus(genus));
        match self.game {
            GameName::Sprouts => regions(&self.cells)
                .map(RegionCells::genus)
                .map(euler)
                .sum(),
            GameName::Brussels => euler(super::brussels::genus(self)),
        }
    }
}

/// The key of the land with this shape and these counts of untouched spots.
#[inline]
pub fn key(shape: Key, untouched: impl Iterator<Item = u16>) -> Key {
    let weighted = untouched
        .zip(1..)
        .map(|(count, place)| mix(place).wrapping_mul(count.into()));
    weighted.fold(shape, u64::wrapping_add)
}

/// The cells of one region.
#[derive(Clone, Copy)]
pub struct RegionCells<'a>(&'a [Cell]);

pub fn regions(cells: &[Cell]) -> impl Iterator<Item = RegionCells<'_>> {
    cells
        .split_inclusive(|&cell| cell < END_BOUNDARY)
        .map(RegionCells)
}

impl<'a> RegionCells<'a> {
    pub fn is_crowded(self) -> bool {
        self.0.last() == Some(&END_CROWDED_REGION)
    }

    pub fn boundaries(self) -> impl Iterator<Item = &'a [Cell]> {
        self.0
            .split(|&cell| cell < ONE || cell == CROSSCAP)
            .filter(|spots| !spots.is_empty())
    }

    /// Its handles, or minus its crosscaps.
    pub fn genus(self) -> i8 {
        let count = |wanted: Cell| self.0.iter().filter(|&&cell| cell == wanted).count();
        let handles = count(END_BOUNDARY) - self.boundaries().count();
        handles as i8 - count(CROSSCAP) as i8
    }
}

fn index_of(letters: &mut SmallVec<[Cell; 16]>, letter: Cell) -> usize {
    letters
        .iter()
        .position(|&known| known == letter)
        .unwrap_or_else(|| {
            letters.push(letter);
            letters.len() - 1
        })
}

impl fmt::Display for Land {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.game == GameName::Brussels {
            return out.write_str(&super::brussels::text(self));
        }
        let mut counts = self.untouched.iter();
        let mut capitals = SmallVec::new();
        for (r, region) in regions(&self.cells).enumerate() {
            let mut separator = if r == 0 { "" } else { "|" };
            if region.is_crowded() {
                match counts.next() {
                    Some(count @ 2..) => write!(out, "{separator}0*{count}")?,
                    _ => write!(out, "{separator}0")?,
                }
                separator = ".";
            }
            for boundary in region.boundaries() {
                out.write_str(std::mem::replace(&mut separator, "."))?;
                let mut small = SmallVec::new();
                for &cell in boundary {
                    match cell {
                        ONE => out.write_char('1')?,
                        TWO => out.write_char('2')?,
                        _ if boundary.iter().filter(|&&other| other == cell).count() == 2 => {
                            out.write_str(&letter(index_of(&mut small, cell), false))?;
                        }
                        _ => out.write_str(&letter(index_of(&mut capitals, cell), true))?,
                    }
                }
            }
            out.write_str(&Surface::of_genus(region.genus().into()).suffix())?;
        }
        Ok(())
    }
}
