//! The estimates that steer a search. They only set its order: with any others it gives the same
//! results, more slowly. `docs/guide.md` has the commands that fit them.
//!
//! The search sees a [`Guide`]. The built-in one is `estimates`, whose files are in `fitted/`: the
//! `costs` of a land from its counts, and a `network` that forms an `opinion` from the `features`
//! of its `outline`. `steering` blends the two into proof numbers.
//!
//! `training` fits the network to `samples`, each with a `lesson`, and `variation` moves the
//! steering.

pub mod costs;
pub mod estimates;
pub mod features;
pub mod lesson;
pub mod network;
pub mod opinion;
mod outline;
pub mod samples;
pub mod steering;
pub mod training;
mod variation;

use estimates::Tuning;
use features::Features;
use opinion::Opinion;

/// All that a search is told about a position before it looks into it.
pub trait Guide: Send + Sync {
    /// The formulas for the costs, and how the search is to weigh them.
    fn tuning(&self) -> &Tuning;

    fn opinion(&self, features: &Features) -> Opinion;
}
