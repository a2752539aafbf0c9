//! G3: Sprouts as a [`Game`], and the size of its lands.
//!
//! | file | what | rules |
//! |---|---|---|
//! | `position` | spots, boundaries and regions | G1 |
//! | `lines`, `moves` | where a line can end, and what it does | G2, S2 |
//! | `one_sided` | what a line does among crosscaps | S5 |
//! | `simplify`, `links` | from a position to its lands | G4 |
//! | `sameness` | when two lands are the same | G5, S6 |
//! | `text` | the notation | P1, P2 |
//! | `count` | how many moves a land has, for the limit on them | L1 |
//! | `hash` | which lands are worth comparing; not trusted | |

mod count;
mod hash;
mod lines;
mod links;
mod moves;
mod one_sided;
mod position;
mod sameness;
mod simplify;
mod text;

pub use position::{Boundary, Name, Position, Region, Spot};

use super::{Game, Visit, short_hash};
use crate::checker::limits::Steps;
use crate::checker::{Fault, GameName, Lives, prices};

/// G4d: a simplified position whose regions are linked by the spots they share.
pub type Land = Position;

impl Game for Land {
    const NAME: GameName = GameName::Sprouts;

    fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
        text::read(text, steps)
    }

    /// G3: the sum of the lives of the spots.
    fn size(&self) -> Lives {
        let mut lives = 0;
        for region in self.regions() {
            lives += 3 * u32::from(region.untouched);
        }
        let mut named_corners = 0;
        for spot in self.spots() {
            if spot.is_named() {
                named_corners += 1;
            } else {
                lives += u32::from(spot.lives);
            }
        }
        // A named spot has one life and two corners.
        Lives(lives + named_corners / 2)
    }

    fn any_option(&self, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
        moves::any_option(self, steps, visit)
    }

    fn hash(&self) -> u32 {
        short_hash(hash::of_land(self))
    }

    fn same(&self, other: &Land, steps: &Steps) -> Result<bool, Fault> {
        sameness::same(self, other, steps)
    }

    fn weight(&self) -> usize {
        let regions = self.regions().len();
        prices::land_of_spots(regions, self.count_boundaries(), self.spots().len())
    }
}
