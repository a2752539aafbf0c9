//! Splits a draft into lands and writes each in a nearly canonical order.
//!
//! Every corner gets a colour that does not depend on names or order. Then regions are written
//! breadth first from the largest, each boundary from its highest colour. A tie is broken at
//! will: the same land may then get two keys, which costs a little time and is never wrong.

use super::draft::Draft;
use super::estimate::Traits;
use super::hashing::{Key, mix};
use super::land::{
    self, Cell, END_BOUNDARY, END_CROWDED_REGION, END_REGION, FIRST_LETTER, Land, ONE, TWO,
};
use std::ops::Range;

/// The untouched spots of one region of an ordered land.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub count: u16,
    pub source: u8,
    /// The moves that each of these spots adds to the land.
    pub moves_each: f32,
}

/// The result of [`Draft::order`], and its scratch space.
#[derive(Default)]
pub struct Ordered {
    cells: Vec<Cell>,
    crowds: Vec<Crowd>,
    lands: Vec<(Range<usize>, Range<usize>, Key, Traits)>,
    /// Whether counts of untouched spots broke a tie, so that other counts may give other cells.
    by_counts: bool,
    first_corner: Vec<u16>,
    colours: Vec<u32>,
    queue: Vec<u16>,
    turns: Vec<Turn>,
}

/// One land of an ordered draft.
pub struct LandView<'a> {
    cells: &'a [Cell],
    pub crowds: &'a [Crowd],
    pub shape: Key,
    pub traits: &'a Traits,
}

/// Where a boundary starts, and a hash of what is then met: forwards, and backwards.
#[derive(Clone, Copy)]
struct Turn {
    boundary: usize,
    start: [usize; 2],
    hash: [u32; 2],
}

const UNSEEN: u16 = u16::MAX;

impl LandView<'_> {
    pub fn key(&self) -> Key {
        land::key(self.shape, self.crowds.iter().map(|crowd| crowd.count))
    }

    pub fn to_land(&self) -> Land {
        let untouched: smallvec::SmallVec<_> = self.crowds.iter().map(|crowd| crowd.count).collect();
        let lives = self.traits.lives() + 3 * untouched.iter().sum::<u16>();
        Land { cells: smallvec::SmallVec::from_slice(self.cells), untouched, shape: self.shape, lives }
    }
}

#[inline]
fn scramble(value: u32) -> u32 {
    let product = u64::from(value ^ 0x6a09_e667) * 0x9e37_79b1;
    (product ^ product >> 29) as u32
}

