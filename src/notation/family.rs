//! A family of positions, written as one with letters for some of its counts: `0*n.AB|0*m.AB`.

use super::quoting::shortened;
use super::variant::genus_suffix;
use crate::checker::GameName;
use crate::checker::game::surface::genus_of;
use std::collections::HashSet;

/// The most positions that a family may have.
pub const MOST_CELLS: usize = 10_000;

/// A letter, and the values that it takes.
pub type Range = (char, Vec<u32>);

/// A template with a range for each of its letters. It has one or two.
#[derive(Clone, Debug)]
pub struct Family {
    game: GameName,
    pub template: String,
    pub ranges: Vec<Range>,
}

impl Family {
    pub fn new(game: GameName, template: &str, mut ranges: Vec<Range>) -> Result<Family, String> {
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
        match family.fault() {
            Some(cause) => Err(format!(
                "template {:?}: {cause}",
                shortened(&family.template)
            )),
            None => Ok(family),
        }
    }

    fn fault(&self) -> Option<String> {
        let letters = Vec::from_iter(self.letters(&self.template).map(|(_, letter)| letter));
        let has_range = |letter: char| self.ranges.iter().any(|&(own, _)| own == letter);
        let sizes = self.ranges.iter().map(|(_, values)| values.len());
        let cells = sizes.fold(1, usize::saturating_mul);
        let is_letter = |next: char| next.is_alphabetic();

        if self
            .template
            .split('@')
            .skip(1)
            .any(|after| after.starts_with(is_letter))
        {
            Some("a letter cannot stand for a genus, since one proof has one surface".into())
        } else if let Some(letter) = letters.iter().find(|&&letter| !has_range(letter)) {
            Some(format!("the letter {letter} has no range"))
        } else if letters.is_empty() {
            Some("it has no letter in place of a count, as 0*n has".into())
        } else if let Some((letter, _)) = self.ranges.iter().find(|(own, _)| !letters.contains(own))
        {
            Some(format!("{letter} has a range, but stands for no count"))
        } else if self.ranges.len() > 2 || cells == 0 {
            Some("a table needs one or two ranges, and none may be empty".into())
        } else if cells > MOST_CELLS {
            Some(format!(
                "its {cells} cells are past the limit of {MOST_CELLS}"
            ))
        } else {
            None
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
        let genus = genus_suffix(genus_of(&self.template));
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
