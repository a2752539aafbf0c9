//! A forger, whose files always have the right digest. Whatever the checker accepts must be true
//! by brute force.
//!
//! If `SPROUTS_CHECK` names a `sprouts-check` program, it judges every file too, and its exit code
//! must be the verdict of the library. `.ci/run` names the release build. So it is with
//! `SPROUTS_FORMAL` and the proved checker.

use crate::checker::{self, Claim, Failure, GameName, Nimber, Outcome, Play, Verified};
use crate::internal_tests::support::{one_thread, random_land};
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
        let forms = table
            .lines
            .iter()
            .take_while(|line| line.starts_with('='))
            .count();
        let (forms, rows) = table.lines.split_at(forms);
        assert!(
            rows.iter()
                .all(|row| trees.row_is_true(row, forms, table.claim.play)),
            "a false row is accepted: {table:?}"
        );
    }
    accepted
}

#[test]
fn a_changed_or_removed_row_proves_nothing_false() {
    let mut trees = Trees::default();
    for table in TABLES.map(Table::fixed) {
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
