//! Short ways to use the checker's moves.

use crate::checker::Settings;
use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::rules::land_map::LandMap;
use fastrand::Rng;
use std::collections::BTreeSet;

/// OEIS A164951: spots, and the different trees in that game.
pub const TREES: [(u32, usize); 5] = [(2, 10), (3, 55), (4, 713), (5, 10461), (6, 150147)];

pub fn unlimited() -> Steps {
    Steps::new(u64::MAX)
}

pub fn one_thread() -> Settings {
    Settings {
        threads: 1.try_into().ok(),
        ..Settings::default()
    }
}

pub fn lands(text: &str) -> Vec<Land> {
    Land::read(text, &unlimited()).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

pub fn land(text: &str) -> Land {
    let [land] = lands(text)
        .try_into()
        .unwrap_or_else(|_| panic!("{text} is not one land"));
    land
}

pub fn same(one: &Land, other: &Land) -> bool {
    one.same(other, &unlimited()).unwrap()
}

pub fn options<G: Game>(land: &G) -> Vec<Vec<G>> {
    let mut options = Vec::new();
    let visited = land.any_option(&unlimited(), &mut |option| {
        options.push(option.to_vec());
        Ok(false)
    });
    assert_eq!(visited, Ok(false));
    options
}

/// Numbers lands up to sameness, so that sets of options can be compared.
#[derive(Default)]
pub struct OptionNumbers(LandMap<Land, usize>);

impl OptionNumbers {
    /// Each option as the sorted numbers of its lands.
    pub fn of(&mut self, options: impl IntoIterator<Item = Vec<Land>>) -> BTreeSet<Vec<usize>> {
        let sorted = |option: Vec<Land>| {
            let mut numbers = Vec::from_iter(option.into_iter().map(|land| self.number(land)));
            numbers.sort_unstable();
            numbers
        };
        options.into_iter().map(sorted).collect()
    }

    fn number(&mut self, land: Land) -> usize {
        let (hash, steps, new) = (land.hash(), &unlimited(), self.0.len());
        let known = self.0.get(hash, &land, steps).unwrap();
        known.unwrap_or_else(|| {
            self.0.add(hash, land, new, steps).unwrap();
            new
        })
    }
}

/// The lands met in a random game that always goes on in the largest.
pub fn random_game(start: &str, random: &mut Rng) -> Vec<Land> {
    let mut met = lands(start);
    let mut current = met.last().cloned();
    while let Some(land) = current {
        let option = random.choice(options(&land)).unwrap();
        current = option.iter().max_by_key(|land| land.size()).cloned();
        met.extend(option);
    }
    met
}

/// A land of at most this many lives, from a random game.
pub fn random_land(lives: u32, random: &mut Rng) -> Land {
    loop {
        let met = random_game(&format!("0*{}", random.u32(2..7)), random);
        let fitting = Vec::from_iter(
            met.into_iter()
                .filter(|land| land.size().0 <= lives)
                .take(3),
        );
        if let Some(land) = random.choice(fitting) {
            return land;
        }
    }
}
