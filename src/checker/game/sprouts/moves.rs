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

use super::lines::{Line, Others, any_line};
use super::simplify::Simplifier;
use super::{Land, Name, Position, Region, Spot, one_sided};
use crate::checker::game::surface::{self, Genus};
use crate::checker::game::{Game, Visit, any};
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, prices};

/// The names that the ends of a line get, unless they have one.
const X: Name = 1;
const Y: Name = 2;
/// The new spot.
const Z: Spot = Spot { lives: 1, name: 3 };

/// One way to draw a line, as what becomes of its region.
#[derive(Clone, Copy)]
pub enum Way {
    /// G2a, S2b: it stays one region, of this genus.
    OneRegion(Genus),
    /// G2b, G2c, S2a: it becomes two.
    TwoRegions(Sharing),
}

/// What each of two new regions gets.
#[derive(Clone, Copy)]
pub struct Sharing {
    /// One binary digit for each other boundary, which names its side.
    sides: usize,
    untouched: [u16; 2],
    genera: [Genus; 2],
}

/// G2: visits the options of a land.
pub fn any_option(land: &Land, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
    let moves = land.count_moves();
    Limit::Moves.admit(moves)?;
    steps.spend(prices::looks(moves))?;

    let weight = land.weight();
    let option = &mut Position::new();
    let mut simplifier = Simplifier::new();
    any_line_of_land(land, |r, region, line| {
        let ends = take_lives(region, line);
        let mut draw = |new: &[Vec<Spot>; 2], others: &Others, way: Way| {
            steps.spend(weight)?;
            option.clear();
            match way {
                Way::OneRegion(genus) => add_one_region(option, new, others, genus),
                Way::TwoRegions(sharing) => add_two_regions(option, new, others, sharing),
            }
            add_rest_of_land(option, land, r, ends);
            visit(simplifier.lands(option))
        };
        match region.genus {
            Genus::Handles(g) => {
                let new = new_boundaries(region, line, ends);
                let others = region.others(line);
                any_way_to_draw(g, line, &others, |way| draw(&new, &others, way))
            }
            Genus::Crosscaps(k) => one_sided::any_way_to_draw(k, region, line, ends, &mut draw),
        }
    })
}

/// Visits each line of a land once, with its region and the number of that.
///
/// Any order is right. Most answers use up two spots of a small region, so those come first.
fn any_line_of_land(
    land: &Land,
    mut visit: impl FnMut(usize, Region, Line) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    let mut regions = Vec::from_iter(land.regions().enumerate());
    regions.sort_by_key(|(_, region)| region.spots.len() + usize::from(region.untouched));
    any([true, false], |is_first_round| {
        any(&regions, |&(r, region)| {
            any_line(region, |line| {
                let uses_up_both = line.spots(region).map(|spot| spot.lives) == [1, 1];
                Ok(uses_up_both == is_first_round && visit(r, region, line)?)
            })
        })
    })
}

