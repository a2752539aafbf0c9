//! Solve the pencil game Sprouts, and check the proofs with a small independent checker.
//!
#![cfg_attr(feature = "solver", doc = "```")]
#![cfg_attr(not(feature = "solver"), doc = "```ignore")]
//! use sprouts_proof::checker::{self, Outcome, Play};
//! use sprouts_proof::position::Position;
//! use sprouts_proof::solver::{Goal, Solver};
//!
//! let mut solver = Solver::new(Play::Normal, Default::default());
//! let bytes = solver.solve(&Position::spots(6)?, Goal::Winner)?.to_bytes();
//!
//! let verified = checker::check(&bytes, &Default::default())?;
//! assert_eq!(verified.claim().result, Outcome::Second);
//! println!("{}, digest {}", verified.claim(), verified.digest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without the default feature `solver`, only [`checker`] is built, with the wording of its results.

pub mod checker;
#[doc(hidden)]
pub mod verdict;

#[cfg(feature = "solver")]
mod archive;
#[cfg(feature = "solver")]
pub mod certificate;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "mpi")]
mod cluster;
#[cfg(feature = "solver")]
mod explain;
#[cfg(feature = "solver")]
pub mod position;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod published;
#[cfg(feature = "solver")]
pub mod solver;

#[cfg(test)]
#[path = "../tests/internal/mod.rs"]
mod internal_tests;
