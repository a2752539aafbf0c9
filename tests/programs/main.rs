//! The two programs, run as a user runs them.

mod archive;
mod archived;
mod audit;
mod frozen;
mod import;
mod long_searches;
mod solve;
mod support;
mod trust;
mod verify;
