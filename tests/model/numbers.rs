//! Numbers as a file writes them, and the ways to misread one.

use crate::bugs::Bug::{self, *};
use crate::verdict::{Checked, Stop, require};

/// What a number in a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Version,
    ClaimedNimber,
    Small,
    OnLine,
    Spots,
    LetterIndex,
    Genus,
    /// The count of a negative genus.
    Crosscaps,
    Arms,
    Boundaries,
}

/// The value that the checker goes on with.
///
/// The bug reads a number into a type of twice the width, and then casts it. So a number that
/// catches it for one width does not for another.
pub fn held(value: u128, number: Number, bug: Bug) -> Checked<usize> {
    let value = match bug {
        Wraps(which, bits) if which == number && value >> bits >> bits == 0 => value % (1 << bits),
        _ => value,
    };
    usize::try_from(value).or(Err(Stop::Undecided))
}

/// F5, P1: `"0" / %x31-39 *DIGIT`.
pub fn decimal(text: &str, number: Number, bug: Bug) -> Checked<usize> {
    let rule = if number == Number::OnLine { "F5" } else { "P2" };
    let all_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    require(all_digits && !text.is_empty(), rule)?;
    let leading_zero = text.starts_with('0') && text != "0";
    require(!leading_zero || bug == LeadingZero(number), rule)?;

    let value = text.parse().or(Err(Stop::Undecided))?;
    held(value, number, bug)
}

/// P1: `%x31-39 *DIGIT`.
pub fn count(text: &str, number: Number, bug: Bug) -> Checked<usize> {
    require(text != "0" || bug == CountOfZero(number), "P2")?;
    require(text.len() == 1 || bug != CountOfOneDigit, "P2")?;
    decimal(text, number, bug)
}
