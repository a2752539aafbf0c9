//! Sprouts as the search sees it.

use super::draft::Draft;
use super::game::{Game, Move, Part, Unlisted, Visit};
use super::land::Land;
use super::moves::Layout;
use super::pricing::Pricing;
use super::pulse::Pulse;
use super::recipes::{self, Recipes};
use crate::checker::{GameName, Limit};

/// `RECIPES` says whether it rewrites gadgets; see [`Recipes`].
pub struct Sprouts<P, const RECIPES: usize> {
    layout: Layout,
    draft: Draft,
    recipes: Recipes<RECIPES>,
    pricing: P,
}

impl<P, const RECIPES: usize> Sprouts<P, RECIPES> {
    pub fn new(pricing: P, cache_bytes: usize) -> Self {
        let (layout, draft) = Default::default();
        Sprouts {
            layout,
            draft,
            recipes: Recipes::new(cache_bytes),
            pricing,
        }
    }

    /// Reads the layout of a land, and gives the untouched spots on the two sides of a move.
    fn sides(&mut self, land: &Land, step: Move) -> [u16; 2] {
        self.layout.read(land);
        let spare = self.layout.regions[usize::from(step.region)].untouched - step.untouched_ends();
        [step.untouched, spare - step.untouched]
    }

    fn draft_land(&mut self, land: &Land) {
        self.layout.read(land);
        self.draft.clear(land.cells.len());
        self.layout
            .draft_regions(&land.cells, None, &mut self.draft);
    }
}

impl<P: Pricing, const RECIPES: usize> Game for Sprouts<P, RECIPES> {
    fn name(&self) -> GameName {
        GameName::Sprouts
    }

    fn part(&mut self, land: &Land) -> Part {
        self.draft_land(land);
        self.draft.order();
        let drafted = self.draft.lands().next().expect("a land has a region");
        Part {
            key: land.key(),
            ..recipes::part(&drafted, &self.pricing)
        }
    }

    fn any_option_while(
        &mut self,
        pulse: &mut Pulse,
        land: &Land,
        visit: &mut Visit,
    ) -> Result<bool, Unlisted> {
        self.layout.read(land);
        // No land of so few lives comes near the limit.
        if land.lives > 16 && self.layout.count_moves(&land.cells) > Limit::Moves.most().into() {
            return Err(Unlisted::TooManyMoves);
        }
        let Sprouts {
            layout,
            draft,
            recipes,
            pricing,
        } = self;
        Ok(recipes.any_option((land, layout), draft, pricing, pulse, visit)?)
    }

    fn play(&mut self, land: &Land, step: Move, part: &Part) -> Land {
        if let Some(left) = self.recipes.land(part) {
            return left;
        }
        let sides = self.sides(land, step);
        let find = |draft: &Draft| {
            let left = draft.lands().find(|land| land.key() == part.key);
            left.map(|land| land.to_land())
        };
        if let Some(rewriter) = &mut self.recipes.rewriter {
            self.layout
                .draft_rewritten(&land.cells, (step, sides), &mut self.draft, rewriter);
            // The part may also be one that a plain generator has named.
            if let Some(left) = find(&self.draft) {
                return left;
            }
        }
        self.layout.draft(&land.cells, step, sides, &mut self.draft);
        find(&self.draft).expect("a move leaves the lands that its recipe names")
    }

    fn rewritten(&mut self, land: &Land) -> Option<Vec<Land>> {
        self.recipes.rewriter.as_ref()?;
        self.draft_land(land);
        let has_changed = self.recipes.rewriter.as_mut()?.rewrite(&mut self.draft);
        has_changed.then(|| {
            self.draft.order();
            self.draft.to_lands()
        })
    }

    fn unrewritten(&mut self, land: &Land, step: Move) -> Option<Vec<Land>> {
        self.recipes.rewriter.as_ref()?;
        let sides = self.sides(land, step);
        self.layout.draft(&land.cells, step, sides, &mut self.draft);
        Some(self.draft.to_lands())
    }
}
