//! Splits a draft into lands and writes each in a nearly canonical order.
//!
//! Regions are written breadth first from the one of highest rank, each boundary from its highest
//! colour. A tie is broken at will: the same land may then get two keys, which costs a little time
//! and is never wrong.

use super::colours::scramble;
use super::draft::{Boundary, Draft};
use super::hashing::{Key, mix};
use super::land::{
    self, CROSSCAP, Cell, END_BOUNDARY, END_CROWDED_REGION, END_REGION, FIRST_LETTER, Land, ONE,
    TWO,
};
use super::pricing::Traits;
use super::symmetry::{Swaps, Symmetries};
use crate::checker::GameName;
use smallvec::SmallVec;
use std::hint::select_unpredictable as select;
use std::ops::Range;

/// The untouched spots of one region of an ordered land.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub count: u16,
    pub source: u8,
    pub colour: u32,
    /// The moves that each of these spots adds to the land.
    pub moves_each: f32,
}

/// The result of [`Draft::order`], and its scratch space.
#[derive(Default)]
pub struct Ordered {
    cells: Vec<Cell>,
    crowds: Vec<Crowd>,
    lands: Vec<Written>,
    pub met_at: Vec<u16>,
    pub colours: Vec<u32>,
    queue: Vec<u16>,
    turns: Vec<Turn>,
    symmetries: Option<Box<Symmetries>>,
}

struct Written {
    cells: Range<usize>,
    crowds: Range<usize>,
    shape: Key,
    traits: Traits,
    swaps: Swaps,
}

/// One land of an ordered draft.
pub struct LandView<'a> {
    pub cells: &'a [Cell],
    pub crowds: &'a [Crowd],
    pub shape: Key,
    pub traits: &'a Traits,
    pub swaps: Swaps,
}

/// Where a boundary starts, and a hash of what is then met: forwards, and backwards.
#[derive(Clone, Copy)]
struct Turn {
    length: u16,
    start: [u16; 2],
    hash: [u32; 2],
}

/// How far the writing of a land has come.
#[derive(Default)]
struct Pen {
    at: usize,
    queued: usize,
    hash: u64,
    traits: Traits,
}

/// In place of a corner's twin: its letter has its final name.
const NAMED: u16 = u16::MAX;

impl LandView<'_> {
    pub fn untouched(&self) -> SmallVec<[u16; 8]> {
        let mut counts: SmallVec<_> = self.crowds.iter().map(|crowd| crowd.count).collect();
        self.swaps.sort(&mut counts);
        counts
    }

    pub fn key(&self) -> Key {
        land::key(self.shape, self.untouched().into_iter())
    }

    pub fn to_land(&self) -> Land {
        let untouched = self.untouched();
        let lives = self.traits.lives() + 3 * untouched.iter().sum::<u16>();
        Land {
            cells: SmallVec::from_slice(self.cells),
            untouched,
            shape: self.shape,
            lives,
            game: GameName::Sprouts,
        }
    }
}

