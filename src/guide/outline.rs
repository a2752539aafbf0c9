//! The regions of a land and the borders between them, each with a *colour*: a hash of what it
//! looks like, which ignores the names of letters, their order and the counts of untouched spots.

use crate::position::colours::scramble;
use crate::position::land::{Cell, END_BOUNDARY, END_CROWDED_REGION, FIRST_LETTER, Land, ONE, TWO};
use std::hint::select_unpredictable as select;

#[derive(Clone, Copy, Default)]
pub struct Region {
    pub colour: u32,
    pub untouched: u16,
    /// Its spots: those with two lives, those with one that lie in it alone, and the others.
    pub ones: u16,
    pub alone: u16,
    pub shared: u16,
    /// Where its boundaries and its borders start and end.
    boundaries: [u16; 2],
    borders: [u16; 2],
}

/// All the spots that a region shares with one other.
#[derive(Clone, Copy, Default)]
pub struct Border {
    pub beyond: u16,
    pub colour: u32,
}

/// Where a letter is met, each number combined for its two corners by exclusive or.
#[derive(Clone, Copy, Default)]
struct Meeting {
    at: u16,
    region: u16,
}

/// Its buffers are reused from land to land.
#[derive(Clone, Default)]
pub struct Outline {
    pub regions: Vec<Region>,
    /// The colour of each boundary.
    boundaries: Vec<u32>,
    borders: Vec<Border>,
    meetings: Vec<Meeting>,
    /// The kind of each corner of one boundary, after that of its last and before that of its first.
    kinds: Vec<u32>,
}

const KIND_OF_ONE: u32 = 0x1b87_3593;
const KIND_OF_TWO: u32 = 0x68e3_1da4;
const KIND_OF_SHARED: u32 = 0x2545_f491;
/// Times how far apart its corners are.
const KIND_OF_LETTER: u32 = 0x85eb_ca6b;

impl Outline {
    pub fn boundaries_of(&self, region: &Region) -> &[u32] {
        let [start, end] = region.boundaries.map(usize::from);
        &self.boundaries[start..end]
    }

    pub fn borders_of(&self, region: &Region) -> &[Border] {
        let [start, end] = region.borders.map(usize::from);
        &self.borders[start..end]
    }

    #[inline(always)]
    pub fn read(&mut self, land: &Land) {
        let cells = &land.cells[..];
        self.regions.clear();
        self.boundaries.clear();
        self.borders.clear();
        self.find_meetings(cells);

        let mut counts = land.untouched.iter().copied();
        let (mut region, mut start) = (Region::default(), 0);
        while start < cells.len() {
            let spots = cells[start..].iter().take_while(|&&cell| cell >= ONE);
            let end = start + spots.count();
            // What runs up to the end of a region is its crosscaps, which are not seen.
            if end > start && cells[end] == END_BOUNDARY {
                self.add_boundary(&cells[start..end], start, &mut region);
            } else if cells[end] < END_BOUNDARY {
                if cells[end] == END_CROWDED_REGION {
                    region.untouched = counts.next().unwrap_or(0);
                }
                region = self.end_region(region);
            }
            start = end + 1;
        }
    }

    #[inline(always)]
    fn find_meetings(&mut self, cells: &[Cell]) {
        self.meetings.clear();
        // Letters are numbered without gaps, and each takes two cells.
        let letters = usize::from(FIRST_LETTER) + cells.len() / 2;
        self.meetings.resize(letters, Meeting::default());
        self.kinds.resize(self.kinds.len().max(cells.len() + 2), 0);
        let mut region = 0;
        for (at, &cell) in cells.iter().enumerate() {
            let Some(meeting) = self.meetings.get_mut(usize::from(cell)) else {
                // It is a crosscap.
                continue;
            };
            meeting.at ^= at as u16;
            meeting.region ^= region;
            region += u16::from(cell < END_BOUNDARY);
        }
    }

    /// `start` is the place of the first spot among the cells of the land.
    #[inline(always)]
    fn add_boundary(&mut self, spots: &[Cell], start: usize, region: &mut Region) {
        let length = spots.len();
        let kinds = &mut self.kinds[..length + 2];
        let mut corners_of_letters = 0;
        for (corner, &cell) in spots.iter().enumerate() {
            let meeting = self.meetings[usize::from(cell)];
            let here = start + corner;
            let apart = here.abs_diff(here ^ usize::from(meeting.at));
            let apart = apart.min(length.wrapping_sub(apart)) as u32;
            let is_within = meeting.region == 0;
            let of_letter = select(
                is_within,
                KIND_OF_LETTER.wrapping_mul(apart),
                KIND_OF_SHARED,
            );
            let of_digit = select(cell == ONE, KIND_OF_ONE, KIND_OF_TWO);
            kinds[corner + 1] = select(cell >= FIRST_LETTER, of_letter, of_digit);
            region.ones += u16::from(cell == ONE);
            region.alone += u16::from(cell == TWO);
            corners_of_letters += u16::from((cell >= FIRST_LETTER) & is_within);
        }
        region.alone += corners_of_letters / 2;
        (kinds[0], kinds[length + 1]) = (kinds[length], kinds[1]);

        let index = self.regions.len() as u16;
        let mut colour = 0_u32;
        for (around, &cell) in kinds.windows(3).zip(spots) {
            let view = scramble(around[1].rotate_left(7) ^ around[0].wrapping_add(around[2]));
            colour = colour.wrapping_add(view);
            if around[1] != KIND_OF_SHARED {
                continue;
            }
            region.shared += 1;
            let beyond = self.meetings[usize::from(cell)].region ^ index;
            let mut own_borders = self.borders[region.borders[0].into()..].iter_mut();
            match own_borders.find(|border| border.beyond == beyond) {
                Some(border) => border.colour = border.colour.wrapping_add(view),
                None => self.borders.push(Border {
                    beyond,
                    colour: view,
                }),
            }
        }
        self.boundaries.push(colour);
        region.colour = region.colour.wrapping_add(scramble(colour));
    }

    /// Gives the start of the next region.
    #[inline(always)]
    fn end_region(&mut self, mut region: Region) -> Region {
        region.colour = region.colour.wrapping_add((region.untouched > 0).into());
        region.boundaries[1] = self.boundaries.len() as u16;
        region.borders[1] = self.borders.len() as u16;
        self.regions.push(region);
        Region {
            boundaries: [region.boundaries[1]; 2],
            borders: [region.borders[1]; 2],
            ..Region::default()
        }
    }
}
