//! Lands as text.

use super::variant::copies;
use crate::checker::Surface;
use crate::checker::game::sprouts::{Land, Name, Spot};

/// A position of the checker's.
pub fn text(lands: &[Land]) -> String {
    sum(lands.iter().map(land_text))
}

/// The text of a position, from those of its lands.
pub fn sum(lands: impl Iterator<Item = String>) -> String {
    lands
        .reduce(|sum, land| sum + "+" + &land)
        .unwrap_or("!".into())
}

/// A land of Brussels Sprouts, with these arms on its boundaries.
pub fn brussels_text(arms: &[u32], surface: Surface) -> String {
    let runs = arms
        .chunk_by(u32::eq)
        .map(|equal| copies(equal[0], equal.len() as u32));
    runs.collect::<Vec<_>>().join(".") + &surface.suffix()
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
    let regions = land.regions().map(|region| {
        let untouched = (region.untouched > 0).then(|| copies(0, region.untouched.into()));
        let boundaries = region
            .boundaries()
            .map(|spots| boundary_text(spots, &mut capitals));
        untouched
            .into_iter()
            .chain(boundaries)
            .collect::<Vec<_>>()
            .join(".")
            + &Surface::from(region.genus).suffix()
    });
    regions.collect::<Vec<_>>().join("|")
}

fn boundary_text(spots: &[Spot], capitals: &mut Vec<Name>) -> String {
    let mut small = Vec::new();
    let spot_text = |spot: &Spot| {
        if !spot.is_named() {
            return (3 - spot.lives).to_string();
        }
        let capital = spots.iter().filter(|other| other.is(*spot)).count() == 1;
        let names = if capital { &mut *capitals } else { &mut small };
        if !names.contains(&spot.name) {
            names.push(spot.name);
        }
        letter(
            names.iter().take_while(|&&name| name != spot.name).count(),
            capital,
        )
    };
    spots.iter().map(spot_text).collect()
}
