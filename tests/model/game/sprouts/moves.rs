//! G2, S2: the options of a position, not yet simplified. `crosscaps.rs` adds S5.

use super::{Boundary, Position, Region, Spot, crosscaps, reversed, rotated};
use crate::bugs::Bug::{self, *};
use crate::game::genus::{Genus, is_one_sided};
use crate::game::sharing::every_way;

/// A corner of a region: a boundary, and a place on it.
#[derive(Clone, Copy, PartialEq)]
struct Corner {
    boundary: usize,
    place: usize,
}

/// Two corners of one region, which a move may join.
struct Line<'a> {
    position: &'a Position,
    region: &'a Region,
    from: Corner,
    to: Corner,
    bug: Bug,
}

pub fn options(position: &Position, bug: Bug) -> Vec<Position> {
    let mut options = Vec::new();
    for (index, region) in position.regions.iter().enumerate() {
        for line in lines(position, region, bug) {
            let lives = line.lives_after();
            for new_regions in line.results() {
                let mut regions = position.regions.clone();
                regions.splice(index..=index, new_regions);
                let lives = lives.clone();
                options.push(Position { regions, lives });
            }
        }
        if bug == MovesInOneRegion {
            break;
        }
    }
    options
}

fn lines<'a>(position: &'a Position, region: &'a Region, bug: Bug) -> Vec<Line<'a>> {
    let mut corners = Vec::new();
    for (boundary, spots) in region.boundaries.iter().enumerate() {
        for (place, spot) in spots.iter().enumerate() {
            if !(bug == OneCornerOfEachSpot && spots[..place].contains(spot)) {
                corners.push(Corner { boundary, place });
            }
        }
    }
    let mut lines = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        for &to in &corners[index..] {
            lines.push(Line {
                position,
                region,
                from,
                to,
                bug,
            });
        }
    }
    lines.retain(|line| line.is_legal() && !line.is_forgotten());
    lines
}

