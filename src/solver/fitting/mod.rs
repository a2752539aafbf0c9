//! Fits the estimates that steer the search. `benches/fit.rs` is the command; this is no stable API.

mod samples;
mod training;
mod tuning;

pub use training::train;
pub use tuning::tune;
