//! Sprouts as the search sees it.

use super::draft::Draft;
use super::game::{Game, Move, Part, Unlisted, Visit};
use super::land::Land;
use super::moves::Layout;
use super::pricing::Pricing;
use super::pulse::Pulse;
use super::recipes::{self, Recipes};
use crate::checker::{GameName, Limit};

pub struct Sprouts<P> {
    layout: Layout,
    draft: Draft,
    recipes: Recipes,
    pricing: P,
}

impl<P> Sprouts<P> {
    pub fn new(pricing: P, cache_bytes: usize) -> Sprouts<P> {
        let (layout, draft) = Default::default();
        Sprouts {
            layout,
            draft,
            recipes: Recipes::new(cache_bytes),
            pricing,
        }
    }

    fn draft_land(&mut self, land: &Land) {
        self.layout.read(land);
        self.draft.clear(land.cells.len());
        self.layout
            .draft_regions(&land.cells, None, &mut self.draft);
    }
}

impl<P: Pricing> Game for Sprouts<P> {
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
        // No land of the plane with so few lives and boundaries comes near the limit.
        let is_small = land.lives <= 16
            && self.layout.boundaries.len() <= 10
            && self.layout.regions.iter().all(|region| region.genus == 0);
        if !is_small && self.layout.count_moves(&land.cells) > Limit::Moves.most().into() {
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
        self.layout.read(land);
        let spare = self.layout.regions[usize::from(step.region)].untouched - step.untouched_ends();
        self.layout.draft(
            &land.cells,
            step,
            [step.untouched, spare - step.untouched],
            &mut self.draft,
        );
        let left = self.draft.lands().find(|land| land.key() == part.key);
        left.expect("a move leaves the lands that its recipe names")
            .to_land()
    }
}