impl Line<'_> {
    fn boundary(&self, corner: Corner) -> &Boundary {
        &self.region.boundaries[corner.boundary]
    }

    fn spot(&self, corner: Corner) -> Spot {
        self.boundary(corner)[corner.place]
    }

    fn lives(&self, corner: Corner) -> usize {
        self.position.lives[self.spot(corner)]
    }

    /// The spot z.
    fn new_spot(&self) -> Spot {
        self.position.lives.len()
    }

    fn is_loop(&self) -> bool {
        self.from == self.to
    }

    fn is_join(&self) -> bool {
        self.from.boundary != self.to.boundary
    }

    fn is_legal(&self) -> bool {
        let (x, y) = (self.spot(self.from), self.spot(self.to));
        if self.lives(self.from) == 0 || self.lives(self.to) == 0 {
            return false;
        }
        if self.is_loop() {
            let by_corners = self.bug == LoopAtSpotMetTwice && self.position.is_met_twice(x);
            return self.lives(self.from) >= 2 || by_corners;
        }
        match self.bug {
            SpotJoinsItselfAcrossBoundaries if self.is_join() => true,
            SpotJoinsItselfOnOneBoundary if !self.is_join() => true,
            _ => x != y,
        }
    }

    /// Whether the bug leaves out this move.
    fn is_forgotten(&self) -> bool {
        let is_cut = !self.is_join() && !self.is_loop();
        match self.bug {
            NoJoin => self.is_join(),
            NoJoinOfEqualBoundaries => {
                let (first, second) = (self.boundary(self.from), self.boundary(self.to));
                self.is_join() && self.look_alike(first, second)
            }
            JoinAtOneCorner => self.is_join() && self.to.place > 0,
            NoCut => is_cut,
            NoCutBetweenNeighbours => is_cut && self.to.place == self.from.place + 1,
            NoCutAtLastCorner => is_cut && self.to.place + 1 == self.boundary(self.to).len(),
            NoLoopAtUntouchedSpot => self.is_loop() && self.lives(self.from) == 3,
            NoLoopAtTouchedSpot => self.is_loop() && self.lives(self.from) == 2,
            _ => false,
        }
    }

    /// Whether two boundaries are written alike, and without letters.
    fn look_alike(&self, first: &Boundary, second: &Boundary) -> bool {
        let lives = |&spot: &Spot| self.position.lives[spot];
        let is_letter = |&spot: &Spot| self.position.is_met_twice(spot);
        let has_letter = first.iter().chain(second).any(is_letter);
        !has_letter && first.iter().map(lives).eq(second.iter().map(lives))
    }

    fn lives_after(&self) -> Vec<usize> {
        let mut lives = self.position.lives.clone();
        for end in [self.spot(self.from), self.spot(self.to)] {
            lives[end] = match self.bug {
                EndsDie => 0,
                _ => lives[end].saturating_sub(1),
            };
        }
        lives.push(if self.bug == NewSpotIsDead { 0 } else { 1 });
        lives
    }

    /// For each move along this line, the regions that take the place of the old one.
    fn results(&self) -> Vec<Vec<Region>> {
        if is_one_sided(self.region.genus) {
            return self.results_among_crosscaps();
        }
        if self.is_join() {
            return vec![vec![self.joined()]];
        }
        let sides = self.sides();
        let mut results = self.splits(&sides);
        results.extend(self.handle_cut(&sides).map(|region| vec![region]));
        results
    }

    /// S5.
    fn results_among_crosscaps(&self) -> Vec<Vec<Region>> {
        let rest = Region {
            genus: self.region.genus,
            boundaries: self.others(),
        };
        if self.is_join() {
            let rounds = [self.round(self.from), self.round(self.to)];
            crosscaps::joins(&rest, rounds, self.new_spot(), self.bug)
        } else {
            crosscaps::within_boundary(&rest, &self.sides(), self.bug)
        }
    }

    /// The two boundaries that a line within one boundary makes in the plane.
    fn sides(&self) -> [Boundary; 2] {
        if self.is_loop() {
            self.sides_of_loop()
        } else {
            self.sides_of_cut()
        }
    }

    /// The boundaries of the region that the line does not touch.
    fn others(&self) -> Vec<Boundary> {
        let touched = [self.from.boundary, self.to.boundary];
        let all = self.region.boundaries.iter().enumerate();
        let others = all.filter(|(index, _)| !touched.contains(index));
        others.map(|(_, boundary)| boundary.clone()).collect()
    }

    /// `x P x`, which is the single corner `x` where x is untouched.
    fn round(&self, corner: Corner) -> Boundary {
        let mut walk = rotated(self.boundary(corner), corner.place);
        if self.lives(corner) != 3 && self.bug != JoinMeetsEndsOnce {
            walk.push(self.spot(corner));
        }
        walk
    }

    /// G2a: `x P` and `y Q` become `x P x z y Q y z`.
    fn joined(&self) -> Region {
        let z = vec![self.new_spot()];
        let (first, second) = (self.round(self.from), self.round(self.to));
        let walks = match self.bug {
            JoinReversesBoundary => [first, z.clone(), reversed(&second), z],
            JoinMeetsNewSpotOnce => [first, z, second, Vec::new()],
            _ => [first, z.clone(), second, z],
        };
        let mut boundaries = self.others();
        boundaries.push(walks.concat());
        let genus = match self.bug {
            JoinDropsGenus => 0,
            _ => self.region.genus,
        };
        Region { genus, boundaries }
    }

    /// G2b: `x P y Q` becomes `x P y z` and `y Q x z`.
    fn sides_of_cut(&self) -> [Boundary; 2] {
        let (x, y, z) = (self.spot(self.from), self.spot(self.to), self.new_spot());
        let walk = rotated(self.boundary(self.from), self.from.place);
        let (x_p, y_q) = walk.split_at(self.to.place - self.from.place);
        let first = [x_p, &[y, z]].concat();
        let second = match self.bug {
            CutReversesBoundary => reversed(&[y_q, &[x, z]].concat()),
            CutMisplacesNewSpot => [y_q, &[z, x]].concat(),
            CutMeetsNewSpotOnce => [y_q, &[x]].concat(),
            CutMeetsEndsOnce => [&y_q[1..], &[z]].concat(),
            _ => [y_q, &[x, z]].concat(),
        };
        [first, second]
    }

    /// G2c: `x Q` becomes `x z` and `x Q x z`.
    fn sides_of_loop(&self) -> [Boundary; 2] {
        let (x, z) = (self.spot(self.from), self.new_spot());
        let inside = match self.bug {
            LoopMeetsEndOutside => vec![z],
            _ => vec![x, z],
        };
        [inside, [self.round(self.from), vec![z]].concat()]
    }

    /// G2b, S2a: two regions, with the other boundaries and the genus shared out in every way.
    fn splits(&self, sides: &[Boundary; 2]) -> Vec<Vec<Region>> {
        let mut sides = sides.clone();
        if self.bug == SplitReversesBoundary {
            sides[1].reverse();
        }
        let mut splits = Vec::new();
        for shares in every_way(&self.others()) {
            if self.forgets_sharing(&shares) {
                continue;
            }
            for genera in self.genera() {
                let side = |side: usize| Region {
                    genus: genera[side],
                    boundaries: [&shares[side], &sides[side..=side]].concat(),
                };
                splits.push(vec![side(0), side(1)]);
            }
        }
        splits
    }

    fn forgets_sharing(&self, [first, second]: &[Vec<Boundary>; 2]) -> bool {
        let is_parted = |one: &Boundary| second.iter().any(|other| self.look_alike(one, other));
        match self.bug {
            OthersStayTogether => !first.is_empty() && !second.is_empty(),
            OthersGoToOneSide => !self.is_loop() && !first.is_empty(),
            EqualBoundariesStayTogether => first.iter().any(is_parted),
            LoopEnclosesNothing => self.is_loop() && !first.is_empty(),
            _ => false,
        }
    }

    /// S2a: the genera of the two sides.
    fn genera(&self) -> Vec<[Genus; 2]> {
        let g = self.region.genus;
        match self.bug {
            SplitDropsGenus => vec![[0, 0]],
            GenusOnBothSides => vec![[g, g]],
            GenusGoesToOneSide => vec![[0, g]],
            GenusStaysTogether => vec![[0, g], [g, 0]],
            _ => (0..=g).map(|h| [h, g - h]).collect(),
        }
    }

    /// S2b: one region of genus g − 1, with both new boundaries and all the others.
    fn handle_cut(&self, sides: &[Boundary; 2]) -> Option<Region> {
        let g = self.region.genus;
        let genus = match self.bug {
            NoHandleCut => return None,
            NoHandleCutByLoop if self.is_loop() => return None,
            HandleCutWithoutHandle if g == 0 => 0,
            _ if g == 0 => return None,
            HandleCutKeepsGenus => g,
            HandleCutTakesAllHandles => 0,
            _ => g - 1,
        };
        let boundaries = match self.bug {
            HandleCutDropsOthers => sides.to_vec(),
            HandleCutReversesBoundary => {
                [self.others(), vec![sides[0].clone(), reversed(&sides[1])]].concat()
            }
            _ => [self.others(), sides.to_vec()].concat(),
        };
        Some(Region { genus, boundaries })
    }
}
