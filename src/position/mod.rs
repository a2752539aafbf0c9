//! The solver's own positions, moves and notation. They share no logic with the checker's, so
//! that each tests the other.
//!
//! `reader` turns text into a `draft`, `moves` turns a move into one, and `ordering` turns a draft
//! into lands. `sprouts` puts these behind the `Game` trait that the search uses.
//! `crosses` and `brussels` do the same for Brussels Sprouts. Only surfaces with one side need
//! `crosscaps` and `one_sided`. What a land costs to prove is not known here: `pricing` lets the
//! caller say.

pub(crate) mod brussels;
pub(crate) mod colours;
pub(crate) mod crosscaps;
mod crosses;
pub(crate) mod draft;
pub(crate) mod game;
pub(crate) mod hashing;
pub(crate) mod land;
mod letters;
mod move_list;
pub(crate) mod moves;
pub(crate) mod one_sided;
mod ordering;
pub(crate) mod pairs;
pub(crate) mod pricing;
pub(crate) mod pulse;
mod reader;
mod recipes;
mod scanner;
pub(crate) mod setup;
mod sprouts;
mod symmetry;
mod turns;

pub use scanner::PositionError;

use crate::checker::{Claim, GameName, Lives, Outcome, Play};
use crate::notation::lands::sum;
use crate::notation::spot_list;
use crate::notation::variant::Variant;
use crate::verdict::problem::{Problem, past_limit};
use land::Land;
use pricing::Unpriced;
use std::fmt;
use std::str::FromStr;

/// A well-formed position. [`str::parse`] reads one of Sprouts from the notation of GLOP and SPOTS,
/// such as `0*12`, `0*12@1` on the torus, or `0*12@-1` on the projective plane.
///
/// It displays as it was written, except that the older notation is turned into the newer one
/// and dead spots are left out. It is not simplified: a claim should state what the user asked.
///
/// ```
/// use sprouts_proof::checker::Lives;
/// use sprouts_proof::position::Position;
///
/// let position: Position = "0*2+0".parse()?;
/// assert_eq!(position.lives(), Lives(9));
///
/// let lands = position.lands();
/// assert_eq!(Vec::from_iter(lands.iter().map(Position::to_string)), ["0*2", "0"]);
///
/// // With one spot, the only move is a loop.
/// let options = lands[1].options()?;
/// assert_eq!(options.len(), 1);
/// assert_eq!(options[0].to_string(), "AB|AB");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    game: GameName,
    text: String,
    lands: Vec<Land>,
}

impl Position {
    /// The most spots that a game can start with.
    pub const MOST_SPOTS: u32 = spot_list::MOST_SPOTS;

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

    /// The lives that can still be used. In Brussels Sprouts this is the size of rule B3.
    pub fn lives(&self) -> Lives {
        Lives(self.lands.iter().map(|land| u32::from(land.lives)).sum())
    }

    /// The independent games that the position simplifies to.
    pub fn lands(&self) -> Vec<Position> {
        let alone = |land: &Land| self.with_lands(vec![land.clone()]);
        self.lands.iter().map(alone).collect()
    }

    /// The simplified positions that one move can lead to. Nearly always each is listed once.
    ///
    /// It fails for a land with more moves than the checker would replay.
    pub fn options(&self) -> Result<Vec<Position>, Problem> {
        let mut generator = game::generator(self.game, Unpriced, 0);
        let mut options = Vec::new();
        for (at, land) in self.lands.iter().enumerate() {
            if self.lands[..at].contains(land) {
                continue;
            }
            let played = generator.played_options(land);
            for (_, left) in played.map_err(|too_many| past_limit(too_many.into()))? {
                let mut lands = self.lands.clone();
                lands.splice(at..=at, left);
                options.push(self.with_lands(lands));
            }
        }
        Ok(options)
    }

    /// The claim that it has this result.
    pub fn claim(&self, play: Play, result: Outcome) -> Claim {
        Claim {
            game: self.game,
            play,
            position: self.text.clone(),
            result,
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        Variant::of(self.game, &self.text)
    }

    /// Its lands as the generators take them.
    pub(crate) fn simplified(&self) -> &[Land] {
        &self.lands
    }

    /// The same position, written as its lands.
    pub(crate) fn reduced(&self) -> Position {
        self.with_lands(self.lands.clone())
    }

    fn with_lands(&self, lands: Vec<Land>) -> Position {
        let text = sum(lands.iter().map(Land::to_string));
        Position {
            game: self.game,
            text,
            lands,
        }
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
