//! The two kinds of move, made on cells.
//!
//! ```text
//!   two boundaries join               one boundary splits its region
//!
//!    .-.         .-.                        .--- P ---.
//!   P   x---z---y   Q                      x-----z-----y
//!    '-'         '-'                        '--- Q ---'
//!
//!   x P x z y Q y z                    x P y z   and   y Q x z
//! ```
//!
//! On a surface the second kind may instead cut a handle, and both boundaries stay in one region.
//! Among crosscaps either kind may reverse Q, and the second may make its two boundaries one.

use super::crosscaps::Way;
use super::draft::Draft;
use super::game::Move;
use super::land::{
    CROSSCAP, Cell, END_BOUNDARY, END_CROWDED_REGION, END_REGION, FIRST_LETTER, Land, ONE, TWO,
};
use super::one_sided::{REVERSED_JOIN, reversed_by};
use std::ops::Range;

/// The end of a move at an untouched spot. Any other end is the index of a cell.
pub const UNTOUCHED: u16 = u16::MAX;
/// In [`Move::set`]: the move is a loop, though both its ends read [`UNTOUCHED`].
pub const LOOP: u32 = 1 << 31;
/// Sources of untouched spots: the two sides of the move. Lower ones count crowded regions.
pub const FIRST_SIDE: u8 = 254;
pub const SECOND_SIDE: u8 = 255;

/// Where the regions and boundaries of a land lie among its cells.
#[derive(Default)]
pub struct Layout {
    pub regions: Vec<RegionLayout>,
    pub boundaries: Vec<Range<usize>>,
    /// A letter that the land does not use, nor any after it.
    pub fresh: Cell,
}

pub struct RegionLayout {
    pub boundaries: Range<usize>,
    pub untouched: u16,
    /// Its handles, or minus its crosscaps.
    pub genus: i8,
    /// How many crowded regions come before it.
    pub crowd: usize,
}

impl Move {
    /// How many untouched spots the move draws on.
    pub fn untouched_ends(&self) -> u16 {
        let ends = self.ends.iter().filter(|&&end| end == UNTOUCHED).count() as u16;
        ends - u16::from(self.set & LOOP != 0)
    }
}

impl Layout {
    pub fn read(&mut self, land: &Land) {
        self.regions.clear();
        self.boundaries.clear();
        self.fresh = FIRST_LETTER;
        let (mut start, mut first_boundary, mut crowd, mut genus) = (0, 0, 0, 0);
        for (at, &cell) in land.cells.iter().enumerate() {
            match cell {
                END_BOUNDARY if start == at => genus += 1,
                END_BOUNDARY => self.boundaries.push(start..at),
                CROSSCAP => genus -= 1,
                END_REGION | END_CROWDED_REGION => {
                    let crowded = cell == END_CROWDED_REGION;
                    let untouched = if crowded { land.untouched[crowd] } else { 0 };
                    let boundaries = first_boundary..self.boundaries.len();
                    first_boundary = boundaries.end;
                    self.regions.push(RegionLayout {
                        boundaries,
                        untouched,
                        genus: std::mem::take(&mut genus),
                        crowd,
                    });
                    crowd += usize::from(crowded);
                }
                _ => {
                    self.fresh = self.fresh.max(cell + 1);
                    continue;
                }
            }
            start = at + 1;
        }
    }

    pub fn boundaries_of(&self, region: &RegionLayout) -> &[Range<usize>] {
        &self.boundaries[region.boundaries.clone()]
    }

    /// Drafts the position after a move. `sides` are the untouched spots of the new regions.
    pub fn draft(&self, cells: &[Cell], step: Move, sides: [u16; 2], draft: &mut Draft) {
        draft.clear(cells.len() + 8);
        let region = &self.regions[usize::from(step.region)];
        let boundaries = self.boundaries_of(region);
        let [x, y] = step.ends.map(usize::from);
        let [own_x, own_y] = [x, y].map(|end| boundaries.iter().position(|b| b.contains(&end)));
        // An end that was a `1` gets a letter. Any other dies, a `2` under a letter that is dead.
        let z = self.fresh + 2;
        let [end_x, end_y] = [0, 1].map(|i| match cells.get(usize::from(step.ends[i])) {
            Some(&cell) if cell >= TWO || x == y => {
                draft.dead[i] = if cell > TWO {
                    cell
                } else {
                    self.fresh + i as Cell
                };
                draft.dead[i]
            }
            _ => self.fresh + i as Cell,
        });
        let is_within = step.set & LOOP != 0 || own_x.is_some() && own_x == own_y;
        let reversed = match is_within && region.genus < 0 {
            true => reversed_by(step, boundaries),
            false => 0,
        };
        let others = |draft: &mut Draft, set: u32| {
            for (b, boundary) in boundaries.iter().enumerate() {
                let bit = 1 << (b % 32);
                if set & bit != 0 && Some(b) != own_x && Some(b) != own_y {
                    draft.walk([&cells[boundary.clone()], &[]], reversed & bit != 0);
                    draft.end_boundary();
                }
            }
        };
        if is_within {
            let way = step.way(region.genus);
            let end_y = if x == y { end_x } else { end_y };
            draft.extend(&[end_x]);
            draft.extend(if x == y { &[] } else { &cells[x + 1..y] });
            draft.extend(&[end_y, z]);
            if !matches!(way, Way::Twist(_)) {
                draft.end_boundary();
            }
            if let Way::Split([first, _]) = way {
                others(draft, step.set);
                draft.end_region(sides[0], first, FIRST_SIDE);
            }

            // S5c, S5d: a line that leaves a region with crosscaps whole has y Q x backwards.
            let backwards = region.genus < 0 && !matches!(way, Way::Split(_));
            let (from, to) = match backwards {
                true => (end_x, end_y),
                false => (end_y, end_x),
            };
            draft.extend(&[from]);
            if let Some(own) = own_x.map(|b| &boundaries[b]) {
                draft.walk([&cells[y + 1..own.end], &cells[own.start..x]], backwards);
            }
            draft.extend(&[to, z]);
            draft.end_boundary();
            match way {
                Way::Split([_, second]) => {
                    others(draft, !step.set);
                    draft.end_region(sides[1], second, SECOND_SIDE);
                }
                Way::Cut(genus) | Way::Twist(genus) => {
                    others(draft, u32::MAX);
                    draft.end_region(sides[0], genus, FIRST_SIDE);
                }
            }
        } else {
            let reverses = step.set & REVERSED_JOIN != 0;
            let ends = [(x, own_x, end_x, false), (y, own_y, end_y, reverses)];
            for (at, own, end, backwards) in ends {
                if let Some(own) = own.map(|b| &boundaries[b]) {
                    draft.extend(&[end]);
                    draft.walk([&cells[at + 1..own.end], &cells[own.start..at]], backwards);
                }
                draft.extend(&[if own.is_some() { end } else { ONE }, z]);
            }
            draft.end_boundary();
            others(draft, u32::MAX);
            draft.end_region(sides[0], region.genus, FIRST_SIDE);
        }
        self.draft_regions(cells, Some(step.region.into()), draft);
        draft.order();
    }

    /// Adds the regions of the land as they are, but for one.
    pub fn draft_regions(&self, cells: &[Cell], but: Option<usize>, draft: &mut Draft) {
        for (_, region) in self
            .regions
            .iter()
            .enumerate()
            .filter(|&(r, _)| Some(r) != but)
        {
            for boundary in self.boundaries_of(region) {
                draft.extend(&cells[boundary.clone()]);
                draft.end_boundary();
            }
            draft.end_region(region.untouched, region.genus, region.crowd as u8);
        }
    }
}
