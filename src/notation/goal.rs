//! The two kinds of claim that can be asked for.

use crate::checker::Outcome;

/// What is to be found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Who wins. This is the cheaper one.
    Winner,
    /// Its nimber, or in misère play its misère Grundy value.
    Nimber,
}

impl Goal {
    /// What must be asked to get a result of this kind.
    pub(crate) fn of(result: Outcome) -> Goal {
        match result {
            Outcome::First | Outcome::Second => Goal::Winner,
            Outcome::Nimber(_) => Goal::Nimber,
        }
    }
}
