//! Steps through the text of a position, and points at any mistake.

use crate::checker::Limit;
use std::fmt;

/// A mistake in the text of a position. It displays as the cause, the text, and a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError {
    text: String,
    offset: usize,
    cause: String,
}

impl PositionError {
    /// The place of the mistake, in characters from 1.
    pub fn column(&self) -> usize {
        self.text[..self.offset].chars().count() + 1
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let column = self.column();
        let skipped = column.saturating_sub(50);
        let visible = |c: char| {
            if c.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        };
        let shown: String = self
            .text
            .chars()
            .skip(skipped)
            .take(76)
            .map(visible)
            .collect();
        let pointer = column - skipped;
        write!(
            out,
            "character {column} of the position: {}\n  {shown}\n  {:>pointer$}",
            self.cause, "^"
        )
    }
}

impl std::error::Error for PositionError {}

pub struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl Scanner<'_> {
    pub fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    pub fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found) * wanted.len_utf8();
        found
    }

    pub fn error(&self, offset: usize, cause: impl Into<String>) -> PositionError {
        PositionError {
            text: self.text.into(),
            offset,
            cause: cause.into(),
        }
    }

    pub fn unknown(&self, character: char) -> PositionError {
        self.error(self.at, format!("{character:?} has no meaning here"))
    }

    pub fn end(&self) -> Result<(), PositionError> {
        self.peek()
            .map_or(Ok(()), |surplus| Err(self.unknown(surplus)))
    }

    /// Digits; too many of them give the largest number.
    pub fn number(&mut self) -> Option<u64> {
        let digits = self.text[self.at..]
            .bytes()
            .take_while(u8::is_ascii_digit)
            .count();
        self.at += digits;
        (digits > 0).then(|| {
            self.text[self.at - digits..self.at]
                .parse()
                .unwrap_or(u64::MAX)
        })
    }

    /// A number from 1 up, or else this mistake.
    pub fn count(&mut self, cause: &str) -> Result<u64, PositionError> {
        let at = self.at;
        self.number()
            .filter(|&count| count > 0)
            .ok_or_else(|| self.error(at, cause))
    }

    /// The suffix `@g` or `@-k` of a region, or 0 if there is none.
    pub fn genus(&mut self) -> Result<i8, PositionError> {
        if !self.take('@') {
            return Ok(0);
        }
        self.genus_number()
    }

    /// What follows the mark of a genus.
    pub fn genus_number(&mut self) -> Result<i8, PositionError> {
        let at = self.at;
        MINUS_SIGNS.into_iter().any(|sign| self.take(sign));
        self.number();
        read_genus(&self.text[at..self.at]).map_err(|cause| self.error(at, cause))
    }
}

/// A hyphen, and what typesetting and word processors make of one before a number.
const MINUS_SIGNS: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

/// So many handles, or after a minus sign so many crosscaps.
pub fn read_genus(text: &str) -> Result<i8, String> {
    let (sign, digits) = match text.strip_prefix(MINUS_SIGNS) {
        Some(digits) => (-1, digits),
        None => (1, text),
    };
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let cause = "a genus is a number of handles, from 0 up, or minus a number of crosscaps";
        return Err(cause.into());
    }
    match digits.parse::<i8>() {
        Ok(amount) if Limit::Genus.admit(amount).is_ok() => Ok(sign * amount),
        _ => Err(Limit::Genus.to_string()),
    }
}
