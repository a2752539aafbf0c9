//! What the network sees of a position: groups of hashed features.

use super::draft::Draft;
use super::hashing::mix;
use super::land::ONE;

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
    pub fn add(&mut self, kind: u8, value: u64) {
        self.hashes.push((mix(value ^ mix(kind.into())) >> 32) as u32);
    }

    pub fn end_group(&mut self) {
        self.ends.push(self.hashes.len() as u32);
    }

    pub fn all(&self) -> &[u32] {
        &self.hashes
    }

    pub fn groups(&self) -> impl Iterator<Item = &[u32]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.hashes[start as usize..end as usize])
    }
}

/// Values tend to repeat with every sixth untouched spot.
fn bucket(untouched: u16) -> u64 {
    if untouched < 6 { untouched.into() } else { 6 + u64::from(untouched % 6) }
}

impl Draft {
    /// A group for each region of a draft that is not yet ordered.
    pub(super) fn features(&mut self, out: &mut Features) {
        if self.handles > 0 {
            // The network knows only the plane, whose winners are a good guess.
            self.regions.iter_mut().for_each(|region| region.colour = u32::from(region.untouched > 0));
        }
        self.colour(false);
        let with_count = |colour: u32, untouched: u16| u64::from(colour) << 4 | bucket(untouched);
        for region in &self.regions {
            let (own, mut ones, mut alone, mut shared) = (with_count(region.colour, region.untouched), 0, 0, 0);
            let mut neighbours = 0_u64;
            for boundary in &self.boundaries[region.start.into()..region.end.into()] {
                out.add(0, boundary.colour.into());
                out.add(1, with_count(boundary.colour, region.untouched));
                for corner in &self.corners[boundary.start.into()..][..boundary.length.into()] {
                    let twin = &self.corners[usize::from(corner.twin)];
                    if twin.region != corner.region {
                        let beyond = &self.regions[usize::from(twin.region)];
                        let beyond = with_count(beyond.colour, beyond.untouched);
                        out.add(2, beyond);
                        neighbours = neighbours.wrapping_add(mix(beyond ^ u64::from(corner.view) << 32));
                        shared += 1;
                    } else if corner.cell == ONE {
                        ones += 1;
                    } else {
                        // In halves: a letter of one boundary is met twice.
                        alone += 1 + u64::from(std::ptr::eq(twin, corner));
                    }
                }
            }
            let counts = [ones, alone, shared, u64::from(region.end - region.start)];
            let counts = counts.into_iter().fold(0, |all, count| all << 12 | count);
            out.add(3, own);
            out.add(4, region.colour.into());
            out.add(5, counts << 4 | bucket(region.untouched));
            out.add(6, (2 * shared + alone / 2 % 2) << 4 | bucket(region.untouched));
            out.add(7, own ^ neighbours);
            out.end_group();
        }
    }
}
