//! The one store of rows.

use crate::checker::file::Lines;
use crate::checker::file::rows::Rows;
use crate::checker::{Lives, Nimber};
use serde::{Deserialize, Serialize};

/// Rows, with the forms that they name in misère play.
///
/// Tables can be joined to prove what none of them proves alone:
///
/// ```
/// use sprouts_proof::checker::{Outcome, Play};
/// use sprouts_proof::position::Position;
/// use sprouts_proof::solver::{Goal, Solver};
/// use sprouts_proof::table::{Certificate, VerifiedCertificate};
///
/// let mut solver = Solver::new(Play::Normal, Default::default());
/// let three = solver.solve(&Position::spots(3)?, Goal::Nimber)?;
/// let four = solver.solve(&Position::spots(4)?, Goal::Nimber)?;
///
/// let mut table = three.table().clone();
/// table.join(four.table())?;
///
/// let claim = "0*3+0*4".parse::<Position>()?.claim(Play::Normal, Outcome::Second);
/// let bytes = Certificate::new(claim, &table).to_bytes();
/// VerifiedCertificate::check(&bytes, &Default::default())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    small: Option<Lives>,
    forms: Vec<Box<[u32]>>,
    rows: Rows,
}

/// What a table says of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row<'a> {
    /// One land; or in misère play the large lands of a state.
    pub position: &'a str,
    /// What is said of it.
    pub value: Value<'a>,
}

/// What a row says of its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// In normal play: the land has this nimber.
    Nimber(Nimber),
    /// In misère play: the player to move loses the lands beside the [`Table::forms`] with these
    /// numbers.
    LostBeside(&'a [u32]),
    /// A row of normal play that has not exactly one number. No verified table has one.
    Malformed,
}

/// Two tables cannot be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JoinError {
    /// One is of normal play, and one of misère play.
    #[error("one table is of normal play, and the other of misère play")]
    Plays,
    /// Their small lands have these sizes. Rows serve only their own.
    #[error("the small lands of one table have up to {} lives, and those of the other {}", .0.0, .1.0)]
    Sizes(Lives, Lives),
}

/// A row as a file has it: its numbers mean what the kind of play makes of them.
pub(crate) type Line<'a> = (&'a str, &'a [u32]);

impl Table {
    /// In misère play, the size up to which a land is replaced by its form. `None` in normal play.
    pub fn small(&self) -> Option<Lives> {
        self.small
    }

    /// The forms in order of their numbers, each as the numbers of its options.
    pub fn forms(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.forms.iter().map(|options| &options[..])
    }

    /// The rows, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..self.len()).map(|index| self.row(index))
    }

    /// Adds the rows of another table of the same game, whose forms get the next numbers.
    pub fn join(&mut self, other: &Table) -> Result<(), JoinError> {
        match (self.small, other.small) {
            (ours, theirs) if ours == theirs => self.append(other),
            (Some(ours), Some(theirs)) => return Err(JoinError::Sizes(ours, theirs)),
            _ => return Err(JoinError::Plays),
        }
        Ok(())
    }

    /// A table with this list of forms, and no row yet.
    pub(crate) fn with_forms(small: Option<Lives>, forms: Vec<Box<[u32]>>) -> Table {
        Table {
            small,
            forms,
            ..Table::default()
        }
    }

    /// The table of a file.
    pub(crate) fn of_lines(small: Option<Lives>, Lines { forms, rows }: Lines) -> Table {
        Table { small, forms, rows }
    }

    pub(crate) fn packed(&self) -> &Rows {
        &self.rows
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn row(&self, index: usize) -> Row<'_> {
        let (position, numbers) = self.line(index);
        let value = match (self.small, numbers) {
            (Some(_), forms) => Value::LostBeside(forms),
            (None, &[nimber]) => Value::Nimber(Nimber(nimber)),
            (None, _) => Value::Malformed,
        };
        Row { position, value }
    }

    pub(crate) fn lines(&self) -> impl ExactSizeIterator<Item = Line<'_>> {
        (0..self.len()).map(|index| self.line(index))
    }

    pub(crate) fn line(&self, index: usize) -> Line<'_> {
        (self.rows.position(index), self.rows.numbers(index))
    }

    /// The options of the form with this number.
    pub(crate) fn form(&self, number: u32) -> &[u32] {
        &self.forms[number as usize]
    }

    pub(crate) fn push_form(&mut self, options: Box<[u32]>) {
        self.forms.push(options);
    }

    pub(crate) fn push_nimber(&mut self, land: &str, nimber: Nimber) {
        self.push_line(land, [nimber.0]);
    }

    pub(crate) fn push_line(&mut self, position: &str, numbers: impl IntoIterator<Item = u32>) {
        self.rows.push(position, numbers);
    }

    /// The same forms, with these rows.
    pub(crate) fn with_lines<'a>(&self, lines: impl IntoIterator<Item = Line<'a>>) -> Table {
        let mut table = Table::with_forms(self.small, self.forms.clone());
        for (position, numbers) in lines {
            table.push_line(position, numbers.iter().copied());
        }
        table
    }

    /// The same rows in order, each once.
    pub(crate) fn sorted(&self) -> Table {
        let mut order = Vec::from_iter(0..self.len());
        order.sort_unstable_by_key(|&index| self.line(index));
        order.dedup_by_key(|index| self.line(*index));
        self.with_lines(order.into_iter().map(|index| self.line(index)))
    }

    /// [`Table::join`], for tables that are known to fit.
    pub(crate) fn append(&mut self, other: &Table) {
        // Normal play has no forms, so this leaves its nimbers as they are.
        let offset = if self.small.is_some() {
            self.forms.len() as u32
        } else {
            0
        };
        let renumbered = |number: &u32| number.saturating_add(offset);
        for options in other.forms() {
            self.forms.push(options.iter().map(renumbered).collect());
        }
        for (position, numbers) in other.lines() {
            self.push_line(position, numbers.iter().map(renumbered));
        }
    }

    /// The memory that its rows take.
    pub(crate) fn bytes(&self) -> usize {
        let Rows {
            text,
            numbers,
            ends,
        } = &self.rows;
        text.len() + size_of_val(&numbers[..]) + size_of_val(&ends[..])
    }
}

/// The fields of a table, for serde to write and read in a message. A table that a user could make
/// from any fields would not keep its rows in bounds.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Table")]
pub(crate) struct Fields {
    small: Option<Lives>,
    forms: Vec<Box<[u32]>>,
    rows: Rows,
}
