//! What fitting the guide needs of the search: `samples` to train on, and times for `tuning`.

mod samples;
mod tuning;

pub use samples::train;
pub use tuning::tune;
