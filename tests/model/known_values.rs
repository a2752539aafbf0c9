//! The model calls a claim false by playing it out, so its play is held to other programs' results.

use crate::bugs::Bug::Sound;
use crate::certificate::{Claim, Game, Outcome, Play};
use crate::in_repository;
use crate::values::Values;
use std::fs;

const MOST_LIVES: usize = 8;

/// Asserts the result in the last column of each small position of a file in `tests/data`.
fn agrees_with(file: &str, play: Play) {
    let text = fs::read_to_string(in_repository("tests/data").join(file)).unwrap();
    let mut truth = Values::new(Sound);
    let mut compared = 0;
    for line in text.lines().skip(1) {
        let columns = Vec::from_iter(line.split(','));
        let result = match columns[columns.len() - 1] {
            "first" => Outcome::First,
            "second" => Outcome::Second,
            nimber => Outcome::Nimber(nimber.parse().unwrap()),
        };
        let claim = Claim {
            game: Game::Sprouts,
            play,
            position: columns[0].into(),
            result,
        };
        let position = truth.lands.read(claim.game, &claim.position).unwrap();
        let lives: usize = position.iter().map(|&land| truth.lands.size(land)).sum();
        if lives <= MOST_LIVES {
            assert!(truth.is_true(&claim), "{line}");
            compared += 1;
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn nimbers_are_those_of_spots() {
    agrees_with("nimbers.csv", Play::Normal);
}

#[test]
fn misere_winners_are_those_of_a_plain_minimax() {
    agrees_with("misere-winners.csv", Play::Misere);
}
