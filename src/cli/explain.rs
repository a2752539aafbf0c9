//! `sprouts explain`

use super::choice::ChoiceFlags;
use super::flags;
use crate::explain::pages::Start;
use crate::explain::{Book, text};
use crate::jobs;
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
    #[command(flatten)]
    choice: ChoiceFlags,
    /// Start from this row
    #[arg(long, value_name = "N", conflicts_with = "choice")]
    row: Option<usize>,
    #[command(flatten)]
    effort: Effort,
}

impl Arguments {
    fn start(&self, book: &mut Book) -> Result<Start, Problem> {
        if let Some(position) = self.choice.position(book.claim())? {
            let is_claimed = book.choose(&position);
            let rows = book.rows_of(&position)?;
            if rows.is_empty() && is_claimed {
                return Ok(Start::Claim);
            }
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
