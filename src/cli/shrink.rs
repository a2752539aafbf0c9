//! `sprouts shrink`

use super::flags::{self, SearchFlags};
use crate::jobs::{Shrink, Shrunk};
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reporter::{Reporter, tell};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate, which is left as it is; - for standard input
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
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    resources: SearchFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let job = Shrink {
        file: arguments.file.clone(),
        output: arguments.output.clone(),
        replace: arguments.force,
        rounds: arguments.rounds,
        time_limit: arguments.time_limit,
    };
    let Shrunk {
        reports,
        rows_before,
        rows_after,
    } = job.run(&arguments.resources.resources())?;
    let mut reporter = Reporter::new(arguments.json);
    reports.iter().for_each(|report| reporter.print(report));
    tell(format_args!(
        "{rows_before} rows before, {rows_after} after"
    ));
    Ok(reporter.exit())
}
