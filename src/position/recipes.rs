//! The options of a *shape*, worked out once and then filled in for any counts of untouched spots.
//!
//! Simplification only asks whether a region has untouched spots, never how many. So one recipe
//! covers every way to put some on each side of a line, and every land of the shape.

use super::draft::Draft;
use super::estimate::Weights;
use super::game::{Move, Options, Part};
use super::hashing::{Key, KeyMap, Repeats, mix};
use super::land::{self, Land};
use super::moves::{FIRST_SIDE, Layout, SECOND_SIDE};
use super::ordering::LandView;
use std::ops::Range;

/// The most crowded regions in a land that a recipe describes. Other options are replayed.
const CROWDS: usize = 3;
/// The slots of [`Counts`]: crowded regions of the parent, the two sides, and one that stays 0.
const PARENT_CROWDS: usize = 5;
const NO_CROWD: u8 = 7;
type Counts = [u16; 8];

#[derive(Clone, Copy)]
struct Recipe {
    step: Move,
    /// The slot that holds the untouched spots of the move's region.
    crowd: u8,
    /// How many of them are ends of the move.
    used: u8,
    /// Which of the new regions get at least one.
    crowded: [bool; 2],
    /// How many ingredients are its own; `None` if the move must be replayed.
    parts: Option<u8>,
}

/// One land of a recipe.
#[derive(Clone, Copy)]
struct Ingredient {
    shape: Key,
    cost: [f32; 2],
    moves: f32,
    moves_each: [f32; CROWDS],
    slots: [u8; CROWDS],
    lives: u16,
}

/// The recipes of the shapes met lately.
pub struct Recipes {
    by_shape: KeyMap<(Range<u32>, u32)>,
    recipes: Vec<Recipe>,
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
        let (traits, shape) = (land.traits, land.shape);
        let (cost, moves, lives) = (weights.of_shape(traits), traits.moves, traits.lives());
        Ingredient { shape, cost, moves, moves_each, slots, lives }
    }

    /// A hash of the shape and of where its untouched spots come from, with the sides renamed.
    fn signature(&self, sides: [u8; 2]) -> Key {
        let name = |slot: u8| *sides.get(usize::from(slot).wrapping_sub(PARENT_CROWDS)).unwrap_or(&slot);
        mix(self.shape ^ self.slots.iter().fold(0, |names, &slot| names << 8 | u64::from(name(slot))))
    }

    #[inline]
    fn part(&self, counts: &Counts, weights: &Weights) -> Part {
        let own = self.slots.map(|slot| counts[usize::from(slot % 8)]);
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
        Recipes { by_shape, recipes: Vec::new(), ingredients: Vec::new(), repeats, most_bytes }
    }

    /// Lists the options of `land`, whose layout has been read.
    pub fn options(
        &mut self,
        (land, layout): (&Land, &Layout),
        draft: &mut Draft,
        weights: &Weights,
        options: &mut Options,
    ) {
        // With many crowded regions the counts do not fit the slots, and every move is replayed.
        let mut counts: Counts = [0; 8];
        counts.iter_mut().zip(&land.untouched).take(PARENT_CROWDS).for_each(|(slot, n)| *slot = *n);
        let (recipes, mut next) = match self.by_shape.get(&land.shape) {
            Some(known) => known.clone(),
            None => self.learn((land, layout), draft, weights),
        };
        for recipe in &self.recipes[recipes.start as usize..recipes.end as usize] {
            let ingredients = &self.ingredients[next as usize..][..recipe.parts.unwrap_or(0).into()];
            next += ingredients.len() as u32;
            let untouched = match recipe.parts {
                Some(_) => counts[usize::from(recipe.crowd % 8)],
                None => layout.regions[usize::from(recipe.step.region)].untouched,
            };
            let Some(spare) = untouched.checked_sub(recipe.used.into()) else { continue };
            let shares = match recipe.crowded {
                [true, true] => 1..spare,
                [true, false] if spare > 0 => spare..spare + 1,
                [false, second] if second == (spare > 0) => 0..1,
                _ => continue,
            };
            for share in shares {
                let step = Move { untouched: share, ..recipe.step };
                if recipe.parts.is_some() {
                    (counts[PARENT_CROWDS], counts[PARENT_CROWDS + 1]) = (share, spare - share);
                    options.push(step, ingredients.iter().map(|land| land.part(&counts, weights)));
                } else {
                    layout.draft(&land.cells, step, [share, spare - share], draft);
                    options.push(step, draft.lands().map(|land| part(&land, weights)));
                }
            }
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.recipes[..]) + size_of_val(&self.ingredients[..]) + 48 * self.by_shape.len()
    }

    fn learn(
        &mut self,
        (land, layout): (&Land, &Layout),
        draft: &mut Draft,
        weights: &Weights,
    ) -> (Range<u32>, u32) {
        if self.bytes() > self.most_bytes {
            self.by_shape.clear();
            self.recipes.clear();
            self.ingredients.clear();
        }
        let (first_recipe, first_ingredient) = (self.recipes.len(), self.ingredients.len());
        self.repeats.clear();
        for (r, region) in layout.regions.iter().enumerate() {
            let crowd = if region.untouched > 0 { region.crowd as u8 } else { NO_CROWD };
            layout.each_move(&land.cells, r, |step, splits| {
                let used = step.untouched_ends() as u8;
                for crowded in [[false, false], [true, false], [false, true], [true, true]] {
                    let possible = match region.untouched {
                        0 => crowded == [false; 2],
                        _ => (splits || !crowded[1]) && (used > 0 || crowded != [false; 2]),
                    };
                    if possible {
                        layout.draft(&land.cells, step, crowded.map(u16::from), draft);
                        let recipe = Recipe { step, crowd, used, crowded, parts: None };
                        self.add(recipe, land, draft, weights);
                    }
                }
            });
        }
        let known = (first_recipe as u32..self.recipes.len() as u32, first_ingredient as u32);
        self.by_shape.insert(land.shape, known.clone());
        known
    }

    /// Keeps the recipe of the move just drafted, unless an earlier one gives the same lands.
    fn add(&mut self, mut recipe: Recipe, parent: &Land, draft: &Draft, weights: &Weights) {
        if !draft.ordered_by_counts()
            && parent.untouched.len() <= PARENT_CROWDS
            && draft.lands().all(|land| land.crowds.len() <= CROWDS)
        {
            let first = self.ingredients.len();
            self.ingredients.extend(draft.lands().map(|land| Ingredient::new(&land, weights)));
            let start = mix(u64::from(recipe.crowd) << 8 | u64::from(recipe.used));
            let signature = |sides: [u8; 2]| {
                let lands = self.ingredients[first..].iter().map(|land| land.signature(sides));
                lands.fold(start, u64::wrapping_add)
            };
            // It does not matter which side is called the first.
            let signature = mix(signature([8, 9])).wrapping_add(mix(signature([9, 8])));
            if self.repeats.repeated(signature) {
                return self.ingredients.truncate(first);
            }
            recipe.parts = Some((self.ingredients.len() - first) as u8);
        }
        self.recipes.push(recipe);
    }
}
