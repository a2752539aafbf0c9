//! Positions one move before a given one.
//!
//! Few lands have a nimber that turns on a direction or a genus. A bug in a move that changes only
//! such a thing shows best just before one of those lands.

use crate::game::sprouts::{Boundary, Position, Region, Spot, rotated};

/// For each spot with 1 life, positions in which it is made by a line whose ends both die.
pub fn parents(position: &Position) -> Vec<Position> {
    let spots = 0..position.lives.len();
    let made = spots.filter(|&spot| position.lives[spot] == 1);
    made.flat_map(|z| with_ends_outside(before(position.clone(), z)))
        .collect()
}

/// A parent, and others in which its ends, the last two spots, are also met in a further region.
/// The move parts that region from the rest.
fn with_ends_outside(parent: Position) -> Vec<Position> {
    let (x, y) = (parent.lives.len() - 2, parent.lives.len() - 1);
    let mut variants = vec![parent.clone()];
    for ends in [vec![x, y], vec![x], vec![y]] {
        for more_spots in 0..=2 {
            let mut variant = parent.clone();
            let mut boundary = ends.clone();
            boundary.extend((0..more_spots).map(|_| variant.add_spot(1)));
            let boundaries = vec![boundary];
            variant.regions.push(Region {
                genus: 0,
                boundaries,
            });
            variants.push(variant);
        }
    }
    variants
}

fn before(mut position: Position, z: Spot) -> Position {
    let (x, y) = (position.add_spot(1), position.add_spot(1));
    let (region, p) = take_boundary(&mut position, z).unwrap();

    // G2a: `P z Q z` was `x P` and `y Q`.
    if let Some(place) = p.iter().position(|&spot| spot == z) {
        let first = [&[x], &p[..place]].concat();
        let second = [&[y], &p[place + 1..]].concat();
        position.regions[region].boundaries.extend([first, second]);
        return position;
    }

    // G2b: `P z` and `Q z` were `x P y Q`. Where z is met once, Q is empty.
    let mut q = Vec::new();
    if let Some((other_region, rest)) = take_boundary(&mut position, z) {
        q = rest;
        if other_region == region {
            position.regions[region].genus += 1;
        } else {
            let other = position.regions.remove(other_region);
            position.regions[region].genus += other.genus;
            position.regions[region].boundaries.extend(other.boundaries);
        }
    }
    let boundary = [vec![x], p, vec![y], q].concat();
    position.regions[region].boundaries.push(boundary);
    position
}

/// Removes the first boundary `z P`, and gives its region and P.
fn take_boundary(position: &mut Position, z: Spot) -> Option<(usize, Boundary)> {
    for (index, region) in position.regions.iter_mut().enumerate() {
        for (place, boundary) in region.boundaries.iter().enumerate() {
            if let Some(corner) = boundary.iter().position(|&spot| spot == z) {
                let rest = rotated(boundary, corner).split_off(1);
                region.boundaries.remove(place);
                return Some((index, rest));
            }
        }
    }
    None
}
