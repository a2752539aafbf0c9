//! The solver. It is never trusted: what it finds counts once the checker has verified it.

pub use crate::notation::goal::Goal;
pub use crate::search::{
    Moves, Progress, SEARCH_REVISION, Settings, SolveError, Solver, shrink, small_size,
};

/// Fits the estimates that steer the search. `benches/fit.rs` is the command; this is no stable
/// API.
#[doc(hidden)]
pub mod fitting {
    pub use crate::search::fitting::{Fitting, Harvest, train, tune};
}
