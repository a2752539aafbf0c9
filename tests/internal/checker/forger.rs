//! A forger, whose files always have the right digest. Whatever the checker accepts must be true
//! by brute force.
//!
//! If `SPROUTS_CHECK` names a `sprouts-check` program, it judges every file too, and its exit code
//! must be the verdict of the library. `.ci/run` names the release build. So it is with
//! `SPROUTS_FORMAL` and the proved checker.

use crate::checker::game::Game;
use crate::checker::{self, Claim, Failure, GameName, Nimber, Outcome, Play, Verified};
use crate::internal_tests::support::{one_thread, random_game, random_land};
use crate::internal_tests::table::Table;
use crate::internal_tests::trees::Trees;
use crate::notation::lands::text;
use fastrand::Rng;

const TABLES: [&str; 6] = [
    "normal-2",
    "normal-3",
    "normal-4-nimber",
    "misere-2-without-forms",
    "misere-4",
    "misere-5",
];

/// Both games and both plays, on surfaces with one side.
const ONE_SIDED_TABLES: [&str; 4] = [
    "klein-2",
    "misere-klein-2",
    "brussels-three-crosscaps-3",
    "brussels-misere-klein-4",
];

pub fn judge(bytes: &[u8]) -> Result<Verified, Failure> {
    let result = checker::check(bytes, &one_thread());
    if let Some(program) = std::env::var_os("SPROUTS_CHECK") {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let run = std::process::Command::new(program)
            .arg(file.path())
            .output()
            .unwrap();
        let expected = result
            .as_ref()
            .map_or_else(|failure| if failure.fault.rejects() { 1 } else { 3 }, |_| 0);
        assert_eq!(
            (run.status.code(), run.stdout.starts_with(b"verified")),
            (Some(expected), expected == 0),
            "{run:?}"
        );
    }
    #[cfg(feature = "solver")]
    crate::internal_tests::formal::assert_agrees(bytes, result.is_ok());
    result
}

/// Says whether the table is accepted. If it is, its claim and each of its rows must be true.
fn accepted(table: &Table, trees: &mut Trees) -> bool {
    let accepted = judge(&table.bytes()).is_ok();
    if accepted {
        assert!(
            trees.is_true(&table.claim),
            "a false claim is accepted: {table:?}"
        );
        assert!(
            rows_are_true(table, trees),
            "a false row is accepted: {table:?}"
        );
    }
    accepted
}

/// Whether each row is true of the game and the play of the table's claim.
pub fn rows_are_true(table: &Table, trees: &mut Trees) -> bool {
    let (claim, lines) = (&table.claim, &table.lines);
    let (forms, rows) = lines.split_at(lines.partition_point(|line| line.starts_with('=')));
    rows.iter().all(|row| match claim.game {
        GameName::Sprouts => trees.row_is_true(row, forms, claim.play),
        GameName::Brussels => trees.is_true(&as_claim(row, claim)),
    })
}

/// What a row says, with the game and the play of a claim. In misère play it must name no form.
fn as_claim(row: &str, like: &Claim) -> Claim {
    let (position, result) = match (row.split_once(' '), like.play) {
        (Some((position, n)), Play::Normal) => {
            (position, Outcome::Nimber(Nimber(n.parse().unwrap())))
        }
        (None, Play::Misere) => (row, Outcome::Second),
        _ => panic!("no claim says what {row} does"),
    };
    Claim {
        position: position.into(),
        result,
        ..like.clone()
    }
}

#[test]
fn a_changed_or_removed_row_proves_nothing_false() {
    let mut trees = Trees::default();
    for table in TABLES.into_iter().chain(ONE_SIDED_TABLES).map(Table::fixed) {
        assert!(accepted(&table, &mut trees));
        let mut removals_rejected = 0;
        for (i, line) in table.lines.iter().enumerate() {
            removals_rejected += usize::from(!accepted(
                &table.edited(|table| drop(table.lines.remove(i))),
                &mut trees,
            ));
            let position = line.split(' ').next().unwrap();
            for changed in [
                position.into(),
                format!("{position} 0"),
                format!("{position} 1"),
                format!("{position} 2"),
                format!("{line} 1"),
            ] {
                let passed = accepted(
                    &table.edited(|table| table.lines[i] = changed.clone()),
                    &mut trees,
                );
                assert!(
                    !passed || changed == *line || table.small.is_some(),
                    "{changed}"
                );
                // Beside the true row, a false one must fail too.
                accepted(&table.edited(|table| table.lines.push(changed)), &mut trees);
            }
        }
        assert!(2 * removals_rejected > table.lines.len());
    }
}

