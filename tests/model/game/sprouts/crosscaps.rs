//! S5: what a line makes of a region with crosscaps. `moves.rs` finds the lines.

use super::{Boundary, Region, Spot, reversed};
use crate::bugs::Bug::{self, *};
use crate::game::genus::{Genus, after_cut, after_split, after_twist, is_one_sided};
use crate::game::sharing::every_way;

/// S5a: `x P x` and `y Q y` become `x P x z y Q y z` or `x P x z y Q' y z`.
///
/// `rest` is the region without the two boundaries.
pub fn joins(rest: &Region, [first, second]: [Boundary; 2], z: Spot, bug: Bug) -> Vec<Vec<Region>> {
    let flat = [&first[..], &[z], &second, &[z]].concat();
    let twisted = [&first[..], &[z], &reversed(&second), &[z]].concat();
    let joined = match bug {
        NoReversedJoin => vec![flat],
        _ => vec![flat, twisted],
    };
    let result = |boundary| vec![region(rest.genus, &rest.boundaries, &[boundary])];
    joined.into_iter().map(result).collect()
}

/// S5b to S5d: the results of a line that would make the boundaries A and B in the plane.
///
/// `rest` is the region without the line's boundary.
pub fn within_boundary(rest: &Region, sides: &[Boundary; 2], bug: Bug) -> Vec<Vec<Region>> {
    let mut results = Vec::new();
    for others in in_every_direction(&rest.boundaries, bug) {
        results.extend(splits(rest.genus, sides, &others, bug));
        results.extend(cuts(rest.genus, sides, &others, bug));
        results.extend(twists(rest.genus, sides, &others, bug));
    }
    results
}

/// Each boundary is reversed or not, in every way.
fn in_every_direction(boundaries: &[Boundary], bug: Bug) -> Vec<Vec<Boundary>> {
    let mut ways = vec![boundaries.to_vec()];
    for (index, boundary) in boundaries.iter().enumerate() {
        // S6: to reverse one or two corners only rotates them.
        if boundary.len() <= 2 || bug == OthersNeverReversed {
            continue;
        }
        for mut way in ways.clone() {
            way[index].reverse();
            ways.push(way);
        }
    }
    ways
}

/// S5b: one region with A and one with B.
fn splits(genus: Genus, sides: &[Boundary; 2], others: &[Boundary], bug: Bug) -> Vec<Vec<Region>> {
    let mut pairs = after_split(genus);
    pairs.retain(|&pair| !forgets_split(pair, bug));

    let mut results = Vec::new();
    for [with_a, with_b] in every_way(others) {
        for &[genus_of_a, genus_of_b] in &pairs {
            let first = region(genus_of_a, &with_a, &sides[..1]);
            let second = region(genus_of_b, &with_b, &sides[1..]);
            results.push(vec![first, second]);
        }
    }
    results
}

fn forgets_split([genus_of_a, genus_of_b]: [Genus; 2], bug: Bug) -> bool {
    let both_one_sided = is_one_sided(genus_of_a) && is_one_sided(genus_of_b);
    match bug {
        NoOneSidedSplit => both_one_sided,
        NoMixedSplit => !both_one_sided,
        TwoSidesAlwaysGoToA => !is_one_sided(genus_of_b),
        TwoSidesAlwaysGoToB => !is_one_sided(genus_of_a),
        SplitMakesNoHandle => genus_of_a > 0 || genus_of_b > 0,
        _ => false,
    }
}

/// S5c: one region with A and B'.
fn cuts(genus: Genus, [a, b]: &[Boundary; 2], others: &[Boundary], bug: Bug) -> Vec<Vec<Region>> {
    let new = match bug {
        CutKeepsDirection => [a.clone(), b.clone()],
        _ => [a.clone(), turned(b)],
    };
    let mut genera = after_cut(genus);
    genera.retain(|&genus| match bug {
        NoOneSidedCut => !is_one_sided(genus),
        NoTwoSidedCut => is_one_sided(genus),
        _ => true,
    });
    let result = |genus| vec![region(genus, others, &new)];
    genera.into_iter().map(result).collect()
}

/// S5d: one region with the single boundary `A B'`.
fn twists(genus: Genus, [a, b]: &[Boundary; 2], others: &[Boundary], bug: Bug) -> Vec<Vec<Region>> {
    let new = match bug {
        TwistKeepsDirection => [[a.clone(), b.clone()].concat()],
        _ => [[a.clone(), turned(b)].concat()],
    };
    let mut genera = after_twist(genus);
    genera.retain(|&genus| match bug {
        NoOneSidedTwist => !is_one_sided(genus),
        NoTwoSidedTwist => is_one_sided(genus),
        _ => true,
    });
    let result = |genus| vec![region(genus, others, &new)];
    genera.into_iter().map(result).collect()
}

/// B': the reverse of B, written so that it ends in z, as B does.
fn turned(b: &[Spot]) -> Boundary {
    let (before_z, z) = b.split_at(b.len() - 1);
    [&reversed(before_z), z].concat()
}

fn region(genus: Genus, old: &[Boundary], new: &[Boundary]) -> Region {
    let boundaries = [old, new].concat();
    Region { genus, boundaries }
}
