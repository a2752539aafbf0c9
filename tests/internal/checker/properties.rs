//! Seeded properties of sameness and of the verdict.

use crate::checker::game::sprouts::{Land, Spot};
use crate::checker::game::{Game, Visit};
use crate::checker::limits::Steps;
use crate::checker::{self, Fault, Lives, Settings, file};
use crate::internal_tests::support::{land, random_game, same, unlimited};
use crate::internal_tests::table::Table;
use crate::internal_tests::trees::Trees;
use crate::notation::lands::text;
use fastrand::Rng;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A land whose regions are put in another order, after `change` has had the boundaries of each.
fn rebuilt(land: &Land, random: &mut Rng, change: impl Fn(&mut Vec<Vec<Spot>>, &mut Rng)) -> Land {
    let mut regions = Vec::from_iter(land.regions());
    random.shuffle(&mut regions);
    let mut rebuilt = Land::new();
    for region in regions {
        let mut boundaries = Vec::from_iter(region.boundaries().map(<[Spot]>::to_vec));
        change(&mut boundaries, random);
        for boundary in &boundaries {
            rebuilt.add_boundary(boundary);
        }
        rebuilt.end_region(region.untouched, region.genus);
    }
    rebuilt
}

/// The land after every kind of change that G5 allows.
fn disguised(land: &Land, random: &mut Rng) -> Land {
    let mut names = Vec::from_iter(100..300);
    random.shuffle(&mut names);
    rebuilt(land, random, |boundaries, random| {
        random.shuffle(boundaries);
        let mirrored = random.bool();
        for boundary in boundaries {
            let turn = random.usize(..boundary.len());
            boundary.rotate_left(turn);
            if mirrored {
                boundary.reverse();
            }
            for spot in boundary.iter_mut().filter(|spot| spot.is_named()) {
                spot.name = names[usize::from(spot.name)];
            }
        }
    })
}

#[test]
fn every_disguise_is_the_same_land() {
    let random = &mut Rng::with_seed(1);
    for original in (0..20)
        .flat_map(|game| random_game(&format!("0*{}", 3 + game / 2), &mut Rng::with_seed(game)))
    {
        let disguised = disguised(&original, random);
        for other in [land(&text(std::slice::from_ref(&disguised))), disguised] {
            assert!(
                same(&original, &other) && same(&other, &original),
                "{}",
                text(&[original])
            );
            assert_eq!(
                (original.hash(), original.size()),
                (other.hash(), other.size())
            );
        }
    }
}

#[test]
fn lands_called_the_same_have_the_same_tree() {
    let (random, mut trees) = (&mut Rng::with_seed(2), Trees::default());
    let (mut called_same, mut told_apart) = (0, 0);
    let starts = [
        "12A.12B|AB",
        "12A.2B2|AB2",
        "12AB.2CD|AB|CD",
        "2ABC.DEF|ABC|DEF",
        "0*4",
    ];
    for start in starts.iter().cycle().take(40) {
        for original in random_game(start, random)
            .into_iter()
            .filter(|land| land.size().0 <= 8)
        {
            // One boundary of each region mirrored or shuffled: that may be the same land or not.
            let changed = rebuilt(
                &disguised(&original, random),
                random,
                |boundaries, random| match random.choice(boundaries) {
                    Some(boundary) if random.bool() => boundary.reverse(),
                    Some(boundary) => random.shuffle(boundary),
                    None => {}
                },
            );
            let changed = land(&text(&[changed]));
            if same(&original, &changed) {
                // Its own moves are made, or the tree would be looked up by the very sameness under test.
                assert_eq!(
                    trees.by_moves(&original),
                    trees.by_moves(&changed),
                    "{}",
                    text(&[original, changed])
                );
                called_same += 1;
            } else {
                told_apart += 1;
            }
        }
    }
    assert!(
        called_same > 50 && told_apart > 10,
        "{called_same} {told_apart}"
    );
}

#[test]
fn the_hash_tells_most_lands_apart() {
    let mut lands = Vec::<Land>::new();
    for land in (0..60).flat_map(|seed| random_game("0*7", &mut Rng::with_seed(seed))) {
        if !lands
            .iter()
            .any(|known| known.hash() == land.hash() && same(known, &land))
        {
            lands.push(land);
        }
    }
    let hashes = std::collections::BTreeSet::from_iter(lands.iter().map(Land::hash));
    assert!(
        hashes.len() * 100 > lands.len() * 98,
        "{} hashes for {} lands",
        hashes.len(),
        lands.len()
    );
}

/// Sprouts with a hash that picks every candidate.
#[derive(Clone)]
struct Unhashed(Land);

