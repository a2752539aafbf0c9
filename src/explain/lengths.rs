//! How many moves a game can still last.

use crate::checker::GameName;
use crate::position::game::{Game, generator};
use crate::position::hashing::KeyMap;
use crate::position::land::{Land, ONE};
use crate::position::pricing::Unpriced;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    pub shortest: u32,
    pub longest: u32,
    /// If not, the two are only bounds.
    pub exact: bool,
}

const OVER: Lengths = Lengths {
    shortest: 0,
    longest: 0,
    exact: true,
};

impl Lengths {
    fn and(self, other: Lengths) -> Lengths {
        Lengths {
            shortest: self.shortest + other.shortest,
            longest: self.longest + other.longest,
            exact: self.exact && other.exact,
        }
    }
}

/// Past this Euler genus, even 3 spots have too many positions to play them out.
const MOST_EULER_GENUS: u32 = 12;

/// Whether the land is played out: up to 5 spots in the plane, 4 on the torus or the Klein
/// bottle, or 7 crosses.
fn is_small(land: &Land) -> bool {
    let most_lives = match (land.game, land.euler_genus()) {
        (GameName::Brussels, _) => 33,
        (GameName::Sprouts, 0) => 15,
        (GameName::Sprouts, 1 | 2) => 12,
        (GameName::Sprouts, 3..=MOST_EULER_GENUS) => 9,
        (GameName::Sprouts, _) => 6,
    };
    land.lives <= most_lives
}

pub fn of(lands: &[Land]) -> Lengths {
    let Some(first) = lands.first() else {
        return OVER;
    };
    let (mut game, mut known) = (generator(first.game, Unpriced, 16 << 20), KeyMap::default());
    let of_land = |land: &Land| {
        let played_out = is_small(land).then(|| search(land, &mut *game, &mut known));
        played_out.flatten().unwrap_or_else(|| bounds(land))
    };
    lands.iter().map(of_land).fold(OVER, Lengths::and)
}

/// Each move uses up one life, and the last leaves one. A game is not over while a spot has two
/// lives; and from the start of n spots it lasts at least 2n moves (Conway). For Brussels Sprouts
/// see B3.
fn bounds(land: &Land) -> Lengths {
    if land.game == GameName::Brussels {
        let size = u32::from(land.lives);
        return Lengths {
            shortest: size - land.euler_genus(),
            longest: size,
            exact: false,
        };
    }
    let untouched: u32 = land.untouched.iter().copied().map(u32::from).sum();
    let ones = land.cells.iter().filter(|&&cell| cell == ONE).count() as u32;
    let at_start = u32::from(land.lives) == 3 * untouched;
    let shortest = if at_start {
        2 * untouched
    } else {
        (untouched + ones.div_ceil(2)).max(1)
    };
    Lengths {
        shortest,
        longest: u32::from(land.lives) - 1,
        exact: false,
    }
}

/// `None` if the land, for all its few lives, has too many moves.
fn search(land: &Land, game: &mut dyn Game, known: &mut KeyMap<Lengths>) -> Option<Lengths> {
    let options = game.options(land).ok()?;
    let mut found = Lengths {
        shortest: u32::MAX,
        ..OVER
    };
    for (step, parts) in options.iter() {
        let mut after = OVER;
        for part in parts {
            let of_part = match known.get(&part.key) {
                Some(&lengths) => lengths,
                None => search(&game.play(land, step, part), game, known)?,
            };
            after = after.and(of_part);
        }
        found = Lengths {
            shortest: found.shortest.min(after.shortest + 1),
            longest: found.longest.max(after.longest + 1),
            ..OVER
        };
    }
    known.insert(land.key(), found);
    Some(found)
}
