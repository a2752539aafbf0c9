//! A position as people see it, and its moves.

use super::words;
use crate::checker::GameName;
use crate::checker::forms::FormId;
use crate::position::Position;
use crate::position::estimate::Weights;
use crate::position::game::{Game, Move, Options, Part, TooManyMoves, generator};
use crate::position::hashing::{KeySet, mix};
use crate::position::land::Land;
use crate::verdict::lands::sum;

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
pub struct Step {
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
        Situation(position.lands().into_iter().map(|land| Piece::Lands(vec![land])).collect())
    }

    pub fn lands(&self) -> impl Iterator<Item = &Land> {
        self.0.iter().flat_map(|piece| if let Piece::Lands(lands) = piece { &lands[..] } else { &[] })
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

impl Step {
    pub fn words(&self) -> String {
        let words = words::of_move(&self.land, self.step);
        if self.among_others { format!("in {}, {words}", self.land) } else { words }
    }
}

impl Mover {
    pub fn new(game: GameName, small: u32) -> Mover {
        Mover { game: generator(game, Weights(Default::default()), 64 << 20), small }
    }

    /// The moves in the lands. Of those that give the same lands, nearly always only one.
    pub fn steps(&mut self, situation: &Situation) -> Result<Vec<Step>, TooManyMoves> {
        let (mut steps, mut options, among_others) = (Vec::new(), Options::default(), situation.lands().count() > 1);
        for (at, piece) in situation.0.iter().enumerate().filter(|(at, piece)| !situation.0[..*at].contains(piece)) {
            let Piece::Lands(lands) = piece else { continue };
            for (own, land) in lands.iter().enumerate().filter(|(own, land)| !lands[..*own].contains(land)) {
                self.game.options(land, &mut options)?;
                let mut seen = KeySet::default();
                let is_new = |(_, parts): &(Move, &[Part])| {
                    seen.insert(parts.iter().fold(0, |sum, part| mix(part.key).wrapping_add(sum)))
                };
                for (step, parts) in options.iter().filter(is_new) {
                    let mut left = lands.clone();
                    left.splice(own..=own, parts.iter().map(|part| self.game.play(land, step, part.key)));
                    let together = u32::from(land.lives) <= self.small && !left.is_empty();
                    let pieces = if together { vec![left] } else { left.into_iter().map(|land| vec![land]).collect() };
                    let after = situation.with(at, pieces.into_iter().map(Piece::Lands));
                    steps.push(Step { land: land.clone(), step, among_others, after });
                }
            }
        }
        Ok(steps)
    }
}
