//! Rewrites the small parts of a land to smaller ones that play the same.
//!
//! A *gadget* is a few regions that only one or two spots, its *ports*, join to the rest of their
//! land. With `W` and `X` as ports:
//!
//! ```text
//! 0.W = W2        0.WX = WX2        W1 = W2 + *1
//! ```
//!
//! The rest sees a gadget only through ports being used up, so `forms` can tell which gadgets are
//! equal, in both plays. `classes` has the lightest of each kind, and `rewriter` puts those into a
//! draft. All of it is worked out from the moves, when it is first needed.

mod classes;
mod forms;
mod gadget;
mod rewriter;

pub use rewriter::Rewriter;
