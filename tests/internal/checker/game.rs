//! The checker's game against known counts and against the naive model (G1 to G5).

use super::drawing::Drawing;
use crate::checker::game::Game;
use crate::internal_tests::support::{TREES, land, options, same};
use crate::internal_tests::trees::Trees;
use std::collections::HashMap;

fn counts_match(expected: &[(u32, usize)]) {
    for &(spots, count) in expected {
        let mut trees = Trees::default();
        let root = trees.of_text(&format!("0*{spots}"));
        assert_eq!(trees.count(root), count, "{spots} spots");
    }
}

#[test]
fn the_numbers_of_trees_are_the_known_ones() {
    counts_match(&TREES[..3]);
}

#[test]
fn the_trees_of_five_spots_are_as_many_as_known() {
    counts_match(&TREES[3..4]);
}

#[test]
#[ignore = "slow"]
fn the_trees_of_six_spots_are_as_many_as_known() {
    counts_match(&TREES[4..]);
}

fn drawings_match(spots: usize) {
    let (mut trees, mut known) = (Trees::default(), HashMap::new());
    let by_drawing = Drawing::spots(spots, 0).tree(&mut trees, &mut known);
    println!("{spots} spots: {} drawings", known.len());
    assert_eq!(by_drawing, trees.of_text(&format!("0*{spots}")));
}

#[test]
fn the_trees_are_those_of_whole_drawings() {
    (1..=3).for_each(drawings_match);
}

#[test]
#[ignore = "slow"]
fn the_tree_of_four_spots_is_that_of_whole_drawings() {
    drawings_match(4);
}

#[test]
fn mirroring_one_boundary_gives_another_game() {
    let (one, other, both) = ("12A.12B|AB", "12A.21B|AB", "21A.21B|AB");
    assert!(!same(&land(one), &land(other)) && same(&land(one), &land(both)));
    let mut trees = Trees::default();
    assert_ne!(trees.of_text(one), trees.of_text(other));
}

#[test]
fn lands_that_differ_a_little_are_not_the_same() {
    let lands = [
        "0*2.1",
        "0*3.1",
        "0*2.2",
        "0*2.1.1",
        "0*2.11",
        "0*2",
        "0*2.A|A1",
        "0.A|0.A1",
        "abab11",
        "abba11",
        "a1ab1b",
        "abcabc1",
        "ABCD1|AB|CD",
        "ABCD1|AC|BD",
        "ABCD1|AD|BC",
        "ABCD1|ABCD",
        "ABCD1|ACBD",
        "ABCD1|AB.CD",
        "1122",
        "1212",
        "112.2",
        "1A1A.B|B2",
        "1A1B.A|B2",
        "1A|1A",
        "1A|AB|1B",
        "1A|1AB|B2",
        "1A|1AB|BC|C2",
    ];
    for (i, one) in lands.iter().enumerate() {
        for (j, other) in lands.iter().enumerate() {
            assert_eq!(same(&land(one), &land(other)), i == j, "{one} and {other}");
        }
    }
}

#[test]
fn simplification_takes_each_step() {
    for (written, simple) in [
        ("aa11", "211"),
        ("a11a", "211"),
        ("11A|A", "112"),
        ("2.2.2", "222"),
        ("abab", "22"),
        ("1.A|A.0", "1A|0.A"),
    ] {
        assert!(same(&land(written), &land(simple)), "{written}");
    }
    assert_eq!(land("0*2.1a1a.A|A2").size().0, 13);
}

#[test]
fn a_spot_on_two_boundaries_is_not_joined_to_itself() {
    let mut trees = Trees::default();
    let lives = |option: &Vec<_>| option.iter().map(|land| Game::size(land).0).sum::<u32>();
    assert!(
        options(&land("A1.A1"))
            .iter()
            .all(|option| lives(option) <= 4)
    );
    assert_eq!(trees.of_text("A.A.1.1"), trees.of_text("Z(7).Z(7).1.1"));
    // Six pairs of corners, but for the one at A, with two ways to share out for each within a boundary; and two loops.
    assert_eq!(options(&land("A1.A1")).len(), 3 + 2 * 2 + 2 * 2);
}
