//! Surfaces with one side in the checker (S4 to S6, B2d, F2).

use super::other_games::{crosses_match_drawings, spots_match_drawings};
use crate::checker::game::sprouts::Land;
use crate::checker::game::surface::{Genus, surface_of};
use crate::checker::game::{Game, brussels};
use crate::checker::{Claim, Fault, GameName, Limit, Nimber, Outcome, Play, Surface};
use crate::internal_tests::support::{
    OptionNumbers, land, lands, options, random_game, same, unlimited,
};
use crate::internal_tests::trees::Trees;
use crate::notation::lands::{brussels_text, sum, text};
use fastrand::Rng;
use std::collections::BTreeSet;

/// A text of GLOP's in P1. Its letters from `z` down belong to one region.
fn with_capitals(text: &str) -> String {
    let mut region = 0;
    let mut plain = String::new();
    for character in text.chars() {
        region += usize::from(character == '|');
        match character {
            'o'..='z' => plain += &format!("Z({})", 1000 * region + character as usize),
            _ => plain.push(character),
        }
    }
    plain
}

#[test]
fn sprouts_has_the_trees_of_whole_drawings_with_twisted_lines() {
    spots_match_drawings(&[
        (1, -1),
        (1, -2),
        (1, -3),
        (2, -1),
        (2, -2),
        (2, -3),
        (3, -1),
    ]);
    let mut trees = Trees::default();
    let starts = ["0*3", "0*3@1", "0*3@-1", "0*3@-2", "0*3@-3"];
    let different = BTreeSet::from(starts.map(|start| trees.of_text(start)));
    assert_eq!(different.len(), starts.len(), "the trees tell them apart");
}

#[test]
#[ignore = "slow"]
fn three_spots_have_the_trees_of_whole_drawings_with_more_crosscaps() {
    spots_match_drawings(&[(3, -2), (3, -3)]);
}

#[test]
fn brussels_sprouts_has_the_trees_of_whole_drawings_with_twisted_lines() {
    crosses_match_drawings(&[
        (&[1], -1),
        (&[2], -4),
        (&[3], -3),
        (&[4], -1),
        (&[4], -2),
        (&[2, 2], -1),
        (&[1, 2], -2),
        (&[1, 1, 1], -2),
    ]);
}

/// GLOP does not simplify the land that it starts from, so there a lone spot keeps its crosscap.
fn as_glop_starts(text: &str) -> Land {
    if text != "0@-1" {
        return land(text);
    }
    let mut lone_spot = Land::new();
    lone_spot.end_region(1, Genus::Crosscaps(1));
    lone_spot
}

#[test]
fn the_options_are_those_of_glop() {
    let lines = Vec::from_iter(include_str!("../../data/one-sided-options.txt").lines());
    assert_eq!(lines.len(), 6);
    for line in lines {
        let (start, listed) = line.split_once(" -> ").unwrap();
        let theirs = listed.split(' ').map(|text| lands(&with_capitals(text)));
        let mut numbers = OptionNumbers::default();
        let ours = numbers.of(options(&as_glop_starts(start)));
        assert_eq!(ours, numbers.of(theirs), "{start}");
    }
}

#[test]
fn the_nimbers_of_small_lands_are_those_of_glop() {
    let mut trees = Trees::default();
    let records = include_str!("../../data/one-sided-nimbers.csv").lines();
    let records = Vec::from_iter(records.skip(1));
    assert_eq!(records.len(), 120);
    for record in records {
        let (position, nimber) = record.split_once(',').unwrap();
        let claim = Claim {
            game: GameName::Sprouts,
            play: Play::Normal,
            position: with_capitals(position),
            result: Outcome::Nimber(Nimber(nimber.parse().unwrap())),
        };
        assert!(trees.is_true(&claim), "{claim}");
    }
}

#[test]
fn among_crosscaps_a_boundary_may_be_reversed_by_itself() {
    let is_same = |one: &str, other: &str| same(&land(one), &land(other));
    assert!(is_same("12A.12B@-1|AB", "12A.21B@-1|AB"));
    assert!(is_same("12A.12B.12C@-2|ABC", "21A.12B.21C@-2|ABC"));
    assert!(!is_same("12A.12B@1|AB", "12A.21B@1|AB"));
    // The crosscap of another region is no help.
    assert!(!is_same("12A.12B|1AB@-1", "12A.21B|1AB@-1"));
    assert!(!is_same("12AB@-1|1A2B", "1A2B@-1|1AB2@-1"));
    assert!(!is_same("1122@-1", "1212@-1"));
}

#[test]
fn genera_of_one_amount_or_one_euler_genus_differ() {
    let texts = ["11", "11@1", "11@-1", "11@-2", "11@2", "11@-4"];
    for one in texts {
        for other in texts {
            assert_eq!(
                same(&land(one), &land(other)),
                one == other,
                "{one} {other}"
            );
        }
    }
}

#[test]
fn only_a_small_region_loses_its_crosscaps() {
    for (written, simple) in [("0@-1", "0"), ("2.2.2@-4", "222"), ("A.A1@-2", "21")] {
        assert_eq!(land(written), land(simple));
    }
    for kept in ["2222@-1", "0.2@-1"] {
        assert_eq!(text(&lands(kept)), kept);
    }
}

/// The land with one boundary of a region with crosscaps reversed, in each way.
fn with_a_boundary_reversed(land: &Land) -> Vec<Land> {
    let mut changed = Vec::new();
    for (r, chosen) in land.regions().enumerate() {
        for b in (0..chosen.boundaries().len()).filter(|_| chosen.genus.is_one_sided()) {
            let mut copy = Land::new();
            for (other_r, region) in land.regions().enumerate() {
                for (other_b, boundary) in region.boundaries().enumerate() {
                    let mut spots = boundary.to_vec();
                    if (other_r, other_b) == (r, b) {
                        spots.reverse();
                    }
                    copy.add_boundary(&spots);
                }
                copy.end_region(region.untouched, region.genus);
            }
            changed.push(copy);
        }
    }
    changed
}

