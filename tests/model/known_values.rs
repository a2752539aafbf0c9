//! The model calls a claim false by playing it out, so its play is held to other programs' results.

use crate::bugs::Bug::Sound;
use crate::certificate::{Claim, Game, Outcome, Play};
use crate::game::sprouts::{moves, text};
use crate::game::{Land, Lands};
use crate::in_repository;
use crate::values::Values;
use std::collections::BTreeSet;
use std::fs;

fn data(file: &str) -> String {
    fs::read_to_string(in_repository("tests/data").join(file)).unwrap()
}

/// GLOP's letters `z` down to `o` belong to one region. Each becomes a capital with an index.
fn with_capitals(text: &str) -> String {
    let mut region = 0;
    let mut result = String::new();
    for symbol in text.chars() {
        region += u32::from(symbol == '|');
        match symbol {
            'o'..='z' => result += &format!("Z({})", 1000 * region + u32::from(symbol)),
            _ => result.push(symbol),
        }
    }
    result
}

/// Asserts the result in the last column of each small position of a file in `tests/data`, and
/// says how many there are.
fn compare(file: &str, play: Play, most_lives: usize) -> usize {
    let text = data(file);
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
            position: with_capitals(columns[0]),
            result,
        };
        let position = truth.lands.read(claim.game, &claim.position).unwrap();
        let lives: usize = position.iter().map(|&land| truth.lands.size(land)).sum();
        if lives <= most_lives {
            assert!(truth.is_true(&claim), "{line}");
            compared += 1;
        }
    }
    compared
}

#[test]
fn nimbers_are_those_of_spots() {
    assert!(compare("nimbers.csv", Play::Normal, 8) > 100);
}

#[test]
fn nimbers_among_crosscaps_are_those_of_glop() {
    assert!(compare("one-sided-nimbers.csv", Play::Normal, 6) > 50);
}

#[test]
#[ignore = "takes several seconds"]
fn nimbers_of_larger_lands_among_crosscaps_are_those_of_glop() {
    let compared = compare("one-sided-nimbers.csv", Play::Normal, usize::MAX);
    assert_eq!(compared, 120);
}

#[test]
fn options_among_crosscaps_are_those_of_glop() {
    let lands = &mut Lands::new(Sound);
    let lines = data("one-sided-options.txt");
    for line in lines.lines() {
        let (position, listed) = line.split_once(" -> ").unwrap();
        let expected = BTreeSet::from_iter(listed.split(' ').map(|text| read(text, lands)));
        // GLOP moves before it simplifies, so that `0@-1` still has its crosscap.
        let as_written = text::read(position, Sound).unwrap();
        let options = moves::options(&as_written, Sound).into_iter();
        let found = BTreeSet::from_iter(options.map(|option| lands.of_spots(option)));
        assert_eq!(found, expected, "{line}");
    }
    assert!(!lines.is_empty());
}

fn read(text: &str, lands: &mut Lands) -> Vec<Land> {
    lands.read(Game::Sprouts, &with_capitals(text)).unwrap()
}

#[test]
fn misere_winners_are_those_of_a_plain_minimax() {
    assert!(compare("misere-winners.csv", Play::Misere, 8) > 100);
}
