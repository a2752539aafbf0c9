//! Positions whose winner is known, from the rows of checkpoints.

use crate::checker::{Lives, Play};
use crate::position::features::Features;
use crate::solver::rule::Rule;
use crate::solver::{Engine, Settings, SolveError, Solver, checkpoint};
use crate::verdict::variant::Variant;
use std::path::Path;

pub struct Sample {
    pub features: Features,
    pub lost: bool,
    /// Equal for the samples of one row, which are held out together.
    pub row: u64,
}

/// How many won options of a lost state are taken.
const WON_FOR_EACH_LOST: usize = 3;
/// Each land is taken beside every heap below this.
const HEAPS: u32 = 8;

pub fn read(play: Play, path: &Path, samples: &mut Vec<Sample>) -> Result<(), SolveError> {
    let missing = || SolveError::Checkpoint(format!("{} does not exist", path.display()));
    let listing = checkpoint::load(path, (Variant::PLAIN, play))?.ok_or_else(missing)?.listing;
    let mut random = fastrand::Rng::with_seed(1);
    let mut solver = Solver::new(play, Settings::default());
    match solver.engine(listing.small.unwrap_or(Lives(0)))? {
        Engine::Normal(search) => search.rule().read(&listing, &mut |rule, mut couple| {
            let (nimber, row) = (couple.heap, couple.part.key);
            for heap in 0..HEAPS.max(nimber + 1) {
                couple.heap = heap;
                samples.push(sample(rule, &couple, heap == nimber, row));
            }
        }),
        Engine::Misere(search) => search.rule().read(&listing, &mut |rule, state| {
            samples.push(sample(rule, &state, true, state.key));
            for (step, _) in &random.choose_multiple(rule.open_options(&state).unwrap_or_default(), WON_FOR_EACH_LOST) {
                samples.extend(rule.after(&state, step).ok().map(|option| sample(rule, &option, false, state.key)));
            }
        }),
    }
}

fn sample<R: Rule>(rule: &mut R, node: &R::Node, lost: bool, row: u64) -> Sample {
    let mut features = Features::default();
    rule.features(node, &mut features);
    Sample { features: features.clone(), lost, row }
}
