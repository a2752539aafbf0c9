//! The solver, alone and against the checker.

mod cousins;
mod cover;
mod crew;
mod duels;
mod fitting;
mod format;
mod generators;
mod guide;
mod interruptions;
mod invocations;
mod known_results;
mod large_table;
mod numbers;
mod one_sided;
mod shared_map;
mod support;
mod working_up;
