//! `sprouts export`

use super::flags::SearchFlags;
use crate::jobs::{self, Export, ExportFormat};
use crate::table::output::Output;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reporter::tell;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate; - for standard input
    file: PathBuf,
    /// What to write
    #[arg(long)]
    format: Format,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A nimber database for SPOTS, in the plane only
    Spots,
    /// A nimber database for GLOP, on any surface, with the further rows that its own check needs
    Glop,
    /// The claim, the digest and the rows
    Json,
    /// One web page to browse the proof in
    Html,
    /// The text that sprouts-formal reads
    Formal,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let output = arguments
        .output
        .as_ref()
        .map(|path| Output::new(path, arguments.force));
    let output = output.transpose()?;
    let format = match arguments.format {
        Format::Spots => ExportFormat::Spots,
        Format::Glop => ExportFormat::Glop,
        Format::Json => ExportFormat::Json,
        Format::Html => ExportFormat::Html,
        Format::Formal => ExportFormat::Formal,
    };
    let resources = arguments.search.resources();
    let proof = jobs::open_verified(&arguments.file, &resources)?;
    let export = Export::with_resources(&proof, format, &resources);
    let export = export.map_err(|problem| match problem.exit {
        Exit::BadInput => Problem::at(&arguments.file, problem.reason),
        _ => problem,
    })?;
    if let lands @ 1.. = export.partly_spelled_lands() {
        tell(format_args!(
            "note: GLOP's check may have to solve some lands again, \
             as they have too many spellings to write them all (lands: {lands})"
        ));
    }
    match output {
        Some(output) => output
            .write_with(|out| export.write(out))
            .map(|()| Exit::Success),
        None => super::print(|out| export.write(out)),
    }
}
