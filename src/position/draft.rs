//! A position under construction, simplified as its cells arrive. The buffers are reused, so
//! that making a move allocates nothing.

use super::land::{Cell, FIRST_LETTER, ONE};
use super::ordering::Ordered;

/// A meeting with a spot on a boundary.
#[derive(Clone, Copy, Default)]
pub struct Corner {
    pub cell: Cell,
    /// The other meeting with the same spot, or this corner itself if there is none.
    pub twin: u16,
    pub boundary: u16,
    pub region: u16,
    /// What the spot is, and what it is with its neighbours: hashes that ignore names and order.
    pub kind: u32,
    pub view: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Boundary {
    pub start: usize,
    pub end: usize,
    pub colour: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Region {
    /// Its boundaries.
    pub start: usize,
    pub end: usize,
    pub untouched: u16,
    /// Where the untouched spots came from; the caller's to define.
    pub source: u8,
    pub colour: u32,
    pub rank: u64,
    pub queued: bool,
}

#[derive(Default)]
pub struct Draft {
    pub(super) corners: Vec<Corner>,
    pub(super) boundaries: Vec<Boundary>,
    pub(super) regions: Vec<Region>,
    /// The letters that the move has killed. 0 is none.
    pub dead: [Cell; 2],
    boundary_start: usize,
    region_start: usize,
    pub(super) ordered: Ordered,
}

impl Draft {
    pub fn clear(&mut self) {
        self.corners.clear();
        self.boundaries.clear();
        self.regions.clear();
        (self.dead, self.boundary_start, self.region_start) = ([0; 2], 0, 0);
    }

    /// Adds a spot to the open boundary, unless it is dead or is its own neighbour.
    #[inline]
    pub fn push(&mut self, cell: Cell) {
        let open = &self.corners[self.boundary_start..];
        let repeated = cell >= FIRST_LETTER && open.last().is_some_and(|last| last.cell == cell);
        if !(repeated | (cell == self.dead[0]) | (cell == self.dead[1])) {
            self.corners.push(Corner {
                cell,
                twin: self.corners.len() as u16,
                boundary: self.boundaries.len() as u16,
                region: self.regions.len() as u16,
                ..Corner::default()
            });
        }
    }

    #[inline]
    pub fn extend(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.push(cell));
    }

    #[inline]
    pub fn end_boundary(&mut self) {
        match self.corners[self.boundary_start..] {
            [] => return,
            [first, .., last] if first.cell == last.cell && last.cell >= FIRST_LETTER => {
                self.corners.pop();
            }
            _ => {}
        }
        let end = self.corners.len();
        self.boundaries.push(Boundary { start: self.boundary_start, end, colour: 0 });
        self.boundary_start = end;
    }

    /// Closes the region, dropping it if no move is left in it and merging it if it is small.
    #[inline]
    pub fn end_region(&mut self, untouched: u16, source: u8) {
        let first = self.boundaries.get(self.region_start).map_or(self.corners.len(), |b| b.start);
        if untouched == 0 && self.corners.len() - first <= 6 && !self.keep_small(first) {
            return;
        }
        let (start, end) = (self.region_start, self.boundaries.len());
        self.regions.push(Region { start, end, untouched, source, ..Region::default() });
        self.region_start = end;
    }

    /// Simplifies the open region, which has few corners, and says whether it stays.
    fn keep_small(&mut self, first: usize) -> bool {
        let (mut spots, mut count, mut lives) = ([0; 6], 0, 0);
        for corner in &self.corners[first..] {
            if corner.cell < FIRST_LETTER || !spots.contains(&corner.cell) {
                spots[count] = corner.cell;
                count += 1;
                lives += 1 + usize::from(corner.cell == ONE);
            }
        }
        let merged = count == self.corners.len() - first
            && self.boundaries.len() == self.region_start + 1;
        if lives < 2 || lives <= 3 && !merged {
            self.corners.truncate(first);
            self.boundaries.truncate(self.region_start);
            self.boundary_start = first;
            if lives >= 2 {
                self.extend(&spots[..count]);
                self.end_boundary();
            }
        }
        lives >= 2
    }
}
