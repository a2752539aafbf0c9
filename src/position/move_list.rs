//! Which moves a land has, and which to try first.

use super::game::{CUT, HANDLE, Move};
use super::land::{Cell, END_BOUNDARY, FIRST_LETTER, ONE, TWO};
use super::moves::{LOOP, Layout, RegionLayout, UNTOUCHED};
use super::one_sided::{self, REVERSED_JOIN, is_reversible};
use super::turns::{Meetings, Turns};
use std::ops::Range;

/// The regions that a move leaves in place of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    One,
    Two,
    /// Two that can trade their untouched spots without changing the result.
    Alike,
}

impl Layout {
    /// The number of moves as rule L1 of the spec counts them.
    pub fn count_moves(&self, cells: &[Cell]) -> u64 {
        let of_region = |region| self.count_moves_in(region, cells);
        let total: u128 = self.regions.iter().map(of_region).sum();
        total.try_into().unwrap_or(u64::MAX)
    }

    fn count_moves_in(&self, region: &RegionLayout, cells: &[Cell]) -> u128 {
        // A higher power is past the limit anyway, and could overflow.
        let two_to = |power: usize| 1_u128 << power.min(24);
        let boundaries = self.boundaries_of(region);
        let amount = u128::from(region.genus.unsigned_abs());
        // The ways of a join, of a split with given sides, and of a line that splits nothing.
        let (joins, splits, cuts) = if region.genus < 0 {
            let directions = two_to(boundaries.iter().filter(|b| is_reversible(b)).count());
            (2, directions * 2 * amount, directions * 3)
        } else {
            (1, amount + 1, amount.min(1))
        };
        let (untouched, sets) = (u128::from(region.untouched), two_to(boundaries.len()));
        let ways_within = sets / 2 * (untouched + 1) * splits + cuts;

        let (mut between, mut within) = (usize::from(untouched > 1), 0);
        let mut earlier = usize::from(untouched > 0);
        for boundary in boundaries {
            let length = boundary.len();
            let loops = cells[boundary.clone()].iter().filter(|&&cell| cell == ONE);
            between += earlier * length;
            within += length * (length - 1) / 2 + loops.count();
            earlier += length;
        }
        let at_untouched = untouched * sets * splits + untouched.min(1) * cuts;
        between as u128 * joins + within as u128 * ways_within + at_untouched
    }

    /// Visits the moves of the land, but for most of those that are symmetric to another. How the
    /// untouched spots are shared out is left to the caller.
    pub fn each_move(&self, cells: &[Cell], mut visit: impl FnMut(Move, Sides)) {
        let meetings = Meetings::new(self, cells);
        for region in 0..self.regions.len() {
            self.each_move_in(
                cells,
                region,
                &Turns::new(self, cells, &meetings, region),
                &mut visit,
            );
        }
    }

    fn each_move_in(
        &self,
        cells: &[Cell],
        region: usize,
        turns: &Turns,
        visit: &mut impl FnMut(Move, Sides),
    ) {
        let layout = &self.regions[region];
        let boundaries = self.boundaries_of(layout);
        let repeats =
            |b: usize| b > 0 && cells[boundaries[b].clone()] == cells[boundaries[b - 1].clone()];
        let step = |x: usize, y: usize, set| Move {
            region: region as u16,
            ends: [x as u16, y as u16],
            untouched: 0,
            set,
        };
        let untouched = usize::from(UNTOUCHED);
        // A region with more boundaries than bits has no line within one, or is past the limit.
        let repeated = (0..boundaries.len().min(32))
            .filter(|&b| repeats(b))
            .fold(0, |bits, b| bits | 1 << b);
        let others = |own: usize| {
            let others = ((1_u32 << boundaries.len()) - 1) & !(1 << own);
            Others {
                all: others,
                tied: repeated & !(2 << own),
                genus: layout.genus,
                boundaries,
                turns,
            }
        };
        for (b, boundary) in boundaries.iter().enumerate().filter(|&(b, _)| !repeats(b)) {
            for x in turns.first_cells(b) {
                for y in x..boundary.end {
                    let legal = if x == y {
                        cells[x] == ONE
                    } else {
                        !same_spot(cells, x, y)
                    };
                    if legal && let Some(alike) = turns.line_within(b, x, y) {
                        others(b).share_out(step(x, y, 0), alike, visit);
                    }
                }
                let order = turns.against_image(b, x);
                for later in (b + 1..boundaries.len()).filter(|&c| c == b + 1 || !repeats(c)) {
                    let is_first = |y| order.then_with(|| turns.against_image(later, y)).is_le();
                    let ends = turns
                        .first_cells(later)
                        .filter(|&y| !same_spot(cells, x, y) && is_first(y));
                    // To reverse the one boundary gives the same as to reverse the other.
                    let may_reverse = layout.genus < 0
                        && is_reversible(boundary)
                        && is_reversible(&boundaries[later]);
                    for y in ends {
                        visit(step(x, y, 0), Sides::One);
                        if may_reverse {
                            visit(step(x, y, REVERSED_JOIN), Sides::One);
                        }
                    }
                }
                if layout.untouched > 0 && order.is_le() {
                    visit(step(x, untouched, 0), Sides::One);
                }
            }
        }
        if layout.untouched > 0 {
            visit(step(untouched, untouched, 0), Sides::One);
            others(boundaries.len()).share_out(step(untouched, untouched, LOOP), true, visit);
        }
    }

