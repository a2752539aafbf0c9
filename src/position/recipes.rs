//! The options of a *shape*, worked out once and then filled in for any counts of untouched spots.
//!
//! In the plane simplification only asks whether a region has untouched spots, never how many. So
//! one recipe covers every way to put some on each side of a line, and every land of the shape. A
//! recipe is worked out when it is first needed: most searches of a land stop at an early winning
//! move.

use super::draft::Draft;
use super::game::{MOST_PARTS, Move, Part, Visit};
use super::hashing::{Key, KeyMap, Repeats, mix};
use super::land::{self, Cell, Land};
use super::move_list::Sides;
use super::moves::{FIRST_SIDE, Layout, SECOND_SIDE};
use super::ordering::LandView;
use super::pricing::{Pricing, Untouched};
use super::pulse::{Interruption, Pulse};
use super::symmetry::Swaps;
use crate::checker::GameName;
use prefetch_index::prefetch_index;
use smallvec::SmallVec;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::hint::select_unpredictable as select;
use std::ops::Range;

/// The most crowded regions in a land that a recipe describes. Other options are replayed.
const CROWDS: usize = 4;
/// The slots of [`Counts`]: crowded regions of the parent, the two sides, and one that stays 0.
const PARENT_CROWDS: usize = 5;
const NO_CROWD: u8 = 7;
type Counts = [u16; 8];
/// Ingredients are seldom in the cache, so they are asked for this many moves early.
const AHEAD: usize = 6;
/// A full cache is emptied between two lands. Within one it may take so many bytes more, and then
/// keeps no further recipe.
const OVERFLOW: usize = 1 << 20;

/// A move of a shape, with a recipe for each choice of the new regions that get untouched spots:
/// neither, the first, the second, or both.
#[derive(Clone, Copy)]
struct Entry {
    step: Move,
    sides: Sides,
    /// How many untouched spots are ends of the move.
    used: u8,
    /// Moves that win at once most often come first.
    rank: u8,
    /// The place of its region among the crowded ones, or `u16::MAX`.
    crowd: u16,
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
    /// Where its cells start and end in [`Recipes::cells`].
    cells: [u32; 2],
}

/// The recipes of the shapes met lately.
pub struct Recipes {
    by_shape: KeyMap<Range<u32>>,
    entries: Vec<Entry>,
    ingredients: Vec<Ingredient>,
    cells: Vec<Cell>,
    repeats: Repeats,
    most_bytes: usize,
}

impl Entry {
    #[inline]
    fn new(land: &Land, layout: &Layout, step: Move, sides: Sides) -> Entry {
        let region = &layout.regions[usize::from(step.region)];
        let crowd = if region.untouched > 0 {
            region.crowd as u16
        } else {
            u16::MAX
        };
        Entry {
            step,
            sides,
            used: step.untouched_ends() as u8,
            rank: Layout::rank(&land.cells, step),
            crowd,
            recipes: [UNKNOWN; 4],
        }
    }

    /// The untouched spots of its region that the move leaves, or `None` if there are too few for
    /// it.
    #[inline]
    fn spare(&self, land: &Land) -> Option<u16> {
        land.untouched
            .get(usize::from(self.crowd))
            .unwrap_or(&0)
            .checked_sub(self.used.into())
    }

    #[inline]
    fn prefetch(&self, ingredients: &[Ingredient]) {
        let first = |recipe: Recipe| select(recipe < REPLAY, recipe as usize / 8, 0);
        self.recipes
            .iter()
            .for_each(|&recipe| prefetch_index(ingredients, first(recipe)));
    }

    /// Which of its recipes serves for these untouched spots on the two sides.
    #[inline]
    fn place(sides: [u16; 2]) -> usize {
        usize::from(sides[0] > 0) + 2 * usize::from(sides[1] > 0)
    }
}

