//! Colours for the corners, boundaries and regions of a draft, which do not depend on names or
//! order. They are what `ordering` sorts by.

use super::draft::Draft;
use super::land::{FIRST_LETTER, ONE};
use std::hint::select_unpredictable as select;

#[inline(always)]
pub fn scramble(value: u32) -> u32 {
    let product = u64::from(value ^ 0x6a09_e667) * 0x9e37_79b1;
    (product ^ product >> 29) as u32
}

impl Draft {
    /// Pairs the corners of each letter and colours everything. The counts of untouched spots
    /// play no part, unless `by_counts`.
    #[inline(always)]
    pub(super) fn colour(&mut self, by_counts: bool) {
        let corners = &mut self.corners[..self.length];
        let (met_at, colours) = (&mut self.ordered.met_at, &mut self.ordered.colours);
        if colours.len() < corners.len() + 1 {
            colours.resize(corners.len() + 16, 0);
        }
        for here in 0..corners.len() {
            let cell = corners[here].cell;
            if usize::from(cell) >= met_at.len() {
                met_at.resize(usize::from(cell) + 16, 0);
            }
            // An entry may be left from an earlier draft: it counts only if the cell is there.
            let noted = usize::from(std::mem::replace(
                &mut met_at[usize::from(cell)],
                here as u16,
            ))
            .min(here);
            let there = select(
                (cell >= FIRST_LETTER) & (corners[noted].cell == cell),
                noted,
                here,
            );
            let (boundary, apart) = (corners[here].boundary, (here - there) as u32);
            let length = u32::from(self.boundaries[usize::from(boundary)].length);
            let within = select(
                cell == ONE,
                0x1b87_3593,
                apart
                    .min(length.wrapping_sub(apart))
                    .wrapping_mul(0x85eb_ca6b),
            );
            let kind = select(corners[there].boundary == boundary, within, 0x2545_f491);
            (corners[here].twin, corners[there].twin) = (there as u16, here as u16);
            (colours[here], colours[there]) = (kind, kind);
        }
        for (corner, own) in corners.iter_mut().zip(colours.iter()) {
            let [after, before] = corner.along.map(|at| colours[usize::from(at)]);
            corner.view = scramble(own.rotate_left(7) ^ before.wrapping_add(after));
            let colour = &mut self.boundaries[usize::from(corner.boundary)].colour;
            *colour = colour.wrapping_add(corner.view);
        }
        if by_counts {
            self.regions.iter_mut().for_each(|region| {
                region.colour =
                    u32::from(region.untouched) | u32::from(region.genus.cast_unsigned()) << 16
            });
        }
        for boundary in &self.boundaries {
            let region = &mut self.regions[usize::from(boundary.region)];
            region.colour = region.colour.wrapping_add(scramble(boundary.colour));
        }
        // A corner also sees what is at its twin.
        for (corner, colour) in corners.iter().zip(colours.iter_mut()) {
            let twin = &corners[usize::from(corner.twin)];
            let beyond = self.boundaries[usize::from(twin.boundary)]
                .colour
                .rotate_left(11)
                ^ self.regions[usize::from(twin.region)].colour;
            *colour = scramble(corner.view.rotate_left(16) ^ twin.view.wrapping_add(beyond)) >> 1;
            self.regions[usize::from(corner.region)].rank += (1 << 40) + u64::from(*colour >> 8);
        }
    }
}
