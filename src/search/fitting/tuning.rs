//! Tunes the steering by an evolution strategy on measured solving times.
//!
//! The time of one search is chaotic in these numbers, so each step is tried on a new random
//! position, in two opposite directions, and moves only a part of the way to the better.

use super::Fitting;
use crate::checker::Play;
use crate::guide::estimates::Tuning;
use crate::guide::steering::Steering;
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::search::threads::{self, on_deep_stack};
use fastrand::Rng;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

/// More than a steering has numbers.
const NUMBERS: usize = 64;
/// The share of a step that is taken at first, if one direction is e times as fast as the other.
const PACE: f64 = 0.6;
/// No luck counts for more than this, as a natural logarithm.
const MOST_GAIN: f64 = 0.7;

pub struct Tuner<'a> {
    fitting: &'a Fitting,
    steering: Steering,
}

impl<'a> Tuner<'a> {
    pub fn new(fitting: &'a Fitting) -> Tuner<'a> {
        let steering = fitting.estimates.tuning.steering;
        Tuner { fitting, steering }
    }

    pub fn run(&mut self, time: Duration, mut keep: impl FnMut(String)) {
        let start = Instant::now();
        let mut randoms = Vec::from_iter((0..self.fitting.threads).map(|_| Rng::new()));
        while start.elapsed() < time {
            let until = Instant::now() + time / 100;
            let trials = |random: &mut Rng| self.trials(random, until);
            let directions = on_deep_stack(|| threads::each(&mut randoms, trials));

            let pace = PACE * (1.1 - start.elapsed().div_duration_f64(time)).max(0.1);
            for direction in directions.iter().flatten() {
                let steps = direction.iter().map(|step| pace * step);
                self.steering = self.steering.moved(self.fitting.play, steps);
            }
            let tuning = Tuning {
                steering: self.steering,
                ..self.fitting.estimates.tuning
            };
            keep(serde_json::to_string_pretty(&tuning).expect("a tuning is plain data") + "\n");
        }
    }

    /// For each trial, the direction that did better, times how much.
    fn trials(&self, random: &mut Rng, until: Instant) -> Vec<[f64; NUMBERS]> {
        let mut directions = Vec::new();
        while directions.is_empty() || Instant::now() < until {
            let position = self.fitting.exercise(random);
            let steps = [(); NUMBERS].map(|()| if random.bool() { 1.0 } else { -1.0 });
            let [ahead, behind] = [1.0, -1.0].map(|sign| {
                let steps = steps.map(|step| sign * step);
                self.seconds(self.steering.moved(self.fitting.play, steps), &position)
            });
            let gain = (behind / ahead).ln().clamp(-MOST_GAIN, MOST_GAIN);
            directions.push(steps.map(|step| gain * step));
        }
        directions
    }

    fn seconds(&self, steering: Steering, position: &Position) -> f64 {
        let start = Instant::now();
        let mut estimates = self.fitting.estimates.clone();
        estimates.tuning.steering = steering;
        let mut solver = self.fitting.solver(estimates, None);
        solver.set_deadline(Some(start + self.fitting.patience));
        let is_solved = solver.solve(position, Goal::Winner).is_ok();
        start.elapsed().as_secs_f64() * if is_solved { 1.0 } else { 1.5 }
    }
}

/// Starts from the built-in tuning, and gives `keep` the JSON of each better one.
pub fn tune(play: Play, spots: RangeInclusive<u32>, time: Duration, keep: impl FnMut(String)) {
    Fitting::new(play, spots).tune(time, keep);
}
