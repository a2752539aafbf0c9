//! `sprouts explain`

use crate::explain::book::Book;
use crate::explain::situation::Situation;
use crate::explain::text;
use crate::position::Position;
use crate::verdict::Effort;
use crate::verdict::problem::{Exit, Problem};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate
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

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let certificate = super::open_verified(&arguments.file, arguments.effort)?;
    let read = |text| Position::of_game(certificate.claim().game, text);
    let position = arguments.position.as_deref().map(read).transpose().map_err(Problem::new)?;
    let mut book = Book::new(&certificate)?;
    let start = match (position, arguments.row.unwrap_or(0)) {
        (Some(position), _) => {
            let rows =
                book.read(&Situation::of(&position))?.map(|reading| reading.rows).filter(|rows| !rows.is_empty());
            let missing = || {
                Problem::at(
                    &arguments.file,
                    format_args!("no row gives {position} a value; `sprouts moves --use` may still tell who wins it"),
                )
            };
            rows.ok_or_else(missing)?.into_iter().map(|row| row + 1).collect()
        }
        (None, row) if row <= certificate.rows().len() => vec![row],
        (None, _) => {
            return Err(Problem::at(
                &arguments.file,
                format_args!("the table has only {} rows", certificate.rows().len()),
            ));
        }
    };
    super::print(|out| text::write(&mut book, start, arguments.depth, out))
}