impl Game for Unhashed {
    const NAME: crate::checker::GameName = Land::NAME;

    fn read(text: &str, steps: &Steps) -> Result<Vec<Self>, Fault> {
        Ok(Land::read(text, steps)?.into_iter().map(Unhashed).collect())
    }

    fn size(&self) -> Lives {
        self.0.size()
    }

    fn any_option(&self, steps: &Steps, visit: &mut Visit<Self>) -> Result<bool, Fault> {
        self.0.any_option(steps, &mut |lands| {
            visit(&Vec::from_iter(lands.iter().cloned().map(Unhashed)))
        })
    }

    fn hash(&self) -> u32 {
        u32::MAX
    }

    fn same(&self, other: &Self, steps: &Steps) -> Result<bool, Fault> {
        self.0.same(&other.0, steps)
    }

    fn weight(&self) -> usize {
        self.0.weight()
    }
}

/// A valid table, and some that lack one row.
fn whole_and_broken(table: &Table) -> Vec<Table> {
    let last = table.lines.len() - 1;
    let broken = [last, last * 3 / 4, last / 2]
        .map(|row| table.edited(|table| drop(table.lines.remove(row))));
    [&[table.clone()][..], &broken].concat()
}

#[test]
fn the_verdict_does_not_depend_on_the_hash() {
    for table in ["normal-4-nimber", "misere-4"]
        .map(Table::fixed)
        .iter()
        .flat_map(whole_and_broken)
    {
        let (bytes, settings) = (table.bytes(), &Settings::default());
        let contents = file::read(&bytes, &unlimited()).unwrap();
        assert_eq!(
            checker::rules::check::<Unhashed>(
                &contents.header,
                contents.lines,
                checker::threads::Share::WHOLE,
                settings,
                &unlimited()
            ),
            checker::check(&bytes, settings).map(drop)
        );
    }
}

#[test]
fn the_verdict_does_not_depend_on_the_threads() {
    for name in ["normal-4-nimber", "misere-4"] {
        // Repeated rows fill several batches, and a false row goes into each in turn.
        let mut table = Table::fixed(name);
        let rows = Vec::from_iter(
            table
                .lines
                .iter()
                .filter(|line| !line.starts_with('='))
                .cloned(),
        );
        let forms = table.lines.len() - rows.len();
        table
            .lines
            .extend(rows.iter().cycle().take(200 - rows.len()).cloned());
        for false_row in [None, Some(63), Some(64), Some(199)] {
            let false_line = if name == "misere-4" { "0*5" } else { "0*5 0" };
            let bytes = table
                .edited(|table| {
                    false_row
                        .into_iter()
                        .for_each(|row| table.lines[forms + row] = false_line.into())
                })
                .bytes();
            let results = [1, 2, 7].map(|threads| {
                let rows_done = Arc::new(AtomicUsize::new(0));
                let counter = rows_done.clone();
                let progress = Arc::new(move |done, _| _ = counter.fetch_add(done, Relaxed));
                let result = checker::check(
                    &bytes,
                    &Settings {
                        threads: threads.try_into().ok(),
                        budget: None,
                        progress: Some(progress),
                    },
                );
                assert!(result.is_err() || rows_done.load(Relaxed) == 200);
                result.map(|verified| {
                    (
                        verified.rows(),
                        if table.small.is_none() {
                            verified.steps()
                        } else {
                            0
                        },
                    )
                })
            });
            assert!(
                results.iter().all(|result| *result == results[0]),
                "{results:?}"
            );
            match (&results[0], false_row) {
                (Ok((rows, _)), None) => assert_eq!(*rows, 200),
                (Err(failure), Some(row)) => {
                    assert_eq!(failure.place, checker::Place::Row(row, "0*5".into()))
                }
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn each_row_is_in_just_one_share_and_the_claim_in_all() {
    let table = Table::new("normal, position 22, nimber 1", None, &["22 1"; 200]);
    let failing = |table: &Table, count| {
        let share = |index| checker::threads::Share { index, count };
        let settings = crate::internal_tests::support::one_thread();
        Vec::from_iter((0..count).filter(|&index| {
            checker::check_share(&table.bytes(), share(index), &settings).is_err()
        }))
    };
    for count in [2, 3, 5] {
        assert_eq!(failing(&table, count), [0; 0]);
        assert_eq!(
            failing(
                &table.edited(|table| table.claim.position = "222".into()),
                count
            )
            .len(),
            count
        );
        for row in [1, 63, 64, 128, 199] {
            assert_eq!(
                failing(
                    &table.edited(|table| table.lines[row] = "22 0".into()),
                    count
                ),
                [row / 64 % count]
            );
        }
    }
}
