//! The checker alone.

mod bundle_forger;
mod drawing;
mod forger;
mod forms;
mod game;
mod limits;
mod one_sided;
mod other_games;
mod properties;
mod vectors;
