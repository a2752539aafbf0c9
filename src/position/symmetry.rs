//! Regions of a shape that can trade their untouched spots, as in `0*3.A|0*5.A`. Without this,
//! such a land would get one key for each order of its counts.

use super::draft::Draft;
use super::hashing::{Key, KeyMap};
use super::land::{self, Cell};
use super::ordering::Crowd;

/// Pairs of crowded regions, in an order that sorts them.
const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];

/// A bit for each of [`PAIRS`] that can trade without changing the land.
#[derive(Clone, Copy, Default)]
pub struct Swaps(u8);

impl Swaps {
    #[inline]
    pub fn sort(self, counts: &mut [u16]) {
        let mut left = self.0;
        while left != 0 {
            let (a, b) = PAIRS[left.trailing_zeros() as usize];
            (counts[a], counts[b]) = (counts[a].max(counts[b]), counts[a].min(counts[b]));
            left &= left - 1;
        }
    }
}

/// The swaps of the shapes met lately.
#[derive(Default)]
pub struct Symmetries {
    known: KeyMap<Swaps>,
    probe: Draft,
}

impl Symmetries {
    #[inline]
    pub fn swaps(&mut self, shape: Key, cells: &[Cell], crowds: &[Crowd]) -> Swaps {
        let alike =
            |&(a, b): &(usize, usize)| b < crowds.len() && crowds[a].colour == crowds[b].colour;
        if !PAIRS.iter().any(alike) {
            return Swaps::default();
        } else if let Some(&known) = self.known.get(&shape) {
            return known;
        } else if self.known.len() >= 50_000 {
            self.known.clear();
        }
        // With all counts different, equal keys mean that a symmetry trades the two regions.
        let unswapped = self.key_with_swapped(cells, (0, 0));
        let trades = |&(_, pair): &(usize, &(usize, usize))| {
            alike(pair) && self.key_with_swapped(cells, *pair) == unswapped
        };
        let swaps = Swaps(
            PAIRS
                .iter()
                .enumerate()
                .filter(trades)
                .map(|(bit, _)| 1 << bit)
                .sum(),
        );
        self.known.insert(shape, swaps);
        swaps
    }

    fn key_with_swapped(&mut self, cells: &[Cell], (a, b): (usize, usize)) -> Option<Key> {
        self.probe.clear(cells.len());
        let mut counts = (0..).map(|i| {
            1 + if i == a {
                b
            } else if i == b {
                a
            } else {
                i
            } as u16
        });
        for region in land::regions(cells) {
            for boundary in region.boundaries() {
                self.probe.extend(boundary);
                self.probe.end_boundary();
            }
            self.probe.end_region(
                if region.is_crowded() {
                    counts.next()?
                } else {
                    0
                },
                region.genus(),
                0,
            );
        }
        self.probe.write_lands(true);
        let land = self.probe.lands().next()?;
        Some(land::key(
            land.shape,
            land.crowds.iter().map(|crowd| crowd.count),
        ))
    }
}
