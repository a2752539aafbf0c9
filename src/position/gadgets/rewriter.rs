//! Finds the gadgets of a draft, and replaces them until none has a lighter equal.

use super::classes::{self, Replacement};
use super::gadget::{FIRST_INNER, Gadget, MOST_PORTS};
use crate::position::draft::{Boundary, Corner, Draft, Region};
use crate::position::hashing::{Key, KeyMap, absorb, mix};
use crate::position::land::{
    Cell, END_BOUNDARY, END_CROWDED_REGION, END_REGION, FIRST_LETTER, ONE, TWO,
};

/// The most lives of a gadget, by its ports, which count among them. Larger ones are seldom met.
const MOST_LIVES: [u32; MOST_PORTS + 1] = [0, 8, 7];
/// With so many gadgets remembered, the rewriter starts afresh.
const MOST_REMEMBERED: usize = 1 << 17;

/// A bit for each cell that is a letter. A draft with later letters is left as it is.
type Letters = u64;
/// A bit for each region. A draft with more is left as it is.
type Regions = u32;

/// Some regions that hang together.
#[derive(Clone, Copy, Default)]
struct Piece {
    regions: Regions,
    letters: Letters,
    /// The letters that it has one corner of.
    open: Letters,
    /// The lives of its spots that are not letters.
    other_lives: u32,
}

#[derive(Default)]
pub struct Rewriter {
    /// By a hash of a gadget's cells, the place of its replacement.
    remembered: KeyMap<Option<u32>>,
    replacements: Vec<Replacement>,
    /// The pieces of the draft that are small enough. Those of one region come first.
    pieces: Vec<Piece>,
    /// Its letters, and those that have lost their other corner and so are a `2`.
    letters: Letters,
    lone: Letters,
    /// The names in the draft of the ports of the last gadget that was read.
    ports: [Cell; MOST_PORTS],
    spare: Draft,
}

impl Piece {
    fn lives(&self) -> u32 {
        self.other_lives + self.letters.count_ones()
    }

    fn is_small(&self) -> bool {
        self.lives() <= MOST_LIVES[1]
    }

    fn is_gadget(&self) -> bool {
        let most = MOST_LIVES.get(self.open.count_ones() as usize);
        most.is_some_and(|&most| self.lives() <= most)
    }

    fn with(&self, other: &Piece) -> Piece {
        Piece {
            regions: self.regions | other.regions,
            letters: self.letters | other.letters,
            open: self.open ^ other.open,
            other_lives: self.other_lives + other.other_lives,
        }
    }
}

impl Draft {
    fn boundaries_of(&self, region: &Region) -> &[Boundary] {
        &self.boundaries[region.start.into()..region.end.into()]
    }

    /// Those of some boundaries that follow each other.
    fn corners_of(&self, boundaries: &[Boundary]) -> &[Corner] {
        match (boundaries.first(), boundaries.last()) {
            (Some(first), Some(last)) => {
                &self.corners[first.start.into()..(last.start + last.length).into()]
            }
            _ => &[],
        }
    }

    fn regions_in(&self, mut set: Regions) -> impl Iterator<Item = &Region> {
        std::iter::from_fn(move || {
            let lowest = set.trailing_zeros();
            set &= set.wrapping_sub(1);
            self.regions.get(lowest as usize)
        })
    }

    /// `None` if its letters are too many.
    fn piece_of_region(&self, at: usize) -> Option<Piece> {
        let region = &self.regions[at];
        let mut piece = Piece {
            regions: Regions::checked_shl(1, at as u32)?,
            other_lives: 3 * u32::from(region.untouched),
            ..Piece::default()
        };
        for &Corner { cell, .. } in self.corners_of(self.boundaries_of(region)) {
            let letter = Letters::checked_shl((cell >= FIRST_LETTER).into(), cell.into())?;
            piece.letters |= letter;
            piece.open ^= letter;
            piece.other_lives += 2 * u32::from(cell == ONE) + u32::from(cell == TWO);
        }
        Some(piece)
    }
}

impl Rewriter {
    /// Rewrites a draft that is not yet ordered, and says whether it has changed. An odd number of
    /// stars is added as one more land.
    ///
    /// Of the untouched spots of a region it only asks whether they are none, one or more.
    pub fn rewrite(&mut self, draft: &mut Draft) -> bool {
        let (mut has_changed, mut star) = (false, false);
        while let Some((regions, place)) = self.find(draft) {
            self.replace(draft, regions, place);
            star ^= self.replacements[place].star;
            has_changed = true;
        }
        if star {
            draft.extend(&[TWO, TWO]);
            draft.end_boundary();
            draft.end_region(0, 0, 0);
        }
        has_changed
    }

