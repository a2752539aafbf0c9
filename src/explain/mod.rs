//! Proofs for people. A `situation` is a position with its moves, in `words`; a `book` reads
//! situations against a verified table, through a `lookup`; `pages` lay the proof out for `text` and `html`; `duel`
//! plays it; `lengths` says how long a game can last.

pub mod book;
pub mod duel;
pub mod html;
pub mod lengths;
mod lookup;
mod names;
pub mod pages;
pub mod situation;
pub mod text;
pub mod words;
