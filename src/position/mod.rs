//! The solver's own positions, moves and notation. They share no logic with the checker's, so
//! that each tests the other.
//!
//! `reader` turns text into a `draft`, `moves` turns a move into one, and `ordering` turns a draft
//! into [`Land`]s. `sprouts` puts these behind the [`Game`] trait that the search uses.

mod colours;
mod draft;
pub(crate) mod estimate;
pub(crate) mod features;
pub(crate) mod game;
pub(crate) mod hashing;
pub(crate) mod land;
pub(crate) mod moves;
mod ordering;
mod reader;
mod recipes;
pub(crate) mod spot_list;
pub(crate) mod sprouts;
mod symmetry;

pub use reader::PositionError;

use crate::checker::Limit;
use crate::verdict::claims::start_position;
use land::Land;
use std::fmt;
use std::str::FromStr;

/// A well-formed position, read with [`str::parse`] from the notation of GLOP and SPOTS.
///
/// It displays as it was written, except that the older notation is turned into the newer one
/// and dead spots are left out. It is not simplified: a claim should state what the user asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    text: String,
    parts: Vec<Vec<reader::WrittenRegion>>,
}

impl Position {
    /// The most spots that a game can start with.
    pub const MOST_SPOTS: u32 = Limit::Lives.most() / 3;

    /// The start of the game with this many spots.
    pub fn spots(count: u32) -> Result<Position, PositionError> {
        start_position(count).parse()
    }

    /// The lives that can still be used.
    pub(crate) fn lives(&self) -> u32 {
        self.lands().iter().map(|land| u32::from(land.lives)).sum()
    }

    /// The independent games that the position simplifies to.
    pub(crate) fn lands(&self) -> Vec<Land> {
        let mut draft = draft::Draft::default();
        let mut lands = Vec::new();
        for regions in &self.parts {
            draft.clear(regions.iter().flat_map(|region| &region.boundaries).map(Vec::len).sum());
            for region in regions {
                for boundary in &region.boundaries {
                    draft.extend(boundary);
                    draft.end_boundary();
                }
                draft.end_region(region.untouched, 0);
            }
            draft.order();
            lands.extend(draft.lands().map(|land| land.to_land()));
        }
        lands
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        reader::read(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}
