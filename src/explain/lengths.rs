//! How many moves a game can still last.

use crate::position::estimate::Weights;
use crate::position::game::{Game, Options};
use crate::position::hashing::KeyMap;
use crate::position::land::{Land, ONE};
use crate::position::sprouts::Sprouts;

/// Lands of up to this many lives, which 5 spots have, are played out.
const SEARCHED_LIVES: u16 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    pub shortest: u32,
    pub longest: u32,
    /// If not, the two are only bounds.
    pub exact: bool,
}

const OVER: Lengths = Lengths { shortest: 0, longest: 0, exact: true };

impl Lengths {
    fn and(self, other: Lengths) -> Lengths {
        Lengths {
            shortest: self.shortest + other.shortest,
            longest: self.longest + other.longest,
            exact: self.exact && other.exact,
        }
    }
}

pub fn of(lands: &[Land]) -> Lengths {
    let (mut game, mut known) = (Sprouts::new(Weights(Default::default()), 16 << 20), KeyMap::default());
    let of_land =
        |land: &Land| if land.lives <= SEARCHED_LIVES { search(land, &mut game, &mut known) } else { bounds(land) };
    lands.iter().map(of_land).fold(OVER, Lengths::and)
}

/// Each move uses up one life, and the last leaves one. A game is not over while a spot has two
/// lives; and from the start of n spots it lasts at least 2n moves (Conway).
fn bounds(land: &Land) -> Lengths {
    let untouched: u32 = land.untouched.iter().copied().map(u32::from).sum();
    let ones = land.cells.iter().filter(|&&cell| cell == ONE).count() as u32;
    let at_start = u32::from(land.lives) == 3 * untouched;
    let shortest = if at_start { 2 * untouched } else { (untouched + ones.div_ceil(2)).max(1) };
    Lengths { shortest, longest: u32::from(land.lives) - 1, exact: false }
}

fn search(land: &Land, game: &mut dyn Game, known: &mut KeyMap<Lengths>) -> Lengths {
    let (mut options, mut found) = (Options::default(), Lengths { shortest: u32::MAX, ..OVER });
    game.options(land, &mut options).expect("a small land has few moves");
    for (step, parts) in options.iter() {
        let mut after = OVER;
        for part in parts {
            after = after.and(
                known.get(&part.key).copied().unwrap_or_else(|| search(&game.play(land, step, part.key), game, known)),
            );
        }
        found = Lengths {
            shortest: found.shortest.min(after.shortest + 1),
            longest: found.longest.max(after.longest + 1),
            ..OVER
        };
    }
    *known.entry(land.key()).or_insert(found)
}
