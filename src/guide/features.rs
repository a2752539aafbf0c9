//! What the network sees of a position: groups of hashed features.

use super::outline::{Outline, Region};
use crate::checker::GameName;
use crate::position::hashing::{Key, mix};
use crate::position::land::Land;

#[derive(Clone, Default)]
pub struct Features {
    hashes: Vec<u32>,
    /// Where each group ends.
    ends: Vec<u32>,
    outline: Outline,
    /// The patterns of all regions so far added up, and those of the crowded ones.
    all_regions: u64,
    crowded_regions: u64,
}

/// What the network is told of a form.
pub struct FormTraits {
    pub key: Key,
    pub depth: u16,
    /// Its nimber in normal play, and its misère Grundy value.
    pub values: [u8; 2],
}

/// Values tend to repeat with every sixth untouched spot.
pub const PERIOD: u16 = 6;

/// A count as it is while it is below `exact`, and from there on only its place in the period.
#[inline]
fn periodic(count: u16, exact: u16) -> u64 {
    if count < exact {
        count.into()
    } else {
        (exact + count % PERIOD).into()
    }
}

#[inline]
fn with_count(colour: u32, untouched: u16) -> u64 {
    u64::from(colour) << 8 | periodic(untouched, PERIOD)
}

/// `kind` keeps apart features that could have equal values.
#[inline(always)]
fn feature(kind: u8, value: u64) -> u32 {
    (mix(value ^ mix(kind.into())) >> 32) as u32
}

impl Features {
    pub fn clear(&mut self) {
        self.hashes.clear();
        self.ends.clear();
        (self.all_regions, self.crowded_regions) = (0, 0);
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

    /// Adds these features to the open group, and closes it.
    #[inline(always)]
    fn end_group<const N: usize>(&mut self, last: [u32; N]) {
        self.hashes.extend(last);
        self.ends.push(self.hashes.len() as u32);
    }

    /// The same as [`add_land`](Self::add_land), for normal play. Its network has met few lands
    /// with several large counts, so it is shown the land with each less some periods.
    pub fn add_land_in_small(&mut self, land: &Land) {
        if land.untouched.iter().all(|&count| count < 3 * PERIOD) {
            return self.add_land(land);
        }
        let mut small = land.clone();
        for count in &mut small.untouched {
            let taken = PERIOD * (*count / PERIOD).saturating_sub(2);
            *count -= taken;
            small.lives -= 3 * taken;
        }
        self.add_land(&small);
    }

    /// A group for each region, and one for the size of the land. The network knows only Sprouts
    /// in the plane, which is a good guide on other surfaces. Of Brussels Sprouts it sees nothing.
    pub fn add_land(&mut self, land: &Land) {
        if land.game != GameName::Sprouts {
            return;
        }
        self.outline.read(land);
        for index in 0..self.outline.regions.len() {
            self.add_region(self.outline.regions[index]);
        }

        let lives = u64::from(land.lives);
        let regions = self.outline.regions.len() as u64;
        let untouched = u64::from(land.untouched.iter().sum::<u16>());
        let crowds = land.untouched.iter();
        let crowds = crowds.map(|&count| mix(periodic(count, 2 * PERIOD)));
        let crowds = crowds.fold(0, u64::wrapping_add);
        self.end_group([
            feature(10, lives),
            feature(11, regions << 16 | (lives - 3 * untouched)),
            feature(12, crowds ^ (lives % 2)),
        ]);
    }

    #[inline(always)]
    fn add_region(&mut self, region: Region) {
        let Features {
            hashes, outline, ..
        } = self;
        for &boundary in outline.boundaries_of(&region) {
            hashes.push(feature(0, with_count(boundary, region.untouched)));
        }

        let own = with_count(region.colour, region.untouched);
        let (mut neighbours, mut bare_neighbours) = (0_u64, 0_u64);
        for border in outline.borders_of(&region) {
            let beyond = &outline.regions[usize::from(border.beyond)];
            let bare = u64::from(border.colour) << 32 | u64::from(beyond.colour);
            let counted = mix(bare ^ periodic(beyond.untouched, PERIOD));
            hashes.push(feature(1, counted ^ own));
            neighbours = neighbours.wrapping_add(counted);
            bare_neighbours = bare_neighbours.wrapping_add(mix(bare));
        }

        let pattern = mix(own);
        self.all_regions = self.all_regions.wrapping_add(pattern);
        if region.untouched > 0 {
            self.crowded_regions = self.crowded_regions.wrapping_add(pattern);
        }

        let boundaries = self.outline.boundaries_of(&region).len() as u16;
        let counts = [region.ones, region.alone, region.shared, boundaries];
        let counts = counts.map(u64::from);
        let counts = counts.into_iter().fold(0, |all, count| all << 12 | count);
        let parity = u64::from(2 * region.shared + region.alone % 2);
        let late_period = periodic(region.untouched, 3 * PERIOD);
        self.end_group([
            feature(2, own),
            feature(3, counts << 8 | periodic(region.untouched, PERIOD)),
            feature(4, parity << 8 | late_period),
            feature(5, own ^ neighbours),
            feature(6, u64::from(region.colour) ^ bare_neighbours),
        ]);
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
            self.end_group([
                feature(20, form.key),
                feature(21, values),
                feature(22, values << 16 | u64::from(form.depth)),
            ]);
            xor ^= nimber;
            deep += u64::from(form.depth > 1);
        }
        self.end_group([
            feature(23, key_of_sum),
            feature(24, 2 * (deep << 8 | xor) + lives % 2),
            feature(25, (deep.min(1) << 8 | xor) << 16 | lives),
            feature(26, self.all_regions),
            feature(27, self.all_regions ^ (deep << 8 | xor)),
            feature(28, self.crowded_regions ^ key_of_sum),
        ]);
    }
}
