//! A proof laid out for reading: one page for the claim, and one for each row.

use super::book::{Book, Reply};
use super::situation::{Piece, Situation};
use crate::checker::{Fault, Play};
use serde::Serialize;
use std::collections::BTreeSet;

/// The pieces of a situation: the text of each, empty for a bare form, and its value if it has one.
pub type Shown = Vec<(String, Option<String>)>;

/// A move in words, and what it leaves.
pub type ShownMove = (String, Shown);

/// One thing that a page must show. Short keys keep the web page small.
#[derive(Serialize)]
pub struct Line {
    /// None where the page's own position is read.
    #[serde(rename = "m")]
    pub step: Option<ShownMove>,
    #[serde(rename = "a")]
    pub answer: Option<ShownMove>,
    /// What the table says of the last position of the line.
    #[serde(rename = "w")]
    pub why: String,
    /// The rows that say it, counted from 1.
    #[serde(rename = "r")]
    pub rows: Vec<usize>,
}

#[derive(Serialize)]
pub struct Page {
    /// From 1; 0 is the claim.
    pub row: usize,
    pub position: Shown,
    pub statement: String,
    /// Every move, with its answer.
    pub lines: Vec<Line>,
    /// In normal play, a move to each lower value.
    pub lower: Vec<Line>,
}

impl Book<'_> {
    fn shown(&mut self, situation: &Situation) -> Result<Shown, Fault> {
        let text = |piece: &Piece| {
            if let Piece::Form(_) = piece { String::new() } else { Situation(vec![piece.clone()]).text() }
        };
        situation.0.iter().map(|piece| Ok((text(piece), self.label(piece)?))).collect()
    }

    fn line(&self, step: Option<ShownMove>, answer: Option<ShownMove>, value: u32, rows: &[usize]) -> Line {
        let why = match (self.claim().play, value, rows) {
            (Play::Normal, ..) => format!("value {value}"),
            (Play::Misere, 0, []) => "lost, by playing out the forms".into(),
            (Play::Misere, 0, _) => "lost".into(),
            (Play::Misere, ..) => "won, by playing out the forms".into(),
        };
        Line { step, answer, why, rows: rows.iter().map(|row| row + 1).collect() }
    }

    fn answered(&mut self, situation: &Situation, value: u32) -> Result<(ShownMove, Vec<usize>), Fault> {
        let Reply { step, rows } = self.reply(situation, value)?.ok_or(Fault::Unproved)?;
        Ok(((step.words, self.shown(&step.after)?), rows))
    }

    /// Why a situation does not have this value: by an answer that has it, or by its own.
    fn miss(&mut self, step: Option<ShownMove>, situation: &Situation, value: u32) -> Result<Line, Fault> {
        if let Some(reading) = self.read(situation)?.filter(|reading| reading.value != value) {
            return Ok(self.line(step, None, reading.value, &reading.rows));
        }
        let (answer, rows) = self.answered(situation, value)?;
        Ok(self.line(step, Some(answer), value, &rows))
    }

    pub fn page(&mut self, row: usize) -> Result<Page, Fault> {
        let (mut lines, mut lower) = (Vec::new(), Vec::new());
        let (situation, statement) = if row == 0 {
            let (situation, value) = self.claimed()?;
            lines.push(match (value, self.read(&situation)?) {
                (Some(_), Some(reading)) => self.line(None, None, reading.value, &reading.rows),
                _ => self.miss(None, &situation, 0)?,
            });
            (situation, self.claim().to_string())
        } else {
            let (situation, value) = self.row(row - 1)?;
            for step in self.moves(&situation)? {
                let shown = (step.words, self.shown(&step.after)?);
                lines.push(self.miss(Some(shown), &step.after, value)?);
            }
            for value in 0..value {
                let (step, rows) = self.answered(&situation, value)?;
                lower.push(self.line(Some(step), None, value, &rows));
            }
            (
                situation,
                if self.claim().play == Play::Normal { format!("has the nimber {value}") } else { "is lost".into() },
            )
        };
        Ok(Page { row, position: self.shown(&situation)?, statement, lines, lower })
    }
}

/// Goes through a proof breadth first: the rows of one depth are those that the last rests on.
pub struct Walk {
    pub layer: Vec<usize>,
    next: Vec<usize>,
    seen: BTreeSet<usize>,
}

impl Walk {
    pub fn from(rows: Vec<usize>) -> Walk {
        Walk { seen: rows.iter().copied().collect(), layer: rows, next: Vec::new() }
    }

    pub fn note(&mut self, page: &Page) {
        let rows = page.lines.iter().chain(&page.lower).flat_map(|line| &line.rows);
        self.next.extend(rows.filter(|&&row| self.seen.insert(row)));
    }

    pub fn go_deeper(&mut self) {
        self.layer = std::mem::take(&mut self.next);
    }
}