    /// A move that uses up spots shared with another region tends to cut the land in two, and wins
    /// some fifty times as often as one between spots with lives to spare. Lower is likelier.
    pub fn rank(cells: &[Cell], step: Move) -> u8 {
        let of_end = |end: usize| match cells.get(end) {
            Some(&TWO) => 0,
            Some(&letter @ FIRST_LETTER..) => {
                let after = cells[end + 1..]
                    .iter()
                    .take_while(|&&cell| cell > END_BOUNDARY);
                let before = cells[..end]
                    .iter()
                    .rev()
                    .take_while(|&&cell| cell > END_BOUNDARY);
                2 * u8::from(after.chain(before).any(|&cell| cell == letter))
            }
            _ => 3,
        };
        of_end(step.ends[0].into()) + of_end(step.ends[1].into())
    }
}

/// What else lies in a region that a line splits.
struct Others<'a> {
    /// A bit for each boundary.
    all: u32,
    /// Those that are equal to the one before.
    tied: u32,
    genus: i8,
    /// All those of the region.
    boundaries: &'a [Range<usize>],
    turns: &'a Turns,
}

impl Others<'_> {
    /// Visits the ways to draw a line, whose two sides may be `alike`.
    #[inline]
    fn share_out(&self, line: Move, alike: bool, visit: &mut impl FnMut(Move, Sides)) {
        let sides = if alike && self.all == 0 {
            Sides::Alike
        } else {
            Sides::Two
        };
        let Ok(genus) = u32::try_from(self.genus) else {
            return self.share_out_among_crosscaps(line, alike, sides, visit);
        };
        let with = |set: u32| Move {
            set: line.set | set,
            ..line
        };
        for set in self.first_sides(alike) {
            for handles in 0..genus + 1 {
                visit(with(set | (handles * HANDLE)), sides);
            }
        }
        if genus > 0 {
            visit(with(CUT), Sides::One);
        }
    }

    #[cold]
    fn share_out_among_crosscaps(
        &self,
        step: Move,
        alike: bool,
        sides: Sides,
        visit: &mut dyn FnMut(Move, Sides),
    ) {
        let line = one_sided::Line {
            step,
            genus: self.genus,
            boundaries: self.boundaries,
            others: self.all,
            symmetric: self.turns.symmetric(),
        };
        for set in self.first_sides(alike) {
            line.each_split(set, sides, visit);
        }
        line.each_whole(visit);
    }

    /// The sets of boundaries that may go to the first side. Of equal boundaries, it takes only the
    /// first few. Of two sides that are `alike`, it takes the smaller half, or that with the first
    /// boundary.
    #[inline]
    fn first_sides(&self, alike: bool) -> impl Iterator<Item = u32> {
        let (all, tied) = (self.all, self.tied);
        let size = |set: u32| (set.count_ones(), set.trailing_zeros());
        let fits = move |&set: &u32| set & !all == 0 && set & tied & !(set << 1) == 0;
        (0..all + 1)
            .filter(fits)
            .filter(move |&set| !alike || size(set) <= size(all ^ set))
    }
}

fn same_spot(cells: &[Cell], x: usize, y: usize) -> bool {
    cells[x] == cells[y] && cells[x] >= FIRST_LETTER
}
