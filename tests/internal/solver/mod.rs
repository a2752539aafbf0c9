//! The solver, alone and against the checker.

mod duels;
mod format;
mod generators;
mod known_results;
mod large_table;
mod shared_map;
mod support;
