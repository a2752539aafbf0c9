//! The ways in which the boundaries of a region can be turned or mirrored onto themselves. Moves
//! that these carry into each other have one result, so only the first needs to be made.
//!
//! Every symmetry found here is exact. Some are missed, which only costs time.

use super::land::{Cell, FIRST_LETTER};
use super::moves::Layout;
use smallvec::SmallVec;
use std::ops::Range;

/// The symmetries of one boundary. Corners are counted from its start.
#[derive(Clone, Copy)]
struct Ring {
    start: usize,
    length: usize,
    /// The least turn that changes nothing.
    period: usize,
    /// A mirror takes corner `i` to `axis - i`.
    axis: Option<usize>,
}

/// What a symmetry must keep of a corner.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Cell(Cell),
    /// A letter that is met again this many corners later on the same boundary.
    Again(u16),
    /// Any letter of the boundary with this index, whose corners can be put in every order.
    Loose(u16),
}

pub struct Turns {
    rings: SmallVec<[Ring; 8]>,
    /// A region is mirrored whole, so each of its boundaries needs an axis.
    mirrors: bool,
}

/// For each letter, the index and the boundary of both its cells, combined by exclusive or.
pub struct Meetings(SmallVec<[(u16, u16); 32]>);

impl Meetings {
    pub fn new(layout: &Layout, cells: &[Cell]) -> Meetings {
        let mut both = SmallVec::from_elem((0, 0), layout.fresh.into());
        for (b, boundary) in layout.boundaries.iter().enumerate() {
            for at in boundary.clone() {
                let (cell, boundary) = &mut both[usize::from(cells[at])];
                (*cell, *boundary) = (*cell ^ at as u16, *boundary ^ b as u16);
            }
        }
        Meetings(both)
    }

    fn mark(
        &self,
        layout: &Layout,
        cells: &[Cell],
        own: (&Range<usize>, usize),
        at: usize,
    ) -> Mark {
        let ((region, b), cell) = (own, cells[at]);
        if cell < FIRST_LETTER {
            return Mark::Cell(cell);
        }
        let (ats, boundaries) = self.0[usize::from(cell)];
        let (there, other) = (usize::from(ats) ^ at, usize::from(boundaries) ^ b);
        let length = layout.boundaries[other].len();
        // Three corners take any order if their region may be mirrored without changing the rest of
        // it.
        let rest_is_short = || {
            let beyond = layout
                .regions
                .iter()
                .find(|region| region.boundaries.contains(&other));
            beyond.is_some_and(|beyond| {
                beyond
                    .boundaries
                    .clone()
                    .all(|c| c == other || layout.boundaries[c].len() < 3)
            })
        };
        if other == b {
            Mark::Again(if there > at {
                there - at
            } else {
                there + length - at
            } as u16)
        } else if !region.contains(&other) && (length == 2 || length == 3 && rest_is_short()) {
            Mark::Loose(other as u16)
        } else {
            Mark::Cell(cell)
        }
    }
}

impl Ring {
    fn new(start: usize, marks: &[Mark]) -> Ring {
        let length = marks.len();
        let turns = |&by: &usize| marks[by..] == marks[..length - by] && length.is_multiple_of(by);
        let period = (1..=length / 2).find(turns).unwrap_or(length);
        let mirrored = |mark: &Mark| {
            if let Mark::Again(later) = mark {
                Mark::Again(length as u16 - later)
            } else {
                *mark
            }
        };
        let mirrors = |&axis: &usize| {
            let backwards = marks[..=axis]
                .iter()
                .rev()
                .chain(marks[axis + 1..].iter().rev());
            marks
                .iter()
                .zip(backwards)
                .all(|(mark, image)| *mark == mirrored(image))
        };
        Ring {
            start,
            length,
            period,
            axis: (0..period).find(mirrors),
        }
    }

    /// A corner that is less than one lap too far.
    #[inline]
    fn wrapped(&self, corner: usize) -> usize {
        if corner >= self.length {
            corner - self.length
        } else {
            corner
        }
    }

    #[inline]
    fn image(&self, corner: usize) -> usize {
        self.axis
            .map_or(corner, |axis| self.wrapped(axis + self.length - corner))
    }

    /// The first corner that a turn takes the mirror image of this one to.
    #[inline]
    fn first_image(&self, corner: usize) -> usize {
        if self.period == self.length {
            self.image(corner)
        } else {
            self.image(corner) % self.period
        }
    }
}

impl Turns {
    pub fn new(layout: &Layout, cells: &[Cell], meetings: &Meetings, region: usize) -> Turns {
        let region = &layout.regions[region].boundaries;
        let ring = |b: usize| {
            let boundary = layout.boundaries[b].clone();
            let marks = boundary
                .clone()
                .map(|at| meetings.mark(layout, cells, (region, b), at));
            Ring::new(boundary.start, &marks.collect::<SmallVec<[Mark; 16]>>())
        };
        let rings: SmallVec<_> = region.clone().map(ring).collect();
        Turns {
            mirrors: rings.iter().all(|ring: &Ring| ring.axis.is_some()),
            rings,
        }
    }

    /// The cells of the region's boundary `b` that no turn takes to an earlier one.
    #[inline]
    pub fn first_cells(&self, b: usize) -> Range<usize> {
        self.rings[b].start..self.rings[b].start + self.rings[b].period
    }

    /// A bit for each boundary that is the same when it alone is reversed.
    pub fn symmetric(&self) -> u32 {
        let rings = self.rings.iter().zip(0..u32::BITS);
        rings
            .map(|(ring, b)| u32::from(ring.axis.is_some()) << b)
            .sum()
    }

    /// How one of the first cells of boundary `b` compares with its mirror image.
    #[inline]
    pub fn against_image(&self, b: usize, cell: usize) -> std::cmp::Ordering {
        let corner = cell - self.rings[b].start;
        corner.cmp(&if self.mirrors {
            self.rings[b].first_image(corner)
        } else {
            corner
        })
    }

    /// For the line between the cells `x <= y` of boundary `b`: `None` if an earlier line is like
    /// it, and else whether its two sides are alike.
    #[inline]
    pub fn line_within(&self, b: usize, x: usize, y: usize) -> Option<bool> {
        let ring = &self.rings[b];
        let (x, y) = (x - ring.start, y - ring.start);
        // With only its ends on the boundary, the sides differ at most in the order of two spots
        // that were `1`.
        let mut alike = ring.length == 1 || ring.length == 2 && x < y;
        for turn in (0..ring.length).step_by(ring.period) {
            for mirrored in [false, true]
                .into_iter()
                .take(1 + usize::from(self.mirrors))
            {
                let [p, q] = [x, y]
                    .map(|end| ring.wrapped(turn + if mirrored { ring.image(end) } else { end }));
                if (p.min(q), p.max(q)) < (x, y) {
                    return None;
                }
                alike |= x < y && (p, q) == if mirrored { (x, y) } else { (y, x) };
            }
        }
        Some(alike)
    }
}
