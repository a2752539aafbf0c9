//! A family of positions, written as one with letters for some of its counts: `0*n.AB|0*m.AB`.

use crate::checker::GameName;
use crate::checker::game::surface::surface_of;
use std::collections::{BTreeSet, HashSet};

/// The most positions that a family may have.
const MOST_CELLS: usize = 10_000;

/// A letter, and the values that it takes.
pub type Range = (char, Vec<u32>);

/// A template with a range for each of its letters. It has one or two.
#[derive(Clone, Debug)]
pub struct Family {
    game: GameName,
    pub template: String,
    pub ranges: Vec<Range>,
}

/// Why a template and its ranges are no family.
#[derive(Debug, thiserror::Error)]
pub enum FamilyError {
    #[error("a letter cannot stand for a genus, since one proof has one surface")]
    Genus,
    #[error("the letter {0} has no range")]
    NoRange(char),
    #[error("it has no letter in place of a count, as 0*n has")]
    NoLetter,
    #[error("{0} has a range, but stands for no count")]
    Unused(char),
    #[error("a table needs ranges for one or two letters, and none may be empty")]
    Shape,
    #[error("its {0} cells are past the limit of {MOST_CELLS}")]
    TooManyCells(usize),
}

impl Family {
    pub fn new(
        game: GameName,
        template: &str,
        mut ranges: Vec<Range>,
    ) -> Result<Family, FamilyError> {
        for (_, values) in &mut ranges {
            let mut seen = HashSet::new();
            values.retain(|&value| seen.insert(value));
        }
        let template = String::from_iter(template.split_whitespace());
        let family = Family {
            game,
            template,
            ranges,
        };
        family.check_letters()?;
        family.check_size()?;
        Ok(family)
    }

    fn check_letters(&self) -> Result<(), FamilyError> {
        let mut genera = self.template.split('@').skip(1);
        if genera.any(|genus| {
            genus
                .trim_start_matches('-')
                .starts_with(char::is_alphabetic)
        }) {
            return Err(FamilyError::Genus);
        }
        let used = BTreeSet::from_iter(self.letters(&self.template).map(|(_, letter)| letter));
        let given = BTreeSet::from_iter(self.ranges.iter().map(|&(letter, _)| letter));
        if used.is_empty() {
            return Err(FamilyError::NoLetter);
        }
        if let Some(&letter) = used.difference(&given).next() {
            return Err(FamilyError::NoRange(letter));
        }
        match given.difference(&used).next() {
            Some(&letter) => Err(FamilyError::Unused(letter)),
            None => Ok(()),
        }
    }

    fn check_size(&self) -> Result<(), FamilyError> {
        let cells = match &self.ranges[..] {
            [(_, only)] => only.len(),
            [(one, down), (other, across)] if one != other => {
                down.len().saturating_mul(across.len())
            }
            _ => 0,
        };
        match cells {
            0 => Err(FamilyError::Shape),
            1..=MOST_CELLS => Ok(()),
            _ => Err(FamilyError::TooManyCells(cells)),
        }
    }

    /// The letters of a text that stand for counts, with their places. In Sprouts those follow a
    /// `*`, since any other is a spot.
    fn letters(&self, text: &str) -> impl Iterator<Item = (usize, char)> {
        text.char_indices().filter(move |&(at, letter)| {
            letter.is_alphabetic() && (self.game != GameName::Sprouts || text[..at].ends_with('*'))
        })
    }

    /// The values of the letters in each cell, row by row.
    pub fn cells(&self) -> Vec<Vec<u32>> {
        let mut cells = vec![Vec::new()];
        for (_, values) in &self.ranges {
            let longer = |cell: &Vec<u32>| {
                Vec::from_iter(values.iter().map(|&value| [&cell[..], &[value]].concat()))
            };
            cells = cells.iter().flat_map(longer).collect();
        }
        cells
    }

    /// A cell in words, as `n = 3, m = 0`.
    pub fn name(&self, cell: &[u32]) -> String {
        let pairs = self.ranges.iter().zip(cell);
        Vec::from_iter(pairs.map(|((letter, _), value)| format!("{letter} = {value}"))).join(", ")
    }

    /// The position of a cell. A count of 0 leaves nothing, not even an empty region or land.
    pub fn text(&self, cell: &[u32]) -> String {
        let boundary = |text: &str| self.boundary(text, cell);
        let region = |text: &str| {
            let (boundaries, genus) = text.split_at(text.find('@').unwrap_or(text.len()));
            Some(without_empty(boundaries, ".", boundary)? + genus)
        };
        let land = |text: &str| without_empty(text, "|", region);
        let genus = surface_of(&self.template).suffix();
        without_empty(&self.template, "+", land).unwrap_or(format!("!{genus}"))
    }

    /// `None` for no copies at all.
    fn boundary(&self, template: &str, cell: &[u32]) -> Option<String> {
        let mut text = template.to_string();
        // From the end, so that the places of the others stay right.
        for (at, letter) in Vec::from_iter(self.letters(template)).into_iter().rev() {
            let range = self.ranges.iter().position(|&(own, _)| own == letter)?;
            text.replace_range(at..at + letter.len_utf8(), &cell[range].to_string());
        }
        if text == template {
            return Some(text);
        }
        match text.split_once('*') {
            Some((_, "0")) => None,
            Some((one, "1")) => Some(one.into()),
            _ => Some(text),
        }
    }
}

/// The pieces of a text, each as `change` makes it, without those that vanish. `None` if all do.
fn without_empty(
    text: &str,
    between: &str,
    change: impl Fn(&str) -> Option<String>,
) -> Option<String> {
    let pieces = Vec::from_iter(text.split(between).filter_map(change));
    (!pieces.is_empty()).then(|| pieces.join(between))
}
