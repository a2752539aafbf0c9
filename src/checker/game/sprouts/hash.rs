//! A hash that is equal for lands that are the same (G5). It only picks the lands to compare, so a
//! mistake here could lose a match, never invent one.
//!
//! It adds up over regions, boundaries and corners, so their order plays no part, and it sees the
//! two neighbours of a corner alike, so neither does mirroring.

use super::{Boundary, Land, Region, Spot, list_by_name};
use crate::checker::limits::widen;

pub fn of_land(land: &Land) -> u64 {
    let places = places_of_names(land);
    let of_region = |region: &Region| {
        let of_boundary = |boundary: &Boundary| of_boundary(boundary, &places);
        let boundaries = sum(region.boundaries.iter().map(of_boundary));
        boundaries ^ u64::from(region.untouched) ^ (u64::from(region.genus) << 16)
    };
    sum(land.regions.iter().map(of_region))
}

/// Each corner is seen with its two neighbours.
fn of_boundary(boundary: &Boundary, places: &[u64]) -> u64 {
    let kind = |spot: &Spot| match spot.is_named() {
        true => places[usize::from(spot.name)],
        false => 1 << (2 * spot.lives),
    };
    let first = &boundary[0];
    let last = &boundary[boundary.len() - 1];
    let of_corner = |i: usize| {
        let before = boundary[..i].last().unwrap_or(last);
        let after = boundary.get(i + 1).unwrap_or(first);
        64 * kind(&boundary[i]) + kind(before) + kind(after)
    };
    sum((0..boundary.len()).map(of_corner))
}

/// For each name, a hash of the boundaries and regions where it is met. Without this all named
/// spots would look alike, and a large table would have few hashes.
fn places_of_names(land: &Land) -> Vec<u64> {
    let mut places = list_by_name(&land.regions, 0);
    for region in &land.regions {
        let lengths = region.boundaries.iter().map(Vec::len).map(widen);
        let around = sum(lengths) ^ u64::from(region.untouched);
        for boundary in &region.boundaries {
            let kind = |spot: &Spot| spot.lives + 4 * u8::from(!spot.is_named());
            let place = sum(boundary.iter().map(|spot| around ^ u64::from(kind(spot))));
            for spot in boundary {
                // Few bits are kept, so that no later sum of them overflows.
                places[usize::from(spot.name)] += place >> 40;
            }
        }
    }
    places
}

/// Scrambles each hash and adds them up, so that their order does not matter.
fn sum(hashes: impl Iterator<Item = u64>) -> u64 {
    let scramble = |hash: u64| {
        let folded = hash ^ (hash >> 29) ^ 0x5bd1_e995;
        let product = folded.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 32)
    };
    hashes.map(scramble).fold(0, u64::wrapping_add)
}
