//! L1, L2: the limits on what is checked, and the budget of steps. Passing one decides nothing.

use super::Fault;
use super::fault::require;
use super::sprouts::{Land, Region};
use std::cell::Cell;

/// A bound on what the checker takes on (L1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The size of a land as it is written.
    Lives,
    /// The genus of a region.
    Genus,
    /// The moves from a land.
    Moves,
    /// The nimber of a row or a claim.
    Nimber,
    /// The bytes of a block before compression.
    BlockBytes,
    /// The size up to which lands are small, in misère play.
    SmallLives,
    /// The depth of a listed form.
    Depth,
    /// The large lands and forms of a state.
    Parts,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> u32 {
        match self {
            Limit::Lives => 3000,
            Limit::Moves | Limit::BlockBytes => 1 << 20,
            Limit::Nimber | Limit::Depth => 255,
            Limit::SmallLives => 18,
            Limit::Parts => 32,
            Limit::Genus => 63,
        }
    }

    pub(crate) fn admit(self, amount: impl TryInto<u32>) -> Result<(), Fault> {
        require(amount.try_into().is_ok_and(|amount| amount <= self.most()), Fault::Limit(self))
    }
}

/// The steps allowed for a file of this many bytes, unless the user says otherwise (L2).
pub fn default_budget(bytes: usize) -> u64 {
    widen(bytes).saturating_mul(400_000).saturating_add(1_500_000_000)
}

fn widen(count: usize) -> u64 {
    count.try_into().unwrap_or(u64::MAX)
}

/// One thread's count of its work.
pub struct Steps {
    budget: u64,
    spent: Cell<u64>,
}

impl Steps {
    pub fn new(budget: u64) -> Steps {
        Steps { budget, spent: Cell::new(0) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn left(&self) -> u64 {
        self.budget.saturating_sub(self.spent())
    }

    pub fn spend(&self, steps: impl TryInto<u64>) -> Result<(), Fault> {
        self.spent.set(self.spent().saturating_add(steps.try_into().unwrap_or(u64::MAX)));
        require(self.spent() <= self.budget, Fault::Budget)
    }

    /// Pays for memory that stays in use, so that the budget bounds memory as well as time.
    pub fn keep(&self, bytes: usize) -> Result<(), Fault> {
        self.spend(widen(bytes).saturating_mul(8))
    }
}

impl Land {
    /// The count of moves that L1 limits, found without making any. It includes the pairs of
    /// corners at one spot, which are not moves.
    pub fn pairs_of_corners(&self) -> u64 {
        let of_region = |region: &Region| {
            let (untouched, corners) = (u64::from(region.untouched), widen(region.spots().count()));
            let pairs = |n: u64| n * n.saturating_sub(1) / 2;
            let within: u64 = region.boundaries.iter().map(|b| pairs(widen(b.len()))).sum();
            let loops = widen(region.spots().filter(|spot| spot.lives == 2).count());
            let joins = pairs(corners) - within + untouched.min(1) * corners + u64::from(untouched > 1);
            let sets = 1 << region.boundaries.len().min(24);
            let splits = (within + loops) * (sets / 2) * (untouched + 1) + untouched * sets;
            let cuts = if region.genus > 0 { within + loops + untouched.min(1) } else { 0 };
            joins + splits.saturating_mul(u64::from(region.genus) + 1).min(1 << 40) + cuts
        };
        self.regions.iter().map(of_region).sum()
    }
}
