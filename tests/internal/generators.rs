//! Each move generator on its own (G1 to G5).

use super::support::{land, unlimited};
use super::trees::{Tree, Trees};
use crate::checker::game::Game as _;
use crate::position::Position;
use crate::position::estimate::Weights;
use crate::position::sprouts::Sprouts;

/// OEIS A164951.
const TREES: [(u32, usize); 5] = [(2, 10), (3, 55), (4, 713), (5, 10461), (6, 150147)];

pub fn generator() -> Sprouts {
    Sprouts::new(Weights(Default::default()), 1 << 20)
}

fn by_solver(trees: &mut Trees, text: &str) -> Tree {
    let land = &text.parse::<Position>().unwrap().lands()[0];
    trees.of_solver_land(&mut generator(), land)
}

fn counts_match(expected: &[(u32, usize)], tree: impl Fn(&mut Trees, &str) -> Tree) {
    for &(spots, count) in expected {
        let mut trees = Trees::default();
        let root = tree(&mut trees, &format!("0*{spots}"));
        assert_eq!(trees.count(root), count, "{spots} spots");
    }
}

#[test]
fn the_checker_finds_the_known_numbers_of_trees() {
    counts_match(&TREES[..4], Trees::of_text);
}

#[test]
fn the_solver_finds_the_known_numbers_of_trees() {
    counts_match(&TREES[..4], by_solver);
}

#[test]
#[ignore = "slow"]
fn both_find_the_trees_of_six_spots() {
    counts_match(&TREES[4..], Trees::of_text);
    counts_match(&TREES[4..], by_solver);
}

#[test]
fn mirroring_one_boundary_gives_another_game() {
    let (one, other, both) = ("12A.12B|AB", "12A.21B|AB", "21A.21B|AB");
    assert_eq!(land(one).same(&land(other), &unlimited()), Ok(false));
    assert_eq!(land(one).same(&land(both), &unlimited()), Ok(true));
    let mut trees = Trees::default();
    let by_checker = [one, other, both].map(|text| trees.of_text(text));
    assert_ne!(by_checker[0], by_checker[1]);
    assert_eq!([one, other, both].map(|text| by_solver(&mut trees, text)), by_checker);
}

#[test]
fn regions_that_can_trade_untouched_spots_give_one_key() {
    let key = |text: &str| text.parse::<Position>().unwrap().lands()[0].key();
    assert_eq!(key("0*3.A|0*5.A"), key("0*5.A|0*3.A"));
    assert_ne!(key("0*3.A|0*5.A"), key("0*4.A|0*4.A"));
    assert_ne!(key("0*3.A|AB|BC|CD|DE2|EF|FG|0*5.G"), key("0*5.A|AB|BC|CD|DE2|EF|FG|0*3.G"));
}
