//! F4, F5: from the blocks of a file to its forms and rows.

use super::{Contents, FORM, WrittenRow};
use crate::checker::fault::require;
use crate::checker::game::number;
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, prices};
use miniz_oxide::inflate::stream::{self, InflateState};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

/// F4: the content of a block, which is one raw DEFLATE stream that ends at its last byte.
pub fn inflate(block: &[u8], steps: &Steps) -> Result<Vec<u8>, Fault> {
    // One byte more than the limit shows that the limit is passed.
    let room = usize::try_from(Limit::BlockBytes.most() + 1).or(Err(Fault::Block))?;
    let mut buffer = vec![0; room];
    let state = &mut InflateState::new_boxed(DataFormat::Raw);
    let result = stream::inflate(state, block, &mut buffer, MZFlush::Finish);
    let content = &buffer[..result.bytes_written];

    Limit::BlockBytes.admit(content.len())?;
    require(result.status == Ok(MZStatus::StreamEnd), Fault::Block)?;
    require(result.bytes_consumed == block.len(), Fault::Block)?;
    steps.keep(prices::block_bytes(content.len()))?;
    Ok(content.to_vec())
}

/// F5: each entry is a byte k, more bytes, and a line feed. It stands for the first k bytes of the
/// line before it, and then those bytes.
pub fn read_lines(mut content: &[u8], file: &mut Contents, steps: &Steps) -> Result<(), Fault> {
    let mut line = Vec::new();
    while let Some((&k, rest)) = content.split_first() {
        let kept = usize::from(k);
        let line_feed = rest.iter().position(|&byte| byte == b'\n');
        let line_feed = line_feed.ok_or(Fault::Line)?;
        require(kept <= line.len(), Fault::Line)?;

        line.truncate(kept);
        line.extend(&rest[..line_feed]);
        steps.keep(prices::line_bytes(line.len()))?;
        add_line(&line, file)?;
        content = &rest[line_feed + 1..];
    }
    Ok(())
}

/// F5: a line is a position or `=`, and numbers. No row comes before a form.
fn add_line(line: &[u8], file: &mut Contents) -> Result<(), Fault> {
    let line = str::from_utf8(line).or(Err(Fault::Line))?;
    let mut words = line.split(' ');
    let first_word = words.next().ok_or(Fault::Line)?;
    let numbers: Option<Box<[u32]>> = words.map(number).collect();
    let numbers = numbers.ok_or(Fault::Line)?;

    if first_word == FORM {
        require(file.rows.is_empty(), Fault::Line)?;
        file.forms.push(numbers);
    } else {
        let position = first_word.into();
        file.rows.push(WrittenRow { position, numbers });
    }
    Ok(())
}
