//! The solver's moves on their own, and against the checker's.

use crate::checker::GameName;
use crate::checker::game::Game as _;
use crate::checker::game::sprouts::Land as CheckerLand;
use crate::checker::game::surface::Genus;
use crate::internal_tests::support::{
    OptionNumbers, TREES, lands, options, random_game, unlimited,
};
use crate::internal_tests::trees::{Tree, Trees};
use crate::notation::lands::text;
use crate::position::Position;
use crate::position::brussels::Brussels;
use crate::position::game::{self, Game};
use crate::position::land::Land;
use crate::position::pricing::Unpriced;
use fastrand::Rng;
use std::collections::{BTreeSet, HashMap};

pub fn generator() -> Box<dyn Game> {
    game::generator(GameName::Sprouts, Unpriced, 1 << 20)
}

pub fn land(text: &str) -> Land {
    text.parse::<Position>().unwrap().simplified()[0].clone()
}

fn solver_options(game: &mut dyn Game, land: &Land) -> Vec<Vec<Land>> {
    let options = game.options(land).unwrap();
    options
        .iter()
        .map(|(step, parts)| {
            parts
                .iter()
                .map(|part| game.play(land, step, part))
                .collect()
        })
        .collect()
}

fn tree(
    trees: &mut Trees,
    known: &mut HashMap<String, Tree>,
    game: &mut dyn Game,
    land: &Land,
) -> Tree {
    if let Some(&tree) = known.get(&land.to_string()) {
        return tree;
    }
    let mut options = Vec::new();
    for option in solver_options(game, land) {
        let lands = option
            .iter()
            .map(|land| tree(trees, known, game, land))
            .collect();
        options.push(trees.sum(lands));
    }
    *known.entry(land.to_string()).or_insert(trees.tree(options))
}

fn counts_match(expected: &[(u32, usize)]) {
    for &(spots, count) in expected {
        let mut trees = Trees::default();
        let root = tree(
            &mut trees,
            &mut HashMap::new(),
            &mut *generator(),
            &land(&format!("0*{spots}")),
        );
        assert_eq!(trees.count(root), count, "{spots} spots");
    }
}

#[test]
fn the_numbers_of_trees_are_the_known_ones() {
    counts_match(&TREES[..4]);
}

#[test]
#[ignore = "slow"]
fn the_trees_of_six_spots_are_as_many_as_known() {
    counts_match(&TREES[4..]);
}

#[test]
fn no_option_is_lost_to_a_symmetry() {
    let mut trees = Trees::default();
    let turned = ["1a1a.1a1a", "0.11.22", "222.AB|AB", "1a1a.2@1", "121212"];
    let mirrored = [
        "0.ABC|ABC",
        "1AB.C|AB|C1",
        "1ABC|ABC",
        "12ABC|ABC.122",
        "ABC.12D|ABC.12E|D1|E2",
        "0.1aAa|A2",
    ];
    for text in turned.into_iter().chain(mirrored) {
        assert_eq!(
            tree(
                &mut trees,
                &mut HashMap::new(),
                &mut *generator(),
                &land(text)
            ),
            trees.of_text(text),
            "{text}"
        );
    }
}

#[test]
fn symmetric_moves_are_listed_once() {
    for text in ["1a1a", "222", "1111", "0.12", "0.AB|AB"] {
        let (land, mut layout, mut moves) =
            (land(text), crate::position::moves::Layout::default(), 0);
        layout.read(&land);
        layout.each_move(&land.cells, |_, _| moves += 1);
        let all = layout.count_moves(&land.cells);
        assert!(moves < all, "{text}: {moves} of {all}");
    }
}

#[test]
fn the_trees_of_the_other_games_are_the_checkers() {
    let mut trees = Trees::default();
    for text in [
        "0@1",
        "0*2@1",
        "0*3@1",
        "0*3@3",
        "0*4@1",
        "0.A@1|0.A",
        "0.A@1|0*2.A@1",
        "0*3@-1",
        "0*3@-2",
        "0*3@-3",
        "0.A@-1|0.A@1",
    ] {
        assert_eq!(
            tree(
                &mut trees,
                &mut HashMap::new(),
                &mut *generator(),
                &land(text)
            ),
            trees.of_text(text),
            "{text}"
        );
    }
    for text in ["4", "4*4", "4*3@1", "2.3.4@2", "1*5@3", "4*2@-1", "2.3@-4"] {
        let land = Position::of_game(GameName::Brussels, text)
            .unwrap()
            .simplified()[0]
            .clone();
        assert_eq!(
            tree(
                &mut trees,
                &mut HashMap::new(),
                &mut Brussels(Unpriced),
                &land
            ),
            trees.of_crosses(text),
            "{text}"
        );
    }
}

