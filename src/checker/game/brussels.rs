//! B1 to B5: the game of Brussels Sprouts.

use super::surface::{self, Genus};
use super::{Game, Visit, any, count, crosscaps, short_hash};
use crate::checker::limits::{Limit, Steps, widen};
use crate::checker::{Fault, GameName, Lives, prices};
use std::hash::{DefaultHasher, Hash, Hasher};

/// B1: a boundary is the number of free arms on it, from 1 up.
type Boundary = u32;

/// B1: a region. No arm lies in two regions, so each that has a move is a land.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Land {
    pub genus: Genus,
    /// In rising order.
    pub boundaries: Vec<Boundary>,
}

/// Looks at the regions that a move leaves, and says whether they are those sought.
type VisitNew<'a> = dyn FnMut(Vec<Land>) -> Result<bool, Fault> + 'a;

/// The region of this genus that has the `old` boundaries and the `new`.
fn region(genus: Genus, old: &[Boundary], new: &[Boundary]) -> Land {
    let mut boundaries = [old, new].concat();
    boundaries.sort_unstable();
    Land { genus, boundaries }
}

/// B2a: a and one of the other boundaries, b, become a + b.
fn any_join(
    g: Genus,
    a: Boundary,
    others: &[Boundary],
    visit: &mut VisitNew,
) -> Result<bool, Fault> {
    any(picks(others), |(b, rest)| {
        visit(vec![region(g, &rest, &[a + b])])
    })
}

/// B2b: the region splits in two, one with p and one with q. The other boundaries and the genus
/// are shared out in every way.
fn any_split(
    g: Genus,
    [p, q]: [Boundary; 2],
    others: &[Boundary],
    visit: &mut VisitNew,
) -> Result<bool, Fault> {
    let pairs_of_genera = match g {
        Genus::Handles(handles) => surface::share_handles(handles).collect(),
        Genus::Crosscaps(k) => crosscaps::after_split(k),
    };
    any(0..ways_to_share(others), |way| {
        let [with_p, with_q] = share_out(others, way);
        any(&pairs_of_genera, |&[genus_p, genus_q]| {
            let first = region(genus_p, &with_p, &[p]);
            let second = region(genus_q, &with_q, &[q]);
            visit(vec![first, second])
        })
    })
}

/// B2c: p and q stay in one region with all the others, and its Euler genus falls by 2.
fn any_cut(
    g: Genus,
    [p, q]: [Boundary; 2],
    others: &[Boundary],
    visit: &mut VisitNew,
) -> Result<bool, Fault> {
    let genera = match g {
        Genus::Handles(handles) => Vec::from_iter(surface::cut_handle(handles)),
        Genus::Crosscaps(k) => crosscaps::after_cut(k),
    };
    any(genera, |genus| visit(vec![region(genus, others, &[p, q])]))
}

/// B2d: among crosscaps, a twisted line between two arms of a leaves every boundary as it is.
fn any_twist(
    g: Genus,
    a: Boundary,
    others: &[Boundary],
    visit: &mut VisitNew,
) -> Result<bool, Fault> {
    match g {
        Genus::Crosscaps(k) if a >= 2 => any(crosscaps::after_twist(k), |genus| {
            visit(vec![region(genus, others, &[a])])
        }),
        _ => Ok(false),
    }
}

/// Each boundary with the list of the others. The first of equal ones stands for them all.
fn picks(all: &[Boundary]) -> impl Iterator<Item = (Boundary, Vec<Boundary>)> {
    let is_first = |&i: &usize| all[..i].last() != Some(&all[i]);
    (0..all.len()).filter(is_first).map(|i| {
        let mut others = all.to_vec();
        let picked = others.remove(i);
        (picked, others)
    })
}

/// In how many ways these boundaries can go to two sides. Of k equal ones, 0 to k go to the first.
fn ways_to_share(boundaries: &[Boundary]) -> usize {
    let runs = boundaries.chunk_by(Boundary::eq);
    let choices = runs.map(|equal| equal.len() + 1);
    choices.fold(1, usize::saturating_mul)
}

