//! The weights of the cost estimates.

use crate::position::estimate::{Formula, Weights};

pub fn normal() -> Weights {
    Weights([
        Formula { log_moves: 1.2, heap: 0.5, ..Formula::default() },
        Formula { log_moves: 0.48, heap: 0.2, ..Formula::default() },
    ])
}
