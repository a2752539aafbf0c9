//! A position under construction, simplified as its cells arrive. The buffers are reused, so
//! that making a move allocates nothing.
//!
//! This is the hottest code of the solver. What costs here is a branch that cannot be predicted,
//! so the work on a corner is done with selections instead.

use super::land::{Cell, FIRST_LETTER, ONE, TWO};
use super::ordering::Ordered;
use std::hint::select_unpredictable as select;

/// A meeting with a spot on a boundary.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Corner {
    pub cell: Cell,
    /// The other meeting with the same spot, or this corner itself if there is none.
    pub twin: u16,
    pub boundary: u16,
    pub region: u16,
    /// Its neighbours on the boundary: the one after it, and the one before.
    pub along: [u16; 2],
    /// A hash of the spot and its neighbours, which ignores names and order.
    pub view: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Boundary {
    pub start: u16,
    pub length: u16,
    pub region: u16,
    pub colour: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Region {
    /// Its boundaries.
    pub start: u16,
    pub end: u16,
    pub untouched: u16,
    /// Where the untouched spots came from; the caller's to define.
    pub source: u8,
    /// Its handles, or minus its crosscaps.
    pub genus: i8,
    pub queued: bool,
    pub colour: u32,
    pub rank: u64,
}

#[derive(Default)]
pub struct Draft {
    /// Only the first `length` are in use.
    pub(super) corners: Vec<Corner>,
    pub(super) length: usize,
    pub(super) boundaries: Vec<Boundary>,
    pub(super) regions: Vec<Region>,
    /// The handles and crosscaps of the regions, added up.
    pub(super) handles: usize,
    /// Whether a region keeps its genus only if it has more than one untouched spot.
    pub(super) count_matters: bool,
    /// The letters that the move has killed. 0 is none.
    pub dead: [Cell; 2],
    /// The last cell of the open boundary if it is a letter, and else 0.
    previous: Cell,
    boundary_start: usize,
    region_start: usize,
    region_first_corner: usize,
    pub(super) ordered: Ordered,
}

impl Draft {
    /// Begins a position of at most this many cells.
    pub fn clear(&mut self, cells: usize) {
        if self.corners.len() <= cells {
            self.corners.resize(cells + 16, Corner::default());
        }
        self.boundaries.clear();
        self.regions.clear();
        (self.length, self.handles, self.dead, self.previous) = (0, 0, [0; 2], 0);
        self.count_matters = false;
        (
            self.boundary_start,
            self.region_start,
            self.region_first_corner,
        ) = (0, 0, 0);
    }

    /// Adds spots to the open boundary, but none that is dead or is its own neighbour.
    #[inline(always)]
    pub fn extend(&mut self, cells: &[Cell]) {
        let (boundary, region) = (self.boundaries.len() as u16, self.regions.len() as u16);
        let (mut length, mut previous) = (self.length, self.previous);
        for &cell in cells {
            let here = length as u16;
            let along = [here + 1, here.wrapping_sub(1)];
            self.corners[length] = Corner {
                cell,
                twin: here,
                boundary,
                region,
                along,
                view: 0,
            };
            let kept = (cell != previous) & (cell != self.dead[0]) & (cell != self.dead[1]);
            previous = select(kept, select(cell >= FIRST_LETTER, cell, 0), previous);
            length += usize::from(kept);
        }
        (self.length, self.previous) = (length, previous);
    }

    /// Adds two stretches of spots to the open boundary, or else all of that backwards.
    #[inline(always)]
    pub fn walk(&mut self, [first, second]: [&[Cell]; 2], backwards: bool) {
        if backwards {
            self.extend_backwards(second);
            self.extend_backwards(first);
        } else {
            self.extend(first);
            self.extend(second);
        }
    }

    #[cold]
    fn extend_backwards(&mut self, cells: &[Cell]) {
        cells.iter().rev().for_each(|&cell| self.extend(&[cell]));
    }

    #[inline(always)]
    pub fn end_boundary(&mut self) {
        let first = self.boundary_start;
        if self.length > first {
            let closes = (self.length > first + 1) & (self.corners[first].cell == self.previous);
            self.length -= usize::from(closes);
            self.corners[first].along[1] = self.length as u16 - 1;
            self.corners[self.length - 1].along[0] = first as u16;
            let (length, region) = ((self.length - first) as u16, self.regions.len() as u16);
            self.boundaries.push(Boundary {
                start: first as u16,
                length,
                region,
                colour: 0,
            });
            (self.boundary_start, self.previous) = (self.length, 0);
        }
    }

    /// Closes the region, dropping it if no move is left in it and merging it if it is small.
    #[inline(always)]
    pub fn end_region(&mut self, untouched: u16, mut genus: i8, source: u8) {
        let corners = self.length - self.region_first_corner;
        if genus != 0 {
            let small = if untouched > 0 {
                untouched == 1 && corners == 0
            } else {
                corners <= 6 && self.spots().2 <= 3
            };
            genus = if small { 0 } else { genus };
            self.handles += usize::from(genus.unsigned_abs());
            self.count_matters |= untouched > 0 && corners == 0;
        }
        // Two or three corners of one boundary are as many spots, and stay as they are.
        let plain = (corners & !1 == 2) & (self.boundaries.len() == self.region_start + 1);
        if (untouched > 0) | (corners > 6) | plain || self.keep_small() {
            let (start, end) = (self.region_start as u16, self.boundaries.len() as u16);
            let colour = u32::from(untouched > 0) | u32::from(genus.cast_unsigned()) << 16;
            self.regions.push(Region {
                start,
                end,
                untouched,
                source,
                genus,
                colour,
                ..Region::default()
            });
            (self.region_start, self.region_first_corner) = (end.into(), self.length);
        }
    }

    /// The spots of the open region, which has at most six corners, with their count and their
    /// lives.
    #[inline(always)]
    fn spots(&self) -> ([Cell; 8], usize, usize) {
        let (mut spots, mut count, mut lives) = ([0; 8], 0, 0);
        for &Corner { cell, .. } in &self.corners[self.region_first_corner..self.length] {
            let seen = (cell == spots[0]) | (cell == spots[1]) | (cell == spots[2]);
            let new = (cell <= TWO) | !seen;
            spots[count % 8] = select(new, cell, 0);
            count += usize::from(new);
            lives += usize::from(new) + usize::from(cell == ONE);
        }
        (spots, count, lives)
    }

    /// Simplifies the open region, which has at most six corners, and says whether it stays.
    fn keep_small(&mut self) -> bool {
        let (spots, count, lives) = self.spots();
        if lives <= 3 {
            (self.length, self.boundary_start) =
                (self.region_first_corner, self.region_first_corner);
            self.boundaries.truncate(self.region_start);
            if lives >= 2 {
                self.extend(&spots[..count]);
                self.end_boundary();
            }
        }
        lives >= 2
    }
}
