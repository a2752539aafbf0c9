//! The checker stays what `spec/trust.md` says it is.

use crate::support::in_repository;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = include_str!("../../spec/trust.md");
const LOCK_FILE: &str = include_str!("../../Cargo.lock");

/// These bring in code without a path, or silence the checker's lints.
const FORBIDDEN: [&str; 6] = [
    "#[path", "cfg_attr", "include", "extern", "allow(", "expect(",
];

type Names = BTreeSet<&'static str>;

#[test]
fn the_page_names_every_file_of_the_checker_and_no_other() {
    let stated = first_column("| file |").into_iter().map(PathBuf::from);
    assert_eq!(checker_files(), stated.collect());
}

#[test]
fn the_checker_imports_only_itself_and_the_stated_crates() {
    for file in checker_files() {
        let source = fs::read_to_string(checker_folder().join(&file)).unwrap();
        let refused = refused_statements(&file, &source);
        assert!(refused.is_empty(), "{}: {refused:#?}", file.display());
    }
}

#[test]
fn the_page_lists_all_that_the_stated_crates_use_in_turn() {
    let mut reached = Names::new();
    let mut waiting = Vec::from_iter(stated_crates());
    while let Some(package) = waiting.pop() {
        if reached.insert(package) {
            waiting.extend(dependencies(package));
        }
    }
    let listed = between(PAGE, "```text", "```").unwrap();
    assert_eq!(reached, listed.split_whitespace().collect());
}

#[test]
fn an_import_from_inside_the_checker_or_a_stated_crate_is_allowed() {
    let allowed = [
        ("mod.rs", "pub(crate) mod game;"),
        ("mod.rs", "// Not crate::solver, and not clap."),
        ("claim.rs", "use serde::Serialize;"),
        ("claim.rs", "use super::Fault; use super::Limit;"),
        ("claim.rs", "fn f(limit: super::Limit) -> super::Fault {}"),
        ("game/mod.rs", "use super::Fault;"),
        ("game/surface.rs", "use super::super::Fault;"),
        ("game/surface.rs", "use crate::checker::{Fault, Limit};"),
    ];
    for (file, source) in allowed {
        let refused = refused_statements(Path::new(file), source);
        assert!(refused.is_empty(), "{file}: {source}");
    }
}

#[test]
fn each_way_out_of_the_checker_is_refused() {
    let ways_out = [
        ("mod.rs", "use super::solver;"),
        ("claim.rs", "use super::super::solver;"),
        (
            "claim.rs",
            "use super::{\n    Fault,\n    super::solver,\n};",
        ),
        ("claim.rs", "fn f() { super::super::solver::f() }"),
        ("game/mod.rs", "use super::super::solver;"),
        ("game/surface.rs", "use super::super::super::solver;"),
        ("claim.rs", "use crate::solver::Solver;"),
        ("claim.rs", "use crate::{checker::Fault, solver};"),
        ("claim.rs", "use crate::checker_tools::Fault;"),
        ("claim.rs", "use crate as package;"),
        ("claim.rs", "pub(crate) fn f() { crate::solver::f() }"),
        ("claim.rs", "use clap::Parser;"),
        ("claim.rs", "use prefetch_index as fetch;"),
        ("claim.rs", "#[path = \"../solver/mod.rs\"]\nmod solver;"),
        ("claim.rs", "#[cfg_attr(unix, path = \"../x.rs\")]\nmod x;"),
        ("claim.rs", "include!(\"../solver/mod.rs\");"),
        ("claim.rs", "extern \"C\" {}"),
        ("claim.rs", "#[allow(clippy::panic)]"),
        ("claim.rs", "#[expect(clippy::panic)]"),
    ];
    for (file, source) in ways_out {
        let refused = refused_statements(Path::new(file), source);
        assert_eq!(refused.len(), 1, "{file}: {source}");
    }
}

/// The statements in a file of the checker that could reach outside it and its stated crates.
fn refused_statements(file: &Path, source: &str) -> Vec<String> {
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    let code = Vec::from_iter(source.lines().filter(is_code)).join("\n");
    let depth = module_depth(file);
    let other_crates = other_crates();

    let is_refused = |statement: &&str| {
        leaves_the_checker(statement, depth)
            || words(statement).any(|word| other_crates.contains(word))
            || FORBIDDEN.iter().any(|phrase| statement.contains(phrase))
    };
    let refused = code.split(';').filter(is_refused);
    refused.map(String::from).collect()
}

/// Whether a statement, in a module so far below the checker's own, names another part of the
/// package.
fn leaves_the_checker(statement: &str, depth: usize) -> bool {
    let rest = statement
        .replace("pub(crate)", " ")
        .replace("pub(super)", " ")
        .replace("crate::checker::", " ");
    let starts_at_the_root = words(&rest).any(|word| word == "crate");
    starts_at_the_root || climbs(&rest) > depth
}

/// No path in this statement goes up more modules than this.
fn climbs(statement: &str) -> usize {
    let words = Vec::from_iter(words(statement));
    let runs = words.split(|&word| word != "super").map(<[_]>::len);
    if words.contains(&"use") {
        // A path goes on inside braces, as in `super::{x, super::y}`.
        runs.sum()
    } else {
        runs.max().unwrap_or(0)
    }
}

/// How many times `super` leads from the module of this file to that of the checker.
fn module_depth(file: &Path) -> usize {
    let folders = file.components().count() - 1;
    if file.ends_with("mod.rs") {
        folders
    } else {
        folders + 1
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let is_between = |character: char| !character.is_alphanumeric() && character != '_';
    code.split(is_between).filter(|word| !word.is_empty())
}

fn checker_folder() -> PathBuf {
    in_repository("src/checker")
}

/// Every file at any depth, by its path from the checker's folder.
fn checker_files() -> BTreeSet<PathBuf> {
    let root = checker_folder();
    let mut files = BTreeSet::new();
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else {
                files.insert(path.strip_prefix(&root).unwrap().into());
            }
        }
    }
    files
}

fn stated_crates() -> Names {
    first_column("| crate |")
}

/// The package's dependencies that the page does not state, as code spells them.
fn other_crates() -> BTreeSet<String> {
    let others = &dependencies("sprouts-proof") - &stated_crates();
    others.iter().map(|name| name.replace('-', "_")).collect()
}

/// What a package depends on, in any of its versions in the lock file.
fn dependencies(package: &str) -> Names {
    let mut names = Names::new();
    for entry in LOCK_FILE.split("[[package]]") {
        if between(entry, "name = \"", "\"") != Some(package) {
            continue;
        }
        let list = between(entry, "dependencies = [", "]").unwrap_or("");
        for dependency in quoted(list, '"') {
            let without_version = dependency.split(' ').next().unwrap();
            names.insert(without_version);
        }
    }
    names
}

/// The names in the first column of the page's table whose header begins so.
fn first_column(header: &str) -> Names {
    let from_header = PAGE.lines().skip_while(|line| !line.starts_with(header));
    let rows = from_header.take_while(|line| line.starts_with('|'));
    let cells = rows.map(|row| between(row, "|", "|").unwrap());
    cells.flat_map(|cell| quoted(cell, '`')).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(start)?;
    let (inside, _) = rest.split_once(end)?;
    Some(inside)
}

/// The pieces of a text that stand between two of these marks.
fn quoted(text: &str, mark: char) -> impl Iterator<Item = &str> {
    text.split(mark).skip(1).step_by(2)
}
