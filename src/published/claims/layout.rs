//! The ways in which a line is divided into cells.

use csv::{ReaderBuilder, StringRecord, Trim};

pub type Cells = Vec<String>;

/// The records of CSV or TSV, each with the number of lines before it.
pub fn separated(text: &str, separator: u8) -> impl Iterator<Item = (u64, Cells)> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    // A record's position is that of the empty lines before it.
    let located = |record: StringRecord| {
        let start = record.position()?;
        let rest = &text.as_bytes()[start.byte() as usize..];
        let empty = rest.iter().take_while(|&&byte| byte == b'\n').count();
        let cells = record.iter().map(String::from).collect();
        Some((start.line() - 1 + empty as u64, cells))
    };
    // Reading valid text from memory, with any number of fields, cannot fail.
    reader
        .into_records()
        .map_while(Result::ok)
        .filter_map(located)
}

/// A row of a Markdown table, in which a position has `\|`.
pub fn markdown(line: &str) -> Cells {
    let line = line.trim();
    let mut characters = line.strip_prefix('|').unwrap_or(line).chars().peekable();
    let mut cells = Vec::new();
    let mut cell = String::new();
    while let Some(character) = characters.next() {
        match character {
            '|' => cells.push(std::mem::take(&mut cell)),
            '\\' => cell.push(
                characters
                    .next_if(char::is_ascii_punctuation)
                    .unwrap_or('\\'),
            ),
            _ => cell.push(character),
        }
    }
    cells.extend(Some(cell).filter(|last| !last.is_empty()));
    cells
        .iter()
        .map(|cell| without_emphasis(cell).into())
        .collect()
}

fn without_emphasis(cell: &str) -> &str {
    let within = |text: &'_ str, mark: char| {
        text.len() > 2 && text.starts_with(mark) && text.ends_with(mark)
    };
    let mut text = cell.trim();
    while ['*', '_', '`', '$']
        .into_iter()
        .any(|mark| within(text, mark))
    {
        text = &text[1..text.len() - 1];
    }
    text
}

/// The two readings of columns that spaces set apart: every word is a cell, or a cell ends only at
/// a wider gap.
pub fn spaced(line: &str) -> [Cells; 2] {
    let words = line.split_whitespace();
    let pieces = line.split('\t').flat_map(|piece| piece.split("  "));
    let phrases = pieces.map(str::trim).filter(|phrase| !phrase.is_empty());
    [
        words.map(String::from).collect(),
        phrases.map(String::from).collect(),
    ]
}

/// Whether a line is empty, or is only drawn, as under a header or round a block of code.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |c: char| "-=_:+|`─━═┼".contains(c) || c.is_whitespace();
    line.chars().all(is_drawn)
}
