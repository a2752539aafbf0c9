//! The one walk that answers every move from a table.
//!
//! A row holds when every option misses its value and each lower value is reached (N4; M7 is the
//! case of the value 0). A [`Walk`] starts at a claim, meets those needs for each row, and goes on
//! to the rows that it has used. It has three parameters:
//!
//! | user | [`Lookup`] | [`Choice`] | [`Gaps`] |
//! |---|---|---|---|
//! | a proof is cut out of a search | keys in its tables | [`Cheapest`] | filled by searching |
//! | a proof is shrunk | the same | [`Every`] way, for `cover` to pick from | an error |
//! | the guide is to learn from proofs | the same | the same, for `weighing` | an error |
//! | a proof is cut out of certificates | exact sameness | [`Cheapest`] | passed over |
//! | a proof is cut out of a database | exact sameness | [`Postponing`] | passed over |
//! | the pairs that a proof cancels are found | the same | the same | passed over |
//! | a proof is explained | exact sameness | [`First`] | an error |
//!
//! Nothing here is trusted: the checker judges whatever a walk has picked.

mod agenda;
mod cheapest;
pub mod cover;
mod every;
mod first;
mod forced;
mod gaps;
mod graph;
mod lookup;
mod postponing;
mod walk;
pub mod weighing;

pub use cheapest::Cheapest;
pub use every::Every;
pub use first::{Answered, First};
pub use gaps::{Gap, Gaps};
pub use graph::Graph;
pub use lookup::{Lookup, Sum, VisitOption};
pub use postponing::Postponing;
pub use walk::{Choice, Walk};