#[test]
fn a_table_proves_no_false_claim() {
    let mut trees = Trees::default();
    let results = [
        Outcome::First,
        Outcome::Second,
        Outcome::Nimber(Nimber(1)),
        Outcome::Nimber(Nimber(2)),
    ];
    for table in TABLES.map(Table::fixed) {
        let mut passed = 0;
        for position in ["!", "0*2", "0*3+0", "0*2+0*2", &table.claim.position] {
            for (result, play) in results
                .into_iter()
                .flat_map(|result| [(result, Play::Normal), (result, Play::Misere)])
            {
                let claim = Claim {
                    game: GameName::Sprouts,
                    play,
                    position: position.into(),
                    result,
                };
                let small = (play == Play::Misere).then_some(table.small.unwrap_or(0));
                passed += usize::from(accepted(
                    &Table {
                        claim,
                        small,
                        lines: table.lines.clone(),
                    },
                    &mut trees,
                ));
            }
        }
        assert!(passed >= 2);
        for small in [None, Some(0), Some(3), Some(6)] {
            accepted(
                &Table {
                    small,
                    ..table.clone()
                },
                &mut trees,
            );
        }
    }
}

/// The text with this genus in place of the one that it ends in, if any.
fn with_genus(text: &str, genus: &str) -> String {
    let (boundaries, _) = text.split_once('@').unwrap_or((text, ""));
    [boundaries, genus].concat()
}

#[test]
fn a_table_moved_to_another_surface_proves_nothing_false() {
    let trees = &mut Trees::default();
    for table in ONE_SIDED_TABLES.map(Table::fixed) {
        let mut verdicts = Vec::new();
        let (_, own_genus) = table.claim.position.split_once('@').unwrap();
        for genus in ["", "@1", "@-1", "@-2", "@-3"] {
            let mut moved = table.clone();
            moved.claim.position = with_genus(&table.claim.position, genus);
            for line in &mut moved.lines {
                *line = line.replace(&format!("@{own_genus}"), genus);
            }
            for result in [Outcome::First, Outcome::Second, table.claim.result] {
                moved.claim.result = result;
                let with_old_rows = table.edited(|table| table.claim = moved.claim.clone());
                verdicts.push(accepted(&moved, trees));
                verdicts.push(accepted(&with_old_rows, trees));
            }
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false));
    }
}

#[test]
fn a_table_with_crosscaps_is_rejected_in_version_1() {
    for table in ONE_SIDED_TABLES.map(Table::fixed) {
        let failure = judge(&table.bytes_in_version_1()).unwrap_err();
        assert_eq!(failure.fault.rule(), "P2");
    }
}

/// Small lands of both games, most of them with crosscaps, from small to large.
fn lands_among_crosscaps(random: &mut Rng) -> [(GameName, Vec<String>); 2] {
    let games = (0..12).flat_map(|_| random_game("0*2@-3", random));
    let mut lands = Vec::from_iter(games);
    lands.sort_by_key(|land| land.size());
    let mut spots = Vec::from_iter(lands.into_iter().map(|land| text(&[land])));
    spots.dedup();

    let genera = ["", "@-1", "@1", "@-2", "@-3"];
    let with_each_genus = |arms| genera.map(|genus| with_genus(arms, genus));
    let crosses = ["2", "1.1", "3", "1.2"].map(with_each_genus).concat();
    [(GameName::Sprouts, spots), (GameName::Brussels, crosses)]
}