#[inline]
fn counts_of(land: &Land) -> Counts {
    let mut counts: Counts = [0; 8];
    counts
        .iter_mut()
        .zip(&land.untouched)
        .take(PARENT_CROWDS)
        .for_each(|(slot, n)| *slot = *n);
    counts
}

impl Ingredient {
    fn new(land: &LandView, pricing: &impl Pricing, all_cells: &mut Vec<Cell>) -> Ingredient {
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
        let (cost, moves, lives) = (pricing.of_shape(traits), traits.moves, traits.lives());
        let cells = [all_cells.len(), all_cells.len() + land.cells.len()].map(|at| at as u32);
        all_cells.extend_from_slice(land.cells);
        Ingredient {
            shape,
            cost,
            moves,
            moves_each,
            slots,
            lives,
            swaps,
            cells,
        }
    }

    #[inline(always)]
    fn untouched(&self, counts: &Counts) -> [u16; CROWDS] {
        let mut own = self.slots.map(|slot| counts[usize::from(slot % 8)]);
        self.swaps.sort(&mut own);
        own
    }

    #[inline(always)]
    fn part(&self, index: usize, counts: &Counts, pricing: &impl Pricing) -> Part {
        let own = self.untouched(counts);
        let untouched = Untouched::of(own);
        let moves = (0..CROWDS).fold(self.moves, |sum, i| {
            sum + self.moves_each[i] * f32::from(own[i])
        });
        Part {
            key: land::key(self.shape, own.into_iter()),
            lives: self.lives + 3 * untouched.all,
            cost: pricing.of_land(self.cost, moves, untouched),
            untouched: own.map(|count| count as u8),
            origin: index as u32,
        }
    }
}

/// The part that stands for a land of a draft.
pub fn part(land: &LandView, pricing: &impl Pricing) -> Part {
    let untouched = Untouched::of(land.crowds.iter().map(|crowd| crowd.count));
    let crowds = land
        .crowds
        .iter()
        .map(|crowd| crowd.moves_each * f32::from(crowd.count));
    let moves = crowds.fold(land.traits.moves, |sum, moves| sum + moves);
    let counts = land.untouched();
    Part {
        key: land.key(),
        lives: land.traits.lives() + 3 * untouched.all,
        cost: pricing.of_land(pricing.of_shape(land.traits), moves, untouched),
        untouched: std::array::from_fn(|at| counts.get(at).map_or(0, |&count| count as u8)),
        origin: 0,
    }
}

impl Recipes {
    pub fn new(most_bytes: usize) -> Recipes {
        let (by_shape, repeats) = Default::default();
        Recipes {
            by_shape,
            entries: Vec::new(),
            ingredients: Vec::new(),
            cells: Vec::new(),
            repeats,
            most_bytes: most_bytes.min(u32::MAX as usize - OVERFLOW),
        }
    }

