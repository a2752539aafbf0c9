//! Reads the database files of GLOP and SPOTS: a header line, then a record a line.

use super::claims::{self, Asked};
use super::input::{self, Text};
use crate::checker::game::sprouts::Land;
use crate::checker::limits::Steps;
use crate::checker::rules::normal::{Listed, NimberRow};
use crate::checker::{Fault, Nimber, Outcome, Play, default_budget};
use crate::notation::quoting::shortened;
use crate::position::Position;
use crate::verdict::problem::{Exit, Problem};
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

#[derive(Clone, Copy)]
enum Kind {
    Nimbers,
    Losses(Play),
}

fn kind(header: &str) -> Result<Kind, String> {
    match header.to_lowercase().as_str() {
        "[positions+nimber]" => Ok(Kind::Nimbers),
        "[winloss:losing_position]" => Ok(Kind::Losses(Play::Normal)),
        "[winloss_misere:losing_position]" => Ok(Kind::Losses(Play::Misere)),
        "[misere_complex:losing_position+rcts]" | "[position+rct]" | "[rct+rcts_children]" => Err(
            format!("{header} is one of GLOP's files of misère forms, which are not covered"),
        ),
        _ => Err(format!(
            "{:?} is not the header of a database, such as [Positions+Nimber]",
            shortened(header)
        )),
    }
}

impl Database {
    pub fn push(
        &mut self,
        land: &str,
        nimber: Nimber,
        line: u64,
        steps: &Steps,
    ) -> Result<(), Fault> {
        self.listed.push::<Land>(
            NimberRow {
                land: land.into(),
                nimber,
            },
            steps,
        )?;
        self.lines.push(line);
        Ok(())
    }
}

/// Without `budget`, each row may take the steps that the bytes so far allow.
pub fn read(text: Text, path: &Path, budget: Option<&Steps>) -> Result<Records, Problem> {
    let (mut found, mut database, mut losses, mut spent) =
        (None, Database::default(), Vec::new(), 0);
    input::each_line(text, path, |number, line| {
        let problem = |cause: String| Problem::on_line(path, number, cause);
        let position = |text: &str| {
            text.parse::<Position>()
                .map_err(|error| problem(error.to_string()))
        };
        database.bytes += line.len() + 1;
        // Files that were joined end to end have a byte-order mark and a header in the middle.
        let line = line.trim_start_matches('\u{feff}').trim();
        match (found, &line.split_whitespace().collect::<Vec<_>>()[..]) {
            (_, []) => {}
            (None, _) => found = Some(kind(line).map_err(problem)?),
            (Some(Kind::Nimbers), _) if matches!(kind(line), Ok(Kind::Nimbers)) => {}
            (Some(Kind::Losses(play)), [text]) => {
                losses.push(Asked::new(number, play, position(text)?, Outcome::Second))
            }
            (Some(Kind::Nimbers), [land, nimber]) => {
                let nimber = claims::whole_number(nimber)
                    .map_err(|cause| problem(format!("the nimber {cause}")))?;
                let growing = Steps::new(default_budget(database.bytes).saturating_sub(spent));
                let pushed = database.push(
                    &position(land)?.to_string(),
                    Nimber(nimber),
                    number,
                    budget.unwrap_or(&growing),
                );
                spent += growing.spent();
                pushed.map_err(|fault| {
                    let exit = if fault.rejects() {
                        Exit::BadInput
                    } else {
                        Exit::Undecided
                    };
                    Problem::on_line(path, number, &fault).ending(exit)
                })?;
            }
            (Some(Kind::Nimbers), _) => {
                return Err(problem("a record is a land, a space and a nimber".into()));
            }
            (Some(Kind::Losses(_)), _) => return Err(problem("a record is one position".into())),
        }
        Ok(())
    })?;
    match found {
        Some(Kind::Nimbers) if !database.lines.is_empty() => Ok(Records::Nimbers(database)),
        Some(Kind::Losses(_)) if !losses.is_empty() => Ok(Records::Claims(losses)),
        _ => Err(Problem::at(path, "the file holds no record")),
    }
}