/// S6, which also shows that no move prefers the direction in which a boundary is written.
#[test]
fn to_reverse_a_boundary_changes_no_option() {
    let random = &mut Rng::with_seed(18);
    let starts = [
        "12A.12B.112C@-1|1A2B1C",
        "12A.12B.1122@-2|AB",
        "12A.12B.11@-3|AB",
    ];
    let mut compared = 0;
    for met in starts.iter().flat_map(|start| random_game(start, random)) {
        let mut numbers = OptionNumbers::default();
        let expected = numbers.of(options(&met));
        for changed in with_a_boundary_reversed(&met) {
            assert!(same(&met, &changed) && met.hash() == changed.hash());
            let written = text(std::slice::from_ref(&changed));
            assert_eq!(numbers.of(options(&changed)), expected, "{written}");
            compared += 1;
        }
    }
    assert!(compared >= 9, "only {compared} lands were compared");
}

#[test]
fn beside_a_crosscap_a_handle_is_two_more() {
    for (position, surface) in [
        ("0*2", Surface::PLANE),
        ("0.A@1|0.A@2", Surface::Handles(3)),
        ("!@-2", Surface::Crosscaps(2)),
        ("0.A@-1|0.A@-2", Surface::Crosscaps(3)),
        ("0.A@1|0.A@-1", Surface::Crosscaps(3)),
        ("0@-1+0@3+0@-10", Surface::Crosscaps(17)),
        ("0@4000000000+0@-1", Surface::Crosscaps(u32::MAX)),
    ] {
        assert_eq!(surface_of(position), surface, "{position}");
    }
}

#[test]
fn the_count_of_moves_is_that_of_the_rule_and_no_less_than_their_number() {
    // 11 joins and 7 closed lines, of which 4 + 2 share out one boundary and 0 or 1 spots, and the
    // loop at the untouched spot two boundaries. One boundary has two directions.
    let counted = 2 * 11 + 2 * ((6 * 2 * 2 + 4) * 2 * 3 + 7 * 3);
    assert_eq!(land("0.122.12@-3").count_moves(), counted);

    let random = &mut Rng::with_seed(4);
    for genus in 1..=5 {
        for met in random_game(&format!("0*3.122.122@-{genus}"), random) {
            assert!(options(&met).len() <= met.count_moves());
        }
    }
}

#[test]
fn the_limit_on_crosscaps_holds_at_its_value() {
    let past_limit = Some(Fault::Limit(Limit::Genus));
    assert_eq!(text(&lands("11@-63")), "11@-63");
    for past in ["11@-64", "!@-64", "2@-257", "11@-4294967297"] {
        assert_eq!(Land::read(past, &unlimited()).err(), past_limit, "{past}");
    }
    for malformed in ["11@-", "11@-0", "11@-01", "11@--1", "11@-1@-1", "11@1-"] {
        let read = Land::read(malformed, &unlimited());
        assert!(matches!(read, Err(Fault::Notation(_))), "{malformed}");
    }
}

fn crosses(text: &str) -> brussels::Land {
    brussels::Land::read(text, &unlimited()).unwrap().remove(0)
}

#[test]
fn crosses_have_every_option_of_the_rule() {
    let written = |option: Vec<brussels::Land>| {
        let text = |land: &brussels::Land| brussels_text(&land.boundaries, land.genus.into());
        let mut texts = Vec::from_iter(option.iter().map(text));
        texts.sort();
        sum(texts.into_iter())
    };
    for (start, expected) in [
        ("1*2@-1", "2@-1"),
        ("2@-1", "! 2"),
        ("3@-1", "2 2@-1 3"),
        ("3@-2", "2 2@-1 2@-2 1.2 3@-1"),
        ("3@-3", "2 2@1 2@-1 2@-2 2@-3 1.2@-1 3@-2 3@1"),
        ("3@-4", "2 2@1 2@-1 2@-2 2@-3 2@-4 1.2@-2 1.2@1 3@-3"),
        ("1.2@-1", "3@-1 1*2 1*2@-1 1.2"),
    ] {
        let found = BTreeSet::from_iter(options(&crosses(start)).into_iter().map(written));
        let expected = BTreeSet::from_iter(expected.split(' ').map(String::from));
        assert_eq!(found, expected, "{start}");
    }
}

#[test]
fn each_crosscap_adds_0_or_1_to_a_game_of_crosses() {
    let mut trees = Trees::default();
    for (boundaries, in_plane) in [("4", 3), ("4*2", 8), ("1.2.3", 7)] {
        for crosscaps in 1..=4 {
            let position = format!("{boundaries}@-{crosscaps}");
            assert_eq!(crosses(&position).size().0 as usize, in_plane + crosscaps);
            let tree = trees.of_crosses(&position);
            let expected = BTreeSet::from_iter(in_plane..=in_plane + crosscaps);
            assert_eq!(trees.lengths(tree), expected, "{position}");
        }
    }
}

#[test]
fn the_limit_on_the_moves_of_crosses_counts_crosscaps_as_handles() {
    // 2^9 ways to share out, times 2 + 2 for each of 512 arms.
    let has_moves = |last: u32| {
        let land = crosses(&format!("1.2.3.4.5.6.7.8.{last}@-2"));
        land.any_option(&unlimited(), &mut |_| Ok(true))
    };
    assert_eq!(has_moves(476), Ok(true));
    assert_eq!(has_moves(477), Err(Fault::Limit(Limit::Moves)));
}
