//! Finds a vector for each bug that is not left to a written one, and keeps them in
//! `tests/data/tables/found.txt`. `UPDATE_VECTORS=1` writes that file again.

mod candidates;
mod forger;
mod parents;
mod rare;

use crate::bugs::Bug::Sound;
use crate::bugs::{self, Entry, Harm, Source};
use crate::certificate::{Certificate, Game, Outcome, Play};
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

    let mut found = Vec::new();
    let mut paragraphs = Vec::new();
    for entry in bugs::all() {
        if entry.source == Source::Written {
            continue;
        }
        // Whoever checks only Sprouts in the plane should need no other vector.
        let (game, texts) = match &entry.rule[..1] {
            "B" => (Game::Brussels, &crosses),
            "S" => (Game::Sprouts, &on_surfaces),
            _ => (Game::Sprouts, &in_plane),
        };
        let certificate = match RARE.iter().find(|rare| rare.bug == entry.bug) {
            Some(rare) => {
                let lands = Vec::from_iter(rare.position.split('+').map(String::from));
                forger::forge(&entry, game, &lands)
            }
            None => forger::forge(&entry, game, texts),
        };
        let certificate = certificate.unwrap_or_else(|| panic!("nothing shows {:?}", entry.bug));
        if !found.contains(&certificate) {
            paragraphs.push(heading(&entry, &certificate) + &table(&certificate));
            found.push(certificate);
        }
    }

    let path = in_repository("tests/data/tables/found.txt");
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
    let name = with_hyphens(&format!("{:?}", entry.bug));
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
