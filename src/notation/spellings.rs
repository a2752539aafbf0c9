//! The texts by which GLOP may look a land up.
//!
//! GLOP finds a row by its text, and has several texts for one land: which one it uses depends on
//! the moves that led there. So a database for it must have them all. Each text that we have seen
//! from it comes about in three steps:
//!
//! 1. Turn, mirror and sort the land so that its *outline* is least. That is its text without the
//!    numbers of the letters.
//! 2. Number the letters in the order in which they are then met.
//! 3. Turn, mirror and sort once more, and let the numbers decide between equal outlines.
//!
//! Step 1 has ties, and we break them in every way:
//!
//! ```text
//! outline     ???|???|??     ???|???|??     ???|???|??
//! numbered    ABC|ABD|CD     ABC|ACD|BD     ABC|BCD|AD
//! ```
//!
//! Surfaces add three things:
//!
//! - The genus is part of the outline, after the last boundary of its region. The lower number comes
//!   first, and 0 last: `@-2`, `@-1`, `@1`, `@2`, none.
//! - Among crosscaps, each boundary is reversed by itself (S6).
//! - In a region with a letter from `a`, step 2 may number the letters from `z` in another order, as
//!   in `12ayza.zy`. We know of no rule for which, and take every order.

use super::foreign::{self, Boundary, Numbering, Program, Region, Scope, Sign};
use crate::checker::Surface;
use crate::checker::game::sprouts::Land;
use crate::checker::game::surface::Genus;
use std::collections::BTreeSet;

/// The most ways of breaking ties that are followed. A chain of n equal regions has about n! ways.
const MOST_WAYS: usize = 10_000;
/// Past that, any text is unlikely to be the one that GLOP asks for, so only a few are made.
const FEW_WAYS: usize = 20;

/// Texts of one land.
pub struct Spellings {
    pub texts: BTreeSet<String>,
    /// False if there were too many ties to break them in every way.
    pub are_all: bool,
}

/// The texts that GLOP may have for a land, in a game on this surface.
pub fn spellings(land: &Land, surface: Surface) -> Spellings {
    let mut ties = Ties { all_followed: true };
    let regions = foreign::signs(land, Program::Glop);
    let mut regions = Vec::from_iter(regions.iter().map(|region| ties.least_region(region)));
    // No drawing in the plane has a letter from `z`.
    if surface != Surface::PLANE {
        for region in &mut regions {
            region.ways = ties.every_numbering(&region.ways);
        }
    }

    let nothing_written = (Vec::new(), Numbering::new(Scope::Land));
    let lands = ties.every_order(regions, nothing_written, |(written, capitals), region| {
        let mut region = region.clone();
        capitals.apply(region.signs_mut());
        // Step 3 is taken at once, so that the ways which it makes equal are followed only once.
        written.push(tidied(&region));
        written.sort_by_cached_key(region_rank);
    });

    let text = |(regions, _): &(Vec<Region>, _)| foreign::text(regions, Program::Glop);
    Spellings {
        texts: lands.iter().map(text).collect(),
        are_all: ties.all_followed,
    }
}

/// What a boundary or a region is sorted by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    outline: Vec<Sign>,
    signs: Vec<Sign>,
}

impl Rank {
    fn of(mut signs: Vec<Sign>) -> Rank {
        signs.push(Sign::End);
        let without_number = |&sign: &Sign| match sign {
            Sign::Letter(scope, _) => Sign::Letter(scope, 0),
            other => other,
        };
        let outline = signs.iter().map(without_number).collect();
        Rank { outline, signs }
    }
}

fn boundary_rank(boundary: &Boundary) -> Rank {
    Rank::of(boundary.clone())
}

fn region_rank(region: &Region) -> Rank {
    let mut signs = region.boundaries.join(&Sign::End);
    signs.push(Sign::End);
    if region.genus != Genus::ZERO {
        signs.push(Sign::Genus(Surface::from(region.genus).signed_genus()));
    }
    Rank::of(signs)
}

fn reversed(boundary: &Boundary) -> Boundary {
    boundary.iter().rev().copied().collect()
}

/// The ways to write one boundary of a region with this genus, while the others stay as they are.
fn turns(boundary: &Boundary, genus: Genus) -> Vec<Boundary> {
    let turn = |start| [&boundary[start..], &boundary[..start]].concat();
    let forwards = Vec::from_iter((0..boundary.len()).map(turn));
    if !genus.is_one_sided() {
        return forwards;
    }
    let backwards = forwards.iter().map(reversed).collect();
    [forwards, backwards].concat()
}

/// A region, and its mirror.
fn sides(region: &Region) -> [Region; 2] {
    let mirror = region.with(region.boundaries.iter().map(reversed).collect());
    [region.clone(), mirror]
}

/// Step 3 for one region.
fn tidied(region: &Region) -> Region {
    let least_turn = |boundary: &Boundary| {
        let turns = turns(boundary, region.genus);
        turns.into_iter().min_by_key(boundary_rank)
    };
    let [one, other] = sides(region).map(|side| {
        let mut boundaries = Vec::from_iter(side.boundaries.iter().filter_map(least_turn));
        boundaries.sort_by_cached_key(boundary_rank);
        region.with(boundaries)
    });
    std::cmp::min_by_key(one, other, region_rank)
}

