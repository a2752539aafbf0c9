//! A position as people see it, and its moves.

use super::words;
use crate::checker::GameName;
use crate::checker::rules::misere::forms::FormId;
use crate::notation::lands::sum;
use crate::position::Position;
use crate::position::game::{Game, Move, TooManyMoves, generator};
use crate::position::land::Land;
use crate::position::pricing::Unpriced;

#[derive(Clone, PartialEq)]
pub enum Piece {
    /// One land; or in misère play all that is left of a small land, which has one form.
    Lands(Vec<Land>),
    Form(FormId),
}

#[derive(Clone, Default, PartialEq)]
pub struct Situation(pub Vec<Piece>);

/// A move in one land, and where it leads.
#[derive(Clone)]
pub struct LandMove {
    land: Land,
    step: Move,
    /// Whether the land must be named, as there are others.
    among_others: bool,
    pub after: Situation,
}

pub struct Mover {
    game: Box<dyn Game>,
    /// What a move leaves of a land of up to this many lives stays one piece.
    small: u32,
}

impl Situation {
    pub fn of(position: &Position) -> Situation {
        Situation(
            position
                .simplified()
                .iter()
                .map(|land| Piece::Lands(vec![land.clone()]))
                .collect(),
        )
    }

    pub fn lands(&self) -> impl Iterator<Item = &Land> {
        self.0.iter().flat_map(|piece| {
            if let Piece::Lands(lands) = piece {
                &lands[..]
            } else {
                &[]
            }
        })
    }

    /// The text of its lands.
    pub fn text(&self) -> String {
        sum(self.lands().map(Land::to_string))
    }

    pub fn lives(&self) -> u32 {
        self.lands().map(|land| u32::from(land.lives)).sum()
    }

    pub fn with(&self, at: usize, pieces: impl IntoIterator<Item = Piece>) -> Situation {
        let mut after = self.clone();
        after.0.splice(at..=at, pieces);
        after
    }
}

impl LandMove {
    pub fn words(&self) -> String {
        let words = words::of_move(&self.land, self.step);
        if self.among_others {
            format!("in {}, {words}", self.land)
        } else {
            words
        }
    }
}

impl Mover {
    pub fn new(game: GameName, small: u32) -> Mover {
        Mover {
            game: generator(game, Unpriced, 64 << 20),
            small,
        }
    }

    /// The moves in the lands. Of those that give the same lands, nearly always only one.
    pub fn steps(&mut self, situation: &Situation) -> Result<Vec<LandMove>, TooManyMoves> {
        let mut steps = Vec::new();
        let among_others = situation.lands().count() > 1;
        for (at, piece) in situation
            .0
            .iter()
            .enumerate()
            .filter(|(at, piece)| !situation.0[..*at].contains(piece))
        {
            let Piece::Lands(lands) = piece else { continue };
            for (own, land) in lands
                .iter()
                .enumerate()
                .filter(|(own, land)| !lands[..*own].contains(land))
            {
                for (step, new) in self.game.played_options(land)? {
                    let mut left = lands.clone();
                    left.splice(own..=own, new);
                    let together = u32::from(land.lives) <= self.small && !left.is_empty();
                    let pieces = if together {
                        vec![left]
                    } else {
                        left.into_iter().map(|land| vec![land]).collect()
                    };
                    let after = situation.with(at, pieces.into_iter().map(Piece::Lands));
                    steps.push(LandMove {
                        land: land.clone(),
                        step,
                        among_others,
                        after,
                    });
                }
            }
        }
        Ok(steps)
    }
}
