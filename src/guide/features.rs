//! What the network sees of a position: groups of hashed features.

use crate::position::colours::Coloured;
use crate::position::draft::Region;
use crate::position::game::Game;
use crate::position::hashing::{Key, mix};
use crate::position::land::{Land, ONE};

#[derive(Clone, Default)]
pub struct Features {
    hashes: Vec<u32>,
    ends: Vec<u32>,
}

impl Features {
    pub fn clear(&mut self) {
        self.hashes.clear();
        self.ends.clear();
    }

    /// Adds a feature to the open group. `kind` keeps apart features that could have equal values.
    #[inline]
    fn add(&mut self, kind: u8, value: u64) {
        self.hashes
            .push((mix(value ^ mix(kind.into())) >> 32) as u32);
    }

    fn end_group(&mut self) {
        self.ends.push(self.hashes.len() as u32);
    }

    pub fn all(&self) -> &[u32] {
        &self.hashes
    }

    pub fn groups(&self) -> impl Iterator<Item = &[u32]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts
            .zip(&self.ends)
            .map(|(start, &end)| &self.hashes[start as usize..end as usize])
    }
}

/// Values tend to repeat with every sixth untouched spot.
fn bucket(untouched: u16) -> u64 {
    if untouched < 6 {
        untouched.into()
    } else {
        6 + u64::from(untouched % 6)
    }
}

fn with_count(colour: u32, untouched: u16) -> u64 {
    u64::from(colour) << 4 | bucket(untouched)
}

/// What the network is told of a form.
pub struct FormTraits {
    pub key: Key,
    pub depth: u16,
    /// Its nimber in normal play, and its misère Grundy value.
    pub values: [u8; 2],
}

impl Features {
    /// A group for each region. The network knows only Sprouts in the plane, whose winners are a
    /// good guess on other surfaces. Of Brussels Sprouts it sees nothing.
    pub fn add_land(&mut self, game: &mut dyn Game, land: &Land) {
        let Some(land) = game.coloured(land) else {
            return;
        };
        for region in land.regions {
            self.add_region(&land, region);
        }
    }

    #[inline]
    fn add_region(&mut self, land: &Coloured, region: &Region) {
        let (mut ones, mut alone, mut shared) = (0, 0, 0);
        let mut neighbours = 0_u64;
        for boundary in &land.boundaries[region.start.into()..region.end.into()] {
            self.add(0, boundary.colour.into());
            self.add(1, with_count(boundary.colour, region.untouched));
            for corner in &land.corners[boundary.start.into()..][..boundary.length.into()] {
                let twin = &land.corners[usize::from(corner.twin)];
                if twin.region != corner.region {
                    let beyond = &land.regions[usize::from(twin.region)];
                    let beyond = with_count(beyond.colour, beyond.untouched);
                    self.add(2, beyond);
                    neighbours =
                        neighbours.wrapping_add(mix(beyond ^ u64::from(corner.view) << 32));
                    shared += 1;
                } else if corner.cell == ONE {
                    ones += 1;
                } else {
                    // In halves: a letter of one boundary is met twice.
                    alone += 1 + u64::from(std::ptr::eq(twin, corner));
                }
            }
        }
        let own = with_count(region.colour, region.untouched);
        let counts = [ones, alone, shared, u64::from(region.end - region.start)];
        let counts = counts.into_iter().fold(0, |all, count| all << 12 | count);
        self.add(3, own);
        self.add(4, region.colour.into());
        self.add(5, counts << 4 | bucket(region.untouched));
        self.add(
            6,
            (2 * shared + alone / 2 % 2) << 4 | bucket(region.untouched),
        );
        self.add(7, own ^ neighbours);
        self.end_group();
    }

    /// In normal play, a group for the heap beside a land of so many lives.
    pub fn add_heap(&mut self, heap: u32, lives: u16) {
        let (heap, lives) = (u64::from(heap.min(7)), u64::from(lives));
        self.add(16, heap);
        self.add(17, 2 * heap + lives % 2);
        self.add(18, heap << 16 | lives);
        self.end_group();
    }

    /// In misère play, a group for each form beside lands of so many lives, and one for their sum.
    pub fn add_forms(
        &mut self,
        forms: impl Iterator<Item = FormTraits>,
        key_of_sum: Key,
        lives: u64,
    ) {
        let (mut xor, mut deep) = (0, 0);
        for form in forms {
            let [nimber, grundy] = form.values.map(u64::from);
            let values = nimber << 8 | grundy;
            self.add(20, form.key);
            self.add(21, values);
            self.add(22, values << 16 | u64::from(form.depth));
            self.end_group();
            xor ^= nimber;
            deep += u64::from(form.depth > 1);
        }
        self.add(23, key_of_sum);
        self.add(24, 2 * (deep << 8 | xor) + lives % 2);
        self.add(25, (deep.min(1) << 8 | xor) << 16 | lives);
        self.end_group();
    }
}
