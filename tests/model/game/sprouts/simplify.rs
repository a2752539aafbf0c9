//! G4: from a position to its lands.

use super::{Boundary, Position, Region, Spot};
use crate::bugs::Bug::{self, *};
use crate::game::genus::is_one_sided;
use std::collections::BTreeSet;

pub fn lands(mut position: Position, bug: Bug) -> Vec<Position> {
    tidy_boundaries(&mut position, bug);
    remove_dead_regions(&mut position, bug);
    flatten_small_regions(&mut position, bug);
    split(position, bug)
}

/// G4a.
fn tidy_boundaries(position: &mut Position, bug: Bug) {
    let is_alive = |&spot: &Spot| position.lives[spot] > 0 || bug == DeadCornersKept;
    for region in &mut position.regions {
        for boundary in &mut region.boundaries {
            if bug == NeighboursBeforeDeadCorners {
                *boundary = without_repeats(boundary, bug);
                boundary.retain(is_alive);
            } else {
                boundary.retain(is_alive);
                *boundary = without_repeats(boundary, bug);
            }
        }
        if bug != EmptyBoundariesKept {
            region.boundaries.retain(|boundary| !boundary.is_empty());
        }
    }
}

/// G4a: where two corners of one spot are neighbours, one is kept.
fn without_repeats(boundary: &[Spot], bug: Bug) -> Boundary {
    let mut kept = Vec::new();
    for &spot in boundary {
        let follows_itself = kept.last() == Some(&spot);
        match bug {
            NeighboursKept => kept.push(spot),
            NeighboursBothRemoved if follows_itself => drop(kept.pop()),
            DistantCornersMerged if kept.contains(&spot) => {}
            _ if follows_itself => {}
            _ => kept.push(spot),
        }
    }
    let ends_meet = kept.len() > 1 && kept.first() == kept.last();
    if ends_meet && bug != NeighboursKept && bug != BoundaryNotCyclic {
        kept.pop();
    }
    kept
}

/// G4b: the lives of the spots met in a region, each spot counted once.
fn lives_of(region: &Region, lives: &[usize], bug: Bug) -> usize {
    match bug {
        RegionLivesByCorners => region.corners().map(|spot| lives[spot]).sum(),
        _ => region.spots().iter().map(|&spot| lives[spot]).sum(),
    }
}

/// G4b.
fn remove_dead_regions(position: &mut Position, bug: Bug) {
    let is_dead = |region: &Region| match bug {
        DeadRegionsKept => region.spots().is_empty(),
        RegionOfTwoLivesRemoved => lives_of(region, &position.lives, bug) <= 2,
        RegionOfOneSpotRemoved => region.spots().len() < 2,
        _ => lives_of(region, &position.lives, bug) < 2,
    };
    let (dead, living): (Vec<_>, _) = position.regions.drain(..).partition(is_dead);
    position.regions = living;
    if bug == SpotDiesWithRegion {
        for spot in dead.iter().flat_map(Region::corners) {
            position.lives[spot] = 0;
        }
        tidy_boundaries(position, bug);
    }
}

/// G4c, and its additions in S2 and S6.
fn flatten_small_regions(position: &mut Position, bug: Bug) {
    for region in &mut position.regions {
        let lives = lives_of(region, &position.lives, bug);
        let spots = region.spots();
        let is_flattened = match bug {
            ThreeLivesNotFlattened => lives <= 2,
            FourLivesFlattened => lives <= 4,
            ThreeSpotsFlattened => spots.len() <= 3,
            _ => lives <= 3,
        };
        let loses_genus = match bug {
            SmallRegionKeepsGenus => false,
            UntouchedSpotKeepsGenus => lives <= 3 && (lives, spots.len()) != (3, 1),
            FourLivesLoseGenus => lives <= 4,
            SmallRegionKeepsCrosscaps if is_one_sided(region.genus) => false,
            FourLivesLoseCrosscaps if is_one_sided(region.genus) => lives <= 4,
            _ => lives <= 3,
        };
        if is_flattened {
            region.boundaries = match bug {
                FlatteningKeepsBothCorners => vec![region.corners().collect()],
                _ => vec![Vec::from_iter(spots)],
            };
        }
        if loses_genus {
            region.genus = 0;
        }
    }
}

/// G4d.
fn split(position: Position, bug: Bug) -> Vec<Position> {
    let mut waiting = position.regions;
    let mut lands = Vec::new();
    while !waiting.is_empty() {
        let mut regions = vec![waiting.remove(0)];
        while let Some(linked) = next_linked(&regions, &waiting, bug) {
            regions.push(waiting.remove(linked));
        }
        let lives = position.lives.clone();
        lands.push(Position { regions, lives }.renumbered());
    }
    lands
}

/// The place of a waiting region that shares a spot with one of the group.
fn next_linked(group: &[Region], waiting: &[Region], bug: Bug) -> Option<usize> {
    let linking = match bug {
        EachRegionIsLand => &[],
        OnlyDirectLinks => &group[..1],
        _ => group,
    };
    let spots = BTreeSet::from_iter(linking.iter().flat_map(Region::corners));
    let is_linked = |region: &Region| region.corners().any(|spot| spots.contains(&spot));
    waiting
        .iter()
        .position(|region| is_linked(region) || bug == LandsNotSplit)
}
