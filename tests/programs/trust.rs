//! The checker stays what `spec/trust.md` says it is.

use crate::support::in_repository;
use std::collections::{BTreeMap, BTreeSet};

const PAGE: &str = include_str!("../../spec/trust.md");

/// The code lines of each file of the checker.
fn code() -> BTreeMap<String, Vec<String>> {
    let files = std::fs::read_dir(in_repository("src/checker")).unwrap().map(Result::unwrap);
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
    let lines = |path| {
        std::fs::read_to_string(path).unwrap().lines().map(str::trim).filter(is_code).map(String::from).collect()
    };
    files.map(|file| (file.file_name().into_string().unwrap(), lines(file.path()))).collect()
}

fn quoted(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

/// The rows of the table whose header begins so, as cells.
fn table(header: &str) -> impl Iterator<Item = Vec<&'static str>> {
    let rows = PAGE.split(header).nth(1).unwrap().lines().skip(2).take_while(|line| line.starts_with('|'));
    rows.map(|row| row.split('|').skip(1).map(str::trim).collect())
}

#[test]
fn it_has_the_stated_files_and_no_more_lines() {
    let mut code = code();
    for row in table("| part |") {
        let lines: usize = quoted(row[1]).map(|file| code.remove(file).unwrap().len()).sum();
        assert!(lines <= row[2].parse().unwrap(), "{} has {lines} code lines", row[0]);
    }
    assert!(code.is_empty(), "not stated: {:?}", code.keys());
}

/// The packages of the lock file, with the names of their dependencies.
fn packages() -> Vec<(&'static str, Vec<&'static str>)> {
    let name = |text: &'static str| text.split(' ').next().unwrap();
    let package = |text: &'static str| {
        let listed = text.split_once("dependencies = [").map_or("", |(_, list)| list);
        (text.split('"').nth(1).unwrap(), listed.split('"').skip(1).step_by(2).map(name).collect())
    };
    include_str!("../../Cargo.lock").split("[[package]]").skip(1).map(package).collect()
}

#[test]
fn it_uses_the_stated_crates_and_nothing_else_of_the_package() {
    let (packages, stated) = (packages(), BTreeSet::from_iter(table("| crate |").flat_map(|row| quoted(row[0]))));
    let ours = &packages.iter().find(|(name, _)| *name == "sprouts-proof").unwrap().1;
    let others =
        ours.iter().filter(|name| !stated.contains(**name)).map(|name| format!("{}::", name.replace('-', "_")));
    let forbidden = Vec::from_iter(
        others.chain(["crate::", "super::super", "#[path", "include", "extern ", "allow("].map(String::from)),
    );
    for (file, lines) in code() {
        for line in lines {
            assert!(
                !forbidden.iter().any(|word| line.contains(word)) && (file != "mod.rs" || !line.contains("super::")),
                "{file}: {line}"
            );
        }
    }
    let mut reached = stated.clone();
    for _ in &packages {
        reached.extend(Vec::from_iter(
            packages.iter().filter(|(name, _)| reached.contains(name)).flat_map(|(_, uses)| uses.clone()),
        ));
    }
    let listed =
        BTreeSet::from_iter(PAGE.split("```text").nth(1).unwrap().split("```").next().unwrap().split_whitespace());
    assert_eq!(reached, listed);
}
