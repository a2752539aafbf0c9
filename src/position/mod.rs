//! The solver's own positions, moves and notation. They share no logic with the checker's, so
//! that each tests the other.
//!
//! `reader` turns text into a `draft`, `moves` turns a move into one, and `ordering` turns a draft
//! into lands. `sprouts` puts these behind the `Game` trait that the search uses.
//! `crosses` and `brussels` do the same for Brussels Sprouts.

pub(crate) mod brussels;
mod colours;
mod crosses;
mod draft;
pub(crate) mod estimate;
pub(crate) mod features;
pub(crate) mod game;
pub(crate) mod hashing;
pub(crate) mod land;
mod move_list;
pub(crate) mod moves;
mod ordering;
mod reader;
mod recipes;
mod scanner;
pub(crate) mod setup;
pub(crate) mod spot_list;
pub(crate) mod sprouts;
mod symmetry;
mod turns;

pub use scanner::PositionError;

use crate::checker::{Claim, GameName, Limit, Outcome, Play};
use crate::verdict::variant::Variant;
use land::Land;
use std::fmt;
use std::str::FromStr;

/// A well-formed position. [`str::parse`] reads one of Sprouts from the notation of GLOP and SPOTS,
/// such as `0*12`, or `0*12@1` on the torus.
///
/// It displays as it was written, except that the older notation is turned into the newer one
/// and dead spots are left out. It is not simplified: a claim should state what the user asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    game: GameName,
    text: String,
    lands: Vec<Land>,
}

impl Position {
    /// The most spots that a game can start with.
    pub const MOST_SPOTS: u32 = Limit::Lives.most() / 3;

    /// The start of the game with this many spots.
    pub fn spots(count: u32) -> Result<Position, PositionError> {
        Variant::PLAIN.start(count).parse()
    }

    /// Reads a position of either game. Three crosses of Brussels Sprouts are `4*3`.
    pub fn of_game(game: GameName, text: &str) -> Result<Position, PositionError> {
        match game {
            GameName::Sprouts => reader::read(text),
            GameName::Brussels => crosses::read(text),
        }
    }

    /// The game that it is a position of.
    pub fn game(&self) -> GameName {
        self.game
    }

    pub(crate) fn variant(&self) -> Variant {
        Variant::of(self.game, &self.text)
    }

    pub(crate) fn claim(&self, play: Play, result: Outcome) -> Claim {
        Claim { game: self.game, play, position: self.text.clone(), result }
    }

    /// The lives that can still be used.
    pub(crate) fn lives(&self) -> u32 {
        self.lands.iter().map(|land| u32::from(land.lives)).sum()
    }

    /// The independent games that the position simplifies to.
    pub(crate) fn lands(&self) -> Vec<Land> {
        self.lands.clone()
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