    /// Visits the options of `land`, whose layout has been read, until `visit` says yes.
    pub fn any_option(
        &mut self,
        (land, layout): (&Land, &Layout),
        draft: &mut Draft,
        pricing: &impl Pricing,
        pulse: &mut Pulse,
        visit: &mut Visit,
    ) -> Result<bool, Interruption> {
        let mut counts = counts_of(land);
        let entries = self.entries_of(land, layout, pulse)?;
        let mut room = (self.most_bytes + OVERFLOW).saturating_sub(self.bytes());
        self.repeats.clear();
        let mut parts = [Part::default(); MOST_PARTS];
        let entries = &mut self.entries[entries.start as usize..entries.end as usize];
        entries
            .iter()
            .take(AHEAD)
            .for_each(|entry| entry.prefetch(&self.ingredients));
        for at in 0..entries.len() {
            entries
                .get(at + AHEAD)
                .inspect(|entry| entry.prefetch(&self.ingredients));
            let entry = &mut entries[at];
            let Some(spare) = entry.spare(land) else {
                continue;
            };
            let shares = match entry.sides {
                Sides::One => spare..spare + 1,
                Sides::Two => 0..spare + 1,
                Sides::Alike => 0..spare / 2 + 1,
            };
            pulse.spend(shares.len())?;
            for share in shares {
                let (step, sides) = (
                    Move {
                        untouched: share,
                        ..entry.step
                    },
                    [share, spare - share],
                );
                let recipe = &mut entry.recipes[Entry::place(sides)];
                if *recipe >= REPLAY {
                    pulse.spend(land.cells.len())?;
                    layout.draft(&land.cells, step, sides, draft);
                    room =
                        room.saturating_sub(size_of::<Ingredient>() + size_of_val(&land.cells[..]));
                    let fits = room > 0
                        && !draft.count_matters
                        && land.untouched.len() <= PARENT_CROWDS
                        && draft.lands().all(|land| land.crowds.len() <= CROWDS);
                    let first = self.ingredients.len();
                    let kept = draft.lands().filter(|_| fits);
                    self.ingredients
                        .extend(kept.map(|land| Ingredient::new(&land, pricing, &mut self.cells)));
                    *recipe = if fits {
                        (first * 8 + self.ingredients.len() - first) as u32
                    } else {
                        REPLAY
                    };
                }
                let count = if *recipe == REPLAY {
                    parts
                        .iter_mut()
                        .zip(draft.lands())
                        .map(|(slot, land)| *slot = part(&land, pricing))
                        .count()
                } else {
                    [counts[PARENT_CROWDS], counts[PARENT_CROWDS + 1]] = sides;
                    let ingredients =
                        &self.ingredients[*recipe as usize / 8..][..*recipe as usize % 8];
                    parts
                        .iter_mut()
                        .zip(ingredients)
                        .zip(*recipe as usize / 8..)
                        .for_each(|((slot, land), index)| {
                            *slot = land.part(index, &counts, pricing)
                        });
                    ingredients.len()
                };
                let option = parts[..count]
                    .iter()
                    .fold(1, |sum: u64, part| sum.wrapping_add(mix(part.key)));
                if !self.repeats.repeated(option) && visit(step, &parts[..count]) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The land of a part, if its recipe is still here.
    #[inline]
    pub fn land(&self, part: &Part) -> Option<Land> {
        let ingredient = self.ingredients.get(part.origin as usize)?;
        let counts = part.untouched.map(u16::from);
        if land::key(ingredient.shape, counts.into_iter()) != part.key {
            return None;
        }
        let crowds = counts.iter().take_while(|&&count| count > 0).count();
        let [start, end] = ingredient.cells.map(|at| at as usize);
        Some(Land {
            cells: SmallVec::from_slice(&self.cells[start..end]),
            untouched: SmallVec::from_slice(&counts[..crowds]),
            shape: ingredient.shape,
            lives: part.lives,
            game: GameName::Sprouts,
        })
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.entries[..])
            + size_of_val(&self.ingredients[..])
            + size_of_val(&self.cells[..]);
        lists + 48 * self.by_shape.len()
    }

    #[inline]
    fn entries_of(
        &mut self,
        land: &Land,
        layout: &Layout,
        pulse: &mut Pulse,
    ) -> Result<Range<u32>, Interruption> {
        if self.bytes() > self.most_bytes {
            self.by_shape.clear();
            self.entries.clear();
            self.ingredients.clear();
            self.cells.clear();
        }
        let place = match self.by_shape.entry(land.shape) {
            Occupied(known) => return Ok(known.get().clone()),
            Vacant(place) => place,
        };
        let first = self.entries.len();
        let mut going_on = Ok(());
        layout.each_move(&land.cells, |step, sides| {
            // To rank a move, its boundary is read.
            going_on = going_on.and_then(|()| pulse.spend(land.cells.len() / 16));
            if going_on.is_ok() {
                self.entries.push(Entry::new(land, layout, step, sides));
            }
        });
        going_on?;
        self.entries[first..].sort_by_key(|entry| entry.rank);
        Ok(place
            .insert(first as u32..self.entries.len() as u32)
            .clone())
    }
}
