//! The two programs, run as a user runs them.

#[cfg(unix)]
mod accidents;
mod archive;
mod archived;
mod audit;
mod browser;
mod claim_layouts;
mod cluster;
mod dear_positions;
mod export;
mod frozen;
mod import;
mod layers;
mod library;
mod long_searches;
mod other_games;
mod reading;
mod released_library;
mod running;
mod solve;
mod support;
mod trust;
mod verify;