impl Draft {
    /// The lands of the draft, once it is ordered.
    pub fn lands(&self) -> impl Iterator<Item = LandView<'_>> {
        let Ordered { cells, crowds, lands, .. } = &self.ordered;
        lands.iter().map(|(own_cells, own_crowds, shape, traits)| LandView {
            cells: &cells[own_cells.clone()],
            crowds: &crowds[own_crowds.clone()],
            shape: *shape,
            traits,
        })
    }

    pub fn ordered_by_counts(&self) -> bool {
        self.ordered.by_counts
    }

    pub fn order(&mut self) {
        self.ordered.cells.clear();
        self.ordered.crowds.clear();
        self.ordered.lands.clear();
        self.link_twins();
        self.colour_regions();
        self.colour_corners();
        loop {
            let waiting = self.regions.iter().enumerate().filter(|(_, region)| !region.queued);
            match waiting.max_by_key(|(_, region)| region.rank) {
                Some((first, _)) => self.write_land(first),
                None => return,
            }
        }
    }

    /// Pairs the two corners of each letter, and gives every corner its kind.
    fn link_twins(&mut self) {
        let first_corner = &mut self.ordered.first_corner;
        for here in 0..self.corners.len() {
            let corner = self.corners[here];
            self.corners[here].kind = if corner.cell == ONE { 0x1b87_3593 } else { 0x0cc9_e2d5 };
            if corner.cell < FIRST_LETTER {
                continue;
            }
            let letter = usize::from(corner.cell);
            if letter >= first_corner.len() {
                first_corner.resize(letter + 16, UNSEEN);
            }
            // An entry may be left from an earlier draft: it counts only if the cell is there.
            let there = usize::from(std::mem::replace(&mut first_corner[letter], here as u16));
            if there < here && self.corners[there].cell == corner.cell {
                let mut kind = 0x2545_f491;
                if self.corners[there].boundary == corner.boundary {
                    let boundary = self.boundaries[usize::from(corner.boundary)];
                    let apart = (here - there).min(boundary.end - boundary.start - (here - there));
                    kind = scramble(apart as u32);
                }
                (self.corners[here].twin, self.corners[here].kind) = (there as u16, kind);
                (self.corners[there].twin, self.corners[there].kind) = (here as u16, kind);
            }
        }
    }

    fn colour_regions(&mut self) {
        let mut crowded = 0;
        for region in &mut self.regions {
            let mut colour = u32::from(region.untouched > 0);
            crowded += colour;
            for boundary in &mut self.boundaries[region.start..region.end] {
                let corners = &mut self.corners[boundary.start..boundary.end];
                let (first, last) = (corners[0].kind, corners.len() - 1);
                let (mut before, mut sum) = (corners[last].kind, 0_u32);
                for i in 0..=last {
                    let after = if i < last { corners[i + 1].kind } else { first };
                    let own = corners[i].kind;
                    corners[i].view = scramble(own.rotate_left(7) ^ before.wrapping_add(after));
                    sum = sum.wrapping_add(corners[i].view);
                    before = own;
                }
                boundary.colour = scramble(sum);
                colour = colour.wrapping_add(boundary.colour);
            }
            region.colour = scramble(colour);
        }
        self.ordered.by_counts = crowded > 1 && self.crowded_regions_tie();
        if self.ordered.by_counts {
            for region in &mut self.regions {
                region.colour = region.colour.wrapping_add(region.untouched.into());
            }
        }
    }

    /// Whether two regions of one land might differ only in their counts of untouched spots.
    fn crowded_regions_tie(&self) -> bool {
        let crowded = || self.regions.iter().enumerate().filter(|(_, region)| region.untouched > 0);
        let linked = |r: usize| {
            let mut own = self.corners.iter().filter(|corner| usize::from(corner.region) == r);
            own.any(|corner| self.corners[usize::from(corner.twin)].region != corner.region)
        };
        crowded().any(|(r, region)| {
            crowded().any(|(q, other)| q < r && other.colour == region.colour) && linked(r)
        })
    }

    /// Adds to each corner what is seen at its twin, and ranks the regions.
    fn colour_corners(&mut self) {
        self.ordered.colours.clear();
        for corner in &self.corners {
            let twin = &self.corners[usize::from(corner.twin)];
            let beyond = self.boundaries[usize::from(twin.boundary)].colour.rotate_left(11)
                ^ self.regions[usize::from(twin.region)].colour;
            let colour = scramble(corner.view.rotate_left(16) ^ twin.view.wrapping_add(beyond));
            self.ordered.colours.push(colour);
            let rank = &mut self.regions[usize::from(corner.region)].rank;
            *rank += (1 << 40) + u64::from(colour >> 8);
        }
        for region in &mut self.regions {
            region.rank += u64::from(region.untouched > 0) << 56 | u64::from(region.colour >> 8);
        }
    }

    fn write_land(&mut self, first: usize) {
        let (cells, crowds) = (self.ordered.cells.len(), self.ordered.crowds.len());
        let mut traits = Traits::default();
        self.ordered.queue.clear();
        self.ordered.queue.push(first as u16);
        self.regions[first].queued = true;
        let mut done = 0;
        while let Some(&region) = self.ordered.queue.get(done) {
            self.write_region(region.into(), &mut traits);
            done += 1;
        }
        let Ordered { cells: all_cells, crowds: all_crowds, lands, .. } = &mut self.ordered;
        let shape = all_cells[cells..].chunks(4).fold(0, |hash, four| {
            mix(hash ^ four.iter().fold(0, |word, &cell| word << 16 | (u64::from(cell) + 1)))
        });
        lands.push((cells..all_cells.len(), crowds..all_crowds.len(), mix(shape), traits));
    }

    fn write_region(&mut self, index: usize, traits: &mut Traits) {
        let region = self.regions[index];
        let Ordered { turns, colours, .. } = &mut self.ordered;
        turns.clear();
        let mut totals = [0_u32; 2];
        for boundary in region.start..region.end {
            let span = self.boundaries[boundary];
            let turn = best_turn(boundary, &colours[span.start..span.end]);
            totals = [0, 1].map(|way| totals[way].wrapping_add(turn.hash[way]));
            turns.push(turn);
        }
        let way = usize::from(totals[1] > totals[0]);
        if turns.len() > 1 {
            let length = |turn: &Turn| {
                let boundary = &self.boundaries[turn.boundary];
                boundary.end - boundary.start
            };
            turns.sort_by_key(|turn| (usize::MAX - length(turn), turn.hash[way]));
        }
        let (ones_before, mut corners, mut pairs_within) = (traits.ones, 0, 0);
        for place in 0..self.ordered.turns.len() {
            let turn = self.ordered.turns[place];
            let span = self.boundaries[turn.boundary];
            let length = span.end - span.start;
            let (mut at, step) = (turn.start[way], if way == 0 { 1 } else { length - 1 });
            for _ in 0..length {
                self.write_corner(span.start + at, traits);
                at += step;
                at -= if at >= length { length } else { 0 };
            }
            self.ordered.cells.push(END_BOUNDARY);
            corners += length;
            pairs_within += length * (length - 1) / 2;
        }
        let crowded = region.untouched > 0;
        let splits = pairs_within + usize::from(traits.ones - ones_before);
        let boundaries = region.end - region.start;
        let moves_each = traits.add_region(boundaries, corners, pairs_within, splits, crowded);
        self.ordered.cells.push(if crowded { END_CROWDED_REGION } else { END_REGION });
        if crowded {
            let (count, source) = (region.untouched, region.source);
            self.ordered.crowds.push(Crowd { count, source, moves_each });
        }
    }

    /// Writes one spot. A letter is named when first met, and its other region joins the queue.
    #[inline]
    fn write_corner(&mut self, here: usize, traits: &mut Traits) {
        let corner = self.corners[here];
        let there = usize::from(corner.twin);
        let cell = if there == here {
            traits.ones += u16::from(corner.cell == ONE);
            traits.twos += u16::from(corner.cell != ONE);
            corner.cell.min(TWO)
        } else if corner.twin == UNSEEN {
            corner.cell
        } else {
            let name = FIRST_LETTER + traits.letters;
            traits.letters += 1;
            let twin = &mut self.corners[there];
            traits.shared += u16::from(twin.region != corner.region);
            (twin.cell, twin.twin) = (name, UNSEEN);
            self.ordered.colours[there] = u32::MAX - u32::from(name);
            if !std::mem::replace(&mut self.regions[usize::from(twin.region)].queued, true) {
                self.ordered.queue.push(twin.region);
            }
            name
        };
        self.ordered.cells.push(cell);
    }
}

/// For each way round, the start from which the colours read highest.
#[inline]
fn best_turn(boundary: usize, colours: &[u32]) -> Turn {
    let add = |hash: u32, &colour: &u32| scramble(hash ^ colour);
    let (start, hash) = match *colours {
        [only] => ([0; 2], [only; 2]),
        [a, b] => ([usize::from(b > a); 2], [scramble(a.max(b)) ^ a.min(b); 2]),
        _ => {
            let forwards = |at: usize| colours[at..].iter().chain(&colours[..at]);
            let backwards = |at: usize| forwards(at + 1).rev();
            let mut best = [0; 2];
            for at in 1..colours.len() {
                if colours[at] > colours[best[0]] {
                    best = [at; 2];
                } else if colours[at] == colours[best[0]] {
                    best[0] = if forwards(at).gt(forwards(best[0])) { at } else { best[0] };
                    best[1] = if backwards(at).gt(backwards(best[1])) { at } else { best[1] };
                }
            }
            (best, [forwards(best[0]).fold(0, add), backwards(best[1]).fold(0, add)])
        }
    };
    Turn { boundary, start, hash }
}
