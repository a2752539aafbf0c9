//! G6: what a certificate says.

use serde::{Deserialize, Serialize};

/// G6: a statement about one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// The game that is played.
    pub game: GameName,
    /// Whether the last move wins or loses.
    pub play: Play,
    /// The position, in the notation of P1 or B5, which also gives the surface (S3). The game of
    /// 12 spots is `0*12`, on the torus `0*12@1`, and on the projective plane `0*12@-1`.
    pub position: String,
    /// What is said of it.
    pub result: Outcome,
}

/// The games that a claim can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameName {
    /// Sprouts.
    Sprouts,
    /// Brussels Sprouts.
    Brussels,
}

/// S1, S4: what a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Surface {
    /// The sphere with so many handles, which has two sides: 0 is the plane, and 1 the torus.
    Handles(u32),
    /// The sphere with so many crosscaps, from 1 up, which has one side: 1 is the projective plane,
    /// and 2 the Klein bottle.
    Crosscaps(u32),
}

/// G6: how a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// The player who cannot move loses.
    Normal,
    /// The player who cannot move wins.
    Misere,
}

/// G6: the result that a claim states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player to move wins.
    First,
    /// The player to move loses.
    Second,
    /// The player to move loses when a nim heap of this size is added to the position.
    Nimber(Nimber),
}

/// The size of a nim heap: a nimber, or a misère Grundy value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nimber(pub u32);

/// The size of a land, which every move lowers (G3, B3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lives(pub u32);
