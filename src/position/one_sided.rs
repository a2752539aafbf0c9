//! Which moves of Sprouts a region with crosscaps has, and the bits that name them to `moves`.
//!
//! For a line within one boundary, the bits of [`Move::set`] are, from the lowest:
//!
//! ```text
//! one for each boundary               it goes to the first of two new regions
//! one for each of 3 corners or more   it is reversed
//! from WAY up                         the number of its way
//! ```
//!
//! The limit on moves keeps the first two below [`WAY`], since it counts 2 to that power. A line
//! between two boundaries has only the bit [`REVERSED_JOIN`].

use super::crosscaps::{WAY, Way, numbered_ways};
use super::game::Move;
use super::move_list::Sides;
use std::ops::Range;

/// In [`Move::set`]: a line between two boundaries walks the second one backwards.
pub const REVERSED_JOIN: u32 = WAY;

/// The boundaries that a reversal can change, each with the bit that asks for that.
fn reversible(boundaries: &[Range<usize>]) -> impl Iterator<Item = (usize, u32)> {
    let long = (0..boundaries.len()).filter(|&b| is_reversible(&boundaries[b]));
    let bits = (boundaries.len()..).map(|place| 1 << place);
    long.zip(bits)
}

/// A boundary of one or two corners is the same backwards.
pub fn is_reversible(boundary: &Range<usize>) -> bool {
    boundary.len() >= 3
}

/// The boundaries that a line within one boundary reverses, with a bit for each.
pub fn reversed_by(step: Move, boundaries: &[Range<usize>]) -> u32 {
    let reversed = reversible(boundaries).filter(|&(_, bit)| step.set & bit != 0);
    reversed.map(|(b, _)| 1 << b).sum()
}

/// A line within one boundary of a region with crosscaps.
pub struct Line<'a> {
    pub step: Move,
    pub genus: i8,
    pub boundaries: &'a [Range<usize>],
    /// A bit for each other boundary.
    pub others: u32,
    /// A bit for each boundary that reads the same backwards.
    pub symmetric: u32,
}

impl Line<'_> {
    /// Visits the ways to split the region with these boundaries on the `first` side.
    pub fn each_split(&self, first: u32, sides: Sides, visit: &mut dyn FnMut(Move, Sides)) {
        for (way, number) in numbered_ways(self.genus) {
            let two_sided = match way {
                Way::Split([inner, _]) if inner >= 0 => first,
                Way::Split([_, outer]) if outer >= 0 => self.others & !first,
                Way::Split(_) => 0,
                Way::Cut(_) | Way::Twist(_) => continue,
            };
            self.each_reversal(two_sided, number | first, |step| visit(step, sides));
        }
    }

    /// Visits the ways that leave the region whole.
    pub fn each_whole(&self, visit: &mut dyn FnMut(Move, Sides)) {
        for (way, number) in numbered_ways(self.genus) {
            let two_sided = match way {
                Way::Cut(0..) | Way::Twist(0..) => self.others,
                Way::Cut(_) | Way::Twist(_) => 0,
                Way::Split(_) => continue,
            };
            self.each_reversal(two_sided, number, |step| visit(step, Sides::One));
        }
    }

    /// A direction matters only to the boundaries that end in a region with two sides.
    fn each_reversal(&self, two_sided: u32, set: u32, mut visit: impl FnMut(Move)) {
        let matters = two_sided & !self.symmetric;
        let bits = reversible(self.boundaries).filter(|&(b, _)| matters >> b & 1 == 1);
        let all: u32 = bits.map(|(_, bit)| bit).sum();
        // Counting within the bits of `all` gives each of its subsets.
        let next = |&subset: &u32| (subset != all).then(|| subset.wrapping_sub(all) & all);
        for reversed in std::iter::successors(Some(0), next) {
            let set = self.step.set | set | reversed;
            visit(Move { set, ..self.step });
        }
    }
}
