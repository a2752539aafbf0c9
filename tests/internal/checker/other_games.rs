//! Surfaces and Brussels Sprouts in the checker (S1 to S3, B1 to B5).

use super::drawing::Drawing;
use crate::checker::game::surface::Genus;
use crate::checker::game::{Game, brussels};
use crate::checker::{Fault, Limit, Surface};
use crate::internal_tests::support::{land, options, same, unlimited};
use crate::internal_tests::table::Table;
use crate::internal_tests::trees::Trees;
use std::collections::{BTreeSet, HashMap};

fn crosses(arms: &[usize], genus: isize) -> String {
    Vec::from_iter(arms.iter().map(usize::to_string)).join(".")
        + &Surface::of_genus(genus as i64).suffix()
}

pub fn spots_match_drawings(cases: &[(usize, isize)]) {
    let mut trees = Trees::default();
    for &(spots, genus) in cases {
        let by_drawing = Drawing::spots(spots, genus).tree(&mut trees, &mut HashMap::new());
        assert_eq!(
            by_drawing,
            trees.of_text(&format!("0*{spots}@{genus}")),
            "{spots} spots, genus {genus}"
        );
    }
}

pub fn crosses_match_drawings(cases: &[(&[usize], isize)]) {
    let mut trees = Trees::default();
    for &(arms, genus) in cases {
        let by_drawing = Drawing::crosses(arms, genus).tree(&mut trees, &mut HashMap::new());
        let position = crosses(arms, genus);
        assert_eq!(by_drawing, trees.of_crosses(&position), "{position}");
    }
}

#[test]
fn sprouts_on_surfaces_has_the_trees_of_whole_drawings() {
    spots_match_drawings(&[(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 1)]);
    let mut trees = Trees::default();
    assert_ne!(
        trees.of_text("0*3@1"),
        trees.of_text("0*3"),
        "the test sees the handle"
    );
}

#[test]
fn brussels_sprouts_has_the_trees_of_whole_drawings() {
    crosses_match_drawings(&[
        (&[1], 1),
        (&[2], 3),
        (&[4], 0),
        (&[4], 1),
        (&[3], 2),
        (&[3, 3], 0),
        (&[2, 2], 1),
        (&[1, 3], 1),
        (&[1, 1, 1], 1),
        (&[1, 2, 2], 0),
    ]);
}

#[test]
fn brussels_sprouts_lasts_n_plus_t_minus_2_moves_and_each_handle_adds_0_or_2() {
    let ordinary = (1..=6).map(|count| vec![4; count]);
    for arms in ordinary.chain([
        vec![2],
        vec![1, 1],
        vec![3, 4],
        vec![1, 2, 3],
        vec![7, 1, 5, 2],
    ]) {
        let in_plane = arms.len() + arms.iter().sum::<usize>() - 2;
        for genus in 0..=if in_plane < 20 { 3 } else { 1 } {
            let mut trees = Trees::default();
            let tree = trees.of_crosses(&crosses(&arms, genus as isize));
            let expected = BTreeSet::from_iter((0..=genus).map(|cut| in_plane + 2 * cut));
            assert_eq!(trees.lengths(tree), expected, "{arms:?}, genus {genus}");
        }
    }
}

/// The trees of Brussels Sprouts are too alike to show a missing move, so B2 is also followed to the letter.
#[test]
fn crosses_have_every_option_of_the_rule() {
    let (arms, genus) = ([1, 2, 2, 2, 3, 5, 5], 2);
    let plain = |regions: Vec<(u8, Vec<u32>)>| {
        let mut regions = Vec::from_iter(regions.into_iter().filter(|(_, arms)| *arms != [1]));
        regions
            .iter_mut()
            .for_each(|(_, arms)| arms.sort_unstable());
        regions.sort();
        regions
    };
    let of_set = |set: u32, new: &[u32]| {
        Vec::from_iter(
            (0..arms.len())
                .filter(|i| set >> i & 1 == 1)
                .map(|i| arms[i])
                .chain(new.to_vec()),
        )
    };
    let mut expected = BTreeSet::new();
    for (i, own) in arms.into_iter().enumerate() {
        let others = !(1 << i);
        expected.extend(
            (0..i).map(|j| plain(vec![(genus, of_set(others & !(1 << j), &[own + arms[j]]))])),
        );
        for p in 1..own {
            expected.insert(plain(vec![(genus - 1, of_set(others, &[p, own - p]))]));
            for (set, h) in (0..1 << arms.len()).flat_map(|set| (0..=genus).map(move |h| (set, h)))
            {
                expected.insert(plain(vec![
                    (h, of_set(others & set, &[p])),
                    (genus - h, of_set(others & !set, &[own - p])),
                ]));
            }
        }
    }
    let found = options(&brussels::Land {
        genus: Genus::Handles(genus),
        boundaries: arms.into(),
    })
    .into_iter();
    let found = found.map(|lands| {
        plain(
            lands
                .into_iter()
                .map(|land| (land.genus.euler() / 2, land.boundaries))
                .collect(),
        )
    });
    assert_eq!(BTreeSet::from_iter(found), expected);
}

