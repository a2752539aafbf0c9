//! The game of Sprouts: its positions (G1) and its moves (G2).

use super::game::{Game, Visit};
use super::limits::{Limit, Steps};
use super::simplify::simplify;
use super::surface::{self, Genus};
use super::{Fault, GameName, Lives, notation, sameness};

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

/// A boundary and an index in it. The untouched spots count as boundaries after the last.
type Corner = (usize, usize);

/// A face of the drawing. Its untouched spots, each a boundary of its own, are only counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub untouched: u16,
    pub boundaries: Vec<Boundary>,
    pub genus: Genus,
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
        Spot { lives: self.lives - lives, name: if self.name == UNNAMED { name } else { self.name } }
    }
}

impl Region {
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.boundaries.iter().flatten().copied()
    }

    /// The spot at a corner.
    fn at(&self, (b, i): Corner) -> Spot {
        self.boundaries.get(b).map_or(Spot { lives: 3, name: UNNAMED }, |boundary| boundary[i])
    }

    /// G2: the pairs of corners that a line can join. Untouched spots are all alike, so the first
    /// stands for them, and the second is only needed for a line between two of them.
    fn pairs(&self) -> Vec<[Corner; 2]> {
        let (mut pairs, last) = (Vec::new(), self.boundaries.len());
        let lengths = self.boundaries.iter().map(Vec::len).chain([self.untouched.min(1).into()]);
        let corners = Vec::from_iter(lengths.enumerate().flat_map(|(b, length)| (0..length).map(move |i| (b, i))));
        for (first, &x) in corners.iter().enumerate() {
            let allowed = |&&y: &&Corner| {
                if x == y { self.at(x).lives >= 2 } else { !self.at(x).is(self.at(y)) }
            };
            pairs.extend(corners[first..].iter().filter(allowed).map(|&y| [x, y]));
        }
        pairs.extend((self.untouched >= 2).then_some([(last, 0), (last + 1, 0)]));
        pairs
    }

    /// G2: shows `visit` the regions that take the place of this one, for each way to draw the line.
    fn any_line(
        &self,
        [(b, i), (c, j)]: [Corner; 2],
        [x, y]: [Spot; 2],
        visit: &mut dyn FnMut(Vec<Region>) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        let others = (0..self.boundaries.len()).filter(|&k| k != b && k != c).map(|k| self.boundaries[k].clone());
        let is_untouched = |b| u16::from(b >= self.boundaries.len());
        // The rest of a boundary, from after a corner round to before it.
        let after =
            |b: usize, i: usize| self.boundaries.get(b).map_or(vec![], |all| [&all[i + 1..], &all[..i]].concat());
        if b != c {
            // G2a
            let joined = [&[x], &after(b, i)[..], &[x, Z, y], &after(c, j), &[y, Z]].concat();
            let untouched = self.untouched - is_untouched(b) - is_untouched(c);
            return visit(vec![Region { untouched, boundaries: others.chain([joined]).collect(), genus: self.genus }]);
        }
        let (rest, untouched) = (after(b, i), self.untouched - is_untouched(b));
        let new = match j - i {
            // G2c
            0 => [vec![x, Z], [&[x], &rest[..], &[x, Z]].concat()],
            // G2b
            apart => [[&[x], &rest[..apart - 1], &[y, Z]].concat(), [&[y], &rest[apart..], &[x, Z]].concat()],
        };
        // S2b
        if let Some(genus) = surface::after_cut(self.genus)
            && visit(vec![Region { untouched, boundaries: others.clone().chain(new.clone()).collect(), genus }])?
        {
            return Ok(true);
        }
        // The limit on moves keeps the shift in range.
        for set in 0..1_u64 << (self.boundaries.len() + usize::from(is_untouched(b)) - 1) {
            for (share, genus) in (0..=untouched).flat_map(|share| surface::shares(self.genus).map(move |g| (share, g)))
            {
                let side =
                    |k: usize, untouched| Region { untouched, boundaries: vec![new[k].clone()], genus: genus[k] };
                let mut sides = vec![side(0, share), side(1, untouched - share)];
                for (k, boundary) in others.clone().enumerate() {
                    sides[usize::from(set >> k & 1 == 1)].boundaries.push(boundary);
                }
                if visit(sides)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl Game for Land {
    const NAME: GameName = GameName::Sprouts;

    fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
        notation::read(text, steps)
    }

    fn size(&self) -> Lives {
        // A named spot has one life and is met twice, so count in halves.
        let halves = |spot: Spot| if spot.name == UNNAMED { 2 * u32::from(spot.lives) } else { 1 };
        let of_region = |r: &Region| 6 * u32::from(r.untouched) + r.spots().map(halves).sum::<u32>();
        Lives(self.regions.iter().map(of_region).sum::<u32>() / 2)
    }

    fn any_option(&self, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
        let (count, weight) = (self.pairs_of_corners(), self.weight());
        Limit::Moves.admit(count)?;
        steps.spend(4 * count)?;
        let in_region = |r: usize| self.regions[r].pairs().into_iter().map(move |pair| (r, pair));
        let mut pairs = Vec::from_iter((0..self.regions.len()).flat_map(in_region));
        // Any order is right. Most answers use up two spots, so this one finds them sooner.
        pairs.sort_by_key(|&(r, [x, y])| self.regions[r].at(x).lives + self.regions[r].at(y).lives);
        for (r, pair) in pairs {
            let [x, y] = pair.map(|corner| self.regions[r].at(corner));
            let ends = if pair[0] == pair[1] { [x.end(X, 2); 2] } else { [x.end(X, 1), y.end(Y, 1)] };
            let found = self.regions[r].any_line(pair, ends, &mut |mut regions| {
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
