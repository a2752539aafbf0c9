//! L1, L2: the limits on what is checked, and the budget of steps. Passing one decides nothing.

use super::Fault;
use super::fault::require;
use super::prices;
use std::cell::Cell;

/// A bound on what the checker takes on (L1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The lives of a part of a text, as it is written, or the size of a region of crosses.
    Lives,
    /// The handles or the crosscaps of a region.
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
    /// The claims of a file.
    Claims,
    /// The rows of a table of normal play, and the lands of any other list that a check keeps.
    Lands,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> u32 {
        match self {
            Limit::Lives => 3000,
            Limit::Genus => 63,
            Limit::Moves => 1_048_576,
            Limit::Nimber => 255,
            Limit::BlockBytes => 1_048_576,
            Limit::SmallLives => 18,
            Limit::Depth => 255,
            Limit::Parts => 32,
            Limit::Claims => 65_536,
            Limit::Lands => 2_147_483_648,
        }
    }

    /// L1: gives up unless the amount is within this limit.
    pub(crate) fn admit(self, amount: impl TryInto<u32>) -> Result<(), Fault> {
        let within = amount.try_into().is_ok_and(|amount| amount <= self.most());
        require(within, Fault::Limit(self))
    }
}

/// L2: the steps allowed for a file of this many bytes, unless the user says otherwise.
pub fn default_budget(bytes: usize) -> u64 {
    let for_the_bytes = widen(bytes).saturating_mul(400_000);
    for_the_bytes.saturating_add(1_500_000_000)
}

/// A count as a `u64`, which holds every `usize` of today's machines.
pub fn widen(count: impl TryInto<u64>) -> u64 {
    count.try_into().unwrap_or(u64::MAX)
}

/// One thread's count of its work.
pub struct Steps {
    budget: u64,
    spent: Cell<u64>,
}

impl Steps {
    pub fn new(budget: u64) -> Steps {
        let spent = Cell::new(0);
        Steps { budget, spent }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn left(&self) -> u64 {
        self.budget.saturating_sub(self.spent())
    }

    /// L2: counts some steps, and gives up once the budget is passed.
    pub fn spend(&self, steps: impl TryInto<u64>) -> Result<(), Fault> {
        let spent = self.spent().saturating_add(widen(steps));
        self.spent.set(spent);
        require(spent <= self.budget, Fault::Budget)
    }

    /// Pays for memory that stays in use, so that the budget bounds memory as well as time.
    pub fn keep(&self, bytes: usize) -> Result<(), Fault> {
        self.spend(widen(bytes).saturating_mul(prices::KEPT_BYTE))
    }
}
