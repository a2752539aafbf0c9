//! G5: whether one land becomes another by renaming spots, rotating boundaries, reordering
//! boundaries and regions, and mirroring whole regions. S6: among crosscaps, each boundary is
//! mirrored by itself.
//!
//! This is a backtracking search, with one function for each of those five freedoms. A function
//! makes a choice and then has all the `rest` matched, so a late failure undoes an early choice.
//! The search says yes only when it has matched every spot. A candidate that is wrongly skipped
//! could lose a match, never invent one.

use super::{Boundary, Land, Name, Region, Spot};
use crate::checker::game::any;
use crate::checker::limits::Steps;
use crate::checker::{Fault, prices};

/// G5: whether two lands are the same.
pub fn same(ours: &Land, theirs: &Land, steps: &Steps) -> Result<bool, Fault> {
    // Often nothing need be changed at all.
    if ours == theirs {
        return Ok(true);
    }
    let renaming = Vec::with_capacity(ours.spots().len());
    let mut matching = Matching { renaming, steps };
    matching.reorder_regions(ours.regions(), &mut Vec::from_iter(theirs.regions()))
}

/// The choices made so far. Whatever fails leaves this as it found it.
struct Matching<'a> {
    /// Pairs of one of our names and the one of theirs that it stands for.
    renaming: Vec<(Name, Name)>,
    steps: &'a Steps,
}

/// Matches all that remains, given the choices made so far.
type Rest<'a, 'b> = dyn FnMut(&mut Matching<'a>) -> Result<bool, Fault> + 'b;

/// The way in which a boundary is read.
#[derive(Clone, Copy)]
enum Direction {
    Forwards,
    Mirrored,
}

/// S6: a region with crosscaps leaves the choice to each of its boundaries.
const EITHER: &[Direction] = &[Direction::Forwards, Direction::Mirrored];

impl<'a> Matching<'a> {
    /// Our first region becomes any one of theirs, and the others become the others.
    fn reorder_regions<'r>(
        &mut self,
        mut ours: impl Iterator<Item = Region<'r>> + Clone,
        theirs: &mut Vec<Region>,
    ) -> Result<bool, Fault> {
        let Some(region) = ours.next() else {
            return Ok(theirs.is_empty());
        };
        any_pick(theirs, |image, their_others| {
            let price = prices::candidate(image.boundaries().len(), their_others.len());
            self.steps.spend(price)?;
            self.mirror_or_not(region, image, &mut |matching| {
                matching.reorder_regions(ours.clone(), their_others)
            })
        })
    }

    /// A region becomes `image` as it is, or with all of its boundaries reversed.
    fn mirror_or_not(
        &mut self,
        region: Region,
        image: Region,
        rest: &mut Rest<'a, '_>,
    ) -> Result<bool, Fault> {
        let alike = region.untouched == image.untouched
            && region.genus == image.genus
            && region.spots.len() == image.spots.len()
            && region.boundaries().len() == image.boundaries().len();
        if !alike {
            return Ok(false);
        }
        let ours = region.boundaries();
        let theirs = &mut Vec::from_iter(image.boundaries());
        if region.genus.is_one_sided() {
            return self.reorder_boundaries(ours, theirs, EITHER, rest);
        }
        if self.reorder_boundaries(ours.clone(), theirs, &[Direction::Forwards], rest)? {
            return Ok(true);
        }
        // Every rotation has been tried.
        if !ours.clone().any(has_two_directions) {
            return Ok(false);
        }
        self.reorder_boundaries(ours, theirs, &[Direction::Mirrored], rest)
    }

    /// Our first boundary becomes any one of theirs, read in any of these directions, and the
    /// others become the others. The two lists are equally long.
    fn reorder_boundaries<'b>(
        &mut self,
        mut ours: impl Iterator<Item = Boundary<'b>> + Clone,
        theirs: &mut Vec<Boundary>,
        directions: &[Direction],
        rest: &mut Rest<'a, '_>,
    ) -> Result<bool, Fault> {
        let Some(boundary) = ours.next() else {
            return rest(self);
        };
        any_pick(theirs, |image, their_others| {
            let price = prices::candidate(image.len(), their_others.len());
            self.steps.spend(price)?;
            // One or two corners read the same in every direction, so the first will do.
            let to_try = match has_two_directions(image) {
                true => directions,
                false => &directions[..1],
            };
            any(to_try, |&direction| {
                self.rotate(boundary, image, direction, &mut |matching| {
                    matching.reorder_boundaries(ours.clone(), their_others, directions, rest)
                })
            })
        })
    }

    /// A boundary becomes `image`, read in this direction from any one of its corners.
    fn rotate(
        &mut self,
        boundary: Boundary,
        image: Boundary,
        direction: Direction,
        rest: &mut Rest<'a, '_>,
    ) -> Result<bool, Fault> {
        let length = boundary.len();
        if image.len() != length {
            return Ok(false);
        }
        let renamed_before = self.renaming.len();
        for start in 0..length {
            self.steps.spend(prices::rotation(length, renamed_before))?;
            let image_of = |i: usize| match direction {
                Direction::Forwards => image[(start + i) % length],
                Direction::Mirrored => image[(start + length - i) % length],
            };
            let fits = (0..length).all(|i| self.rename(boundary[i], image_of(i)));
            if fits {
                if rest(self)? {
                    return Ok(true);
                }
                // This boundary has no name to place, so the rest would fail after any rotation.
                if self.renaming.len() == renamed_before {
                    return Ok(false);
                }
            }
            self.renaming.truncate(renamed_before);
        }
        Ok(false)
    }

    /// Our spot becomes theirs, if it keeps its lives and the renaming stays one to one. Named
    /// spots all have one life.
    fn rename(&mut self, ours: Spot, theirs: Spot) -> bool {
        if !ours.is_named() || !theirs.is_named() {
            return ours == theirs;
        }
        let agrees = |&(our_name, their_name): &(Name, Name)| {
            (our_name == ours.name) == (their_name == theirs.name)
        };
        let one_to_one = self.renaming.iter().all(agrees);
        self.renaming.push((ours.name, theirs.name));
        one_to_one
    }
}

/// To reverse a boundary of one or two corners is only to rotate it.
pub fn has_two_directions(boundary: Boundary) -> bool {
    boundary.len() >= 3
}

/// Tries each item along with the list of the others, but no item equal to one that has failed.
fn any_pick<T: Copy + PartialEq>(
    items: &mut Vec<T>,
    mut attempt: impl FnMut(T, &mut Vec<T>) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    for i in 0..items.len() {
        if items[..i].contains(&items[i]) {
            continue;
        }
        let item = items.remove(i);
        if attempt(item, items)? {
            return Ok(true);
        }
        items.insert(i, item);
    }
    Ok(false)
}
