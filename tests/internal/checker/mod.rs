//! The checker alone.

mod drawing;
mod forger;
mod forms;
mod game;
mod limits;
mod properties;
mod vectors;
