//! Random positions to fit the guide on.

use crate::position::Position;
use fastrand::Rng;
use std::ops::RangeInclusive;

/// The most spots of the small game that gives an exercise its shape.
const MOST_SEED_SPOTS: u32 = 4;

/// A land of about so many spots, counted as a third of its lives: a few moves into a small game,
/// and then filled up with untouched spots. The start of a game is among them.
pub fn exercise(spots: &RangeInclusive<u32>, random: &mut Rng) -> Position {
    let start = Position::spots(random.u32(1..=MOST_SEED_SPOTS));
    let mut land = start.expect("few spots");
    for _ in 0..random.u32(..=land.lives().0 / 2) {
        let options = land.options().expect("few moves");
        let lands = random.choice(options).map(|option| option.lands());
        let largest = lands.into_iter().flatten().max_by_key(Position::lives);
        land = largest.unwrap_or(land);
    }

    let lives = 3 * random.u32(spots.clone());
    let missing = lives.saturating_sub(land.lives().0) / 3;
    let elsewhere = if random.bool() {
        random.u32(..=missing)
    } else {
        0
    };
    let mut regions = Vec::from_iter(land.to_string().split('|').map(String::from));
    for count in [missing - elsewhere, elsewhere] {
        let at = random.usize(..regions.len());
        if count > 0 {
            regions[at].insert_str(0, &format!("0*{count}."));
        }
    }
    let filled: Position = regions.join("|").parse().expect("the text of a land");
    filled.lands().remove(0)
}