    /// The regions of a gadget that has a replacement, and the place of that.
    fn find(&mut self, draft: &Draft) -> Option<(Regions, usize)> {
        self.list_small_regions(draft)?;
        let (singles, mut next) = (self.pieces.len(), 0);
        while let Some(&piece) = self.pieces.get(next) {
            if piece.is_gadget()
                && let Some(place) = self.replacement(draft, &piece)
            {
                return Some((piece.regions, place as usize));
            }
            for single in 0..singles {
                self.list_union(piece, self.pieces[single]);
            }
            next += 1;
        }
        None
    }

    fn list_small_regions(&mut self, draft: &Draft) -> Option<()> {
        self.pieces.clear();
        let mut whole = Piece::default();
        for (at, region) in draft.regions.iter().enumerate() {
            let piece = draft.piece_of_region(at)?;
            whole = whole.with(&piece);
            if region.untouched <= 1 && region.genus == 0 && piece.is_small() {
                self.pieces.push(piece);
            }
        }
        (self.letters, self.lone) = (whole.letters, whole.open);
        for piece in &mut self.pieces {
            piece.open &= !self.lone;
        }
        Some(())
    }

    fn list_union(&mut self, piece: Piece, single: Piece) {
        let is_neighbour = piece.open & single.open != 0 && piece.regions & single.regions == 0;
        if !is_neighbour {
            return;
        }
        let union = piece.with(&single);
        let is_listed = |other: &Piece| other.regions == union.regions;
        if union.is_small() && !self.pieces.iter().any(is_listed) {
            self.pieces.push(union);
        }
    }

    fn replacement(&mut self, draft: &Draft, piece: &Piece) -> Option<u32> {
        let mut hash: Key = 1;
        self.read(draft, piece, |cell| hash = absorb(hash, cell));
        let key = mix(hash);
        match self.remembered.get(&key) {
            Some(&place) => place,
            None => self.remember(key, draft, piece),
        }
    }

    #[cold]
    fn remember(&mut self, key: Key, draft: &Draft, piece: &Piece) -> Option<u32> {
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
            self.replacements.clear();
        }
        let mut gadget = Gadget {
            ports: piece.open.count_ones() as usize,
            ..Gadget::default()
        };
        self.read(draft, piece, |cell| gadget.cells.push(cell));
        let replacement = classes::replacement(&gadget);
        let place = replacement.as_ref().map(|_| self.replacements.len() as u32);
        self.replacements.extend(replacement);
        self.remembered.insert(key, place);
        place
    }

    /// Gives the cells of a piece as a gadget, whose letters are named in the order of their coming.
    #[inline(always)]
    fn read(&mut self, draft: &Draft, piece: &Piece, mut write: impl FnMut(Cell)) {
        let mut names = [0_u8; Letters::BITS as usize];
        let (mut ports, mut next_inner) = (0, FIRST_INNER);
        let mut name_of = |cell: Cell| {
            if cell < FIRST_LETTER || self.lone >> cell & 1 == 1 {
                return cell.min(TWO);
            } else if piece.open >> cell & 1 == 1 {
                self.ports[usize::from(ports)] = cell;
                ports += 1;
                return FIRST_LETTER + ports - 1;
            }
            let name = &mut names[usize::from(cell)];
            if *name == 0 {
                *name = next_inner as u8;
                next_inner += 1;
            }
            Cell::from(*name)
        };
        for region in draft.regions_in(piece.regions) {
            for &boundary in draft.boundaries_of(region) {
                for corner in draft.corners_of(&[boundary]) {
                    write(name_of(corner.cell));
                }
                write(END_BOUNDARY);
            }
            write(match region.untouched {
                0 => END_REGION,
                _ => END_CROWDED_REGION,
            });
        }
    }

    /// Puts a replacement in place of the regions that were last read.
    fn replace(&mut self, draft: &mut Draft, regions: Regions, place: usize) {
        let (new, gadget) = (&mut self.spare, &self.replacements[place].gadget);
        // The last two cells are for a star.
        new.clear(draft.length + gadget.cells.len() + 2);
        for region in draft.regions_in(!regions) {
            for &boundary in draft.boundaries_of(region) {
                for corner in draft.corners_of(&[boundary]) {
                    new.extend(&[corner.cell]);
                }
                new.end_boundary();
            }
            new.end_region(region.untouched, region.genus, region.source);
        }
        let first_free = self.letters.ilog2() as Cell + 1;
        gadget.add_to(new, |letter| match letter {
            ..FIRST_INNER => self.ports[usize::from(letter - FIRST_LETTER)],
            _ => first_free + (letter - FIRST_INNER),
        });
        new.count_matters |= draft.count_matters;
        std::mem::swap(draft, new);
    }
}
