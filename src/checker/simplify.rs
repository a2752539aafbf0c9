//! G4: the simplification of a position into lands. No step changes the game tree.

use super::sprouts::{FIRST_NAME, Land, Region, Spot, UNNAMED};

/// The lands of a position.
pub fn simplify(mut regions: Vec<Region>) -> Vec<Land> {
    regions.retain_mut(|region| {
        // G4a
        region.boundaries.retain_mut(|boundary| {
            boundary.retain(|spot| spot.lives > 0);
            boundary.dedup_by(|spot, previous| spot.is(*previous));
            if matches!(boundary[..], [first, .., last] if first.is(last)) {
                boundary.pop();
            }
            !boundary.is_empty()
        });
        match spots_if_small(region) {
            // G4b
            Some(spots) if lives(&spots) < 2 => return false,
            // G4c
            Some(spots) => (region.boundaries, region.genus) = (vec![spots], 0),
            None if region.untouched == 1 && region.boundaries.is_empty() => region.genus = 0,
            None => {}
        }
        true
    });
    split(regions)
}

fn lives(spots: &[Spot]) -> u8 {
    spots.iter().map(|spot| spot.lives).sum()
}

/// Each spot once, if the region has at most 3 lives and no untouched spot.
fn spots_if_small(region: &Region) -> Option<Vec<Spot>> {
    if region.untouched > 0 {
        return None;
    }
    let mut spots: Vec<Spot> = Vec::new();
    for spot in region.spots() {
        if !spots.iter().any(|seen| seen.is(spot)) {
            spots.push(spot);
        }
        if lives(&spots) > 3 {
            return None;
        }
    }
    Some(spots)
}

/// G4d: groups the regions that share spots. Only the spots still met twice keep a name.
fn split(mut regions: Vec<Region>) -> Vec<Land> {
    let names = regions.iter().flat_map(Region::spots).map(|spot| spot.name).max();
    // For each old name, a region in which it was met, and its new name.
    let mut known = vec![(None, UNNAMED); usize::from(names.unwrap_or(UNNAMED)) + 1];
    let mut next_name = FIRST_NAME;
    let mut land_of: Vec<usize> = (0..regions.len()).collect();
    for (r, region) in regions.iter().enumerate() {
        for spot in region.spots().filter(|spot| spot.name != UNNAMED) {
            let (met_in, new_name) = &mut known[usize::from(spot.name)];
            if let Some(other) = met_in.replace(r) {
                *new_name = next_name;
                next_name += 1;
                let (old, new) = (land_of[r], land_of[other]);
                if old != new {
                    land_of.iter_mut().filter(|land| **land == old).for_each(|land| *land = new);
                }
            }
        }
    }
    for spot in regions.iter_mut().flat_map(|region| &mut region.boundaries).flatten() {
        spot.name = known[usize::from(spot.name)].1;
    }
    let mut lands = vec![Land::default(); regions.len()];
    for (region, land) in regions.into_iter().zip(land_of) {
        lands[land].regions.push(region);
    }
    lands.retain(|land| !land.regions.is_empty());
    lands
}
