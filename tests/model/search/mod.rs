//! Finds a vector for each bug that is not left to a written one, and keeps them in
//! `found.txt` and `found-one-sided.txt` of `tests/data/tables`. `UPDATE_VECTORS=1` writes those.

mod candidates;
mod forger;
mod one_sided;
mod parents;
mod proof;
mod rare;

use crate::bugs::Bug::Sound;
use crate::bugs::{self, Entry, Harm, Source};
use crate::certificate::{Certificate, Game, Outcome, Play};
use crate::game::has_negative_genus;
use crate::in_repository;
use crate::rules::judge;
use crate::verdict::Stop;
use candidates::Family;
use rare::RARE;
use std::fs;

#[test]
fn the_search_finds_the_tables_that_are_kept() {
    let in_plane = candidates::spots(Family::Any { most_genus: 0 }, 2..=6);
    let on_surfaces = candidates::spots(Family::Any { most_genus: 2 }, 2..=5);
    let crosses = candidates::crosses();

    assert_is_kept("found.txt", |entry| {
        if one_sided::candidates(entry.bug).is_some() {
            return None;
        }
        if let Some(rare) = RARE.iter().find(|rare| rare.bug == entry.bug) {
            return Some(rare.position.split('+').map(String::from).collect());
        }
        // Whoever checks only Sprouts in the plane should need no other vector.
        Some(match &entry.rule[..1] {
            "B" => crosses.clone(),
            "S" => on_surfaces.clone(),
            _ => in_plane.clone(),
        })
    });
}

#[test]
#[ignore = "takes a minute"]
fn the_search_among_crosscaps_finds_the_tables_that_are_kept() {
    assert_is_kept("found-one-sided.txt", |entry| {
        one_sided::candidates(entry.bug).map(|texts| texts())
    });
}

/// The file has what is forged for each bug that has candidates.
fn assert_is_kept(file: &str, candidates: impl Fn(&Entry) -> Option<Vec<String>>) {
    let mut entries = bugs::all();
    entries.retain(|entry| entry.source != Source::Written);

    let mut found = Vec::new();
    let mut paragraphs = Vec::new();
    for entry in entries {
        let Some(texts) = candidates(&entry) else {
            continue;
        };
        let game = match &entry.rule[..1] {
            "B" => Game::Brussels,
            _ => Game::Sprouts,
        };
        let certificate = forger::forge(&entry, game, &texts);
        let certificate = certificate.unwrap_or_else(|| panic!("nothing shows {:?}", entry.bug));
        if !found.contains(&certificate) {
            paragraphs.push(heading(&entry, &certificate) + &table(&certificate));
            found.push(certificate);
        }
    }

    let path = in_repository("tests/data/tables").join(file);
    let text = paragraphs.join("\n");
    if std::env::var_os("UPDATE_VECTORS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let kept = fs::read_to_string(&path).unwrap();
    assert!(kept == text, "{path:?} is stale");
}

#[test]
#[ignore = "takes a minute"]
fn the_long_searches_end_where_they_are_said_to() {
    let entries = bugs::all();
    for rare in RARE {
        let entry = entries.iter().find(|entry| entry.bug == rare.bug).unwrap();
        let certificate = forger::forge(entry, Game::Sprouts, &(rare.candidates)());
        let position = certificate.map(|certificate| certificate.claims[0].position.clone());
        assert_eq!(position.as_deref(), Some(rare.position), "{:?}", rare.bug);
    }
}

/// The vector's name, its rule, whether its claim is false, and its reason.
fn heading(entry: &Entry, certificate: &Certificate) -> String {
    let (folder, rule, fate) = match judge(certificate, Sound) {
        Ok(()) => ("accept", entry.rule, "fails"),
        Err(Stop::Rejected(rule)) => ("reject", rule, "passes"),
        Err(Stop::Undecided) => panic!("{certificate:?} is too large"),
    };
    let mut name = with_hyphens(&format!("{:?}", entry.bug));
    if has_negative_genus(&certificate.claims[0].position) {
        name.insert_str(0, "crosscap-");
    }
    let claim = if entry.harm == Harm::FalseClaim {
        "false"
    } else {
        "-"
    };
    let reason = format!("{fate} if {} ({})", entry.belief, entry.rule);
    format!("{folder}/{name}\t{rule}\t{claim}\t{reason}\n")
}

/// `NoJoin` becomes `no-join`.
fn with_hyphens(name: &str) -> String {
    let mut result = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !result.is_empty() {
            result.push('-');
        }
        result.push(letter.to_ascii_lowercase());
    }
    result
}

/// A certificate of one claim and no forms, as the other files of `tests/data/tables` have it.
fn table(certificate: &Certificate) -> String {
    let claim = &certificate.claims[0];
    let game = match claim.game {
        Game::Sprouts => "sprouts",
        Game::Brussels => "brussels",
    };
    let play = match claim.play {
        Play::Normal => "normal",
        Play::Misere => "misere",
    };
    let result = match claim.result {
        Outcome::First => "first player wins".into(),
        Outcome::Second => "second player wins".into(),
        Outcome::Nimber(n) => format!("nimber {n}"),
    };
    let mut text = format!("{game}, {play}, position {}, {result}\n", claim.position);
    if let Some(small) = certificate.small {
        text += &format!("small {small}\n");
    }
    for row in &certificate.rows {
        text += &format!("{} {}\n", row.position, row.numbers[0]);
    }
    text
}
