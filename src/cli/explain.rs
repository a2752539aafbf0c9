//! `sprouts explain`

use super::flags;
use crate::explain::pages::Start;
use crate::explain::{Book, text};
use crate::jobs;
use crate::position::Position;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program::Effort;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate; - for standard input
    file: PathBuf,
    /// Stop this many levels of rows below the start
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Start from the rows that give this position its value, not from the claim
    #[arg(long)]
    position: Option<String>,
    /// Start from this row
    #[arg(long, value_name = "N", conflicts_with = "position")]
    row: Option<usize>,
    #[command(flatten)]
    effort: Effort,
}

impl Arguments {
    fn start(&self, book: &mut Book) -> Result<Start, Problem> {
        if let Some(text) = &self.position {
            let position = Position::of_game(book.claim().game, text);
            let position = position.map_err(|error| Problem::new(error.to_string()))?;
            let rows = book.rows_of(&position)?;
            if rows.is_empty() {
                let cause = format!(
                    "no row gives {position} a value; `sprouts moves --use` may still tell who wins it"
                );
                return Err(Problem::at(&self.file, cause));
            }
            return Ok(Start::Rows(rows));
        }
        let rows = book.certificate.rows().len();
        match self.row {
            None | Some(0) => Ok(Start::Claim),
            Some(row) if row <= rows => Ok(Start::Rows(vec![row - 1])),
            Some(_) => Err(Problem::at(
                &self.file,
                format!("the table has only {rows} rows"),
            )),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let proof = jobs::open_verified(&arguments.file, &flags::resources(arguments.effort))?;
    let mut book = Book::new(&proof)?;
    let start = arguments.start(&mut book)?;
    super::print(|out| text::write(&mut book, start, arguments.depth, out))
}
