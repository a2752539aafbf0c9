//! The two programs, run as a user runs them.

mod archived;
mod solve;
mod support;
mod verify;