#[test]
fn only_a_small_region_loses_its_handles() {
    for (written, simple) in [
        ("0@1", "0"),
        ("2.2.2@4", "222"),
        ("A.A1@1", "21"),
        ("1A@2|0.A@1", "1A|0.A@1"),
    ] {
        assert!(same(&land(written), &land(simple)), "{written}");
    }
    let lands = [
        "11",
        "11@1",
        "11@2",
        "0*2",
        "0*2@1",
        "0.2",
        "0.2@1",
        "0.A@1|11A",
        "0.A|11A@1",
    ];
    for (one, other) in lands
        .iter()
        .flat_map(|one| lands.iter().map(move |other| (one, other)))
    {
        assert_eq!(
            same(&land(one), &land(other)),
            one == other,
            "{one} and {other}"
        );
    }
}

#[test]
fn a_line_within_a_boundary_shares_out_the_handles_or_cuts_one() {
    // Six pairs of corners.
    assert_eq!(
        [options(&land("2222")).len(), options(&land("2222@2")).len()],
        [6, 6 * (3 + 1)]
    );
    assert_eq!(
        [land("2222@2").count_moves(), land("0*2.1@1").count_moves()],
        [24, 2 + (3 + 4) * 2 + 2]
    );
}

#[test]
fn crosses_are_the_same_in_any_order_and_only_then() {
    let read = |text: &str| brussels::Land::read(text, &unlimited()).unwrap();
    assert_eq!(read("4.3.4@1+1@5"), read("3.4*2@1"));
    let lands = ["4", "4@1", "2.2", "1.3", "4.1", "1*2", "1*3"].map(|text| read(text).remove(0));
    for (i, j) in (0..lands.len()).flat_map(|i| (0..lands.len()).map(move |j| (i, j))) {
        assert_eq!(lands[i].same(&lands[j], &unlimited()), Ok(i == j));
        assert_eq!(Game::hash(&lands[i]) == Game::hash(&lands[j]), i == j);
    }
    assert_eq!(lands.map(|land| land.size().0), [3, 5, 4, 4, 5, 2, 4]);
}

#[test]
fn each_limit_holds_at_its_value() {
    let read =
        |text: &str| brussels::Land::read(text, &unlimited()).map(|mut lands| lands.remove(0));
    assert!(read("2@63").is_ok() && read("3001").is_ok() && read("2999@1").is_ok());
    assert_eq!(read("2@64"), Err(Fault::Limit(Limit::Genus)));
    for large in [
        "3002",
        "3000@1",
        "2996@3",
        "1*1502",
        "4294967300*4294967300",
    ] {
        assert_eq!(read(large), Err(Fault::Limit(Limit::Lives)), "{large}");
    }
    // 2^9 ways to share out, times 2 for each of 1,024 arms.
    let has_moves = |last: u32| {
        read(&format!("1.2.3.4.5.6.7.8.{last}"))
            .unwrap()
            .any_option(&unlimited(), &mut |_| Ok(true))
    };
    assert_eq!(
        [has_moves(988), has_moves(989)],
        [Ok(true), Err(Fault::Limit(Limit::Moves))]
    );
}

/// The last table rests on the row of the one before it, and so rightly proves both claims.
#[test]
fn a_table_of_one_game_or_genus_is_rejected_for_another() {
    let claims = [
        "sprouts, 2 spots",
        "sprouts on the torus, 2 spots",
        "brussels, position 3",
        "brussels, position 3@1",
    ];
    for (own, name) in ["normal-2", "torus-2", "brussels-3", "brussels-torus-3"]
        .into_iter()
        .enumerate()
    {
        for (at, claim) in claims.iter().enumerate() {
            let verified = |winner: &&str| {
                let claim = format!("{claim}, normal, {winner} player wins")
                    .parse()
                    .unwrap();
                Table {
                    claim,
                    ..Table::fixed(name)
                }
                .verdict()
                .is_ok()
            };
            assert_eq!(
                ["first", "second"]
                    .iter()
                    .filter(|winner| verified(winner))
                    .count(),
                usize::from(at == own || (own, at) == (3, 2)),
                "{name}: {claim}"
            );
        }
    }
}
