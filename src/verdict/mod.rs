//! The wording of a check, and its exit code. It decides nothing: it prints "verified" only from a
//! [`Verified`](crate::checker::Verified). It imports the checker and `notation`.
//!
//! `program` is `sprouts-check`. It finds its `files`, and its `reporter` prints a `report` for
//! each, or a `problem`. Both give a `reason`, which knows how to name a flag and how not to.

pub(crate) mod claims;
mod faults;
pub(crate) mod files;
pub(crate) mod follows;
mod prefix;
pub(crate) mod problem;
pub(crate) mod program;
pub(crate) mod reason;
pub(crate) mod report;
pub(crate) mod reporter;

pub use program::main;
