//! The two programs, run as a user runs them.

mod archive;
mod archived;
mod audit;
mod browser;
mod cluster;
mod frozen;
mod import;
mod layers;
mod library;
mod long_searches;
mod other_games;
mod reading;
mod released_library;
mod solve;
mod support;
mod trust;
mod verify;
