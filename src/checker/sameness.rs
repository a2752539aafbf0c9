//! G5: whether one land becomes another by renaming spots, rotating boundaries, reordering
//! boundaries and regions, and mirroring whole regions.
//!
//! Only [`same`] can say yes, and only when it has matched every spot. A wrong hash or a wrongly
//! skipped candidate could lose a match, never invent one.

use super::Fault;
use super::limits::Steps;
use super::sprouts::{Boundary, Land, Name, Region, Spot, UNNAMED};

pub fn same(ours: &Land, theirs: &Land, steps: &Steps) -> Result<bool, Fault> {
    Matching { renaming: Vec::new(), steps }.regions(&ours.regions, &mut Vec::from_iter(&theirs.regions))
}

/// A backtracking search for the renaming. Whatever fails leaves everything as it found it.
struct Matching<'a> {
    renaming: Vec<(Name, Name)>,
    steps: &'a Steps,
}

/// What remains to be matched once the boundaries of a region are.
type Then<'a, 'b> = dyn FnMut(&mut Matching<'a>) -> Result<bool, Fault> + 'b;

impl<'a> Matching<'a> {
    fn regions(&mut self, ours: &[Region], theirs: &mut Vec<&Region>) -> Result<bool, Fault> {
        let Some((region, ours)) = ours.split_first() else { return Ok(theirs.is_empty()) };
        // A mirror only turns a boundary of one or two spots.
        let chiral = region.boundaries.iter().any(|boundary| boundary.len() > 2);
        any_pick(theirs, &mut |candidate, theirs| {
            self.steps.spend(4 + theirs.len() + candidate.boundaries.len())?;
            let counts = |region: &Region| (region.untouched, region.genus, region.boundaries.len());
            if counts(region) != counts(candidate) {
                return Ok(false);
            }
            let images = &mut Vec::from_iter(&candidate.boundaries);
            let then: &mut Then = &mut |matching| matching.regions(ours, theirs);
            Ok(self.boundaries(&region.boundaries, images, false, then)?
                || chiral && self.boundaries(&region.boundaries, images, true, then)?)
        })
    }

    fn boundaries(
        &mut self,
        ours: &[Boundary],
        theirs: &mut Vec<&Boundary>,
        mirrored: bool,
        then: &mut Then<'a, '_>,
    ) -> Result<bool, Fault> {
        let Some((boundary, ours)) = ours.split_first() else { return then(self) };
        let (length, renamed) = (boundary.len(), self.renaming.len());
        any_pick(theirs, &mut |candidate, theirs| {
            self.steps.spend(4 + theirs.len() + candidate.len())?;
            for turn in (0..length).filter(|_| candidate.len() == length) {
                self.steps.spend(length * (1 + (renamed + length) / 16))?;
                let image = |i| candidate[(if mirrored { turn + length - i } else { turn + i }) % length];
                if (0..length).all(|i| self.rename(boundary[i], image(i))) {
                    if self.boundaries(ours, theirs, mirrored, then)? {
                        return Ok(true);
                    } else if self.renaming.len() == renamed {
                        // Without a name to place, another turn would fail in the same way.
                        return Ok(false);
                    }
                }
                self.renaming.truncate(renamed);
            }
            Ok(false)
        })
    }

    /// Lets `ours` stand for `theirs`, if the renaming stays one to one.
    fn rename(&mut self, ours: Spot, theirs: Spot) -> bool {
        if ours.name == UNNAMED || theirs.name == UNNAMED {
            return ours == theirs;
        }
        let fits = self.renaming.iter().all(|&(a, b)| (a == ours.name) == (b == theirs.name));
        self.renaming.push((ours.name, theirs.name));
        fits
    }
}

/// Tries each item along with the list of the others, but no item equal to one that has failed.
fn any_pick<'t, T: PartialEq>(
    items: &mut Vec<&'t T>,
    attempt: &mut impl FnMut(&'t T, &mut Vec<&'t T>) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    for i in 0..items.len() {
        if !items[..i].contains(&items[i]) {
            let item = items.remove(i);
            if attempt(item, items)? {
                return Ok(true);
            }
            items.insert(i, item);
        }
    }
    Ok(false)
}

/// Sums over regions, boundaries and spots, each spot seen with its two neighbours. A named spot is
/// told by the sizes of the boundaries and regions where it is met, or large tables would have few hashes.
pub fn hash(land: &Land) -> u64 {
    let names = land.regions.iter().flat_map(Region::spots).map(|spot| spot.name).max();
    let mut places = vec![0; usize::from(names.unwrap_or(UNNAMED)) + 1];
    for region in &land.regions {
        let around = sum(region.boundaries.iter().flat_map(|b| u64::try_from(b.len()))) ^ u64::from(region.untouched);
        for b in &region.boundaries {
            let place = sum(b.iter().map(|spot| around ^ u64::from(spot.lives + 4 * u8::from(spot.name == UNNAMED))));
            b.iter().for_each(|spot| places[usize::from(spot.name)] += place >> 40);
        }
    }
    let kind = |spot: &Spot| if spot.name == UNNAMED { 1 << (2 * spot.lives) } else { places[usize::from(spot.name)] };
    let of_boundary = |b: &Boundary| {
        let around =
            |i| kind(&b[i]) * 64 + kind(b[..i].last().unwrap_or(&b[b.len() - 1])) + kind(b.get(i + 1).unwrap_or(&b[0]));
        sum((0..b.len()).map(around))
    };
    let of_region =
        |r: &Region| sum(r.boundaries.iter().map(of_boundary)) ^ u64::from(r.untouched) ^ u64::from(r.genus) << 16;
    sum(land.regions.iter().map(of_region))
}

/// Scrambles each hash and adds them up, so that their order does not matter.
fn sum(hashes: impl Iterator<Item = u64>) -> u64 {
    let scramble = |hash: u64| {
        let product = (hash ^ hash >> 29 ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    hashes.map(scramble).fold(0, u64::wrapping_add)
}