impl Draft {
    /// The lands of the draft, once it is ordered.
    pub fn lands(&self) -> impl Iterator<Item = LandView<'_>> {
        let Ordered {
            cells,
            crowds,
            lands,
            ..
        } = &self.ordered;
        lands.iter().map(|land| LandView {
            cells: &cells[land.cells.clone()],
            crowds: &crowds[land.crowds.clone()],
            shape: land.shape,
            traits: &land.traits,
            swaps: land.swaps,
        })
    }

    pub fn order(&mut self) {
        self.write_lands(false);
        let Ordered {
            cells,
            crowds,
            lands,
            symmetries,
            ..
        } = &mut self.ordered;
        for land in lands.iter_mut().filter(|land| land.crowds.len() > 1) {
            let (cells, crowds) = (&cells[land.cells.clone()], &crowds[land.crowds.clone()]);
            land.swaps = symmetries
                .get_or_insert_default()
                .swaps(land.shape, cells, crowds);
        }
    }

    pub(super) fn write_lands(&mut self, by_counts: bool) {
        self.colour(by_counts);
        let Ordered {
            cells,
            crowds,
            lands,
            queue,
            ..
        } = &mut self.ordered;
        let most_cells = self.length + self.boundaries.len() + self.regions.len() + self.handles;
        if cells.len() <= most_cells {
            cells.resize(most_cells + 16, 0);
            queue.resize(most_cells + 16, 0);
        }
        crowds.clear();
        lands.clear();
        let (mut at, mut done) = (0, 0);
        while done < self.regions.len() {
            let (mut first, mut highest) = (0, 0);
            for (r, region) in self.regions.iter().enumerate() {
                let rank = region.rank
                    + u64::from(region.colour >> 8)
                    + (u64::from(region.untouched > 0) << 56);
                let rank = select(region.queued, 0, rank);
                (first, highest) = select(rank > highest, (r, rank), (first, highest));
            }
            (self.ordered.queue[done], self.regions[first].queued) = (first as u16, true);
            let (mut pen, crowds) = (
                Pen {
                    at,
                    queued: done + 1,
                    ..Pen::default()
                },
                self.ordered.crowds.len(),
            );
            while done < pen.queued {
                self.write_region(self.ordered.queue[done].into(), &mut pen);
                done += 1;
            }
            let (cells, crowds) = (at..pen.at, crowds..self.ordered.crowds.len());
            let (shape, traits, swaps) = (mix(pen.hash), pen.traits, Swaps::default());
            self.ordered.lands.push(Written {
                cells,
                crowds,
                shape,
                traits,
                swaps,
            });
            at = pen.at;
        }
    }

    #[inline(always)]
    fn write_region(&mut self, index: usize, pen: &mut Pen) {
        let region = self.regions[index];
        let boundaries = usize::from(region.start)..usize::from(region.end);
        if region.genus < 0 {
            self.turn_each_boundary(boundaries.clone());
        }
        self.ordered.turns.clear();
        let mut totals = [0_u32; 2];
        for boundary in boundaries.clone() {
            let turn = self.best_turn(self.boundaries[boundary]);
            totals = [0, 1].map(|way| totals[way].wrapping_add(turn.hash[way]));
            self.ordered.turns.push(turn);
        }
        let way = usize::from(totals[1] > totals[0]);
        if boundaries.len() > 1 {
            self.ordered
                .turns
                .sort_by_key(|turn| u64::from(!turn.length) << 32 | u64::from(turn.hash[way]));
        }
        let (ones_before, mut corners, mut pairs_within) = (pen.traits.ones, 0, 0);
        for place in 0..boundaries.len() {
            let Turn { length, start, .. } = self.ordered.turns[place];
            let (mut here, length) = (start[way], usize::from(length));
            for _ in 0..length {
                self.write_corner(here.into(), pen);
                here = self.corners[usize::from(here)].along[way];
            }
            self.write_cell(END_BOUNDARY, pen);
            corners += length;
            pairs_within += length * (length - 1) / 2;
        }
        let amount = region.genus.unsigned_abs();
        for _ in 0..amount {
            self.write_cell(select(region.genus < 0, CROSSCAP, END_BOUNDARY), pen);
        }
        let crowded = region.untouched > 0;
        let splits = pairs_within + usize::from(pen.traits.ones - ones_before);
        let moves_each = pen.traits.add_region(
            (boundaries.len(), amount),
            corners,
            pairs_within,
            splits,
            crowded,
        );
        self.write_cell(select(crowded, END_CROWDED_REGION, END_REGION), pen);
        let crowd = Crowd {
            count: region.untouched,
            source: region.source,
            colour: region.colour,
            moves_each,
        };
        let crowds = self.ordered.crowds.len() + usize::from(crowded);
        self.ordered.crowds.push(crowd);
        self.ordered.crowds.truncate(crowds);
    }

    /// Among crosscaps each boundary has a direction of its own. It takes that of the higher hash.
    #[cold]
    fn turn_each_boundary(&mut self, boundaries: Range<usize>) {
        for index in boundaries {
            let boundary = self.boundaries[index];
            let [forwards, backwards] = self.best_turn(boundary).hash;
            if backwards > forwards {
                let corners = &mut self.corners[boundary.start.into()..][..boundary.length.into()];
                corners.iter_mut().for_each(|corner| corner.along.reverse());
            }
        }
    }

    #[inline(always)]
    fn write_cell(&mut self, cell: Cell, pen: &mut Pen) {
        self.ordered.cells[pen.at] = cell;
        pen.at += 1;
        pen.hash =
            (pen.hash.rotate_left(29) ^ (u64::from(cell) + 1)).wrapping_mul(0x8bb8_4b93_962e_acc9);
    }

    /// Writes one spot. A letter is named when first met, and its other region joins the queue.
    #[inline(always)]
    fn write_corner(&mut self, here: usize, pen: &mut Pen) {
        let corner = self.corners[here];
        let alone = usize::from(corner.twin) == here;
        let unnamed = !alone & (corner.twin != NAMED);
        let name = FIRST_LETTER + pen.traits.letters;
        let cell = select(
            unnamed,
            name,
            select(alone, corner.cell.min(TWO), corner.cell),
        );
        // Without a twin to name, these writes fall on the corner itself, which is done with.
        let there = select(unnamed, usize::from(corner.twin), here);
        let twin = &mut self.corners[there];
        (twin.cell, twin.twin) = (name, NAMED);
        self.ordered.colours[there] = u32::MAX - u32::from(name);
        self.ordered.queue[pen.queued] = twin.region;
        pen.queued += usize::from(!std::mem::replace(
            &mut self.regions[usize::from(twin.region)].queued,
            true,
        ));
        pen.traits.letters += u16::from(unnamed);
        pen.traits.shared += u16::from(twin.region != corner.region);
        pen.traits.ones += u16::from(cell == ONE);
        pen.traits.twos += u16::from(cell == TWO);
        self.write_cell(cell, pen);
    }

    /// For each way round, the start from which the colours read highest.
    #[inline(always)]
    fn best_turn(&self, Boundary { start, length, .. }: Boundary) -> Turn {
        let colours = &self.ordered.colours;
        let mut best = [(0_u64, start); 2];
        let mut hash = [0_u32; 2];
        for here in start..start + length {
            let own = colours[usize::from(here)];
            for way in 0..2 {
                let next = colours[usize::from(self.corners[usize::from(here)].along[way])];
                let pair = u64::from(own) << 32 | u64::from(next);
                best[way] = select(pair > best[way].0, (pair, here), best[way]);
                hash[way] = hash[way].wrapping_add(scramble(own.rotate_left(9) ^ next));
            }
        }
        Turn {
            length,
            start: best.map(|(_, start)| start),
            hash,
        }
    }
}
