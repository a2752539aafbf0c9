//! Tests that need the private parts of the library, into which they are compiled.

mod format;
mod generators;
mod known_results;
mod support;
mod trees;
