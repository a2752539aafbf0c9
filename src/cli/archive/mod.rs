//! `sprouts archive`

mod cite;
mod list;
mod merge;
mod subject;

use super::flags::{self, FormalFlags, SearchFlags};
use crate::archive::Archive;
use crate::jobs::{self, Reproduce};
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program::Effort;
use crate::verdict::reporter::{Reporter, tell};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The folder of the archive
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        default_value = flags::USUAL_ARCHIVE
    )]
    archive: PathBuf,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Verify certificates and add them, marked "verify only"
    Add {
        /// Certificates, or folders of them; - for standard input
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        effort: Effort,
    },
    /// Verify every file, and report any that is missing, extra, altered or swapped, and a
    /// README or chart that is stale
    Verify {
        /// The folder of the archive, in place of --archive
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
        #[command(flatten)]
        effort: Effort,
    },
    /// Put the entries that have not yet passed the proved checker to it, and note those that do
    Formal {
        #[command(flatten)]
        proved: FormalFlags,
        #[command(flatten)]
        effort: Effort,
    },
    /// List the claims of the manifest, without verifying them
    List(list::Arguments),
    /// Verify the entries of another archive and add them, with their marks
    Merge(merge::Arguments),
    /// Print references to entries, as plain text and BibTeX
    Cite(cite::Arguments),
    /// Solve entries again, and say whether the digest is the same
    Reproduce(ReproduceFlags),
    /// Write the table of results in the archive's README, and its chart, again
    Describe,
}

#[derive(clap::Args)]
struct ReproduceFlags {
    /// File names, digests (8 digits or more) or numbers of spots [default: every repeatable entry]
    #[arg(value_name = "ENTRY")]
    entries: Vec<String>,
    /// Give up on an entry after this time
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    time_limit: Option<Duration>,
    /// For entries that are not repeatable; the others use what is recorded
    #[command(flatten)]
    resources: SearchFlags,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let mut reporter = Reporter::new(arguments.json);
    match &arguments.command {
        Command::Add { paths, effort } => {
            let resources = flags::resources(*effort);
            jobs::add_to_archive(&arguments.archive, paths, &resources, &mut reporter)?;
        }
        Command::Verify { folder, effort } => {
            let archive = Archive::open(folder.as_ref().unwrap_or(&arguments.archive))?;
            jobs::verify_archive(&archive, &flags::resources(*effort), &mut reporter);
        }
        Command::Formal { proved, effort } => {
            let archive = &mut Archive::open(&arguments.archive)?;
            let (checker, resources) = (proved.checker()?, flags::resources(*effort));
            let due = jobs::verify_archive_formally(archive, &checker, &resources, &mut reporter)?;
            if due == 0 {
                tell("note: every entry about the plane has passed before, so none is checked");
            }
        }
        Command::List(own) => {
            return list::run(own, &Archive::open(&arguments.archive)?, arguments.json);
        }
        Command::Merge(own) => return merge::run(own, &arguments.archive, arguments.json),
        Command::Cite(own) => {
            return cite::run(own, &Archive::open(&arguments.archive)?, arguments.json);
        }
        Command::Reproduce(own) => {
            let archive = Archive::open(&arguments.archive)?;
            let job = Reproduce {
                entries: own.entries.clone(),
                time_limit: own.time_limit,
            };
            job.run(&archive, &own.resources.resources(), &mut reporter)?;
        }
        Command::Describe => Archive::open(&arguments.archive)?.describe()?,
    }
    Ok(reporter.exit())
}
