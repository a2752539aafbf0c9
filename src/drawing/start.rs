//! What is on the paper before the first move.

use crate::checker::{Claim, GameName, Surface};
use crate::notation::variant::{ARMS, count_of};
use crate::position::{Position, brussels};

/// The most spots or crosses that a drawing starts with.
pub const MOST_SPOTS: usize = 200;
/// The most arms of one cross.
pub const MOST_ARMS: usize = 8;
/// Those of an ordinary cross.
pub const USUAL_ARMS: usize = ARMS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Spots(usize),
    /// The arms of each cross.
    Crosses(Vec<usize>),
}

impl Start {
    /// The start that a claim is about, if it is one, in the plane and within the limits.
    pub fn of_claim(claim: &Claim) -> Option<Start> {
        if claim.surface() != Surface::PLANE {
            return None;
        }
        let start = match claim.game {
            GameName::Sprouts => Start::Spots(count_of(claim.game, &claim.position)? as usize),
            GameName::Brussels => {
                let position = Position::of_game(claim.game, &claim.position).ok()?;
                let [land] = position.simplified() else {
                    return None;
                };
                let arms = brussels::arms(land).iter().copied().map(usize::from);
                Start::Crosses(arms.collect())
            }
        };
        start.within_limits().ok()
    }

    pub fn within_limits(self) -> Result<Start, String> {
        if self.count() > MOST_SPOTS {
            return Err(format!("the limit is {MOST_SPOTS} spots or crosses"));
        }
        if let Start::Crosses(crosses) = &self
            && crosses.iter().any(|arms| !(1..=MOST_ARMS).contains(arms))
        {
            return Err(format!("a cross has 1 to {MOST_ARMS} arms"));
        }
        Ok(self)
    }

    pub fn game(&self) -> GameName {
        match self {
            Start::Spots(_) => GameName::Sprouts,
            Start::Crosses(_) => GameName::Brussels,
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Start::Spots(count) => *count,
            Start::Crosses(crosses) => crosses.len(),
        }
    }

    /// How long the game can last, by G3 or B3.
    pub fn most_moves(&self) -> usize {
        match self {
            Start::Spots(count) => (3 * count).saturating_sub(1),
            Start::Crosses(crosses) => {
                let arms: usize = crosses.iter().sum();
                (crosses.len() + arms).saturating_sub(2)
            }
        }
    }
}
