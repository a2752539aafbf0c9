//! S5: the moves of Sprouts in a region with crosscaps. A reader of the plane can skip this file.
//!
//! In the plane a line within the boundary x P y Q makes A = x P y z and B = y Q x z. Here it has
//! three ways, in which B' = x Q' y z is B reversed:
//!
//! ```text
//!   S5b: it splits the region     A | B      two regions
//!   S5c: it cuts the region       A . B'     one region, with two new boundaries
//!   S5d: it is twisted            A B'       one region, with one new boundary
//! ```

use super::lines::{Line, Others};
use super::moves::{Way, any_sharing, join_boundaries, new_boundaries, walk};
use super::sameness::has_two_directions;
use super::{Region, Spot};
use crate::checker::Fault;
use crate::checker::game::{any, crosscaps};

/// Looks at the new boundaries, the others and what becomes of their region, and says whether this
/// is the move sought.
type Draw<'a> = dyn FnMut(&[Vec<Spot>; 2], &Others, Way) -> Result<bool, Fault> + 'a;

/// S5: visits the ways to draw a line with these `ends` in a region that has k crosscaps.
pub fn any_way_to_draw(
    k: u8,
    region: Region,
    line: Line,
    ends: [Spot; 2],
    draw: &mut Draw,
) -> Result<bool, Fault> {
    let others = region.others(line);
    if let Line::Between(at_x, at_y) = line {
        let [x, y] = ends;
        let p = region.rest_of_boundary(at_x);
        let q = region.rest_of_boundary(at_y);
        // S5a: the boundaries x P and y Q become x P x z y Q y z, or the same with Q'.
        return any([reversed(&q), q], |q| {
            let joined = [join_boundaries(x, &p, y, &q), Vec::new()];
            draw(&joined, &others, Way::OneRegion(region.genus))
        });
    }
    let new = new_boundaries(region, line, ends);
    any_directions(&others, 0, &mut |others| {
        Ok(any_split(k, &new, others, draw)?
            || any_cut(k, &new, others, draw)?
            || any_twist(k, &new, others, draw)?)
    })
}

/// S5b: two regions, one with A and one with B.
fn any_split(k: u8, new: &[Vec<Spot>; 2], others: &Others, draw: &mut Draw) -> Result<bool, Fault> {
    let genera = crosscaps::after_split(k);
    any_sharing(others, genera.iter().copied(), |sharing| {
        draw(new, others, Way::TwoRegions(sharing))
    })
}

/// S5c: one region with A and B'.
fn any_cut(
    k: u8,
    [a, b]: &[Vec<Spot>; 2],
    others: &Others,
    draw: &mut Draw,
) -> Result<bool, Fault> {
    let new = [a.clone(), reversed_up_to_z(b)];
    any(crosscaps::after_cut(k), |genus| {
        draw(&new, others, Way::OneRegion(genus))
    })
}

/// S5d: one region with the single boundary A B'.
fn any_twist(
    k: u8,
    [a, b]: &[Vec<Spot>; 2],
    others: &Others,
    draw: &mut Draw,
) -> Result<bool, Fault> {
    let new = [walk(&[a, &reversed_up_to_z(b)]), Vec::new()];
    any(crosscaps::after_twist(k), |genus| {
        draw(&new, others, Way::OneRegion(genus))
    })
}

/// S5: each of the other boundaries, from the one with the number `next` on, is reversed or not.
fn any_directions(
    others: &Others,
    next: usize,
    visit: &mut dyn FnMut(&Others) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    let Some(&boundary) = others.boundaries.get(next) else {
        return visit(others);
    };
    if any_directions(others, next + 1, visit)? {
        return Ok(true);
    }
    if !has_two_directions(boundary) {
        return Ok(false);
    }
    let backwards = reversed(boundary);
    let mut turned = others.clone();
    turned.boundaries[next] = &backwards;
    any_directions(&turned, next + 1, visit)
}

/// Q', for the list Q.
fn reversed(spots: &[Spot]) -> Vec<Spot> {
    spots.iter().rev().copied().collect()
}

/// B', for the boundary B that ends in z. It ends in z too.
fn reversed_up_to_z(b: &[Spot]) -> Vec<Spot> {
    let (before_z, z) = b.split_at(b.len() - 1);
    walk(&[&reversed(before_z), z])
}
