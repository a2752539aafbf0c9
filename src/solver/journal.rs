//! The text of the rows that a thread has proved. The tables hold only their keys, which mean
//! nothing to a checkpoint's later reader or to another machine's forms.

use crate::checker::file::Row;

/// Rows packed end to end.
#[derive(Default)]
pub struct Journal {
    text: String,
    numbers: Vec<u32>,
    /// Where each row ends in the two.
    ends: Vec<(usize, usize)>,
}

impl Journal {
    pub fn push(&mut self, position: &str, numbers: impl IntoIterator<Item = u32>) {
        self.text.push_str(position);
        self.numbers.extend(numbers);
        self.ends.push((self.text.len(), self.numbers.len()));
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let starts = [(0, 0)].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, end)| Row {
            position: self.text[start.0..end.0].into(),
            numbers: self.numbers[start.1..end.1].into(),
        })
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.numbers[..]) + size_of_val(&self.ends[..])
    }
}
