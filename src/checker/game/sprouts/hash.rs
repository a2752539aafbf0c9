//! A hash that is equal for lands that are the same (G5, S6). It only picks the lands to compare, so a
//! mistake here could lose a match, never invent one.
//!
//! It adds up over regions, boundaries and corners, so their order plays no part, and it sees the
//! two neighbours of a corner alike, so neither does its direction.

use super::position::UNNAMED;
use super::{Boundary, Land, Region, Spot};
use crate::checker::limits::widen;

pub fn of_land(land: &Land) -> u64 {
    // Most lands have so few names that no list need be allocated.
    let few = &mut [0; 32];
    let places = match few.get_mut(..land.count_names()) {
        Some(places) => places,
        None => &mut vec![0; land.count_names()],
    };
    find_places_of_names(land, places);
    let of_region = |region: Region| {
        let of_boundary = |boundary: Boundary| of_boundary(boundary, places);
        let boundaries = sum(region.boundaries().map(of_boundary));
        boundaries ^ u64::from(region.untouched) ^ (u64::from(region.genus.euler()) << 16)
    };
    sum(land.regions().map(of_region))
}

/// Each corner is seen with its two neighbours.
fn of_boundary(boundary: Boundary, places: &[u64]) -> u64 {
    let kind = |spot: &Spot| places[usize::from(spot.name)] ^ (1 << (2 * spot.lives));
    // The walk starts at the last corner.
    let last = boundary.len() - 1;
    let mut before = kind(&boundary[last.saturating_sub(1)]);
    let mut here = kind(&boundary[last]);
    let step_to = |next: &Spot| {
        let after = kind(next);
        let corner = (here << 6).wrapping_add(before).wrapping_add(after);
        (before, here) = (here, after);
        corner
    };
    sum(boundary.iter().map(step_to))
}

/// For each name, a hash of the boundaries and regions where it is met. Without this all named
/// spots would look alike, and a large table would have few hashes.
fn find_places_of_names(land: &Land, places: &mut [u64]) {
    for region in land.regions() {
        let lengths = region.boundaries().map(<[_]>::len).map(widen);
        let around = sum(lengths) ^ u64::from(region.untouched);
        for boundary in region.boundaries() {
            let kind = |spot: &Spot| u64::from(!spot.is_named()) << (8 * spot.lives);
            let kinds: u64 = boundary.iter().map(kind).sum();
            let place = scramble(around ^ ((kinds + widen(boundary.len())) << 16));
            for spot in boundary {
                let both = &mut places[usize::from(spot.name)];
                *both = both.wrapping_add(place);
            }
        }
    }
    places[usize::from(UNNAMED)] = 0;
}

/// Scrambles each hash and adds them up, so that their order does not matter.
fn sum(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.map(scramble).fold(0, u64::wrapping_add)
}

fn scramble(hash: u64) -> u64 {
    let folded = hash ^ (hash >> 29) ^ 0x5bd1_e995;
    let product = folded.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 32)
}
