//! The names of the columns of a table, and the blocks that stand side by side in it.

use super::cells;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Spots,
    Crosses,
    Position,
    Game,
    Arms,
    Genus,
    Surface,
    Play,
    Winner,
    Nimber,
    Grundy,
    Note,
    /// It has no name, as between two blocks. Whatever it holds is a note.
    Unnamed,
}

use Column::*;

/// A column's own name comes first. Another counts only where no earlier one is in the header.
const NAMES: [(Column, &[&str]); 11] = [
    (Spots, &["spots", "n"]),
    (Crosses, &["crosses"]),
    (Position, &["position"]),
    (Game, &["game"]),
    (Arms, &["arms"]),
    (Genus, &["genus"]),
    (Surface, &["surface"]),
    (Play, &["play"]),
    (Winner, &["winner", "outcome", "out", "result"]),
    (Nimber, &["nimber"]),
    (Grundy, &["misere_grundy"]),
];
/// Each of these can say where a game starts.
const STARTS: [Column; 4] = [Spots, Crosses, Position, Arms];
pub const RESULTS: [Column; 3] = [Winner, Nimber, Grundy];

/// The columns of each block. Most tables have one.
pub struct Header {
    pub blocks: Vec<Vec<Column>>,
}

/// A quick look that spares most lines the reading as a header.
pub fn may_be_in(line: &str) -> bool {
    let line = line.to_lowercase();
    // Only the last word of a name is sought, as "misère" has several spellings.
    let is_in_line = |name: &&str| {
        let last_word = name.rsplit('_').next().unwrap_or(name);
        line.contains(last_word)
    };
    let results = NAMES.iter().filter(|(column, _)| RESULTS.contains(column));
    results.flat_map(|(_, names)| *names).any(is_in_line)
}

fn columns(names: &[String]) -> Vec<Column> {
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    // Beside a position or a count of crosses, `n` is as likely to number the rows.
    let may_serve = |name: &str| name != "n" || !(has("position") || has("crosses"));

    let unknown = |name: &String| if name.is_empty() { Unnamed } else { Note };
    let mut columns = Vec::from_iter(names.iter().map(unknown));
    for (column, its_names) in NAMES {
        let used = its_names.iter().find(|name| has(name) && may_serve(name));
        for (place, name) in columns.iter_mut().zip(names) {
            if used == Some(&name.as_str()) {
                *place = column;
            }
        }
    }
    columns
}

fn makes_claims(columns: &[Column]) -> bool {
    let has_one_of = |wanted: &[Column]| columns.iter().any(|column| wanted.contains(column));
    has_one_of(&STARTS) && has_one_of(&RESULTS)
}

/// A new block begins wherever the first name comes again.
fn blocks(names: &[String]) -> Vec<Vec<Column>> {
    let mut blocks = Vec::new();
    let mut start = 0;
    let first = names.iter().position(|name| !name.is_empty()).unwrap_or(0);
    for at in first + 1..names.len() {
        if names[at] == names[first] {
            blocks.push(columns(&names[start..at]));
            start = at;
        }
    }
    blocks.push(columns(&names[start..]));
    blocks
}

impl Header {
    /// `None` unless these cells name the columns that a claim needs.
    pub fn of(cells: &[String]) -> Option<Header> {
        let names = Vec::from_iter(cells.iter().map(|cell| cells::plain(cell)));
        let whole = columns(&names);
        if !makes_claims(&whole) {
            return None;
        }
        let mut blocks = blocks(&names);
        if !blocks.iter().all(|block| makes_claims(block)) {
            blocks = vec![whole];
        }
        Some(Header { blocks })
    }

    pub fn width(&self) -> usize {
        self.blocks.iter().map(Vec::len).sum()
    }

    pub fn check(&self) -> Result<(), String> {
        for block in &self.blocks {
            for (column, names) in NAMES {
                if block.iter().filter(|&&other| other == column).count() > 1 {
                    return Err(format!("two columns are named {}", names.join(" or ")));
                }
            }
        }
        Ok(())
    }

    /// Whether it is clear which columns so many cells are in, though none can be seen to be empty.
    pub fn places(&self, count: usize) -> bool {
        match &self.blocks[..] {
            [only] => only
                .get(count..)
                .is_some_and(|rest| rest.iter().all(|column| matches!(column, Note | Surface))),
            [first, rest @ ..] if rest.iter().all(|block| block == first) => {
                count <= self.width() && count.is_multiple_of(first.len())
            }
            _ => count == self.width(),
        }
    }

    /// Whether these cells have a number or a position where a game is to start.
    pub fn has_start_in(&self, cells: &[String]) -> bool {
        let is_start = |(column, cell): (&Column, &String)| match column {
            Position => cell.starts_with(|c: char| !c.is_lowercase()),
            _ => STARTS.contains(column) && cell.starts_with(|c: char| c.is_ascii_digit()),
        };
        self.blocks[0].iter().zip(cells).any(is_start)
    }
}
