//! G1, G3: the positions of Sprouts, and their size.
//!
//! | file | what | rules |
//! |---|---|---|
//! | `lines`, `moves` | where a line can end, and what it does | G2, S2 |
//! | `simplify` | from a position to its lands | G4 |
//! | `sameness` | when two lands are the same | G5 |
//! | `text` | the notation | P1, P2 |
//! | `count` | how many moves a land has, for the limit on them | L1 |
//! | `hash` | which lands are worth comparing; not trusted | |

mod count;
mod hash;
mod lines;
mod moves;
mod sameness;
mod simplify;
mod text;

use super::surface::Genus;
use super::{Game, Visit};
use crate::checker::limits::Steps;
use crate::checker::{Fault, GameName, Lives, prices};

/// G1: a spot, as met at one corner of a boundary.
///
/// A spot that is met twice has a name, by which its two corners are known to be one spot. In a
/// land no other spot has a name, and every named spot has one life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub lives: u8,
    pub name: Name,
}

pub type Name = u16;
pub const UNNAMED: Name = 0;
/// The names in a land begin here. Those below are for the three spots of a move.
const FIRST_NAME: Name = 4;

/// G1: a cyclic list of spots.
pub type Boundary = Vec<Spot>;

/// G1: a collection of boundaries. Its untouched spots, each a boundary of its own, are only
/// counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub untouched: u16,
    pub boundaries: Vec<Boundary>,
    pub genus: Genus,
}

/// G4d: simplified regions that are linked by the spots they share.
#[derive(Clone, Debug, Default)]
pub struct Land {
    pub regions: Vec<Region>,
}

impl Spot {
    const UNTOUCHED: Spot = Spot::unnamed(3);

    const fn unnamed(lives: u8) -> Spot {
        let name = UNNAMED;
        Spot { lives, name }
    }

    pub fn is_named(self) -> bool {
        self.name != UNNAMED
    }

    /// Whether two different corners are at one spot.
    pub fn is(self, other: Spot) -> bool {
        self.is_named() && self.name == other.name
    }
}

impl Region {
    /// The spot at each corner, but for the untouched ones.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.boundaries.iter().flatten().copied()
    }
}

/// The spot at each corner of these regions, to be changed.
fn spots_mut(regions: &mut [Region]) -> impl Iterator<Item = &mut Spot> {
    let boundaries = regions.iter_mut().flat_map(|region| &mut region.boundaries);
    boundaries.flatten()
}

/// A list with an entry for each name in these regions, and one for [`UNNAMED`].
fn list_by_name<T: Clone>(regions: &[Region], entry: T) -> Vec<T> {
    let names = regions.iter().flat_map(Region::spots).map(|spot| spot.name);
    let last_name = names.max().unwrap_or(UNNAMED);
    vec![entry; usize::from(last_name) + 1]
}

impl Game for Land {
    const NAME: GameName = GameName::Sprouts;

    fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
        text::read(text, steps)
    }

    /// G3: the sum of the lives of the spots.
    fn size(&self) -> Lives {
        let mut lives = 0;
        let mut named_corners = 0;
        for region in &self.regions {
            lives += 3 * u32::from(region.untouched);
            for spot in region.spots() {
                if spot.is_named() {
                    named_corners += 1;
                } else {
                    lives += u32::from(spot.lives);
                }
            }
        }
        // A named spot has one life and two corners.
        Lives(lives + named_corners / 2)
    }

    fn any_option(&self, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
        moves::any_option(self, steps, visit)
    }

    fn hash(&self) -> u64 {
        hash::of_land(self)
    }

    fn same(&self, other: &Land, steps: &Steps) -> Result<bool, Fault> {
        sameness::same(self, other, steps)
    }

    fn weight(&self) -> usize {
        let mut boundaries = 0;
        let mut corners = 0;
        for boundary in self.regions.iter().flat_map(|region| &region.boundaries) {
            boundaries += 1;
            corners += boundary.len();
        }
        prices::land_of_spots(self.regions.len(), boundaries, corners)
    }
}
