//! Each bug is caught by a vector, and each rule has a bug.

use crate::bugs::Bug::Sound;
use crate::bugs::{self, Bug, Harm, WITHOUT_BUG};
use crate::vectors::{self, Vector};
use crate::{check, in_repository};
use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

#[test]
fn a_vector_shows_the_harm_of_each_bug() {
    let valid = quickest_first("must");
    let invalid = quickest_first("never");
    // `vectors.rs` holds these marks to what the games give when they are played out.
    let false_claims = Vec::from_iter(invalid.iter().filter(|vector| vector.is_marked_false));

    let mut unnoticed = Vec::new();
    for entry in bugs::all() {
        let passes = |vector: &Vector| is_verified(vector, entry.bug);
        // To save time, the vector that is made for the bug comes before all others.
        let names_bug = |vector: &&Vector| vector.reason.contains(entry.belief);
        let own = false_claims.iter().copied().filter(names_bug);
        let is_shown = match entry.harm {
            Harm::FalseClaim => own.chain(false_claims.iter().copied()).any(passes),
            Harm::OtherClaim | Harm::BadFile => invalid.iter().any(passes),
            Harm::Refusal => !valid.iter().all(passes),
        };
        if !is_shown {
            unnoticed.push((entry.bug, entry.harm));
        }
    }
    assert!(unnoticed.is_empty(), "{unnoticed:?}");
}

#[test]
#[ignore = "tries every false claim with every milder bug"]
fn no_bug_is_listed_as_milder_than_it_is() {
    let mut false_claims = vectors::all();
    false_claims.retain(|vector| vector.is_marked_false);
    let mut entries = bugs::all();
    entries.retain(|entry| entry.harm != Harm::FalseClaim);

    let mut verified = Vec::new();
    for entry in entries {
        for vector in &false_claims {
            if is_verified(vector, entry.bug) {
                verified.push((entry.bug, &vector.name));
            }
        }
    }
    assert!(verified.is_empty(), "{verified:?}");
}

/// The vectors with this word in the column `verify`. Their order only saves time.
fn quickest_first(verify: &str) -> Vec<Vector> {
    let mut vectors = vectors::all();
    vectors.retain(|vector| vector.verify == verify);
    vectors.sort_by_cached_key(time_to_check);
    vectors
}

fn time_to_check(vector: &Vector) -> Duration {
    let start = Instant::now();
    is_verified(vector, Sound);
    start.elapsed()
}

fn is_verified(vector: &Vector, bug: Bug) -> bool {
    check(&vector.bytes, bug).is_ok()
}

#[test]
fn each_rule_has_a_bug_or_a_reason_to_have_none() {
    let broken = BTreeSet::from_iter(bugs::all().iter().map(|entry| entry.rule));
    let excused = BTreeSet::from(WITHOUT_BUG.map(|(rule, _)| rule));
    assert!(broken.is_disjoint(&excused));

    let mut covered = &broken | &excused;
    // A rule such as N4 is covered by its clauses N4a and N4b.
    let whole_rules = covered
        .iter()
        .map(|rule| rule.trim_end_matches(char::is_lowercase));
    covered.extend(Vec::from_iter(whole_rules));
    let covered = BTreeSet::from_iter(covered.into_iter().map(String::from));
    assert_eq!(covered, rules_of_specification());
}

/// The numbers that begin a heading, `## G2. Moves`, or a clause, `- **G2a.** If`.
fn rules_of_specification() -> BTreeSet<String> {
    let mut rules = BTreeSet::new();
    for entry in fs::read_dir(in_repository("spec")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            continue;
        }
        for line in fs::read_to_string(path).unwrap().lines() {
            let title = line.strip_prefix("## ").or(line.strip_prefix("- **"));
            if let Some((number, _)) = title.and_then(|title| title.split_once('.'))
                && let [b'A'..=b'Z', b'0'..=b'9', ..] = number.as_bytes()
            {
                rules.insert(number.into());
            }
        }
    }
    rules
}
