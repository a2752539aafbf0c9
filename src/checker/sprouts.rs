//! The game of Sprouts: its positions (G1) and its moves (G2).

use super::game::{Game, Visit};
use super::limits::{Limit, Steps};
use super::simplify::simplify;
use super::{Fault, Lives, notation, sameness};

/// A spot, as met on a walk along a boundary. One that is met twice has a name to tell it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub lives: u8,
    pub name: Name,
}

pub type Name = u16;
pub const UNNAMED: Name = 0;
/// The names, during a move, of its two ends and of the new spot.
const X: Name = 1;
const Y: Name = 2;
const Z: Spot = Spot { lives: 1, name: 3 };
/// Between moves, names begin here.
pub const FIRST_NAME: Name = 4;

/// The spots along one connected edge of a region, as a cycle.
pub type Boundary = Vec<Spot>;

/// A face of the drawing. Its untouched spots, each a boundary of its own, are only counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub untouched: u16,
    pub boundaries: Vec<Boundary>,
}

/// Simplified regions that are joined by the spots they share.
#[derive(Clone, Debug, Default)]
pub struct Land {
    pub regions: Vec<Region>,
}

impl Spot {
    /// Whether these are two meetings with one spot.
    pub fn is(self, other: Spot) -> bool {
        self.name != UNNAMED && self.name == other.name
    }

    /// The spot as an end of the line being drawn: it needs a name, and gives up `lives`.
    fn end(self, name: Name, lives: u8) -> Spot {
        Spot {
            lives: self.lives - lives,
            name: if self.name == UNNAMED { name } else { self.name },
        }
    }
}

impl Region {
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.boundaries.iter().flatten().copied()
    }

    /// The places where a line can end, as (boundary, index), from the boundary `first` on.
    /// Untouched spots are all alike, so one stands for them, as a boundary after the last.
    fn corners(&self, first: usize) -> impl Iterator<Item = (usize, usize)> {
        let lengths = self.boundaries.iter().map(Vec::len).chain([self.untouched.min(1).into()]);
        lengths.enumerate().skip(first).flat_map(|(b, length)| (0..length).map(move |i| (b, i)))
    }

    /// The boundary of a corner, turned to begin there, and the region without it.
    fn take(&self, (b, i): (usize, usize)) -> (Boundary, Region) {
        let mut rest = self.clone();
        if b == self.boundaries.len() {
            rest.untouched -= 1;
            return (vec![Spot { lives: 3, name: UNNAMED }], rest);
        }
        let mut boundary = rest.boundaries.remove(b);
        boundary.rotate_left(i);
        (boundary, rest)
    }

    /// Every way to give each boundary to one of two regions, which also get `one` and `other`.
    /// The limit on moves keeps the shift in range.
    fn splits(&self, one: Boundary, other: Boundary) -> impl Iterator<Item = Vec<Region>> {
        let sets = 0..1_u64 << self.boundaries.len();
        sets.flat_map(|set| (0..=self.untouched).map(move |n| (set, n))).map(move |(set, n)| {
            let side =
                |untouched, new: &Boundary| Region { untouched, boundaries: vec![new.clone()] };
            let mut sides = vec![side(n, &one), side(self.untouched - n, &other)];
            for (b, boundary) in self.boundaries.iter().enumerate() {
                sides[usize::from(set >> b & 1 == 1)].boundaries.push(boundary.clone());
            }
            sides
        })
    }

    /// G2: shows `visit` the ends of each move and the regions that take the place of this one.
    fn any_move(
        &self,
        visit: &mut dyn FnMut([Spot; 2], Vec<Region>) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        for (b, i) in self.corners(0) {
            let (walk, rest) = self.take((b, i));
            // G2b, G2c: the other end is on this boundary, at x or after it in the list.
            for j in 0..walk.len() - i {
                let (ends, one, other) = if j == 0 && walk[0].lives >= 2 {
                    let (x, q) = (walk[0].end(X, 2), &walk[1..]);
                    ([x, x], vec![x, Z], [&[x], q, &[x, Z]].concat())
                } else if j > 0 && !walk[0].is(walk[j]) {
                    let (x, p) = (walk[0].end(X, 1), &walk[1..j]);
                    let (y, q) = (walk[j].end(Y, 1), &walk[j + 1..]);
                    ([x, y], [&[x], p, &[y, Z]].concat(), [&[y], q, &[x, Z]].concat())
                } else {
                    continue;
                };
                for sides in rest.splits(one, other) {
                    if visit(ends, sides)? {
                        return Ok(true);
                    }
                }
            }
            // G2a: the other end is on a later boundary.
            for corner in rest.corners(b) {
                let (other_walk, mut joined) = rest.take(corner);
                let (x, p) = (walk[0].end(X, 1), &walk[1..]);
                let (y, q) = (other_walk[0].end(Y, 1), &other_walk[1..]);
                joined.boundaries.push([&[x], p, &[x, Z, y], q, &[y, Z]].concat());
                if !x.is(y) && visit([x, y], vec![joined])? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl Game for Land {
    fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
        notation::read(text, steps)
    }

    fn size(&self) -> Lives {
        // A named spot has one life and is met twice, so count in halves.
        let halves = |spot: Spot| if spot.name == UNNAMED { 2 * u32::from(spot.lives) } else { 1 };
        let of_region =
            |r: &Region| 6 * u32::from(r.untouched) + r.spots().map(halves).sum::<u32>();
        Lives(self.regions.iter().map(of_region).sum::<u32>() / 2)
    }

    fn any_option(&self, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
        Limit::Moves.admit(self.pairs_of_corners())?;
        let weight = self.weight();
        for (r, region) in self.regions.iter().enumerate() {
            let found = region.any_move(&mut |ends, mut regions| {
                steps.spend(weight)?;
                regions.extend(self.regions[..r].iter().chain(&self.regions[r + 1..]).cloned());
                // An end has lost its life wherever else it is met.
                for spot in regions.iter_mut().flat_map(|r| &mut r.boundaries).flatten() {
                    *spot = ends.into_iter().find(|end| end.is(*spot)).unwrap_or(*spot);
                }
                visit(simplify(regions))
            })?;
            if found {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn hash(&self) -> u64 {
        sameness::hash(self)
    }

    fn same(&self, other: &Land, steps: &Steps) -> Result<bool, Fault> {
        sameness::same(self, other, steps)
    }

    fn weight(&self) -> usize {
        let boundaries = self.regions.iter().flat_map(|region| &region.boundaries);
        let regions = self.regions.len();
        32 + regions * (8 + regions / 8) + boundaries.map(|b| 8 + b.len()).sum::<usize>()
    }
}
