//! `sprouts bundle`

use super::flags;
use crate::jobs::Bundle;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program::Effort;
use crate::verdict::reporter::Reporter;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Certificates of one game, surface and play, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The file to write, or a folder for the usual name [default: normal-1-to-20.sproof, ...]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    effort: Effort,
    /// Print one JSON object for each claim
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let job = Bundle {
        paths: arguments.paths.clone(),
        output: arguments.output.clone(),
        replace: arguments.force,
    };
    let mut reporter = Reporter::new(arguments.json);
    for report in job.run(&flags::resources(arguments.effort))? {
        reporter.print(&report);
    }
    Ok(reporter.exit())
}