/// The numbers of a region's letters of one scope.
fn letters(region: &Region, wanted: Scope) -> BTreeSet<u16> {
    let number = |sign| match sign {
        Sign::Letter(scope, number) if scope == wanted => Some(number),
        _ => None,
    };
    region.signs().filter_map(number).collect()
}

/// The ways to write a boundary or a region that give it its least outline.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Least<T> {
    outline: Vec<Sign>,
    ways: BTreeSet<T>,
}

impl<T: Ord> Least<T> {
    fn among(ways: Vec<T>, rank: fn(&T) -> Rank) -> Least<T> {
        let outlines = ways.iter().map(|way| rank(way).outline);
        let outline = outlines.min().unwrap_or_default();
        let is_least = |way: &T| rank(way).outline == outline;
        let ways = ways.into_iter().filter(is_least).collect();
        Least { outline, ways }
    }
}

/// Steps 1 and 2 for one boundary.
fn least_boundary(boundary: &Boundary, genus: Genus) -> Least<Boundary> {
    let mut ways = turns(boundary, genus);
    for way in &mut ways {
        Numbering::new(Scope::Boundary).apply(way);
    }
    Least::among(ways, boundary_rank)
}

/// Breaks the ties of step 1.
struct Ties {
    all_followed: bool,
}

impl Ties {
    fn most_ways(&self) -> usize {
        if self.all_followed {
            MOST_WAYS
        } else {
            FEW_WAYS
        }
    }

    /// Steps 1 and 2 for one region. Its capitals wait for the order of the regions.
    fn least_region(&mut self, region: &Region) -> Least<Region> {
        let mut ways = Vec::new();
        for side in sides(region) {
            let least = |boundary| least_boundary(boundary, region.genus);
            let boundaries = side.boundaries.iter().map(least).collect();
            let append =
                |written: &mut Region, next: &Boundary| written.boundaries.push(next.clone());
            ways.extend(self.every_order(boundaries, region.with(Vec::new()), append));
        }
        for way in &mut ways {
            Numbering::new(Scope::Region).apply(way.signs_mut());
        }
        Least::among(ways, region_rank)
    }

    /// The ways of a region. If it has a letter from `a`, each with its letters from `z` numbered in
    /// every order.
    fn every_numbering(&mut self, ways: &BTreeSet<Region>) -> BTreeSet<Region> {
        let has_small_letter = |way: &&Region| !letters(way, Scope::Boundary).is_empty();
        let Some(region) = ways.first().filter(has_small_letter) else {
            return ways.clone();
        };
        let tied = |number| Least {
            outline: Vec::new(),
            ways: BTreeSet::from([number]),
        };
        let numbers = letters(region, Scope::Region)
            .into_iter()
            .map(tied)
            .collect();
        let orders = self.every_order(numbers, Vec::new(), |met, &number| met.push(number));

        let mut numbered = BTreeSet::new();
        for order in orders {
            let mut numbering = Numbering::having_met(Scope::Region, order);
            for mut way in ways.iter().cloned() {
                numbering.apply(way.signs_mut());
                numbered.insert(way);
            }
            if numbered.len() > self.most_ways() {
                self.all_followed = false;
                break;
            }
        }
        numbered
    }

    /// What comes of appending the parts to `start` in the order of their outlines: those with
    /// equal outlines in every order, and each in every one of its ways.
    fn every_order<T: Ord, Written: Ord + Clone>(
        &mut self,
        mut parts: Vec<Least<T>>,
        start: Written,
        append: impl Fn(&mut Written, &T),
    ) -> Vec<Written> {
        parts.sort();
        // Each beginning has with it the places of the parts that are still to come.
        let mut beginnings = BTreeSet::from([(start, Vec::from_iter(0..parts.len()))]);
        for _ in 0..parts.len() {
            let mut longer = BTreeSet::new();
            'filling: for (written, left) in &beginnings {
                for (place, way) in next_ways(&parts, left) {
                    let (mut written, mut left) = (written.clone(), left.clone());
                    append(&mut written, way);
                    left.retain(|&other| other != place);
                    longer.insert((written, left));
                    if longer.len() == self.most_ways() {
                        self.all_followed = false;
                        break 'filling;
                    }
                }
            }
            beginnings = longer;
        }
        beginnings.into_iter().map(|(written, _)| written).collect()
    }
}

/// The ways of the parts that may come next, each with the place of its part. The parts are sorted.
fn next_ways<'a, T: Ord>(
    parts: &'a [Least<T>],
    left: &[usize],
) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
    let least = &parts[left[0]].outline;
    let mut places = left.to_vec();
    places.retain(|&place| parts[place].outline == *least);
    // Of parts that are equal in their letters too, any one stands for all.
    places.dedup_by_key(|place| &parts[*place]);
    let ways_of = |place: usize| parts[place].ways.iter().map(move |way| (place, way));
    places.into_iter().flat_map(ways_of)
}
