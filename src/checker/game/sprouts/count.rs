//! L1: the count of a land's moves, found without making any.
//!
//! It includes the pairs of corners at one spot, which are not moves. The arithmetic saturates, so
//! a count too large to hold comes out as the largest, which is past the limit.

use super::moves::ways_to_share;
use super::sameness::has_two_directions;
use super::{Land, Region};
use crate::checker::game::surface::Genus;
use std::num::Saturating;

type Count = Saturating<usize>;

impl Land {
    /// L1: the count that is limited.
    pub fn count_moves(&self) -> usize {
        let of_region = |region: Region| match region.genus {
            Genus::Handles(g) => among_handles(region, g.into()),
            Genus::Crosscaps(k) => among_crosscaps(region, k.into()),
        };
        self.regions().map(of_region).sum::<Count>().0
    }
}

/// A split shares out g handles in g + 1 ways (S2a), and a line may also cut one (S2b).
fn among_handles(region: Region, g: usize) -> Count {
    joins(region) + splits(region) * Saturating(g + 1) + closed_lines(region) * one_if(g > 0)
}

/// A join has two directions (S5a). With each direction of the other boundaries, a split has at
/// most 2k pairs of genera (S5b), and a line has at most 3 other ways (S5c, S5d).
fn among_crosscaps(region: Region, k: usize) -> Count {
    let reversible = region.boundaries().filter(|&b| has_two_directions(b));
    let directions = Saturating(ways_to_share(reversible.count()));
    let ways = splits(region) * Saturating(2 * k) + closed_lines(region) * Saturating(3);
    joins(region) * Saturating(2) + directions * ways
}

/// The lines between two boundaries (G2a).
fn joins(region: Region) -> Count {
    let corners = region.spots.len();
    let between_boundaries = pairs(corners) - pairs_within_boundaries(region);
    let to_untouched = one_if(region.untouched > 0) * Saturating(corners);
    let between_untouched = one_if(region.untouched > 1);
    between_boundaries + to_untouched + between_untouched
}

/// The ways to split a region with u untouched spots and b other boundaries (G2b, G2c).
fn splits(region: Region) -> Count {
    let u = usize::from(region.untouched);
    let b = region.boundaries().len();

    // A line on a boundary shares out the b − 1 others, and 0 to u untouched spots.
    let each_line = Saturating(ways_to_share(b.saturating_sub(1))) * Saturating(u + 1);
    let on_boundaries = lines_on_one_boundary(region) * each_line;
    // A loop at an untouched spot shares out all b, and 0 to u − 1 untouched spots.
    let at_untouched = Saturating(ways_to_share(b)) * Saturating(u);
    on_boundaries + at_untouched
}

/// The lines that close a curve: those on one boundary, and the loop at an untouched spot.
fn closed_lines(region: Region) -> Count {
    lines_on_one_boundary(region) + one_if(region.untouched > 0)
}

/// The pairs of corners on one boundary, and the loops at spots with 2 lives.
fn lines_on_one_boundary(region: Region) -> Count {
    let loops = region.spots.iter().filter(|spot| spot.lives == 2);
    pairs_within_boundaries(region) + Saturating(loops.count())
}

fn pairs_within_boundaries(region: Region) -> Count {
    region.boundaries().map(<[_]>::len).map(pairs).sum()
}

/// The pairs among n things. The limit on lives keeps n small.
fn pairs(n: usize) -> Count {
    Saturating(n * n.saturating_sub(1) / 2)
}

fn one_if(condition: bool) -> Count {
    Saturating(usize::from(condition))
}
