//! Claims in a table. The header is the first line that names the columns needed, and it also
//! tells the layout. A later line that is a header begins another table.

use super::header::{self, Header};
use super::layout::{self, Cells};
use super::{ClaimList, Mistake, numbered, row};
use crate::checker::Play;
use crate::verdict::reason::Reason;

const TITLE: &str = "taken for a title, as it is above the header";
const TEXT: &str = "taken for text, as it is no row of a table";

#[derive(Clone, Copy)]
enum Layout {
    Separated(u8),
    /// With whether its rows begin with a bar.
    Markdown(bool),
    Spaced,
}

struct Table {
    layout: Layout,
    header: Header,
    play: Option<Play>,
    list: ClaimList,
}

/// `None` if no line is a header.
pub fn read(text: &str, play: Option<Play>) -> Option<Result<ClaimList, Mistake>> {
    let lines = Vec::from_iter(text.split_terminator('\n'));
    let candidates = || (0..lines.len()).filter(|&at| header::may_be_in(lines[at]));
    // Any title has spaces, so they are taken for the layout only if nothing else is.
    let marked = candidates().find_map(|at| Some((at, marked_header(lines[at])?)));
    let spaced =
        || candidates().find_map(|at| Some((at, spaced_header(lines[at], &lines[at + 1..])?)));
    let (at, (layout, header)) = marked.or_else(spaced)?;

    let table = Table {
        layout,
        header,
        play,
        list: ClaimList::default(),
    };
    let body_start = lines[..=at]
        .iter()
        .map(|line| line.len() + 1)
        .sum::<usize>();
    Some(table.read(&lines[..at], &text[body_start..]))
}

fn marked_header(line: &str) -> Option<(Layout, Header)> {
    let separated = |separator: u8| {
        let (_, cells) = layout::separated(line, separator).next()?;
        Some((Layout::Separated(separator), Header::of(&cells)?))
    };
    let markdown = || {
        let has_bar = line.trim_start().starts_with('|');
        Some((
            Layout::Markdown(has_bar),
            Header::of(&layout::markdown(line))?,
        ))
    };
    b",;\t"
        .iter()
        .copied()
        .find_map(separated)
        .or_else(markdown)
}

/// A title may well speak of the outcome for n spots. A header has a row under it.
fn spaced_header(line: &str, below: &[&str]) -> Option<(Layout, Header)> {
    // A b-file may name its columns in a comment.
    if line.trim_start().starts_with('#') {
        return None;
    }
    let first_row = below.iter().find(|line| !layout::is_rule(line))?;
    let is_above_row = |header: &Header| {
        let cells = spaced_cells(header, first_row);
        cells.is_ok_and(|cells| header.has_start_in(&cells))
    };
    let readings = layout::spaced(line);
    let header = readings
        .iter()
        .filter_map(|cells| Header::of(cells))
        .find(is_above_row)?;
    Some((Layout::Spaced, header))
}

fn spaced_cells(header: &Header, line: &str) -> Result<Cells, Reason> {
    let [words, phrases] = layout::spaced(line);
    if header.places(words.len()) {
        Ok(words)
    } else if phrases.len() == header.width() {
        Ok(phrases)
    } else {
        let (count, width) = (words.len(), header.width());
        let advice = "between spaces no cell may be empty, so write - in it";
        Err(format!("the row has {count} words and the header {width} columns; {advice}").into())
    }
}

impl Table {
    fn read(mut self, above: &[&str], body: &str) -> Result<ClaimList, Mistake> {
        for (number, line) in (1..).zip(above) {
            if self.has_text(line) {
                self.list.passed_over.push((number, TITLE));
            }
        }
        let header_line = above.len() as u64 + 1;
        self.header
            .check()
            .map_err(|cause| (header_line, cause.into()))?;

        if let Layout::Separated(separator) = self.layout {
            for (before, cells) in layout::separated(body, separator) {
                let number = header_line + 1 + before;
                let added =
                    no_open_quote(&cells, separator).and_then(|()| self.add_row(number, &cells));
                added.map_err(|cause| (number, cause))?;
            }
        } else {
            for (number, line) in numbered(body).filter(|(_, line)| !layout::is_rule(line)) {
                let number = header_line + number;
                self.add_line(number, line)
                    .map_err(|cause| (number, cause))?;
            }
        }
        Ok(self.list)
    }

    fn has_text(&self, line: &str) -> bool {
        match self.layout {
            Layout::Separated(separator) => {
                let mut cells = layout::separated(line, separator).flat_map(|(_, cells)| cells);
                cells.any(|cell| !cell.is_empty())
            }
            Layout::Markdown(_) | Layout::Spaced => !layout::is_rule(line),
        }
    }

    fn add_line(&mut self, number: u64, line: &str) -> Result<(), Reason> {
        let Layout::Markdown(has_bar) = self.layout else {
            return self.add_row(number, &spaced_cells(&self.header, line)?);
        };
        let begins_like_row = |c: char| c == '|' || c.is_ascii_digit();
        let is_row =
            line.contains('|') && (!has_bar || line.trim_start().starts_with(begins_like_row));
        if is_row {
            return self.add_row(number, &layout::markdown(line));
        }
        self.list.passed_over.push((number, TEXT));
        Ok(())
    }

    fn add_row(&mut self, number: u64, cells: &[String]) -> Result<(), Reason> {
        if cells.iter().all(|cell| layout::is_rule(cell)) {
            return Ok(());
        }
        if let Err(cause) = row::read(&self.header, cells, number, self.play, &mut self.list) {
            self.header = Header::of(cells).ok_or(cause)?;
            self.header.check()?;
        }
        Ok(())
    }
}

/// A quote that is never closed swallows the rows after it.
fn no_open_quote(cells: &[String], separator: u8) -> Result<(), Reason> {
    let is_like_row = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(char::from(separator))
    };
    if cells
        .iter()
        .any(|cell| cell.lines().skip(1).any(is_like_row))
    {
        return Err("a cell holds what looks like further rows: is a quote not closed?".into());
    }
    Ok(())
}
