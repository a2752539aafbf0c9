//! The files of `spec/vectors`. `UPDATE_VECTORS=1 cargo test --lib vectors` writes them again.
//! `tests/model` holds them, and the last two columns of their index, to a second checker.

mod accepted;
mod bad_files;
mod bad_proofs;
mod bad_texts;
mod blocks;
mod bundles;
mod crosscaps;
mod forged;
mod numbers;
mod other_games;
mod streams;

use crate::checker::GameName;
use crate::internal_tests::table::{Table, verdict};
use std::collections::BTreeMap;
use std::path::Path;

/// The name begins with a folder of `spec/vectors/README.md`.
struct Vector {
    name: String,
    rule: String,
    reason: String,
    bytes: Vec<u8>,
    note: Option<Note>,
}

/// What the folder does not tell.
#[derive(Clone, Copy, PartialEq)]
enum Note {
    FalseClaim,
    /// In `undecided`: every rule holds.
    Valid,
    /// In `either`: our checker rejects the file.
    Refused,
}

fn vector(name: &str, rule: &str, reason: &str, bytes: Vec<u8>) -> Vector {
    Vector {
        name: name.into(),
        rule: rule.into(),
        reason: reason.into(),
        bytes,
        note: None,
    }
}

impl Vector {
    fn false_claim(self) -> Vector {
        self.noted(Note::FalseClaim)
    }

    fn valid(self) -> Vector {
        self.noted(Note::Valid)
    }

    fn refused(self) -> Vector {
        self.noted(Note::Refused)
    }

    fn noted(mut self, note: Note) -> Vector {
        self.note = Some(note);
        self
    }

    fn folder(&self) -> &str {
        self.name.split('/').next().unwrap()
    }

    fn line_of_index(&self) -> String {
        let verify = match (self.folder(), self.note) {
            ("accept", _) => "must",
            ("either", _) | ("undecided", Some(Note::Valid)) => "may",
            _ => "never",
        };
        let claim = match self.note {
            Some(Note::FalseClaim) => "false",
            _ => "-",
        };
        let Vector {
            name, rule, reason, ..
        } = self;
        format!("{name}.sproof\t{rule}\t{reason}\t{verify}\t{claim}\n")
    }
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes
        .windows(old.len())
        .position(|window| window == old)
        .unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

fn normal(claim: &str, lines: &[&str]) -> Vec<u8> {
    Table::new(&format!("normal, {claim}"), None, lines).bytes()
}

fn misere(claim: &str, small: u32, lines: &[&str]) -> Vec<u8> {
    Table::new(&format!("misere, {claim}"), Some(small), lines).bytes()
}

/// The claim, without rows, that the player to move loses. Its position can be any text.
fn lost(game: GameName, position: &str) -> Vec<u8> {
    let mut table = Table::new("normal, 0 spots, second player wins", None, &[]);
    table.claim.game = game;
    table.claim.position = position.into();
    table.bytes()
}

/// The table of 2 spots, with one more line.
fn with_line(line: &str) -> Vec<u8> {
    Table::fixed("normal-2")
        .edited(|table| table.lines.push(line.into()))
        .bytes()
}

fn all() -> Vec<Vector> {
    let groups = [
        accepted::all(),
        bad_files::all(),
        blocks::all(),
        bad_texts::all(),
        bad_proofs::all(),
        numbers::all(),
        other_games::all(),
        forged::all(),
        bundles::all(),
        crosscaps::all(),
    ];
    groups.into_iter().flatten().collect()
}

#[test]
fn each_vector_gets_its_verdict_by_its_rule() {
    let mut wrong = Vec::new();
    for vector in all() {
        let rule = vector.rule.as_str();
        let expected = match (vector.folder(), vector.note) {
            ("either", Some(Note::Refused)) => Err(("reject", rule)),
            ("accept" | "either", _) => Ok(()),
            (folder, _) => Err((folder, rule)),
        };
        let found = verdict(&vector.bytes).map_err(|fault| {
            let folder = if fault.rejects() {
                "reject"
            } else {
                "undecided"
            };
            (folder, fault.rule())
        });
        if found != expected {
            wrong.push(format!("{}: {found:?}", vector.name));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn just_the_files_of_version_2_are_named_bundle_or_crosscap() {
    for vector in all() {
        let is_of_version_2 = vector.bytes.starts_with(b"\x6dsprouts-proof\x02");
        let is_named_so = vector.name.contains("/bundle-") || vector.name.contains("/crosscap-");
        assert_eq!(is_named_so, is_of_version_2, "{}", vector.name);
    }
}

#[test]
fn the_wording_of_each_vector_stays() {
    let line = |vector: Vector| {
        let reports = crate::verdict::program::judge(&vector.bytes, &Default::default());
        let line = |report| format!("{}  {report}\n", vector.name);
        // A long bundle has a line for each claim, and the first few show the wording.
        reports.iter().take(4).map(line).collect::<String>()
    };
    insta::assert_snapshot!(all().into_iter().map(line).collect::<String>());
}

#[test]
fn no_file_is_stale_or_unused() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("spec/vectors");
    let mut expected = BTreeMap::new();
    let mut index = String::from("file\trule\treason\tverify\tclaim\n");
    for vector in all() {
        index += &vector.line_of_index();
        let path = root.join(format!("{}.sproof", vector.name));
        let earlier = expected.insert(path, vector.bytes);
        assert!(earlier.is_none(), "{} is defined twice", vector.name);
    }
    expected.insert(root.join("index.tsv"), index.into_bytes());
    for (path, bytes) in &expected {
        if std::env::var_os("UPDATE_VECTORS").is_some() {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        assert!(
            std::fs::read(path).is_ok_and(|found| found == *bytes),
            "{path:?} is stale"
        );
    }
    for path in crate::verdict::files::certificates_in(&root).unwrap() {
        assert!(expected.contains_key(&path), "{path:?} is unused");
    }
}
