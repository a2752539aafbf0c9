//! The options of a *shape*, worked out once and then filled in for any counts of untouched spots.
//!
//! In the plane simplification only asks whether a region has untouched spots, never how many. So one recipe
//! covers every way to put some on each side of a line, and every land of the shape. A recipe is
//! worked out when it is first needed: most searches of a land stop at an early winning move.

use super::draft::Draft;
use super::estimate::Weights;
use super::game::{MOST_PARTS, Move, Part, Visit};
use super::hashing::{Key, KeyMap, Repeats, mix};
use super::land::{self, Land};
use super::moves::{FIRST_SIDE, Layout, SECOND_SIDE};
use super::ordering::LandView;
use super::symmetry::Swaps;
use std::ops::Range;

/// The most crowded regions in a land that a recipe describes. Other options are replayed.
const CROWDS: usize = 4;
/// The slots of [`Counts`]: crowded regions of the parent, the two sides, and one that stays 0.
const PARENT_CROWDS: usize = 5;
const NO_CROWD: u8 = 7;
type Counts = [u16; 8];

/// A move of a shape, with a recipe for each choice of the new regions that get untouched spots:
/// neither, the first, the second, or both.
#[derive(Clone, Copy)]
struct Entry {
    step: Move,
    splits: bool,
    /// How many untouched spots are ends of the move.
    used: u8,
    /// Moves that win at once most often come first.
    rank: u8,
    recipes: [Recipe; 4],
}

/// Where its ingredients start, times 8, plus how many there are; or one of the constants.
type Recipe = u32;
const UNKNOWN: Recipe = u32::MAX;
const REPLAY: Recipe = u32::MAX - 1;

/// One land of a recipe.
#[derive(Clone, Copy)]
struct Ingredient {
    shape: Key,
    cost: [f32; 2],
    moves: f32,
    moves_each: [f32; CROWDS],
    slots: [u8; CROWDS],
    lives: u16,
    swaps: Swaps,
}

/// The recipes of the shapes met lately.
pub struct Recipes {
    by_shape: KeyMap<Range<u32>>,
    entries: Vec<Entry>,
    ingredients: Vec<Ingredient>,
    repeats: Repeats,
    most_bytes: usize,
}

impl Ingredient {
    fn new(land: &LandView, weights: &Weights) -> Ingredient {
        let (mut slots, mut moves_each) = ([NO_CROWD; CROWDS], [0.0; CROWDS]);
        for (i, crowd) in land.crowds.iter().enumerate() {
            moves_each[i] = crowd.moves_each;
            slots[i] = match crowd.source {
                FIRST_SIDE => PARENT_CROWDS as u8,
                SECOND_SIDE => PARENT_CROWDS as u8 + 1,
                parent => parent,
            };
        }
        let (traits, shape, swaps) = (land.traits, land.shape, land.swaps);
        let (cost, moves, lives) = (weights.of_shape(traits), traits.moves, traits.lives());
        Ingredient { shape, cost, moves, moves_each, slots, lives, swaps }
    }

    #[inline(always)]
    fn part(&self, counts: &Counts, weights: &Weights) -> Part {
        let mut own = self.slots.map(|slot| counts[usize::from(slot % 8)]);
        self.swaps.sort(&mut own);
        let untouched = own.iter().sum::<u16>();
        let moves = (0..CROWDS).fold(self.moves, |sum, i| sum + self.moves_each[i] * f32::from(own[i]));
        Part {
            key: land::key(self.shape, own.into_iter()),
            lives: self.lives + 3 * untouched,
            cost: weights.of_land(self.cost, moves, untouched),
        }
    }
}

/// The part that stands for a land of a draft.
pub fn part(land: &LandView, weights: &Weights) -> Part {
    let untouched = land.crowds.iter().map(|crowd| crowd.count).sum::<u16>();
    let crowds = land.crowds.iter().map(|crowd| crowd.moves_each * f32::from(crowd.count));
    let moves = crowds.fold(land.traits.moves, |sum, moves| sum + moves);
    Part {
        key: land.key(),
        lives: land.traits.lives() + 3 * untouched,
        cost: weights.of_land(weights.of_shape(land.traits), moves, untouched),
    }
}

