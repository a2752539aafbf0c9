//! The model without a bug agrees with `spec/vectors` and all that its index says.

use crate::bugs::Bug::{ReadsEveryStream, Sound};
use crate::certificate::Claim;
use crate::game::{Land, Lands};
use crate::values::Values;
use crate::verdict::Stop;
use crate::{check, file, in_repository};
use std::fs;

/// A claim is played out if it has at most so many lives, and no land with too many options.
const MOST_LIVES: usize = 16;

/// A line of the index, and its file.
pub struct Vector {
    pub name: String,
    pub reason: String,
    /// Whether a checker `must`, `may` or must `never` verify it.
    pub verify: String,
    pub is_marked_false: bool,
    pub bytes: Vec<u8>,
}

pub fn all() -> Vec<Vector> {
    let folder = in_repository("spec/vectors");
    let index = fs::read_to_string(folder.join("index.tsv")).unwrap();
    let vector = |line: &str| {
        let [name, _, reason, verify, claim] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        Vector {
            name: name.into(),
            reason: reason.into(),
            verify: verify.into(),
            is_marked_false: claim == "false",
            bytes: fs::read(folder.join(name)).unwrap(),
        }
    };
    index.lines().skip(1).map(vector).collect()
}

impl Vector {
    /// Whether the file has a claim that can be played out, and is false.
    fn has_false_claim(&self, truth: &mut Values) -> bool {
        let claims = file::claims(&self.bytes).unwrap_or_default();
        let is_false = |claim| can_be_played_out(claim, truth) && !truth.is_true(claim);
        claims.iter().any(is_false)
    }
}

fn can_be_played_out(claim: &Claim, truth: &mut Values) -> bool {
    let lands = &mut truth.lands;
    let Ok(position) = lands.read(claim.game, &claim.position) else {
        return false;
    };
    let lives: usize = position.iter().map(|&land| lands.size(land)).sum();
    lives <= MOST_LIVES && position.iter().all(|&land| has_few_options(land, lands))
}

/// Options grow with the square of the size. A land with more than this has a huge genus.
fn has_few_options(land: Land, lands: &mut Lands) -> bool {
    let most = 7 * lands.size(land).pow(2);
    lands.options(land).len() <= most
}

#[test]
fn each_vector_gets_the_verdict_of_its_folder() {
    let mut wrong = Vec::new();
    for vector in all() {
        let verdict = check(&vector.bytes, Sound);
        let folder = vector.name.split('/').next().unwrap();
        let is_right = match (folder, vector.verify.as_str()) {
            ("accept", "must") => verdict.is_ok(),
            // The model has other limits than our checker, and goes further on these.
            ("undecided", "may") => verdict.is_ok(),
            ("undecided", "never") => verdict.is_err(),
            ("reject", "never") => matches!(verdict, Err(Stop::Rejected(_))),
            ("either", "may") => {
                let leniently = check(&vector.bytes, ReadsEveryStream);
                verdict == Err(Stop::Rejected("F4")) && leniently.is_ok()
            }
            _ => false,
        };
        if !is_right {
            wrong.push(format!("{}: {verdict:?}", vector.name));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The claim of a long table with crosscaps takes seconds to play out.
fn is_slow_to_play_out(vector: &Vector) -> bool {
    vector.name.contains("/crosscap-") && vector.bytes.len() > 2000
}

#[test]
fn the_index_marks_just_the_claims_that_are_found_false() {
    let mut vectors = all();
    vectors.retain(|vector| !is_slow_to_play_out(vector));
    assert_marks_are_right(vectors);
}

#[test]
#[ignore = "takes several seconds"]
fn the_index_marks_the_larger_claims_among_crosscaps_rightly() {
    let mut vectors = all();
    vectors.retain(is_slow_to_play_out);
    assert_marks_are_right(vectors);
}

fn assert_marks_are_right(vectors: Vec<Vector>) {
    assert!(!vectors.is_empty());
    let mut truth = Values::new(Sound);
    let mut wrong = Vec::new();
    for vector in vectors {
        let is_false = vector.has_false_claim(&mut truth);
        if is_false != vector.is_marked_false || is_false && vector.verify != "never" {
            wrong.push(vector.name);
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
