//! Reads the database files of GLOP and SPOTS: a header line, then a record a line.

use super::claims::{self, Asked, ClaimList};
use super::input::{self, Text};
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::rules::normal::listed::Listed;
use crate::checker::{Fault, Nimber, Outcome, Play, default_budget};
use crate::notation::quoting::shortened;
use crate::position::Position;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reason::Reason;
use std::path::Path;

/// Lands with their nimbers, none of them checked yet.
#[derive(Default)]
pub struct Database {
    pub listed: Listed,
    /// The line of each row; 0 for one that the solver has added.
    pub lines: Vec<u64>,
    /// The bytes of text that were read.
    pub bytes: usize,
}

pub enum Records {
    Nimbers(Database),
    Claims(Vec<Asked>),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nimbers,
    Losses(Play),
}

fn kind(header: &str) -> Result<Kind, String> {
    let not_covered = match header.to_lowercase().as_str() {
        "[positions+nimber]" => return Ok(Kind::Nimbers),
        "[winloss:losing_position]" => return Ok(Kind::Losses(Play::Normal)),
        "[winloss_misere:losing_position]" => return Ok(Kind::Losses(Play::Misere)),
        "[misere_complex:losing_position+rcts]" | "[position+rct]" | "[rct+rcts_children]" => {
            "misère forms"
        }
        "[position+ct]" | "[ct+cts_children]" | "[position+fti]" => "whole game trees",
        "[positions+score]" | "[positions+scorew]" => "scores in Dots and Boxes",
        _ => {
            let header = shortened(header);
            return Err(format!(
                "{header:?} is not the header of a database, such as [Positions+Nimber]"
            ));
        }
    };
    Err(format!(
        "{header} is one of GLOP's files of {not_covered}, which are not covered"
    ))
}

impl Database {
    pub fn push(
        &mut self,
        land: &str,
        nimber: Nimber,
        line: u64,
        steps: &Steps,
    ) -> Result<(), Fault> {
        self.listed.rows.push(land, [nimber.0]);
        self.listed.list::<Land>(self.lines.len(), steps)?;
        self.lines.push(line);
        Ok(())
    }
}

/// Without `budget`, each row may take the steps that the bytes so far allow.
pub fn read(text: Text, path: &Path, budget: Option<&Steps>) -> Result<Records, Problem> {
    let mut reader = Reader {
        path,
        budget,
        spent: 0,
        line: 0,
        kind: None,
        database: Database::default(),
        losses: ClaimList::default(),
    };
    input::each_line(text, path, |number, line| reader.read_line(number, line))?;

    if !reader.database.lines.is_empty() {
        Ok(Records::Nimbers(reader.database))
    } else if !reader.losses.claims.is_empty() {
        Ok(Records::Claims(reader.losses.claims))
    } else {
        Err(Problem::at(path, "the file holds no record"))
    }
}

/// A file while it is read.
struct Reader<'a> {
    path: &'a Path,
    budget: Option<&'a Steps>,
    /// The steps that the rows have taken, if there is no budget.
    spent: u64,
    line: u64,
    /// What its header says, once that is read.
    kind: Option<Kind>,
    database: Database,
    losses: ClaimList,
}

impl Reader<'_> {
    fn problem(&self, cause: impl Into<Reason>) -> Problem {
        Problem::on_line(self.path, self.line, cause)
    }

    fn read_line(&mut self, number: u64, line: &str) -> Result<(), Problem> {
        self.line = number;
        self.database.bytes += line.len() + 1;
        // Files that were joined end to end have a byte-order mark and a header in the middle.
        let line = line.trim_start_matches('\u{feff}').trim();
        let words = Vec::from_iter(line.split_whitespace());
        match (self.kind, &words[..]) {
            (_, []) => Ok(()),
            (None, _) => self.header(line),
            _ if line.starts_with('[') => self.header(line),
            (Some(Kind::Nimbers), [land, nimber]) => self.row(land, nimber),
            (Some(Kind::Nimbers), _) => {
                Err(self.problem("a record is a land, a space and a nimber"))
            }
            (Some(Kind::Losses(play)), [position]) => self.loss(play, position),
            (Some(Kind::Losses(_)), _) => Err(self.problem("a record is one position")),
        }
    }

    fn header(&mut self, header: &str) -> Result<(), Problem> {
        let kind = kind(header).map_err(|cause| self.problem(cause))?;
        if *self.kind.get_or_insert(kind) != kind {
            let cause = format!("{header} begins a database of another kind; import it by itself");
            return Err(self.problem(cause));
        }
        Ok(())
    }

    fn position(&self, text: &str) -> Result<Position, Problem> {
        let position = text.parse::<Position>();
        position.map_err(|error| self.problem(error.to_string()))
    }

    fn loss(&mut self, play: Play, position: &str) -> Result<(), Problem> {
        let claim = Asked::new(self.line, play, self.position(position)?, Outcome::Second);
        self.losses.push(claim).map_err(|cause| self.problem(cause))
    }

    fn row(&mut self, land: &str, nimber: &str) -> Result<(), Problem> {
        let nimber = claims::whole_number(nimber)
            .map_err(|cause| self.problem(format!("the nimber {cause}")))?;
        let land = self.position(land)?.to_string();

        let allowed = default_budget(self.database.bytes).saturating_sub(self.spent);
        let growing = Steps::new(allowed);
        let steps = self.budget.unwrap_or(&growing);
        let pushed = self.database.push(&land, Nimber(nimber), self.line, steps);
        self.spent += growing.spent();

        pushed.map_err(|fault| {
            let exit = if fault.rejects() {
                Exit::BadInput
            } else {
                Exit::Undecided
            };
            self.problem(&fault).ending(exit)
        })
    }
}