impl Recipes {
    pub fn new(most_bytes: usize) -> Recipes {
        let (by_shape, repeats) = Default::default();
        Recipes {
            by_shape,
            entries: Vec::new(),
            ingredients: Vec::new(),
            repeats,
            most_bytes: most_bytes.min(size_of::<Ingredient>().saturating_mul(1 << 28)),
        }
    }

    /// Visits the options of `land`, whose layout has been read, until `visit` says yes.
    pub fn any_option(
        &mut self,
        (land, layout): (&Land, &Layout),
        draft: &mut Draft,
        weights: &Weights,
        visit: &mut Visit,
    ) -> bool {
        let mut counts: Counts = [0; 8];
        counts.iter_mut().zip(&land.untouched).take(PARENT_CROWDS).for_each(|(slot, n)| *slot = *n);
        let entries = self.entries_of(land, layout);
        self.repeats.clear();
        let mut parts = [Part::default(); MOST_PARTS];
        for entry in &mut self.entries[entries.start as usize..entries.end as usize] {
            let untouched = layout.regions[usize::from(entry.step.region)].untouched;
            let Some(spare) = untouched.checked_sub(entry.used.into()) else { continue };
            for share in if entry.splits { 0 } else { spare }..spare + 1 {
                let (step, sides) = (Move { untouched: share, ..entry.step }, [share, spare - share]);
                let recipe = &mut entry.recipes[usize::from(sides[0] > 0) + 2 * usize::from(sides[1] > 0)];
                if *recipe >= REPLAY {
                    layout.draft(&land.cells, step, sides, draft);
                    let fits = !draft.count_matters
                        && land.untouched.len() <= PARENT_CROWDS
                        && draft.lands().all(|land| land.crowds.len() <= CROWDS);
                    let first = self.ingredients.len();
                    self.ingredients.extend(draft.lands().filter(|_| fits).map(|land| Ingredient::new(&land, weights)));
                    *recipe = if fits { (first * 8 + self.ingredients.len() - first) as u32 } else { REPLAY };
                }
                let count = if *recipe == REPLAY {
                    parts.iter_mut().zip(draft.lands()).map(|(slot, land)| *slot = part(&land, weights)).count()
                } else {
                    [counts[PARENT_CROWDS], counts[PARENT_CROWDS + 1]] = sides;
                    let ingredients = &self.ingredients[*recipe as usize / 8..][..*recipe as usize % 8];
                    parts.iter_mut().zip(ingredients).for_each(|(slot, land)| *slot = land.part(&counts, weights));
                    ingredients.len()
                };
                let option = parts[..count].iter().fold(1, |sum: u64, part| sum.wrapping_add(mix(part.key)));
                if !self.repeats.repeated(option) && visit(step, &parts[..count]) {
                    return true;
                }
            }
        }
        false
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + size_of_val(&self.ingredients[..]) + 48 * self.by_shape.len()
    }

    fn entries_of(&mut self, land: &Land, layout: &Layout) -> Range<u32> {
        if self.bytes() > self.most_bytes {
            self.by_shape.clear();
            self.entries.clear();
            self.ingredients.clear();
        }
        let list = || {
            let first = self.entries.len();
            for region in 0..layout.regions.len() {
                layout.each_move(&land.cells, region, |step, splits| {
                    let used = step.untouched_ends() as u8;
                    let rank = Layout::rank(&land.cells, step);
                    self.entries.push(Entry { step, splits, used, rank, recipes: [UNKNOWN; 4] });
                });
            }
            self.entries[first..].sort_by_key(|entry| entry.rank);
            first as u32..self.entries.len() as u32
        };
        self.by_shape.entry(land.shape).or_insert_with(list).clone()
    }
}
