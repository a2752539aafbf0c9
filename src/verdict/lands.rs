//! The checker's lands as text, to name the move that has no answer.

use crate::checker::Move;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::sprouts::{Land, Name, Spot, UNNAMED};

/// What the move leaves of `position`.
pub fn after(position: &str, step: Move) -> Option<String> {
    // The check has replayed these very moves within its budget.
    let steps = &Steps::new(u64::MAX);
    let mut lands = Land::read(position, steps).ok()?;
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
    (replayed == Ok(true)).then(|| text(&lands))
}

pub fn text(lands: &[Land]) -> String {
    if lands.is_empty() { "!".into() } else { lands.iter().map(land_text).collect::<Vec<_>>().join("+") }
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
        let untouched = (region.untouched > 0).then(|| super::claims::start_position(region.untouched.into()));
        let boundaries = region.boundaries.iter().map(|spots| boundary_text(spots, &mut capitals));
        untouched.into_iter().chain(boundaries).collect::<Vec<_>>().join(".")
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
