//! A second checker, plain and slow, that follows `spec/` and shares no code with `src/`. Any one
//! bug of `bugs.rs` can be planted in it, to see whether `spec/vectors` would notice.
//!
//! To read it as a checker, take every `bug == ...` for false and every `match bug` at its last arm.

// The model.
mod bugs;
mod certificate;
mod file;
mod game;
mod numbers;
mod rules;
mod values;
mod verdict;

// The tests.
mod known_values;
mod planted;
mod search;
mod vectors;
mod writer;

use std::path::{Path, PathBuf};

fn check(file: &[u8], bug: bugs::Bug) -> verdict::Checked {
    rules::judge(&file::read(file, bug)?, bug)
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