#[test]
fn an_invented_table_with_crosscaps_proves_nothing_false() {
    let trees = &mut Trees::default();
    for (game, lands) in lands_among_crosscaps(&mut Rng::with_seed(5)) {
        let normal = Table::new("normal, 0 spots, second player wins", None, &[]);
        let misere = Table::new("misere, 0 spots, first player wins", Some(0), &[]);
        for mut table in [normal, misere] {
            table.claim.game = game;
            let endings: &[&str] = match table.claim.play {
                Play::Normal => &[" 0", " 1", " 2", " 3"],
                Play::Misere => &[""],
            };
            // The table grows from the rows that the checker lets in.
            for land in &lands {
                let sum = format!("{land}+{land}");
                let rows = endings.iter().map(|ending| format!("{land}{ending}"));
                for row in rows.chain(table.small.map(|_| sum)) {
                    let grown = table.edited(|table| table.lines.push(row));
                    if accepted(&grown, trees) {
                        table = grown;
                    }
                }
            }
            assert!(table.has_crosscaps(), "{table:?}");
        }
    }
}

#[test]
fn an_invented_table_proves_nothing_false() {
    let (random, mut trees) = (&mut Rng::with_seed(4), Trees::default());
    for play in [Play::Normal, Play::Misere] {
        let mut rows_accepted = 0;
        for _ in 0..8 {
            // Random rows would fail at once, so a table grows from those that the checker lets in.
            let small = (play == Play::Misere).then(|| random.u32(0..4));
            let mut table = Table::new("normal, 0 spots, second player wins", small, &[]);
            table.lines.extend(
                ["=", "= 0", "= 0 1", "= 2"]
                    .map(String::from)
                    .into_iter()
                    .filter(|_| small.is_some()),
            );
            for attempt in 0..40 {
                let mut position = |most| {
                    text(&Vec::from_iter(
                        (0..random.usize(1..=most)).map(|_| random_land(3 + attempt / 12, random)),
                    ))
                };
                let (row, claimed) = (position(if small.is_some() { 2 } else { 1 }), position(3));
                let result = if play == Play::Normal {
                    Outcome::Second
                } else {
                    Outcome::First
                };
                table.claim = Claim {
                    game: GameName::Sprouts,
                    play,
                    position: "!".into(),
                    result,
                };
                let grown =
                    table.edited(|table| table.lines.push(format!("{row} {}", random.u32(0..3))));
                if accepted(&grown, &mut trees) {
                    (table, rows_accepted) = (grown, rows_accepted + 1);
                }
                let result = random
                    .choice([Outcome::First, Outcome::Second, Outcome::Nimber(Nimber(1))])
                    .unwrap();
                accepted(
                    &table.edited(|table| {
                        table.claim = Claim {
                            position: claimed,
                            result,
                            ..table.claim.clone()
                        }
                    }),
                    &mut trees,
                );
            }
        }
        assert!(rows_accepted > 10, "{play}: {rows_accepted}");
    }
}

#[test]
fn damage_to_the_bytes_is_refused_or_changes_nothing() {
    for table in ["normal-3", "misere-2-without-forms"].map(Table::fixed) {
        assert_damage_is_refused(&table.compressed());
    }
}

/// Tries every prefix of a valid file, every appended byte and every flipped bit.
pub fn assert_damage_is_refused(bytes: &[u8]) {
    let original = judge(bytes).unwrap();
    for length in 0..bytes.len() {
        assert!(judge(&bytes[..length]).is_err_and(|failure| failure.fault.rejects()));
    }
    for byte in 0..=u8::MAX {
        assert!(judge(&[bytes, &[byte]].concat()).is_err_and(|failure| failure.fault.rejects()));
    }
    for bit in 0..8 * bytes.len() {
        let mut flipped = bytes.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        match judge(&flipped) {
            // DEFLATE leaves the last bits of a stream unused.
            Ok(verified) => assert_eq!(verified, original),
            // Byte 14 is the version.
            Err(failure) => {
                assert!(
                    failure.fault.rejects() || bit / 8 == 14,
                    "bit {bit}: {failure}"
                )
            }
        }
    }
}
