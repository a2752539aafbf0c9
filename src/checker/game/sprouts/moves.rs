//! G2, S2: the moves of Sprouts. A line joins the spots x and y, and puts the spot z between them.
//!
//! ```text
//!   G2a: two boundaries            G2b: one boundary            G2c: one corner
//!
//!    .-.         .-.                  .--- P ---.                 .-.   .-.
//!   P   x---z---y   Q                x-----z-----y               Q   x-'   z
//!    '-'         '-'                  '--- Q ---'                 '-' '---'
//!
//!   x P x z y Q y z              x P y z   and   y Q x z       x z   and   x Q x z
//! ```
//!
//! Where x was untouched, `x P x` and `x Q x` come out here as `x x`, which G4a makes one corner.

use super::lines::{Line, Others, lines};
use super::simplify::simplify;
use super::{Boundary, Land, Name, Region, Spot, spots_mut};
use crate::checker::game::surface::{self, Genus};
use crate::checker::game::{Game, Visit, any};
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, prices};

/// The names that the ends of a line get, unless they have one.
const X: Name = 1;
const Y: Name = 2;
/// The new spot.
const Z: Spot = Spot { lives: 1, name: 3 };

/// G2: visits the options of a land.
pub fn any_option(land: &Land, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
    let moves = land.count_moves();
    Limit::Moves.admit(moves)?;
    steps.spend(prices::looks(moves))?;

    let mut all_lines = Vec::new();
    for (r, region) in land.regions.iter().enumerate() {
        for line in lines(region) {
            let [x, y] = line.spots(region);
            all_lines.push((x.lives + y.lives, r, line));
        }
    }
    // Any order is right. Most answers use up two spots, so fewest lives first finds them sooner.
    all_lines.sort_by_key(|&(lives, ..)| lives);

    let weight = land.weight();
    any(all_lines, |(_, r, line)| {
        let region = &land.regions[r];
        let ends = take_lives(region, line);
        any_way_to_draw(region, line, ends, &mut |new_regions| {
            steps.spend(weight)?;
            let position = position_after(land, r, new_regions, ends);
            visit(simplify(position))
        })
    })
}

/// G2: x and y once the line has taken a life from each. A loop takes both from one spot.
fn take_lives(region: &Region, line: Line) -> [Spot; 2] {
    // An end may come to be met twice, so it needs a name.
    let end = |spot: Spot, taken: u8, name: Name| Spot {
        lives: spot.lives - taken,
        name: if spot.is_named() { spot.name } else { name },
    };
    let [x, y] = line.spots(region);
    match line {
        Line::Loop(_) => [end(x, 2, X), end(x, 2, X)],
        Line::Between(..) | Line::Within { .. } => [end(x, 1, X), end(y, 1, Y)],
    }
}

/// G2: visits the regions that take the place of this one, for each way to draw the line.
fn any_way_to_draw(
    region: &Region,
    line: Line,
    [x, y]: [Spot; 2],
    visit: &mut Visit<Region>,
) -> Result<bool, Fault> {
    let others = region.others(line);
    let two_new = match line {
        Line::Between(at_x, at_y) => {
            let p = region.rest_of_boundary(at_x);
            let q = region.rest_of_boundary(at_y);
            let joined = join_boundaries(x, &p, y, &q);
            return visit(vec![others.in_one_region([joined], region.genus)]);
        }
        Line::Within { boundary, from, to } => {
            let spots = &region.boundaries[boundary];
            let p = &spots[from + 1..to];
            let q = walk(&[&spots[to + 1..], &spots[..from]]);
            split_boundary(x, p, y, &q)
        }
        Line::Loop(at_x) => {
            let q = region.rest_of_boundary(at_x);
            loop_at_corner(x, &q)
        }
    };
    Ok(any_cut(&two_new, &others, visit)? || any_split(&two_new, &others, visit)?)
}

/// G2a: the boundaries x P and y Q become x P x z y Q y z.
fn join_boundaries(x: Spot, p: &[Spot], y: Spot, q: &[Spot]) -> Boundary {
    walk(&[&[x], p, &[x, Z, y], q, &[y, Z]])
}

/// G2b: the boundary x P y Q becomes x P y z and y Q x z.
fn split_boundary(x: Spot, p: &[Spot], y: Spot, q: &[Spot]) -> [Boundary; 2] {
    [walk(&[&[x], p, &[y, Z]]), walk(&[&[y], q, &[x, Z]])]
}

/// G2c: the boundary x Q becomes x z and x Q x z.
fn loop_at_corner(x: Spot, q: &[Spot]) -> [Boundary; 2] {
    [walk(&[&[x, Z]]), walk(&[&[x], q, &[x, Z]])]
}

/// These lists of spots, one after another.
fn walk(stretches: &[&[Spot]]) -> Vec<Spot> {
    stretches.concat()
}

/// G2b, G2c, S2a: the region becomes two, each with one of the new boundaries. The other
/// boundaries, the untouched spots and the handles are shared out in every way.
fn any_split(
    two_new: &[Boundary; 2],
    others: &Others,
    visit: &mut Visit<Region>,
) -> Result<bool, Fault> {
    any(0..ways_to_share(others.boundaries.len()), |way| {
        any(0..=others.untouched, |untouched| {
            any(surface::share_handles(others.genus), |genera| {
                visit(two_regions(two_new, others, way, untouched, genera))
            })
        })
    })
}

/// The two regions of a split, of these genera. The first gets so many `untouched` spots. The
/// number `way` has one binary digit for each other boundary, which names its side.
fn two_regions(
    two_new: &[Boundary; 2],
    others: &Others,
    mut way: usize,
    untouched: u16,
    [first_genus, second_genus]: [Genus; 2],
) -> Vec<Region> {
    let first = Region {
        untouched,
        boundaries: vec![two_new[0].clone()],
        genus: first_genus,
    };
    let second = Region {
        untouched: others.untouched - untouched,
        boundaries: vec![two_new[1].clone()],
        genus: second_genus,
    };
    let mut sides = vec![first, second];
    for &boundary in &others.boundaries {
        sides[way % 2].boundaries.push(boundary.clone());
        way /= 2;
    }
    sides
}

/// In how many ways so many boundaries can go to two sides: 2 to that power. A number too large
/// to hold comes out as the largest, and L1 refuses the land before any way is tried.
pub fn ways_to_share(boundaries: usize) -> usize {
    2_usize.saturating_pow(boundaries.try_into().unwrap_or(u32::MAX))
}

/// S2b: the line cuts a handle, if there is one. Both new boundaries stay in one region.
fn any_cut(
    two_new: &[Boundary; 2],
    others: &Others,
    visit: &mut Visit<Region>,
) -> Result<bool, Fault> {
    match surface::cut_handle(others.genus) {
        Some(genus) => visit(vec![others.in_one_region(two_new.clone(), genus)]),
        None => Ok(false),
    }
}

/// The regions of a land after a move in its region `r`, which has become the `new` ones.
fn position_after(land: &Land, r: usize, new: Vec<Region>, ends: [Spot; 2]) -> Vec<Region> {
    let old = land.regions[..r].iter().chain(&land.regions[r + 1..]);
    let mut regions = new;
    regions.extend(old.cloned());
    // An end has lost its life wherever else it is met.
    for spot in spots_mut(&mut regions) {
        for end in ends {
            if end.is(*spot) {
                *spot = end;
            }
        }
    }
    regions
}
