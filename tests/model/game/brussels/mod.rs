//! `spec/brussels.md`.

mod crosscaps;

use super::genus::{Genus, euler_genus, is_one_sided};
use super::sharing::every_way;
use super::text::{MOST_COPIES, genus_suffix, parts, pieces, split_genus};
use crate::bugs::Bug::{self, *};
use crate::numbers::{Number, count};
use crate::verdict::{Checked, afford};

const MOST_ARMS: usize = 64;

/// B1: a boundary is its number of free arms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub genus: Genus,
    pub boundaries: Vec<usize>,
}

/// B5.
pub fn read(text: &str, bug: Bug) -> Checked<Vec<Region>> {
    let text = match bug {
        BrusselsBarForPlus => text.replace('|', "+"),
        _ => text.into(),
    };
    let parts = parts(&text, bug)?.into_iter();
    parts.map(|part| read_region(part, bug)).collect()
}

fn read_region(text: &str, bug: Bug) -> Checked<Region> {
    let (text, genus) = split_genus(text, bug)?;
    let mut boundaries = Vec::new();
    for piece in pieces(&text, '.', bug == BrusselsEmptyBoundary) {
        let (arms, copies) = match (piece.split_once('*'), bug) {
            (Some((arms, _)), BrusselsCopiesIgnored) => (arms, "1"),
            (Some((copies, arms)), BrusselsCopiesComeFirst) => (arms, copies),
            (Some((arms, copies)), _) => (arms, copies),
            (None, _) => (piece, "1"),
        };
        let arms = afford(count(arms, Number::Arms, bug)?, MOST_ARMS)?;
        let copies = afford(count(copies, Number::Boundaries, bug)?, MOST_COPIES)?;
        if arms > 0 {
            boundaries.extend(vec![arms; copies]);
        }
    }
    Ok(Region { genus, boundaries })
}

/// B4: a region with one arm is dropped, and every other is a land.
pub fn lands(mut regions: Vec<Region>, bug: Bug) -> Vec<Region> {
    let fewest_arms = match bug {
        BrusselsOneArmKept => 1,
        BrusselsTwoArmsDropped => 3,
        _ => 2,
    };
    regions.retain(|region| region.arms() >= fewest_arms);
    regions
}

fn region(genus: Genus, old: &[usize], new: &[usize]) -> Region {
    let boundaries = [old, new].concat();
    Region { genus, boundaries }
}

impl Region {
    pub fn text(&self) -> String {
        let boundaries = Vec::from_iter(self.boundaries.iter().map(usize::to_string));
        boundaries.join(".") + &genus_suffix(self.genus)
    }

    fn arms(&self) -> usize {
        self.boundaries.iter().sum()
    }

    /// B3: t + b − 2 + e.
    pub fn size(&self, bug: Bug) -> usize {
        let in_plane = self.arms() + self.boundaries.len() - 2;
        let euler = euler_genus(self.genus).unsigned_abs();
        match bug {
            BrusselsSizeIsArms => self.arms(),
            BrusselsSizeWithoutGenus => in_plane,
            BrusselsSizeWithoutCrosscaps if is_one_sided(self.genus) => in_plane,
            BrusselsCrosscapCountsTwice => in_plane + 2 * self.genus.unsigned_abs(),
            _ => in_plane + euler,
        }
    }

    /// B4: two lands are the same when these are equal.
    pub fn in_order(&self, bug: Bug) -> Region {
        let mut land = self.clone();
        if bug != BrusselsOrderMatters {
            land.boundaries.sort();
        }
        match bug {
            BrusselsGenusNotCompared => land.genus = 0,
            BrusselsEulerGenusCompared => land.genus = euler_genus(self.genus),
            BrusselsSignNotCompared => land.genus = self.genus.abs(),
            BrusselsArmsComparedInTotal => land.boundaries = vec![self.arms()],
            BrusselsEqualBoundariesCountOnce => land.boundaries.dedup(),
            _ => {}
        }
        land
    }

    /// B2: for each move, the regions that take the place of this one.
    pub fn options(&self, bug: Bug) -> Vec<Vec<Region>> {
        let mut options = Vec::new();
        for (index, &a) in self.boundaries.iter().enumerate() {
            let mut others = self.boundaries.clone();
            others.remove(index);
            options.extend(self.joins(a, &others, bug));
            for p in 1..a {
                let new = [p, a - p];
                if is_one_sided(self.genus) {
                    options.extend(crosscaps::within_boundary(self.genus, new, &others, bug));
                } else {
                    options.extend(self.splits(new, &others, bug));
                    options.extend(self.handle_cut(new, &others, bug));
                }
            }
        }
        options
    }

    /// B2a: the boundary a and one of the others become one.
    fn joins(&self, a: usize, others: &[usize], bug: Bug) -> Vec<Vec<Region>> {
        let mut options = Vec::new();
        for (index, &b) in others.iter().enumerate() {
            let (genus, arms) = match bug {
                BrusselsNoJoin => continue,
                BrusselsNoJoinOfEqualBoundaries if a == b => continue,
                BrusselsJoinLosesArm => (self.genus, a + b - 1),
                BrusselsJoinDropsGenus => (0, a + b),
                _ => (self.genus, a + b),
            };
            let mut rest = others.to_vec();
            rest.remove(index);
            options.push(vec![region(genus, &rest, &[arms])]);
        }
        options
    }

    /// B2b: two regions, with the other boundaries and the genus shared out in every way.
    fn splits(&self, [p, q]: [usize; 2], others: &[usize], bug: Bug) -> Vec<Vec<Region>> {
        let g = self.genus;
        let mut options = Vec::new();
        for [with_p, with_q] in every_way(others) {
            for h in 0..=g {
                let is_forgotten = match bug {
                    BrusselsNoEvenSplit => p == q,
                    BrusselsNoSplitOfOneArm => p == 1 || q == 1,
                    BrusselsOnlySplitOfOneArm => p > 1 && q > 1,
                    BrusselsOthersStayTogether => !with_p.is_empty() && !with_q.is_empty(),
                    BrusselsGenusStaysTogether => 0 < h && h < g,
                    _ => false,
                };
                if !is_forgotten {
                    options.push(vec![region(h, &with_p, &[p]), region(g - h, &with_q, &[q])]);
                }
            }
        }
        options
    }

    /// B2c: one region of genus g − 1, with both new boundaries and all the others.
    fn handle_cut(&self, new: [usize; 2], others: &[usize], bug: Bug) -> Option<Vec<Region>> {
        let genus = self.genus - 1;
        match bug {
            _ if self.genus == 0 => None,
            BrusselsNoHandleCut => None,
            BrusselsHandleCutTakesAllHandles => Some(vec![region(0, others, &new)]),
            BrusselsHandleCutDropsOthers => Some(vec![region(genus, &[], &new)]),
            _ => Some(vec![region(genus, others, &new)]),
        }
    }
}
