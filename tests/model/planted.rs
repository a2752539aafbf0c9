//! Each bug is caught by a vector, and each rule has a bug.

use crate::bugs::Bug::NoBug;
use crate::bugs::{self, Bug, Harm, WITHOUT_BUG};
use crate::values::Values;
use crate::vectors::{self, Vector};
use crate::{check, in_repository};
use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

#[test]
fn a_vector_shows_the_harm_of_each_bug() {
    let mut vectors = vectors::all();
    // The order only saves time: for each bug, the first vector that shows it is enough.
    vectors.sort_by_cached_key(time_to_check);
    let that =
        |verify: &str| Vec::from_iter(vectors.iter().filter(|vector| vector.verify == verify));
    let (valid, invalid) = (that("must"), that("never"));
    let mut truth = Values::new(NoBug);
    let mut false_claims = invalid.clone();
    false_claims.retain(|vector| vector.has_false_claim(&mut truth));
    let mut short_false_claims = false_claims.clone();
    short_false_claims.retain(|vector| vector.bytes.len() < 400);

    let mut wrong = Vec::new();
    for entry in bugs::all() {
        let passes = |vector: &&Vector| is_verified(vector, entry.bug);
        let is_shown = match entry.harm {
            Harm::FalseClaim => false_claims.iter().any(passes),
            Harm::OtherClaim | Harm::BadFile => invalid.iter().any(passes),
            Harm::Refusal => !valid.iter().all(passes),
        };
        if !is_shown {
            wrong.push(format!(
                "no vector shows {:?} of {:?}",
                entry.harm, entry.bug
            ));
        }
        // A bug must not be listed as milder than it is.
        if entry.harm != Harm::FalseClaim
            && let Some(vector) = short_false_claims.iter().copied().find(passes)
        {
            wrong.push(format!(
                "{:?} verifies the false claim of {}",
                entry.bug, vector.name
            ));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn time_to_check(vector: &Vector) -> Duration {
    let start = Instant::now();
    is_verified(vector, NoBug);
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
