//! `sprouts archive`

use super::{progress, reproduce};
use crate::archive::Archive;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::{Report, Reporter};
use crate::verdict::{Effort, certificates_in, read_certificate};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The folder of the archive
    #[arg(long, global = true, value_name = "DIR", default_value = "certificates")]
    archive: PathBuf,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Verify certificates and add them, marked "verify only"
    Add {
        /// Certificates, or folders of them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        effort: Effort,
    },
    /// Verify every file, and report any that is missing, extra, altered or swapped
    Verify {
        /// The folder of the archive, in place of --archive
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
        #[command(flatten)]
        effort: Effort,
    },
    /// Solve entries again, and say whether the digest is the same
    Reproduce(reproduce::Arguments),
    /// Write the table of results in the archive's README, and its chart, again
    Describe,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let mut reporter = Reporter::new(arguments.json);
    match &arguments.command {
        Command::Add { paths, effort } => {
            let files = paths.iter().map(|path| certificates_in(path)).collect::<Result<Vec<_>, _>>()?;
            let mut archive = Archive::create(&arguments.archive)?;
            for file in files.concat() {
                let added = read_certificate(&file).and_then(|bytes| {
                    let result = progress::check(&bytes, effort.settings());
                    let file = result.as_ref().map_or(Ok(file), |verified| archive.add(&bytes, verified, None))?;
                    Ok(Report { file: Some(file), ..Report::of_check(&result, &bytes) })
                });
                reporter.print_or_complain(added);
            }
        }
        Command::Verify { folder, effort } => {
            let folder = folder.as_ref().unwrap_or(&arguments.archive);
            let archive = Archive::open(folder)?;
            archive.extras().iter().for_each(|extra| reporter.print(extra));
            if archive.entries().is_empty() {
                reporter.complain(&Problem::at(folder, "the archive has no entry"));
            }
            for entry in archive.entries() {
                if !reporter.nobody_listens() {
                    reporter
                        .print_or_complain(archive.survey(entry, |bytes| progress::check(bytes, effort.settings())));
                }
            }
        }
        Command::Reproduce(own) => reproduce::run(own, &Archive::open(&arguments.archive)?, &mut reporter)?,
        Command::Describe => Archive::open(&arguments.archive)?.describe()?,
    }
    Ok(reporter.exit())
}
