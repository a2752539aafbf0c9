//! The rows of a table in memory. They are packed end to end, since there may be many millions.
//!
//! ```text
//! text      0 0*2 ABCD|ABCD     without the spaces
//! numbers   0 0 0
//! ends      (1, 1) (4, 2) (13, 3)
//! ```

use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Rows as F5 gives them: a position and some numbers each. N1 or M5 says what they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rows {
    pub text: String,
    pub numbers: Vec<u32>,
    /// Where each row ends in those two. It begins where the one before it ends.
    pub ends: Vec<(usize, usize)>,
}

impl Rows {
    /// No rows, and room for so many, which have so many bytes of text and numbers in all.
    pub fn with_room(rows: usize, text: usize, numbers: usize) -> Rows {
        Rows {
            text: String::with_capacity(text),
            numbers: Vec::with_capacity(numbers),
            ends: Vec::with_capacity(rows),
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn push(&mut self, position: &str, numbers: impl IntoIterator<Item = u32>) {
        self.text.push_str(position);
        self.numbers.extend(numbers);
        self.ends.push((self.text.len(), self.numbers.len()));
    }

    pub fn position(&self, index: usize) -> &str {
        let (in_text, _) = self.places(index);
        &self.text[in_text]
    }

    pub fn numbers(&self, index: usize) -> &[u32] {
        let (_, in_numbers) = self.places(index);
        &self.numbers[in_numbers]
    }

    fn places(&self, index: usize) -> (Range<usize>, Range<usize>) {
        let (text_start, numbers_start) = self.ends[..index].last().unwrap_or(&(0, 0));
        let (text_end, numbers_end) = self.ends[index];
        (*text_start..text_end, *numbers_start..numbers_end)
    }
}
