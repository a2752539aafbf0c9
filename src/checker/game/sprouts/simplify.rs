//! G4: the simplification of a position into lands. No step changes the game tree.

use super::{FIRST_NAME, Land, Name, Region, Spot, UNNAMED, list_by_name, spots_mut};

/// G4: the lands of a position.
pub fn simplify(mut regions: Vec<Region>) -> Vec<Land> {
    regions.iter_mut().for_each(remove_dead_corners);
    regions.retain(has_two_lives);
    regions.iter_mut().for_each(merge_if_small);
    split_into_lands(regions)
}

/// G4a: removes the corners of dead spots. Where two corners of one spot are then neighbours, it
/// keeps one. It removes empty boundaries.
fn remove_dead_corners(region: &mut Region) {
    for boundary in &mut region.boundaries {
        boundary.retain(|spot| spot.lives > 0);
        boundary.dedup_by(|spot, previous| spot.is(*previous));
        // A boundary is cyclic, so its last corner and its first are neighbours too.
        if let [first, .., last] = boundary[..]
            && first.is(last)
        {
            boundary.pop();
        }
    }
    region.boundaries.retain(|boundary| !boundary.is_empty());
}

/// G4b: a region stays only if it has at least 2 lives: in one spot, or in two different ones.
fn has_two_lives(region: &Region) -> bool {
    if region.untouched > 0 {
        return true;
    }
    let mut spots = region.spots();
    let Some(first) = spots.next() else {
        return false;
    };
    first.lives >= 2 || spots.any(|other| !other.is(first))
}

/// G4c, S2: a region with at most 3 lives gets a single boundary, on which each of its spots is
/// met once, and loses its handles.
fn merge_if_small(region: &mut Region) {
    match region.untouched {
        0 => {
            if let Some(spots) = spots_if_three_lives_at_most(region) {
                region.boundaries.clear();
                region.boundaries.push(spots);
                region.genus = 0;
            }
        }
        // One untouched spot has all 3 lives, and is a single boundary already.
        1 if region.boundaries.is_empty() => region.genus = 0,
        _ => {}
    }
}

/// The spots on the boundaries of a region, each once, unless they have more than 3 lives.
fn spots_if_three_lives_at_most(region: &Region) -> Option<Vec<Spot>> {
    let mut spots: Vec<Spot> = Vec::new();
    let mut lives = 0;
    for spot in region.spots() {
        if spots.iter().any(|seen| seen.is(spot)) {
            continue;
        }
        lives += spot.lives;
        if lives > 3 {
            return None;
        }
        spots.push(spot);
    }
    Some(spots)
}

/// G4d: two regions are linked when a spot is met in both, and the connected groups are the lands.
fn split_into_lands(mut regions: Vec<Region>) -> Vec<Land> {
    let links = links(&regions);
    rename(&mut regions, &links);
    let group_of = connected_groups(regions.len(), &links);

    let mut lands = vec![Land::default(); regions.len()];
    for (region, group) in regions.into_iter().zip(group_of) {
        lands[group].regions.push(region);
    }
    lands.retain(|land| !land.regions.is_empty());
    lands
}

/// A spot that is met twice, and the regions of its two corners, which may be one.
struct Link {
    name: Name,
    regions: [usize; 2],
}

fn links(regions: &[Region]) -> Vec<Link> {
    let mut first_met_in = list_by_name(regions, None);
    let mut links = Vec::with_capacity(first_met_in.len());
    for (r, region) in regions.iter().enumerate() {
        for Spot { name, .. } in region.spots().filter(|spot| spot.is_named()) {
            let first = &mut first_met_in[usize::from(name)];
            match *first {
                None => *first = Some(r),
                Some(first) => links.push(Link {
                    name,
                    regions: [first, r],
                }),
            }
        }
    }
    links
}

/// Gives new names to the spots that are met twice, and takes the names of all others away.
fn rename(regions: &mut [Region], links: &[Link]) {
    let mut new_names = list_by_name(regions, UNNAMED);
    for (link, new_name) in links.iter().zip(FIRST_NAME..) {
        new_names[usize::from(link.name)] = new_name;
    }
    for spot in spots_mut(regions) {
        spot.name = new_names[usize::from(spot.name)];
    }
}

/// A number for each region, equal for those that are connected. Each region starts with its own
/// number, and each link makes two groups one.
fn connected_groups(regions: usize, links: &[Link]) -> Vec<usize> {
    let mut group_of = Vec::from_iter(0..regions);
    for link in links {
        let [kept, absorbed] = link.regions.map(|region| group_of[region]);
        if kept == absorbed {
            continue;
        }
        for group in &mut group_of {
            if *group == absorbed {
                *group = kept;
            }
        }
    }
    group_of
}
