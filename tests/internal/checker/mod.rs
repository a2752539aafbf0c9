//! The checker alone.

mod drawing;
mod forger;
mod forms;
mod game;
mod limits;
mod other_games;
mod properties;
mod vectors;
