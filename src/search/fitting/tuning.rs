//! Tunes the cost formulas and the steering by an evolution strategy on measured solving times.
//!
//! The time of one search is chaotic in these numbers, so each generation is tried on new random
//! positions, and moves only a part of the way to its better members.

use crate::checker::{GameName, Lives, Play};
use crate::guide::estimates::{Estimates, Tuning};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::position::game::generator;
use crate::search::{Settings, Solver};
use fastrand::Rng;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

const PAIRS: usize = 6;
const POSITIONS: usize = 3;

/// The largest land after two random moves from the start: never a game that is benchmarked.
fn random_position(spots: u32, estimates: &Estimates, random: &mut Rng) -> Position {
    let mut game = generator(GameName::Sprouts, estimates.tuning.costs, 1 << 20);
    let mut land = Position::spots(spots).expect("few spots").simplified()[0].clone();
    for _ in 0..2 {
        let options = game.options(&land).expect("few moves");
        let (step, parts) = random
            .choice(options.iter().collect::<Vec<_>>())
            .expect("a move");
        land = game.play(
            &land,
            step,
            parts
                .iter()
                .max_by_key(|part| part.lives)
                .expect("a land")
                .key,
        );
    }
    land.to_string().parse().expect("the text of a land")
}

fn seconds(
    play: Play,
    estimates: &Estimates,
    tuning: Tuning,
    position: &Position,
    most: Duration,
) -> f64 {
    let start = Instant::now();
    let (threads, deadline) = (Some(NonZeroUsize::MIN), Some(start + most));
    let mut solver = Solver::new(
        play,
        Settings {
            threads,
            deadline,
            small: Some(Lives(8)),
            ..Settings::default()
        },
    );
    let mut estimates = estimates.clone();
    estimates.tuning = tuning;
    solver.guide = Arc::new(estimates);
    let solved = solver.solve(position, Goal::Winner).is_ok();
    start.elapsed().as_secs_f64() * if solved { 1.0 } else { 1.5 }
}

/// Starts from the built-in tuning, and gives `keep` the JSON of each better one.
pub fn tune(play: Play, spots: RangeInclusive<u32>, time: Duration, mut keep: impl FnMut(String)) {
    let (estimates, start) = (Estimates::built_in(play), Instant::now());
    let (mut tuning, mut random) = (estimates.tuning, Rng::new());
    while start.elapsed() < time {
        let (mut positions, mut gains) = (Vec::new(), Vec::new());
        while positions.len() < POSITIONS {
            let position = random_position(random.u32(spots.clone()), &estimates, &mut random);
            let now = seconds(
                play,
                &estimates,
                tuning,
                &position,
                Duration::from_millis(250),
            );
            if (0.02..0.25).contains(&now) {
                positions.push((position, Duration::from_secs_f64(3.0 * now)));
                gains.push(
                    seconds(
                        play,
                        &estimates,
                        estimates.tuning,
                        &positions[gains.len()].0,
                        Duration::from_secs(1),
                    ) / now,
                );
            }
        }
        let cost = |tuning: Tuning| -> f64 {
            positions
                .iter()
                .map(|(position, most)| seconds(play, &estimates, tuning, position, *most).ln())
                .sum()
        };
        let mut direction = vec![0.0; 64];
        for _ in 0..PAIRS {
            let steps: Vec<f64> = direction
                .iter()
                .map(|_| if random.bool() { 1.0 } else { -1.0 })
                .collect();
            let [ahead, behind] = [1.0, -1.0]
                .map(|sign| cost(tuning.moved(play, steps.iter().map(|step| sign * step))));
            let better = ((behind - ahead) / POSITIONS as f64).clamp(-0.7, 0.7);
            direction
                .iter_mut()
                .zip(&steps)
                .for_each(|(total, step)| *total += better * step);
        }
        let pace = 0.7 * (1.1 - start.elapsed().as_secs_f64() / time.as_secs_f64()).max(0.1);
        tuning = tuning.moved(play, direction.iter().map(|total| pace * total));
        eprintln!(
            "{:4} s: {gains:.1?} times as fast as at the start",
            start.elapsed().as_secs()
        );
        keep(serde_json::to_string_pretty(&tuning).expect("a tuning is plain data") + "\n");
    }
}
