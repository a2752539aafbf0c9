//! G5, S1, S6: two lands are the same when their least spellings are equal.
//!
//! A spelling takes the regions in some order, each perhaps mirrored, and the boundaries of each in
//! some order and rotation, and among crosscaps in some direction. It numbers the spots that are met
//! twice as it comes to them. The least one is built a piece at a time, keeping every way to have
//! written the least beginning.

use super::{Position, Spot, number, reversed, rotated};
use crate::bugs::Bug::{self, *};
use crate::game::genus::{Genus, euler_genus, is_one_sided};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// A region of this genus begins.
    Region(Genus),
    Boundary,
    /// A spot that is met once, with its lives.
    Once(usize),
    /// A spot that is met twice, with its name.
    Twice(Spot),
}

type Boundary = Vec<Mark>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Region {
    genus: Genus,
    /// S6: whether each boundary may be reversed by itself.
    reverses_singly: bool,
    boundaries: Vec<Boundary>,
}

/// A spelling that is partly written.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Draft {
    /// The spots that have been given a number, in order.
    numbered: Vec<Spot>,
    /// What is left of the region that is being written.
    boundaries: Vec<Boundary>,
    /// Whether each of those may be reversed by itself.
    reverses_singly: bool,
    /// The regions that are not begun.
    regions: Vec<Region>,
}

/// What a draft writes next.
#[derive(Clone, Copy)]
enum Step {
    Region {
        index: usize,
        mirror: bool,
    },
    Boundary {
        index: usize,
        corner: usize,
        reverse: bool,
    },
}

pub fn least_spelling(land: &Position, bug: Bug) -> Vec<Mark> {
    let regions = marked(land, bug);
    let mut starts = vec![regions.clone()];
    if bug == OnlyWholeLandMirrored {
        starts.push(regions.iter().map(mirrored).collect());
    }
    let start = |regions| Draft {
        regions,
        ..Draft::default()
    };
    let mut drafts = BTreeSet::from_iter(starts.into_iter().map(start));

    let mut spelling = Vec::new();
    loop {
        let mut choices = Vec::new();
        for draft in &drafts {
            for step in draft.steps(bug) {
                choices.push((draft.piece(step, bug), draft, step));
            }
        }
        let Some(least) = choices.iter().map(|(piece, ..)| piece).min() else {
            return spelling;
        };
        spelling.extend(least);
        let best = choices.iter().filter(|(piece, ..)| piece == least);
        drafts = best.map(|(_, draft, step)| draft.after(*step)).collect();
    }
}

/// The regions of a land, without whatever the bug overlooks.
fn marked(land: &Position, bug: Bug) -> Vec<Region> {
    // A dead spot is there only by a bug. It must not pass for a live one.
    let is_letter = |spot: Spot| land.is_met_twice(spot) && land.lives[spot] > 0;
    let mark = |&spot: &Spot| match (is_letter(spot), bug) {
        (true, LettersAllAlike) => Mark::Twice(0),
        (true, _) => Mark::Twice(spot),
        (false, LivesNotCompared) => Mark::Once(0),
        (false, _) => Mark::Once(land.lives[spot]),
    };
    let has_crosscap = land.regions.iter().any(|region| is_one_sided(region.genus));
    let mut regions = Vec::new();
    for region in &land.regions {
        let genus = match bug {
            GenusNotCompared => 0,
            GenusComparedInTotal => land.regions.iter().map(|region| region.genus).sum(),
            GenusComparedWithZero => region.genus.min(1),
            EulerGenusCompared => euler_genus(region.genus),
            SignNotCompared => region.genus.abs(),
            CrosscapsNotCounted => region.genus.max(-1),
            _ => region.genus,
        };
        let reverses_singly = match bug {
            BoundariesReversedSingly => true,
            ReversedSinglyInWholeLand => has_crosscap,
            ReversedSinglyAmongHandles => region.genus != 0,
            NeverReversedSingly => false,
            _ => is_one_sided(region.genus),
        };
        let marks = |boundary: &Vec<Spot>| Vec::from_iter(boundary.iter().map(mark));
        let mut boundaries = Vec::from_iter(region.boundaries.iter().map(marks));
        match bug {
            CornersInAnyOrder => boundaries.iter_mut().for_each(|boundary| boundary.sort()),
            BoundariesRunTogether => boundaries = vec![boundaries.concat()],
            EqualBoundariesCountOnce => boundaries.dedup(),
            _ => {}
        }
        regions.push(Region {
            genus,
            reverses_singly,
            boundaries,
        });
    }
    if bug == RegionsRunTogether {
        let all = regions.drain(..).flat_map(|region| region.boundaries);
        let boundaries = all.collect();
        regions.push(Region {
            genus: 0,
            reverses_singly: false,
            boundaries,
        });
    }
    regions
}

fn mirrored(region: &Region) -> Region {
    let boundaries = region.boundaries.iter().map(|boundary| reversed(boundary));
    Region {
        boundaries: boundaries.collect(),
        ..*region
    }
}

impl Draft {
    fn steps(&self, bug: Bug) -> Vec<Step> {
        let mut steps = Vec::new();
        if self.boundaries.is_empty() {
            for index in 0..self.regions.len() {
                steps.push(Step::Region {
                    index,
                    mirror: false,
                });
                steps.push(Step::Region {
                    index,
                    mirror: true,
                });
            }
        }
        for (index, boundary) in self.boundaries.iter().enumerate() {
            for corner in 0..boundary.len().max(1) {
                let step = |reverse| Step::Boundary {
                    index,
                    corner,
                    reverse,
                };
                steps.push(step(false));
                if self.reverses_singly {
                    steps.push(step(true));
                }
            }
        }
        steps.retain(|step| match (*step, bug) {
            (Step::Region { mirror, .. }, NoMirror | OnlyWholeLandMirrored) => !mirror,
            (Step::Region { index, .. }, RegionsKeepOrder) => index == 0,
            (Step::Boundary { index, .. }, BoundariesKeepOrder) => index == 0,
            (Step::Boundary { corner, .. }, NoRotation) => corner == 0,
            _ => true,
        });
        steps
    }

    /// The marks that a step writes.
    fn piece(&self, step: Step, bug: Bug) -> Vec<Mark> {
        if let Step::Region { index, .. } = step {
            return vec![Mark::Region(self.regions[index].genus)];
        }
        let mut numbered = self.numbered.clone();
        let mut piece = vec![Mark::Boundary];
        for mark in self.walk(step) {
            piece.push(match mark {
                Mark::Twice(spot) if bug != NoRenaming => Mark::Twice(number(spot, &mut numbered)),
                _ => mark,
            });
        }
        piece
    }

    /// The corners that a step passes.
    fn walk(&self, step: Step) -> Boundary {
        let Step::Boundary {
            index,
            corner,
            reverse,
        } = step
        else {
            return Vec::new();
        };
        let walk = rotated(&self.boundaries[index], corner);
        if reverse { reversed(&walk) } else { walk }
    }

    fn after(&self, step: Step) -> Draft {
        let mut draft = self.clone();
        for mark in self.walk(step) {
            if let Mark::Twice(spot) = mark {
                number(spot, &mut draft.numbered);
            }
        }
        match step {
            Step::Region { index, mirror } => {
                let region = draft.regions.remove(index);
                let region = if mirror { mirrored(&region) } else { region };
                draft.boundaries = region.boundaries;
                draft.reverses_singly = region.reverses_singly;
            }
            Step::Boundary { index, .. } => drop(draft.boundaries.remove(index)),
        }
        draft
    }
}
