//! The positions that the search tries.

use super::parents::parents;
use crate::bugs::Bug::Sound;
use crate::certificate::Game;
use crate::game::Lands;
use crate::game::genus::Genus;
use crate::game::sprouts::{Position, Region, text};
use crate::values::Values;
use std::collections::HashSet;
use std::ops::RangeInclusive;

const TRIES_FOR_EACH_SIZE: usize = 1500;

/// A kind of random position of Sprouts.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Any position whose regions have at most this genus.
    Any { most_genus: usize },
    /// Any position with these crosscaps in its first region. Of the others, few have a genus.
    OneSided { genus: Genus },
    /// One region, of this genus, has two boundaries that are long enough to have a direction.
    Directed { genus: Genus },
}

/// Different lands with so many lives, from small to large. Each is followed by its relatives.
pub fn spots(family: Family, sizes: RangeInclusive<usize>) -> Vec<String> {
    let mut dice = Dice(1);
    let mut lands = Lands::new(Sound);
    let mut met = HashSet::new();
    let mut texts = Vec::new();
    for lives in sizes {
        for _ in 0..TRIES_FOR_EACH_SIZE {
            let position = match family {
                Family::Any { most_genus } => random_position(lives, most_genus, &mut dice),
                Family::OneSided { genus } => one_sided_position(lives, genus, &mut dice),
                Family::Directed { genus } => directed_position(lives, genus, &mut dice),
            };
            for relative in relatives(position) {
                let read = lands.read(Game::Sprouts, &text::write(&relative));
                if let Ok(&[land]) = read.as_deref()
                    && lands.size(land) == lives
                    && met.insert(land)
                {
                    texts.push(lands.text(land));
                }
            }
        }
    }
    texts
}

/// The parents of those lands whose nimber is not that of all their relatives.
pub fn before_delicate(texts: &[String]) -> Vec<String> {
    let mut values = Values::new(Sound);
    let mut nimber = |position: &Position| {
        let lands = values.lands.read(Game::Sprouts, &text::write(position));
        values.nimber(&lands.unwrap())
    };
    let mut found = Vec::new();
    for written in texts {
        let land = text::read(written, Sound).unwrap();
        let own = nimber(&land);
        if relatives(land.clone())
            .iter()
            .any(|relative| nimber(relative) != own)
        {
            found.extend(parents(&land));
        }
    }
    found.sort_by_key(|parent| parent.size(Sound));
    found.iter().map(text::write).collect()
}

/// Lands of Brussels Sprouts with few arms.
pub fn crosses() -> Vec<String> {
    crosses_on(&["", "@1", "@2"])
}

/// The torus is there for a careless test of sameness.
pub fn crosses_among_crosscaps() -> Vec<String> {
    crosses_on(&["@-1", "@-2", "@-3", "@-4", "@1"])
}

fn crosses_on(genera: &[&str]) -> Vec<String> {
    let boundaries = [
        "2", "1.1", "3", "1.2", "4", "1.1.1", "2.2", "1.3", "5", "1.1.2", "1.2.2",
    ];
    let on_surface = |genus| boundaries.map(|boundaries| format!("{boundaries}{genus}"));
    genera.iter().flat_map(on_surface).collect()
}

/// Each of these lands with handles, and after it the same with crosscaps in place of one handle.
pub fn with_crosscaps_for_handle(texts: &[String]) -> Vec<String> {
    let variants = |text: &String| ["@1", "@-1", "@-2"].map(|genus| text.replace("@1", genus));
    texts.iter().flat_map(variants).collect()
}

/// A position, and some that a careless test of sameness might take for it.
fn relatives(position: Position) -> [Position; 4] {
    let mut reversed = position.clone();
    reversed.regions[0].boundaries[0].reverse();

    let mut exchanged = position.clone();
    let genera = position.regions.iter().rev().map(|region| region.genus);
    for (region, genus) in exchanged.regions.iter_mut().zip(genera) {
        region.genus = genus;
    }

    let mut with_less_genus = position.clone();
    for region in &mut with_less_genus.regions {
        region.genus -= region.genus.signum();
    }
    [position, reversed, exchanged, with_less_genus]
}

fn one_sided_position(lives: usize, genus: Genus, dice: &mut Dice) -> Position {
    let mut position = random_position(lives, 0, dice);
    for region in &mut position.regions {
        region.genus = *dice.pick(&mut [0, 0, 0, -1]);
    }
    position.regions[0].genus = genus;
    position
}

/// Every spot has 1 life and is met in the first region. It needs at least 6 lives.
fn directed_position(lives: usize, genus: Genus, dice: &mut Dice) -> Position {
    let mut position = Position::default();
    let mut inside = Vec::new();
    let mut outside = vec![Vec::new(); 2];
    for _ in 0..lives {
        let spot = position.add_spot(1);
        inside.insert(dice.below(inside.len() + 1), spot);
        match dice.below(4) {
            0 => inside.insert(dice.below(inside.len() + 1), spot),
            1 => {}
            _ => dice.pick(&mut outside).push(spot),
        }
    }
    // A boundary of fewer than three corners reads the same in both directions.
    let second = inside.split_off(3 + dice.below(inside.len() - 5));
    let boundaries = vec![inside, second];
    position.regions.push(Region { genus, boundaries });
    for boundary in outside.into_iter().filter(|boundary| !boundary.is_empty()) {
        let boundaries = vec![boundary];
        position.regions.push(Region {
            genus: 0,
            boundaries,
        });
    }
    position
}

/// Its corners are dealt to regions and boundaries at random, so it need not have a drawing.
fn random_position(mut lives_left: usize, most_genus: usize, dice: &mut Dice) -> Position {
    let mut position = Position::default();
    for _ in 0..=dice.below(3) {
        let genus = dice.below(most_genus + 1) as Genus;
        let boundaries = vec![Vec::new(); 1 + dice.below(3)];
        position.regions.push(Region { genus, boundaries });
    }
    let mut untouched = Vec::new();
    while lives_left > 0 {
        let (lives, corners) =
            [(3, 1), (2, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 2)][dice.below(7)];
        if lives > lives_left {
            continue;
        }
        lives_left -= lives;
        let spot = position.add_spot(lives);
        if lives == 3 {
            untouched.push(spot);
            continue;
        }
        for _ in 0..corners {
            let region = dice.pick(&mut position.regions);
            let boundary = dice.pick(&mut region.boundaries);
            boundary.insert(dice.below(boundary.len() + 1), spot);
        }
    }
    for spot in untouched {
        dice.pick(&mut position.regions).boundaries.push(vec![spot]);
    }
    for region in &mut position.regions {
        region.boundaries.retain(|boundary| !boundary.is_empty());
    }
    position
        .regions
        .retain(|region| !region.boundaries.is_empty());
    position
}

/// Knuth's linear congruential generator. The vectors must not change with the version of a crate.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005);
        self.0 = self.0.wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<'a, T>(&mut self, items: &'a mut [T]) -> &'a mut T {
        &mut items[self.below(items.len())]
    }
}
