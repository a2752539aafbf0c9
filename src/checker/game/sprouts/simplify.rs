//! G4a to G4c: the simplification of each region of a position. No step changes the game tree.

use super::links::Links;
use super::{Land, Position, Region, Spot};
use crate::checker::game::surface::Genus;

/// Simplifies one position after another. Its fields are only room to work in, which is used again
/// because to allocate it takes longer than the work.
pub struct Simplifier {
    boundary: Vec<Spot>,
    simpler: Position,
    links: Links,
}

impl Simplifier {
    pub fn new() -> Simplifier {
        Simplifier {
            boundary: Vec::with_capacity(32),
            simpler: Position::new(),
            links: Links::new(),
        }
    }

    /// G4: the lands of a position.
    ///
    /// G4a does not change which live spots a region has, and G4b and G4c look at nothing else. So
    /// only the regions that they leave alone need G4a.
    pub fn lands(&mut self, position: &Position) -> &[Land] {
        self.simpler.clear();
        for region in position.regions() {
            match lives_up_to_four(region) {
                // G4b: a region with fewer than 2 lives is removed.
                0 | 1 => {}
                2 | 3 => self.add_merged(region),
                _ => self.add_without_dead_corners(region),
            }
        }
        self.links.split_into_lands(&mut self.simpler)
    }

    /// G4a: removes the corners of dead spots. Where two corners of one spot are then neighbours,
    /// it keeps one. An empty boundary is not added.
    fn add_without_dead_corners(&mut self, region: Region) {
        let boundary = &mut self.boundary;
        for old in region.boundaries() {
            boundary.clear();
            boundary.extend(old.iter().filter(|spot| spot.lives > 0));
            boundary.dedup_by(|spot, previous| spot.is(*previous));
            // A boundary is cyclic, so its last corner and its first are neighbours too.
            if let [first, .., last] = boundary[..]
                && first.is(last)
            {
                boundary.pop();
            }
            self.simpler.add_boundary(boundary);
        }
        self.simpler.end_region(region.untouched, region.genus);
    }

    /// G4c, S2, S6: a region with at most 3 lives gets a single boundary, on which each of its spots is
    /// met once, and gets the genus 0. An untouched spot has all 3 lives, and is that boundary.
    fn add_merged(&mut self, region: Region) {
        self.boundary.clear();
        self.boundary.extend(live_spots(region));
        self.simpler.add_boundary(&self.boundary);
        self.simpler.end_region(region.untouched, Genus::ZERO);
    }
}

/// G4b: the lives of a region, each spot counted once. It stops counting when it has found 4.
fn lives_up_to_four(region: Region) -> u32 {
    let mut lives = 3 * u32::from(region.untouched);
    for spot in live_spots(region) {
        lives += u32::from(spot.lives);
        if lives >= 4 {
            break;
        }
    }
    lives
}

/// The live spots on the boundaries of a region, each where it is first met.
fn live_spots(region: Region) -> impl Iterator<Item = Spot> {
    // Only a spot with a name is met twice.
    let is_new = move |i: usize, spot: Spot| {
        !spot.is_named() || !region.spots[..i].iter().any(|seen| seen.is(spot))
    };
    let corners = region.spots.iter().copied().enumerate();
    let first_corners = corners.filter(move |&(i, spot)| spot.lives > 0 && is_new(i, spot));
    first_corners.map(|(_, spot)| spot)
}