/// Trees of Brussels Sprouts are too alike to show a missing move.
#[test]
fn the_two_generators_give_the_same_options_of_crosses() {
    let sorted = |mut lands: Vec<(Genus, Vec<u32>)>| {
        lands.sort();
        lands
    };
    let read = |text: &str| crate::checker::game::brussels::Land::read(text, &unlimited()).unwrap();
    let plain = |lands: Vec<crate::checker::game::brussels::Land>| {
        sorted(
            lands
                .into_iter()
                .map(|land| (land.genus, land.boundaries))
                .collect(),
        )
    };
    for (text, count) in [
        ("2", 1),
        ("4", 2),
        ("4*2", 4),
        ("4@1", 5),
        ("1*2.3@1", 9),
        ("1.2*3.5*2.6@2", 0),
        ("3@-3", 8),
        ("1.2*3.5*2.6@-1", 0),
        ("1.4*2@-4", 0),
        ("2.7@-63", 0),
    ] {
        let land = Position::of_game(GameName::Brussels, text)
            .unwrap()
            .simplified()[0]
            .clone();
        let by_solver = solver_options(&mut Brussels(Unpriced), &land).into_iter();
        let by_solver = by_solver.map(|option| {
            plain(
                option
                    .iter()
                    .flat_map(|land| read(&land.to_string()))
                    .collect(),
            )
        });
        let by_checker = BTreeSet::from_iter(options(&read(text)[0]).into_iter().map(plain));
        assert_eq!(BTreeSet::from_iter(by_solver), by_checker, "{text}");
        assert!(
            count == 0 || by_checker.len() == count,
            "{text}: {by_checker:?}"
        );
    }
}

#[test]
fn one_mirrored_boundary_is_told_apart() {
    let mut trees = Trees::default();
    for text in ["12A.12B|AB", "12A.21B|AB"] {
        assert_eq!(
            tree(
                &mut trees,
                &mut HashMap::new(),
                &mut *generator(),
                &land(text)
            ),
            trees.of_text(text)
        );
    }
}

#[test]
fn regions_that_can_trade_untouched_spots_give_one_key() {
    let key = |text: &str| land(text).key();
    assert_eq!(key("0*3.A|0*5.A"), key("0*5.A|0*3.A"));
    assert_ne!(key("0*3.A|0*5.A"), key("0*4.A|0*4.A"));
    assert_ne!(
        key("0*3.A|AB|BC|CD|DE2|EF|FG|0*5.G"),
        key("0*5.A|AB|BC|CD|DE2|EF|FG|0*3.G")
    );
}

pub fn assert_same_options(game: &mut dyn Game, met: &CheckerLand) {
    let written = text(std::slice::from_ref(met));
    let ours = land(&written);
    assert_eq!(u32::from(ours.lives), met.size().0, "{written}");
    let read =
        |option: Vec<Land>| Vec::from_iter(option.iter().flat_map(|land| lands(&land.to_string())));
    let by_solver = solver_options(game, &ours).into_iter().map(read);
    let mut numbers = OptionNumbers::default();
    assert_eq!(numbers.of(by_solver), numbers.of(options(met)), "{written}");
}

#[test]
fn the_two_generators_agree_along_random_games() {
    let (random, game) = (&mut Rng::with_seed(6), &mut *generator());
    let odd = [
        "0*2.A1B.A2.B|0.1",
        "abcabc1.1.1.1.2.2",
        "0.A|0*2.AB|0*3.BC|0.CD|0*4.DE|0*2.EF|0*5.F",
        "0*9.ABCD|0.A|0*2.B|0*3.C|0.D",
    ];
    let surfaces = (2..=12).flat_map(|spots| [1, 2, 5].map(|genus| format!("0*{spots}@{genus}")));
    for start in (2..=30)
        .step_by(2)
        .map(|spots| format!("0*{spots}"))
        .chain(odd.map(String::from))
        .chain(surfaces)
    {
        for met in random_game(&start, random) {
            assert_same_options(game, &met);
        }
    }
}
