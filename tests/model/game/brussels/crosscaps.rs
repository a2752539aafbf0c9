//! B2b to B2d in a region with crosscaps: the lines within one boundary.

use super::{Region, region};
use crate::bugs::Bug::{self, *};
use crate::game::genus::{Genus, after_cut, after_split, after_twist, is_one_sided};
use crate::game::sharing::every_way;

/// The results of a line that would make the boundaries p and q in the plane.
pub fn within_boundary(
    genus: Genus,
    new: [usize; 2],
    others: &[usize],
    bug: Bug,
) -> Vec<Vec<Region>> {
    let mut results = splits(genus, new, others, bug);
    results.extend(cuts(genus, new, others, bug));
    results.extend(twists(genus, new, others, bug));
    results
}

/// B2b, with the genera of S5b.
fn splits(genus: Genus, [p, q]: [usize; 2], others: &[usize], bug: Bug) -> Vec<Vec<Region>> {
    let mut pairs = after_split(genus);
    pairs.retain(|&[first, second]| {
        let both_one_sided = is_one_sided(first) && is_one_sided(second);
        match bug {
            BrusselsNoOneSidedSplit => !both_one_sided,
            BrusselsNoMixedSplit => both_one_sided,
            _ => true,
        }
    });

    let mut results = Vec::new();
    for [with_p, with_q] in every_way(others) {
        for &[genus_of_p, genus_of_q] in &pairs {
            let first = region(genus_of_p, &with_p, &[p]);
            let second = region(genus_of_q, &with_q, &[q]);
            results.push(vec![first, second]);
        }
    }
    results
}

/// B2c, with the genera of S5c.
fn cuts(genus: Genus, new: [usize; 2], others: &[usize], bug: Bug) -> Vec<Vec<Region>> {
    let mut genera = after_cut(genus);
    genera.retain(|&genus| match bug {
        BrusselsNoOneSidedCut => !is_one_sided(genus),
        BrusselsNoTwoSidedCut => is_one_sided(genus),
        _ => true,
    });
    let result = |genus| vec![region(genus, others, &new)];
    genera.into_iter().map(result).collect()
}

/// B2d: the boundaries stay as they are. Since p and q are at least 1, this one has 2 arms.
fn twists(genus: Genus, [p, q]: [usize; 2], others: &[usize], bug: Bug) -> Vec<Vec<Region>> {
    let mut genera = after_twist(genus);
    genera.retain(|&genus| match bug {
        BrusselsNoTwist => false,
        BrusselsNoOneSidedTwist => !is_one_sided(genus),
        BrusselsNoTwoSidedTwist => is_one_sided(genus),
        _ => true,
    });
    let result = |genus| vec![region(genus, others, &[p + q])];
    genera.into_iter().map(result).collect()
}
