//! Positions whose winner is known, from the rows of checkpoints.

use crate::checker::{Lives, Play};
use crate::guide::features::Features;
use crate::guide::training::{self, Sample};
use crate::notation::variant::Variant;
use crate::search::rule::Rule;
use crate::search::solver::Engine;
use crate::search::{SEARCH_REVISION, Settings, SolveError, Solver};
use crate::table::checkpoint::{self, Owner};
use std::path::{Path, PathBuf};

/// How many won options of a lost state are taken.
const WON_FOR_EACH_LOST: usize = 3;
/// Each land is taken beside every heap below this.
const HEAPS: u32 = 8;

/// The bytes of a network with this many vectors, trained on the rows of some checkpoints.
pub fn train(
    play: Play,
    checkpoints: &[PathBuf],
    vectors: usize,
    passes: u32,
) -> Result<Vec<u8>, SolveError> {
    let mut samples = Vec::new();
    for path in checkpoints {
        read(play, path, &mut samples)?;
    }
    Ok(training::train(samples, vectors, passes))
}

fn read(play: Play, path: &Path, samples: &mut Vec<Sample>) -> Result<(), SolveError> {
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
        Engine::Normal(search) => search.rule().read(&table, &mut |rule, mut couple| {
            let (nimber, row) = (couple.heap, couple.part.key);
            for heap in 0..HEAPS.max(nimber + 1) {
                couple.heap = heap;
                samples.push(sample(rule, &couple, heap == nimber, row));
            }
        }),
        Engine::Misere(search) => search.rule().read(&table, &mut |rule, state| {
            samples.push(sample(rule, &state, true, state.key));
            for (step, _) in &random.choose_multiple(
                rule.open_options(&state).unwrap_or_default(),
                WON_FOR_EACH_LOST,
            ) {
                samples.extend(
                    rule.after(&state, step)
                        .ok()
                        .map(|option| sample(rule, &option, false, state.key)),
                );
            }
        }),
    }
}

fn sample<R: Rule>(rule: &mut R, node: &R::Node, lost: bool, row: u64) -> Sample {
    let mut features = Features::default();
    rule.features(node, &mut features);
    Sample {
        features: features.clone(),
        lost,
        row,
    }
}
