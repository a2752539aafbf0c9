//! `sprouts play`

use super::choice::ChoiceFlags;
use super::flags;
use crate::explain::{Book, duel};
use crate::jobs;
use crate::verdict::files::is_standard_input;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program::Effort;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate
    file: PathBuf,
    #[command(flatten)]
    choice: ChoiceFlags,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    if is_standard_input(&arguments.file) {
        let cause = "your moves come from standard input, so the certificate must be in a file";
        return Err(Problem::new(cause));
    }
    let proof = jobs::open_verified(&arguments.file, &flags::resources(arguments.effort))?;
    let mut book = Book::new(&proof)?;
    if let Some(position) = arguments.choice.position(proof.claim())?
        && !book.choose(&position)
    {
        let cause = format!("no claim is about {position}; `sprouts extract` may cut one out");
        return Err(Problem::at(&arguments.file, cause));
    }
    super::print(|out| duel::play(&mut book, &mut std::io::stdin().lock(), out))
}
