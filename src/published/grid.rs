//! The results of a family of positions, and the ways to write them.

use super::tables::{as_text, csv_line, markdown};
use crate::checker::{Outcome, Play};
use crate::notation::family::Family;
use crate::notation::goal::Goal;
use crate::notation::quoting::printable;
use crate::notation::variant::game_name;
use crate::position::Position;
use crate::verdict::problem::Problem;
use crate::verdict::report::{Report, Status};
use serde_json::Value;

/// What stands in a cell that was not settled.
const UNSETTLED: &str = "?";

/// The results of a family of positions.
#[derive(Clone, Debug)]
pub struct Grid {
    pub(crate) family: Family,
    pub(crate) play: Play,
    pub(crate) goal: Goal,
    pub(crate) cells: Vec<Cell>,
    /// Why the checkpoint lacks some of the work, if it does.
    pub unsaved: Option<Problem>,
}

/// One position of a family, and what has become of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cell {
    /// The value of each letter, in the order of the ranges.
    pub values: Vec<u32>,
    /// The position that they give.
    pub position: Position,
    /// Its verified claim, or why there is none.
    pub report: Report,
}

/// What a grid can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridFormat {
    /// Aligned columns.
    Text,
    /// A line for each cell, which an audit reads.
    Csv,
    /// A table of Markdown.
    Markdown,
    /// A `tabular` that needs no package.
    Latex,
    /// An object for each cell, one a line.
    Json,
}

impl Cell {
    /// The result, if the checker has verified it.
    pub fn result(&self) -> Option<Outcome> {
        let claim = self.report.claim.as_ref()?;
        (self.report.status == Status::Verified).then_some(claim.result)
    }

    fn text(&self) -> String {
        match self.result() {
            Some(Outcome::Nimber(nimber)) => nimber.0.to_string(),
            Some(Outcome::First) => "first".into(),
            Some(Outcome::Second) => "second".into(),
            None => UNSETTLED.into(),
        }
    }
}

impl Grid {
    /// Row by row: the last letter changes fastest.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The whole document, with a line feed at its end.
    pub fn write(&self, format: GridFormat) -> String {
        let lines = match format {
            GridFormat::Text => self.aligned(),
            GridFormat::Csv => self.csv(),
            GridFormat::Markdown => self.markdown(),
            GridFormat::Latex => self.latex(),
            GridFormat::Json => self
                .cells
                .iter()
                .map(|cell| self.json(cell).to_string())
                .collect(),
        };
        lines.join("\n") + "\n"
    }

    /// What one cell holds.
    fn noun(&self) -> &'static str {
        match (self.goal, self.play) {
            (Goal::Winner, _) => "winner",
            (Goal::Nimber, Play::Normal) => "nimber",
            (Goal::Nimber, Play::Misere) => "Grundy value",
        }
    }

    fn title(&self) -> String {
        let (variant, play) = (self.cells[0].position.variant(), self.play);
        let (noun, template) = (self.noun(), printable(&self.family.template));
        format!("{variant}, {play} play: the {noun} of {template}")
    }

    /// What the sign of an open cell means, if there is one.
    fn legend(&self) -> Option<String> {
        let is_open = self.cells.iter().any(|cell| cell.result().is_none());
        is_open.then(|| format!("{UNSETTLED} is not settled"))
    }

    /// The header and the other rows. With two letters, `corner` names them both.
    fn rows(&self, corner: impl Fn(char, char) -> String) -> Vec<Vec<String>> {
        let (down, _) = self.family.ranges[0];
        let header = match self.family.ranges.get(1) {
            None => vec![down.to_string(), self.noun().into()],
            Some((across, values)) => {
                let values = values.iter().map(u32::to_string);
                [corner(down, *across)].into_iter().chain(values).collect()
            }
        };
        let row = |cells: &[Cell]| {
            let name = cells[0].values[0].to_string();
            [name]
                .into_iter()
                .chain(cells.iter().map(Cell::text))
                .collect()
        };
        let rows = self.cells.chunks(header.len() - 1).map(row);
        [header].into_iter().chain(rows).collect()
    }

    fn aligned(&self) -> Vec<String> {
        let rows = self.rows(|down, across| format!("{down}\\{across}"));
        let width = |column: usize| rows.iter().map(|row| row[column].len()).fold(0, usize::max);
        let widths = Vec::from_iter((0..rows[0].len()).map(width));
        let mut lines = vec![self.title()];
        for row in &rows {
            let cells = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| format!("{cell:>width$}"));
            lines.push(Vec::from_iter(cells).join("  "));
        }
        lines.extend(self.legend());
        lines
    }

    fn markdown(&self) -> Vec<String> {
        let rows = self.rows(|down, across| format!("{down} \\\\ {across}"));
        let line = |row: &Vec<String>| format!("| {} |", row.join(" | "));
        let rule = format!("{}|", "|--:".repeat(rows[0].len()));
        let mut lines = vec![markdown(&self.title()), String::new(), line(&rows[0]), rule];
        lines.extend(rows[1..].iter().map(line));
        lines.extend(self.legend().map(|legend| format!("\n{legend}")));
        lines
    }

    fn latex(&self) -> Vec<String> {
        let rows = self.rows(|down, across| format!(r"${down} \backslash {across}$"));
        let line = |row: &Vec<String>| format!(r"{} \\", row.join(" & "));
        let columns = "r".repeat(rows[0].len() - 1);
        // In a comment, no character of the template has a meaning.
        let mut lines = vec![format!("% {}", self.title())];
        lines.push(format!(r"\begin{{tabular}}{{r|{columns}}}"));
        lines.extend([line(&rows[0]), r"\hline".into()]);
        lines.extend(rows[1..].iter().map(line));
        if let Some(legend) = self.legend() {
            lines.push(format!(
                r"\multicolumn{{{}}}{{l}}{{{legend}}} \\",
                rows[0].len()
            ));
        }
        lines.push(r"\end{tabular}".into());
        lines
    }

    fn csv(&self) -> Vec<String> {
        let result = match self.goal {
            Goal::Winner => "winner",
            Goal::Nimber => "nimber",
        };
        let mut header = Vec::from_iter(
            self.family
                .ranges
                .iter()
                .map(|(letter, _)| letter.to_string()),
        );
        header.extend(["game", "genus", "position", "play", result].map(String::from));
        let mut lines = vec![csv_line(&header)];
        for cell in &self.cells {
            let variant = cell.position.variant();
            let mut row = Vec::from_iter(cell.values.iter().map(u32::to_string));
            row.push(game_name(variant.game).into());
            row.push(variant.surface.signed_genus().to_string());
            row.push(as_text(&cell.position.to_string()));
            row.push(self.play.to_string());
            row.push(cell.text());
            lines.push(csv_line(&row));
        }
        lines
    }

    fn json(&self, cell: &Cell) -> Value {
        let mut object = cell.report.to_json();
        for ((letter, _), &value) in self.family.ranges.iter().zip(&cell.values) {
            object[letter.to_string()] = value.into();
        }
        object
    }
}
