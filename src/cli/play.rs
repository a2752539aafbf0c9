//! `sprouts play`

use crate::explain::book::Book;
use crate::explain::duel;
use crate::verdict::Effort;
use crate::verdict::problem::{Exit, Problem};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate
    file: PathBuf,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let certificate = super::open_verified(&arguments.file, arguments.effort)?;
    let mut book = Book::new(&certificate)?;
    super::print(|out| duel::play(&mut book, &mut std::io::stdin().lock(), out))
}
