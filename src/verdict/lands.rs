//! The checker's lands as text, to name the move that has no answer.

use super::variant::{copies, genus_suffix};
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::sprouts::{Land, Name, Spot, UNNAMED};
use crate::checker::{GameName, Move, brussels};

/// What the move leaves of `position`.
pub fn after(position: &str, step: Move) -> Option<String> {
    match step.game {
        GameName::Sprouts => replay(position, step).map(|lands| text(&lands)),
        GameName::Brussels => {
            let text = |land: &brussels::Land| brussels_text(&land.arms, land.genus.into());
            replay(position, step).map(|lands| sum(lands.iter().map(text)))
        }
    }
}

fn replay<G: Game>(position: &str, step: Move) -> Option<Vec<G>> {
    // The check has replayed these very moves within its budget.
    let steps = &Steps::new(u64::MAX);
    let mut lands = G::read(position, steps).ok()?;
    let land = lands.get(step.land)?.clone();
    let mut left = step.option;
    let replayed = land.any_option(steps, &mut |option| {
        if left == 0 {
            lands.splice(step.land..=step.land, option);
            return Ok(true);
        }
        left -= 1;
        Ok(false)
    });
    (replayed == Ok(true)).then_some(lands)
}

pub fn text(lands: &[Land]) -> String {
    sum(lands.iter().map(land_text))
}

/// The text of a position, from those of its lands.
pub fn sum(lands: impl Iterator<Item = String>) -> String {
    lands.reduce(|sum, land| sum + "+" + &land).unwrap_or("!".into())
}

/// A land of Brussels Sprouts, with these arms on its boundaries.
pub fn brussels_text(arms: &[u32], genus: u32) -> String {
    let runs = arms.chunk_by(u32::eq).map(|equal| copies(equal[0], equal.len() as u32));
    runs.collect::<Vec<_>>().join(".") + &genus_suffix(genus)
}

/// The letter with this index, small or capital.
pub fn letter(index: usize, capital: bool) -> String {
    match (capital, index) {
        (false, 0..12) => char::from(b'a' + index as u8).into(),
        (true, 0..25) => char::from(b'A' + index as u8).into(),
        (false, _) => format!("m({index})"),
        (true, _) => format!("Z({index})"),
    }
}

fn land_text(land: &Land) -> String {
    let mut capitals = Vec::new();
    let regions = land.regions.iter().map(|region| {
        let untouched = (region.untouched > 0).then(|| copies(0, region.untouched.into()));
        let boundaries = region.boundaries.iter().map(|spots| boundary_text(spots, &mut capitals));
        untouched.into_iter().chain(boundaries).collect::<Vec<_>>().join(".") + &genus_suffix(region.genus.into())
    });
    regions.collect::<Vec<_>>().join("|")
}

fn boundary_text(spots: &[Spot], capitals: &mut Vec<Name>) -> String {
    let mut small = Vec::new();
    let spot_text = |spot: &Spot| {
        if spot.name == UNNAMED {
            return (3 - spot.lives).to_string();
        }
        let capital = spots.iter().filter(|other| other.is(*spot)).count() == 1;
        let names = if capital { &mut *capitals } else { &mut small };
        if !names.contains(&spot.name) {
            names.push(spot.name);
        }
        letter(names.iter().take_while(|&&name| name != spot.name).count(), capital)
    };
    spots.iter().map(spot_text).collect()
}