/// G2: x and y once the line has taken a life from each. A loop takes both from one spot.
fn take_lives(region: Region, line: Line) -> [Spot; 2] {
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

/// G2: the boundaries that take the place of those on which the line ends. G2a leaves the second
/// empty.
pub fn new_boundaries(region: Region, line: Line, [x, y]: [Spot; 2]) -> [Vec<Spot>; 2] {
    match line {
        Line::Between(at_x, at_y) => {
            let p = region.rest_of_boundary(at_x);
            let q = region.rest_of_boundary(at_y);
            [join_boundaries(x, &p, y, &q), Vec::new()]
        }
        Line::Within { boundary, from, to } => {
            let spots = region.boundary(boundary);
            let p = &spots[from + 1..to];
            let q = walk(&[&spots[to + 1..], &spots[..from]]);
            split_boundary(x, p, y, &q)
        }
        Line::Loop(at_x) => {
            let q = region.rest_of_boundary(at_x);
            loop_at_corner(x, &q)
        }
    }
}

/// G2a: the boundaries x P and y Q become x P x z y Q y z.
pub fn join_boundaries(x: Spot, p: &[Spot], y: Spot, q: &[Spot]) -> Vec<Spot> {
    walk(&[&[x], p, &[x, Z, y], q, &[y, Z]])
}

/// G2b: the boundary x P y Q becomes x P y z and y Q x z.
fn split_boundary(x: Spot, p: &[Spot], y: Spot, q: &[Spot]) -> [Vec<Spot>; 2] {
    [walk(&[&[x], p, &[y, Z]]), walk(&[&[y], q, &[x, Z]])]
}

/// G2c: the boundary x Q becomes x z and x Q x z.
fn loop_at_corner(x: Spot, q: &[Spot]) -> [Vec<Spot>; 2] {
    [walk(&[&[x, Z]]), walk(&[&[x], q, &[x, Z]])]
}

/// These lists of spots, one after another.
pub fn walk(stretches: &[&[Spot]]) -> Vec<Spot> {
    stretches.concat()
}

/// G2, S2: a line between two boundaries keeps the genus g. Any other cuts a handle, if there is
/// one (S2b), or splits the region.
fn any_way_to_draw(
    g: u8,
    line: Line,
    others: &Others,
    mut visit: impl FnMut(Way) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    if let Line::Between(..) = line {
        return visit(Way::OneRegion(Genus::Handles(g)));
    }
    if let Some(genus) = surface::cut_handle(g)
        && visit(Way::OneRegion(genus))?
    {
        return Ok(true);
    }
    let genera = surface::share_handles(g);
    any_sharing(others, genera, |sharing| visit(Way::TwoRegions(sharing)))
}

/// G2b, G2c, S2a: the other boundaries and the untouched spots are shared out in every way, with
/// each of these pairs of genera.
pub fn any_sharing(
    others: &Others,
    pairs_of_genera: impl Iterator<Item = [Genus; 2]> + Clone,
    mut visit: impl FnMut(Sharing) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    any(0..ways_to_share(others.boundaries.len()), |sides| {
        any(0..=others.untouched, |to_first| {
            let untouched = [to_first, others.untouched - to_first];
            any(pairs_of_genera.clone(), |genera| {
                visit(Sharing {
                    sides,
                    untouched,
                    genera,
                })
            })
        })
    })
}

/// In how many ways so many boundaries can go to two sides: 2 to that power. A number too large
/// to hold comes out as the largest, and L1 refuses the land before any way is tried.
pub fn ways_to_share(boundaries: usize) -> usize {
    let power = boundaries.try_into().unwrap_or(u32::MAX);
    1_usize.checked_shl(power).unwrap_or(usize::MAX)
}

/// G2a, S2b: a region of this genus that has all the others, and the `new` boundaries.
fn add_one_region(option: &mut Position, new: &[Vec<Spot>; 2], others: &Others, genus: Genus) {
    for boundary in &others.boundaries {
        option.add_boundary(boundary);
    }
    for boundary in new {
        option.add_boundary(boundary);
    }
    option.end_region(others.untouched, genus);
}

/// G2b, G2c, S2a: two regions, each with one of the `new` boundaries and its share of the others.
fn add_two_regions(option: &mut Position, new: &[Vec<Spot>; 2], others: &Others, sharing: Sharing) {
    for side in [0, 1] {
        option.add_boundary(&new[side]);
        let mut digits = sharing.sides;
        for boundary in &others.boundaries {
            if digits % 2 == side {
                option.add_boundary(boundary);
            }
            digits /= 2;
        }
        option.end_region(sharing.untouched[side], sharing.genera[side]);
    }
}

/// The regions of a land other than the region `r`, in which the line with these `ends` is drawn.
fn add_rest_of_land(option: &mut Position, land: &Land, r: usize, ends: [Spot; 2]) {
    for (other, region) in land.regions().enumerate() {
        if other != r {
            option.add_region(region);
        }
    }
    // An end has lost its life wherever else it is met.
    for end in ends {
        for spot in option.spots_mut() {
            if end.is(*spot) {
                *spot = end;
            }
        }
    }
}
