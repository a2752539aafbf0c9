//! Names and text: games and surfaces in words, lands as we and other programs write them, lists
//! of spots, and families of positions.
//!
//! It imports only the checker. The two readers of positions are not here, since each tests the
//! other: one is the checker's, and one is in `position`.

#[cfg(feature = "solver")]
pub mod family;
#[cfg(feature = "solver")]
pub mod foreign;
#[cfg(feature = "solver")]
pub mod goal;
pub mod lands;
pub mod quoting;
#[cfg(feature = "solver")]
pub mod spellings;
#[cfg(feature = "solver")]
pub mod spot_list;
mod surface;
pub mod variant;
