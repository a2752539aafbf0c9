//! The proved checker by itself. `verify --formal` would not show it a file that the ordinary
//! checker refuses, so these tests go round that.
//!
//! They need the program, which `SPROUTS_FORMAL` names. `.ci/run` builds it.

use crate::jobs::formal::Answer;
use crate::jobs::{FormalChecker, Resources};
use crate::table::Certificate;
use std::path::Path;
use std::sync::LazyLock;

static CHECKER: LazyLock<Option<FormalChecker>> = LazyLock::new(|| {
    let program = std::env::var_os("SPROUTS_FORMAL")?;
    Some(FormalChecker::at(program.as_ref()).unwrap())
});

/// Whether it proves a file, and whether it covers it. `None` if F1 to F8 keep the file from it.
fn proves_and_covers(checker: &FormalChecker, bytes: &[u8]) -> Option<(bool, bool)> {
    let certificate = Certificate::from_bytes(bytes).ok()?;
    let answer = checker.run(&certificate, &Resources::default());
    assert!(!matches!(answer, Answer::Failed(_)), "{answer:?}");
    let is_covered = FormalChecker::uncovered(&certificate).is_none();
    Some((answer == Answer::Proved, is_covered))
}

/// For the forger: if the program is there, it proves just the covered files that are valid.
pub fn assert_agrees(bytes: &[u8], is_valid: bool) {
    let Some(checker) = &*CHECKER else { return };
    if let Some((is_proved, is_covered)) = proves_and_covers(checker, bytes) {
        let certificate = Certificate::from_bytes(bytes);
        assert_eq!(is_proved, is_valid && is_covered, "{certificate:?}");
    }
}

#[test]
#[ignore = "needs SPROUTS_FORMAL"]
fn it_proves_each_good_vector_that_it_covers_and_no_bad_one() {
    let checker = CHECKER.as_ref().expect("SPROUTS_FORMAL names the program");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("spec/vectors");
    let index = std::fs::read_to_string(folder.join("index.tsv")).unwrap();
    let (mut proved, mut refused, mut uncovered, mut unread) = (0, 0, 0, 0);
    for line in index.lines().skip(1) {
        let fields = Vec::from_iter(line.split('\t'));
        let (name, verify) = (fields[0], fields[3]);
        let bytes = std::fs::read(folder.join(name)).unwrap();
        match proves_and_covers(checker, &bytes) {
            None => {
                assert_ne!(verify, "must", "{name}");
                unread += 1;
            }
            Some((is_proved, false)) => {
                assert!(!is_proved, "{name}");
                uncovered += 1;
            }
            Some((true, true)) => {
                assert_ne!(verify, "never", "{name}");
                proved += 1;
            }
            Some((false, true)) => {
                assert_ne!(verify, "must", "{name}");
                refused += 1;
            }
        }
    }
    println!("{proved} proved, {refused} refused, {uncovered} not covered, {unread} unreadable");
    assert!(proved >= 70 && refused >= 150);
}
