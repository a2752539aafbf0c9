//! `sprouts lookup`

use super::flags::{self, OneGameFlags};
use crate::jobs::Lookup;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program::Effort;
use crate::verdict::reporter::Reporter;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: OneGameFlags,
    /// An archive, another folder of certificates, or one certificate; may be repeated
    #[arg(long, value_name = "DIR", default_value = flags::USUAL_ARCHIVE)]
    archive: Vec<PathBuf>,
    /// Keep the proof in this file, or under the usual name in this folder
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    effort: Effort,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let job = Lookup {
        position: arguments.game.position()?,
        play: arguments.game.play(),
        folders: arguments.archive.clone(),
        output: arguments.output.clone(),
        replace: arguments.force,
    };
    let mut reporter = Reporter::new(arguments.json);
    reporter.print(&job.run(&flags::resources(arguments.effort))?);
    Ok(reporter.exit())
}
