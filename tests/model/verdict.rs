//! The three ends of a check.

/// Why a file is not verified.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It breaks this rule.
    Rejected(&'static str),
    /// Its version is unknown, or a number in it is too large for so slow a checker.
    Undecided,
}

pub type Checked<T = ()> = Result<T, Stop>;

pub fn require(condition: bool, rule: &'static str) -> Checked {
    if condition {
        Ok(())
    } else {
        Err(Stop::Rejected(rule))
    }
}

/// Gives up on an amount that would take too long.
pub fn afford(amount: usize, most: usize) -> Checked<usize> {
    if amount <= most {
        Ok(amount)
    } else {
        Err(Stop::Undecided)
    }
}
