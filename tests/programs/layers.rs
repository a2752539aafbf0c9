//! The folders of `src/` use each other in the order that `docs/architecture.md` states.

use crate::support::in_repository;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = include_str!("../../docs/architecture.md");

/// Crates, each with the only folders that may name it.
const CONFINED: [(&str, &[&str]); 2] = [
    ("clap", &["verdict", "cli"]),
    ("mpi", &["cluster", "jobs", "cli"]),
];

/// The folders in the first column of the page's table.
fn folders() -> Vec<&'static str> {
    let rows = PAGE.lines().filter_map(|line| line.strip_prefix("| `"));
    rows.filter_map(|row| Some(row.split_once("/` |")?.0))
        .collect()
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.push(path);
        }
    }
    files
}

/// What a file, given by its path from `src/`, names against the order.
fn offences(file: &Path, source: &str) -> Vec<String> {
    let own = file.iter().next().unwrap().to_str().unwrap();
    let folders = folders();
    let place = folders.iter().position(|&folder| folder == own).unwrap();
    let allowed = &folders[..=place];

    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    let code = Vec::from_iter(source.lines().filter(is_code)).join("\n");
    let is_between = |character: char| !character.is_alphanumeric() && character != '_';

    let mut offences = Vec::new();
    for path in code.split("crate::").skip(1) {
        // A list in braces has no first word, and so is refused.
        let used = path.split(is_between).next().unwrap();
        if !allowed.contains(&used) {
            offences.push(format!("crate::{used}"));
        }
    }
    let levels_below_root = file.iter().count() - usize::from(file.ends_with("mod.rs"));
    let to_root = "super::".repeat(levels_below_root);
    if code.contains(&to_root) {
        offences.push(to_root);
    }
    for (name, users) in CONFINED {
        if !users.contains(&own) && code.split(is_between).any(|word| word == name) {
            offences.push(name.into());
        }
    }
    offences
}

#[test]
fn the_page_lists_every_folder() {
    let mut found = BTreeSet::new();
    for entry in fs::read_dir(in_repository("src"))
        .unwrap()
        .map(Result::unwrap)
    {
        if entry.path().is_dir() && entry.file_name() != "bin" {
            found.insert(entry.file_name().into_string().unwrap());
        }
    }
    assert_eq!(found, folders().into_iter().map(String::from).collect());
}

#[test]
fn a_folder_uses_only_those_above_it() {
    let root = in_repository("src");
    for folder in folders() {
        for file in rust_files(&root.join(folder)) {
            let source = fs::read_to_string(&file).unwrap();
            let offences = offences(file.strip_prefix(&root).unwrap(), &source);
            assert!(offences.is_empty(), "{}: {offences:?}", file.display());
        }
    }
}

#[test]
fn each_way_against_the_order_is_noticed() {
    let cases = [
        ("table/rows.rs", "use crate::position::Position;", 0),
        ("table/rows.rs", "use super::Certificate; // in order", 0),
        ("table/rows.rs", "use crate::search::Solver;", 1),
        ("table/rows.rs", "use crate::solver::Solver;", 1),
        ("table/rows.rs", "use crate::{checker, search};", 1),
        ("table/rows.rs", "use super::super::search;", 1),
        ("table/mod.rs", "use super::search;", 1),
        ("search/dfpn.rs", "fn f() { crate::cluster::run() }", 1),
        ("search/dfpn.rs", "#[cfg(feature = \"mpi\")]", 1),
        ("archive/mod.rs", "#[derive(clap::Parser)]", 1),
    ];
    for (file, source, count) in cases {
        assert_eq!(
            offences(Path::new(file), source).len(),
            count,
            "{file}: {source}"
        );
    }
}
