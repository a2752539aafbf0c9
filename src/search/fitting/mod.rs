//! Fits the guide, in rounds. `practice` solves random `exercises`, `distilling` makes their proofs
//! small, and the network is trained on the `lessons` of both. `tuning` times searches to set the
//! steering. `rows` makes lessons of checkpoints.

mod distilling;
mod exercises;
mod lessons;
mod practice;
mod rows;
mod tuning;

pub use rows::train;
pub use tuning::tune;

use super::solver::Engine;
use super::{Settings, SolveError, Solver, small_size};
use crate::checker::{Lives, Play};
use crate::guide::estimates::Estimates;
use crate::guide::training;
use crate::position::Position;
use crate::position::hashing::KeySet;
use crate::position::land::Land;
use crate::table::Certificate;
use fastrand::Rng;
use lessons::Lessons;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;
use tuning::Tuner;

/// The steps that fit the guide of one play. `docs/guide.md` has the order in which to take them.
#[non_exhaustive]
pub struct Fitting {
    /// The sizes of the positions to practise and tune on, in spots.
    pub spots: RangeInclusive<u32>,
    /// When to give up on one of them: 10 s unless changed.
    pub patience: Duration,
    /// How many positions one solver practises on, with the rows of those before: 1 unless
    /// changed.
    pub series: usize,
    /// The percentages of the known rows that a series may start from: any unless changed.
    pub kept: RangeInclusive<usize>,
    /// Whether to practise on the claims of the known proof, in place of new positions.
    pub repeats: bool,
    /// How many are solved at once: 1 unless changed.
    pub threads: usize,
    /// Positions that are neither solved nor learned, so that they can measure the result.
    pub left_out: Vec<Position>,
    play: Play,
    estimates: Estimates,
}

/// What a step leaves to the next.
#[non_exhaustive]
pub struct Harvest {
    /// For [`Fitting::train`].
    pub lessons: Vec<u8>,
    /// Of all that was solved, if anything was.
    pub proof: Option<Certificate>,
}

impl Fitting {
    /// Starts from the built-in guide.
    pub fn new(play: Play, spots: RangeInclusive<u32>) -> Fitting {
        Fitting {
            spots,
            patience: Duration::from_secs(10),
            series: 1,
            kept: 0..=100,
            repeats: false,
            threads: 1,
            left_out: Vec::new(),
            play,
            estimates: Estimates::built_in(play),
        }
    }

    /// Goes on from the guide whose two files have these contents.
    pub fn use_guide(&mut self, tuning: &str, network: Vec<u8>) -> Result<(), SolveError> {
        let estimates = Estimates::new(tuning, network.into());
        self.estimates = estimates.map_err(SolveError::Unusable)?;
        Ok(())
    }

    /// The bytes of a network with this many vectors, trained on the lessons of some steps.
    pub fn train(
        &self,
        steps: impl IntoIterator<Item = Vec<u8>>,
        vectors: usize,
        passes: u32,
    ) -> Result<Vec<u8>, SolveError> {
        let mut lessons = Lessons::default();
        for (bytes, number) in steps.into_iter().zip(1..) {
            let refusal = |_| SolveError::Unusable(format!("file {number} holds no lessons"));
            lessons.append(ciborium::from_reader(&bytes[..]).map_err(refusal)?);
        }
        // With no small lands, each row is read as it was written.
        let mut solver = self.solver(self.estimates.clone(), None);
        let left_out = self.left_out_keys();
        let engine = solver.engine(Lives(0))?;
        let samples =
            with_search!(engine, search => lessons.into_samples(search.rule(), &left_out));
        Ok(training::train(samples?, vectors, passes))
    }

    /// Tunes the steering for so long, and gives `keep` the JSON of each step.
    pub fn tune(&self, time: Duration, keep: impl FnMut(String)) {
        Tuner::new(self).run(time, keep);
    }

    fn left_out_keys(&self) -> KeySet {
        let lands = self.left_out.iter().flat_map(Position::simplified);
        lands.map(Land::key).collect()
    }

    fn exercise(&self, random: &mut Rng) -> Position {
        let left_out = self.left_out_keys();
        loop {
            let position = exercises::exercise(&self.spots, random);
            if !left_out.contains(&position.simplified()[0].key()) {
                return position;
            }
        }
    }

    /// The size of small lands that the largest exercise would have.
    fn small(&self) -> Lives {
        let largest = Position::spots(*self.spots.end());
        largest.as_ref().map_or(Lives(0), small_size)
    }

    /// A solver of one thread.
    fn solver(&self, estimates: Estimates, small: Option<Lives>) -> Solver {
        let settings = Settings {
            threads: Some(NonZeroUsize::MIN),
            small,
            ..Settings::default()
        };
        let mut solver = Solver::new(self.play, settings);
        solver.guide = Arc::new(estimates);
        solver
    }
}