/// The way with this number, which has one digit for each run of equal boundaries.
fn share_out(boundaries: &[Boundary], mut way: usize) -> [Vec<Boundary>; 2] {
    let mut first = Vec::new();
    let mut second = Vec::new();
    for equal in boundaries.chunk_by(Boundary::eq) {
        let choices = equal.len() + 1;
        let (to_first, to_second) = equal.split_at(way % choices);
        first.extend(to_first);
        second.extend(to_second);
        way /= choices;
    }
    [first, second]
}

/// B3: the size of a region with t arms in all, b boundaries and genus g.
fn size_of_region(t: u64, b: u64, g: Genus) -> u64 {
    t + b - 2 + u64::from(g.euler())
}

/// B4: a region with one arm has no move, and is dropped.
fn simplify(mut regions: Vec<Land>) -> Vec<Land> {
    regions.retain(|region| region.boundaries != [1]);
    regions
}

/// B5: a region is boundaries between `.`, and perhaps a genus. `4*3` is three boundaries of 4.
fn read_region(text: &str) -> Result<Land, Fault> {
    const NO_COUNT: &str = "a boundary is a count of arms from 1 up";
    let (text, genus) = surface::split_genus(text)?;
    let mut boundaries = Vec::new();
    let mut all_arms = 0;
    for written in text.split('.') {
        let (arms, copies) = written.split_once('*').unwrap_or((written, "1"));
        let arms = count(arms, NO_COUNT)?;
        let copies = count(copies, NO_COUNT)?;

        // The limit is applied before the copies are made. It keeps these sums from overflow.
        all_arms += u64::from(arms) * u64::from(copies);
        let all_boundaries = widen(boundaries.len()) + u64::from(copies);
        Limit::Lives.admit(size_of_region(all_arms, all_boundaries, genus))?;
        boundaries.extend((0..copies).map(|_| arms));
    }
    Ok(region(genus, &[], &boundaries))
}

impl Land {
    fn arms(&self) -> u64 {
        self.boundaries.iter().copied().map(u64::from).sum()
    }

    /// L1: the count of moves, which is at least their number.
    fn count_moves(&self) -> u64 {
        let (Genus::Handles(g) | Genus::Crosscaps(g)) = self.genus;
        let lines = self.arms() * (u64::from(g) + 2);
        lines.saturating_mul(widen(ways_to_share(&self.boundaries)))
    }
}

impl Game for Land {
    const NAME: GameName = GameName::Brussels;

    /// B5: a position is `!`, or regions between `+`.
    fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
        if surface::is_empty_position(text)? {
            return Ok(Vec::new());
        }
        let mut regions = Vec::new();
        for part in text.split('+') {
            let region = read_region(part)?;
            steps.keep(prices::crosses_bytes(region.boundaries.len()))?;
            regions.push(region);
        }
        Ok(simplify(regions))
    }

    /// B3. No land that passes L1 is too large for the result.
    fn size(&self) -> Lives {
        let size = size_of_region(self.arms(), widen(self.boundaries.len()), self.genus);
        Lives(size.try_into().unwrap_or(u32::MAX))
    }

    /// B2: a line begins on a boundary a, and ends on another or on a itself.
    fn any_option(&self, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
        Limit::Moves.admit(self.count_moves())?;
        let g = self.genus;
        let visit: &mut VisitNew = &mut |regions| {
            steps.spend(self.weight())?;
            visit(&simplify(regions))
        };
        any(picks(&self.boundaries), |(a, others)| {
            if any_join(g, a, &others, visit)? || any_twist(g, a, &others, visit)? {
                return Ok(true);
            }
            // p and q play the same part, so let p be the smaller.
            any(1..=a / 2, |p| {
                let q = a - p;
                Ok(any_cut(g, [p, q], &others, visit)? || any_split(g, [p, q], &others, visit)?)
            })
        })
    }

    fn hash(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        Hash::hash(self, &mut hasher);
        short_hash(hasher.finish())
    }

    /// B4: the same genus and the same boundaries, which are kept in order.
    fn same(&self, other: &Land, steps: &Steps) -> Result<bool, Fault> {
        steps.spend(prices::comparing_crosses(self.boundaries.len()))?;
        Ok(self == other)
    }

    fn weight(&self) -> usize {
        prices::land_of_crosses(self.boundaries.len())
    }
}
