//! F4, F5: from the blocks of a file to its forms and rows.
//!
//! A block is inflated each time that it is read, so no more than one content is ever in memory.

use super::rows::Rows;
use super::{FORM, Lines};
use crate::checker::fault::require;
use crate::checker::game::number;
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, prices};
use miniz_oxide::inflate::stream::{self, InflateState};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};
use serde_bytes::ByteBuf;

/// The blocks of a file.
pub struct Blocks<'a> {
    streams: Vec<ByteBuf>,
    /// Holds one content at a time.
    room: Vec<u8>,
    steps: &'a Steps,
}

impl<'a> Blocks<'a> {
    pub fn new(streams: Vec<ByteBuf>, steps: &'a Steps) -> Result<Blocks<'a>, Fault> {
        // One byte more than the limit shows that the limit is passed.
        let length = usize::try_from(Limit::BlockBytes.most() + 1).or(Err(Fault::Block))?;
        let room = vec![0; length];
        Ok(Blocks {
            streams,
            room,
            steps,
        })
    }

    /// F4: visits the content of each block, which is one raw DEFLATE stream that ends at its last
    /// byte.
    pub fn each_content(
        &mut self,
        mut visit: impl FnMut(&[u8]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for block in &self.streams {
            let state = &mut InflateState::new_boxed(DataFormat::Raw);
            let result = stream::inflate(state, block, &mut self.room, MZFlush::Finish);
            let content = &self.room[..result.bytes_written];

            Limit::BlockBytes.admit(content.len())?;
            require(result.status == Ok(MZStatus::StreamEnd), Fault::Block)?;
            require(result.bytes_consumed == block.len(), Fault::Block)?;
            self.steps.spend(prices::inflating(content.len()))?;
            visit(content)?;
        }
        Ok(())
    }

    /// F5: the forms and the rows of all blocks. No row comes before a form.
    pub fn lines(mut self) -> Result<Lines, Fault> {
        let mut forms = Vec::new();
        let mut rows = self.room_for_rows()?;
        let mut add_line = |line: &[u8]| {
            let (first_word, numbers) = words(line)?;
            if first_word == FORM {
                require(rows.len() == 0, Fault::Line)?;
                forms.push(numbers);
            } else {
                rows.push(first_word, numbers);
            }
            Ok(())
        };
        self.each_content(|content| each_line(content, &mut add_line))?;
        Ok(Lines { forms, rows })
    }

    /// Measures the lines first, since lists that grow take much more memory than they hold.
    fn room_for_rows(&mut self) -> Result<Rows, Fault> {
        let steps = self.steps;
        let (mut lines, mut text, mut all_numbers) = (0, 0, 0);
        let mut measure = |line: &[u8]| {
            steps.keep(prices::line_bytes(line.len()))?;
            let (first_word, numbers) = words(line)?;
            lines += 1;
            text += first_word.len();
            all_numbers += numbers.len();
            Ok(())
        };
        self.each_content(|content| each_line(content, &mut measure))?;
        Ok(Rows::with_room(lines, text, all_numbers))
    }
}

/// F5: each entry is a byte k, more bytes, and a line feed. It stands for the first k bytes of the
/// line before it, and then those bytes.
fn each_line(
    mut content: &[u8],
    mut visit: impl FnMut(&[u8]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut line = Vec::new();
    while let Some((&k, rest)) = content.split_first() {
        let kept = usize::from(k);
        let line_feed = rest.iter().position(|&byte| byte == b'\n');
        let line_feed = line_feed.ok_or(Fault::Line)?;
        require(kept <= line.len(), Fault::Line)?;

        line.truncate(kept);
        line.extend(&rest[..line_feed]);
        visit(&line)?;
        content = &rest[line_feed + 1..];
    }
    Ok(())
}

/// F5: a line is a position or `=`, and numbers.
fn words(line: &[u8]) -> Result<(&str, Box<[u32]>), Fault> {
    let line = str::from_utf8(line).or(Err(Fault::Line))?;
    let mut words = line.split(' ');
    let first_word = words.next().ok_or(Fault::Line)?;
    let numbers: Option<Box<[u32]>> = words.map(number).collect();
    Ok((first_word, numbers.ok_or(Fault::Line)?))
}
