//! `sprouts shrink`

use super::progress::SearchDisplay;
use super::searching::{self, Resources};
use super::{delivery, signals};
use crate::certificate::output::Output;
use crate::solver::{self, Settings};
use crate::verdict::problem::{Exit, Problem, tell};
use crate::verdict::report::Reporter;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate, which is left as it is
    file: PathBuf,
    /// The file to write [default: NAME-shrunk.sproof]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    /// Rounds of three more searches; 0 only chooses among the rows that are there
    #[arg(long, value_name = "N", default_value_t = 2)]
    rounds: u32,
    /// Stop searching after this time, and write the best table so far
    #[arg(long, value_name = "TIME", value_parser = searching::duration)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    resources: Resources,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let mut name = arguments.file.file_stem().unwrap_or_default().to_os_string();
    name.push("-shrunk.sproof");
    let output =
        Output::new(&arguments.output.clone().unwrap_or(arguments.file.with_file_name(name)), arguments.force)?;
    let certificate = super::open_verified(&arguments.file, arguments.resources.effort)?;
    let (display, deadline) = (SearchDisplay::default(), searching::deadline(arguments.time_limit));
    let settings = Settings { deadline, progress: Some(display.listener()), ..arguments.resources.settings(None) };
    let shrink = || signals::watched(|| solver::shrink(&certificate, arguments.rounds, &settings));
    let smaller = display.during("shrinking".into(), Default::default(), shrink)?;
    let mut report = delivery::checked(&smaller, &output, arguments.resources.effort, &mut delivery::to_file(&output))?;
    report.more.push(("rows_before", certificate.rows().len().into()));
    let mut reporter = Reporter::new(arguments.json);
    reporter.print(&report);
    tell(format_args!("{} rows before, {} after", certificate.rows().len(), smaller.rows().len()));
    Ok(reporter.exit())
}
