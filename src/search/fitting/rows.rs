//! Trains a network on the rows of checkpoints, which teach it values but no costs.

use super::lessons::all_but;
use crate::checker::{Lives, Play};
use crate::guide::features::Features;
use crate::guide::lesson::Lesson;
use crate::guide::samples::Samples;
use crate::guide::training;
use crate::notation::variant::Variant;
use crate::search::rule::Rule;
use crate::search::solver::Engine;
use crate::search::{SEARCH_REVISION, Settings, SolveError, Solver};
use crate::table::checkpoint::{self, Owner};
use std::path::{Path, PathBuf};

/// How many won options of a lost state are taken.
const WON_FOR_EACH_LOST: usize = 3;

/// The bytes of a network with this many vectors, trained on the rows of some checkpoints. It
/// guesses who wins, and leaves the costs to the formula. [`Fitting`](super::Fitting) learns both.
pub fn train(
    play: Play,
    checkpoints: &[PathBuf],
    vectors: usize,
    passes: u32,
) -> Result<Vec<u8>, SolveError> {
    let mut samples = Samples::default();
    for path in checkpoints {
        read(play, path, &mut samples)?;
    }
    Ok(training::train(samples, vectors, passes))
}

fn read(play: Play, path: &Path, samples: &mut Samples) -> Result<(), SolveError> {
    let missing = || SolveError::Checkpoint(format!("{} does not exist", path.display()));
    let owner = Owner {
        variant: Variant::PLAIN,
        play,
        revision: SEARCH_REVISION,
    };
    let table = checkpoint::load(path, owner)?.ok_or_else(missing)?.table;
    let mut random = fastrand::Rng::with_seed(1);
    let mut solver = Solver::new(play, Settings::default());
    match solver.engine(table.small().unwrap_or(Lives(0)))? {
        Engine::Normal(search) => search.rule().read(&table, &mut |rule, couple| {
            add(samples, rule, &couple, couple.heap);
        }),
        Engine::Misere(search) => search.rule().read(&table, &mut |rule, state| {
            add(samples, rule, &state, 0);
            let options = rule.open_options(&state).unwrap_or_default();
            for option in random.choose_multiple(options, WON_FOR_EACH_LOST) {
                if let Ok(option) = rule.after(&state, &option.step) {
                    add(samples, rule, &option, 1);
                }
            }
        }),
    }
}

fn add<R: Rule>(samples: &mut Samples, rule: &mut R, node: &R::Node, value: u32) {
    let mut features = Features::default();
    rule.features(node, &mut features);
    let lesson = Lesson {
        ruled_out: all_but(value),
        ..Lesson::default()
    };
    samples.add(R::key(node), &features, lesson);
}
