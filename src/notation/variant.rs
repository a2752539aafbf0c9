//! A game and its surface: in words, and as the text of its starting positions.

use crate::checker::game::surface::surface_of;
use crate::checker::{Claim, GameName, Play, Surface};
use std::fmt::{self, Display};

/// A game on a surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Variant {
    pub game: GameName,
    pub surface: Surface,
}

/// An ordinary cross.
pub const ARMS: u32 = 4;

impl Variant {
    #[cfg(feature = "solver")]
    pub const PLAIN: Variant = Variant {
        game: GameName::Sprouts,
        surface: Surface::PLANE,
    };

    /// The surface of a position has the handles and crosscaps of all its regions.
    pub fn of(game: GameName, position: &str) -> Variant {
        let surface = surface_of(position);
        Variant { game, surface }
    }

    /// The start of the game with this many spots, or ordinary crosses.
    pub fn start(self, count: u32) -> String {
        let boundary = match self.game {
            GameName::Sprouts => 0,
            GameName::Brussels => ARMS,
        };
        copies(boundary, count) + &self.surface.suffix()
    }

    /// Reads the words that it displays as, in lower case. The surface may be left out.
    pub fn from_words(words: &[&str]) -> Option<(GameName, Option<Surface>)> {
        let (game, surface) = match words {
            ["sprouts", surface @ ..] => (GameName::Sprouts, surface),
            ["brussels", "sprouts", surface @ ..] | ["brussels", surface @ ..] => {
                (GameName::Brussels, surface)
            }
            _ => return None,
        };
        let surface = match surface {
            [] => None,
            ["in" | "on", name @ ..] => Some(Surface::from_words(name)?),
            _ => return None,
        };
        Some((game, surface))
    }
}

/// The name of a game in flags and tables.
#[cfg(feature = "solver")]
pub fn game_name(game: GameName) -> &'static str {
    match game {
        GameName::Sprouts => "sprouts",
        GameName::Brussels => "brussels",
    }
}

/// The game with this name, as flags and tables give it.
#[cfg(feature = "solver")]
pub fn game_named(text: &str) -> Result<GameName, String> {
    let lower = text.to_lowercase();
    match Vec::from_iter(lower.split([' ', '_', '-']))[..] {
        ["sprouts"] => Ok(GameName::Sprouts),
        ["brussels"] | ["brussels", "sprouts"] => Ok(GameName::Brussels),
        _ => {
            let text = super::quoting::shortened(text);
            Err(format!("the game {text:?} is neither sprouts nor brussels"))
        }
    }
}

/// So many equal boundaries.
pub fn copies(boundary: u32, count: u32) -> String {
    match count {
        0 => "!".into(),
        1 => boundary.to_string(),
        _ => format!("{boundary}*{count}"),
    }
}

/// The number of spots or crosses, if the position is written as the start of a game.
pub fn count_of(game: GameName, position: &str) -> Option<u32> {
    let written = position
        .split('@')
        .next()?
        .split_once('*')
        .and_then(|(_, count)| count.parse().ok());
    [0, 1]
        .into_iter()
        .chain(written)
        .find(|&count| Variant::of(game, position).start(count) == position)
}

/// "12 spots" or "3 crosses", for the start of a game.
pub fn count_in_words(game: GameName, position: &str) -> Option<String> {
    Some(match (game, count_of(game, position)?) {
        (GameName::Sprouts, 1) => "1 spot".into(),
        (GameName::Sprouts, spots) => format!("{spots} spots"),
        (GameName::Brussels, 1) => "1 cross".into(),
        (GameName::Brussels, crosses) => format!("{crosses} crosses"),
    })
}

impl Claim {
    /// The number of spots, or of crosses with four arms, if the position is written as the start
    /// of a game.
    pub fn spots(&self) -> Option<u32> {
        count_of(self.game, &self.position)
    }

    pub(crate) fn variant(&self) -> Variant {
        Variant::of(self.game, &self.position)
    }
}

impl Display for GameName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == GameName::Sprouts {
            "Sprouts"
        } else {
            "Brussels Sprouts"
        })
    }
}

impl Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Play::Normal => "normal",
            Play::Misere => "misere",
        })
    }
}

impl Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.surface {
            Surface::PLANE => write!(out, "{} in the plane", self.game),
            surface => write!(out, "{} on {surface}", self.game),
        }
    }
}
