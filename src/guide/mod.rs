//! The estimates that steer a search. They only set its order: with any others it gives the same
//! results, more slowly. `docs/search.md` has the commands that fit them.
//!
//! The search sees a [`Guide`]. The built-in one is `estimates`, whose files are in `fitted/`: the
//! `costs` of a land from its counts, and a `network` that guesses the winner from `features`.
//! `training` fits the network, and `variation` moves the other numbers.

pub mod costs;
pub mod estimates;
pub mod features;
mod network;
pub mod training;
mod variation;

use estimates::Tuning;
use features::Features;

/// All that a search is told about a position before it looks into it.
pub trait Guide: Send + Sync {
    /// The formulas for the costs, and how the search is to weigh them.
    fn tuning(&self) -> &Tuning;

    /// The base-2 logarithm of the odds that the player to move loses.
    fn odds_of_loss(&self, features: &Features) -> f32;
}
