//! `sprouts archive merge`

use crate::archive::Archive;
use crate::cli::flags;
use crate::jobs::{self, Listener, Merged};
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program::Effort;
use crate::verdict::reporter::Reporter;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of the archive to take entries from
    other: PathBuf,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(arguments: &Arguments, folder: &Path, json: bool) -> Result<Exit, Problem> {
    let other = Archive::open(&arguments.other)?;
    let resources = flags::resources(arguments.effort);
    let mut printer = Printer {
        reporter: Reporter::new(json),
        json,
    };
    jobs::merge_archive(folder, &other, &resources, &mut printer)?;
    Ok(printer.reporter.exit())
}

struct Printer {
    reporter: Reporter,
    json: bool,
}

impl Listener<Merged> for Printer {
    fn hear(&mut self, result: Result<Merged, Problem>) {
        let reporter = &mut self.reporter;
        match result {
            Ok(Merged::Taken(report)) => reporter.print(&report.with("merged", "taken")),
            Ok(Merged::NotTaken(report)) => reporter.print(&report.with("merged", "not taken")),
            // All that was asked is done for these, so their status has no bearing on the exit.
            Ok(Merged::AlreadyThere(report)) if self.json => {
                reporter.print_line(report.with("merged", "already there").to_json());
            }
            Ok(Merged::AlreadyThere(report)) => reporter.print_line(report),
            Err(problem) => reporter.complain(&problem),
        }
    }

    fn wants_more(&mut self) -> bool {
        !self.reporter.nobody_listens()
    }
}
