//! `sprouts export`

use crate::certificate::export;
use crate::certificate::output::Output;
use crate::checker::Play;
use crate::explain::book::Book;
use crate::explain::html;
use crate::verdict::Effort;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::variant::Variant;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate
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
    effort: Effort,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A nimber database for SPOTS
    Spots,
    /// A nimber database for GLOP
    Glop,
    /// The claim, the digest and the rows
    Json,
    /// One web page to browse the proof in
    Html,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let output = arguments.output.as_ref().map(|path| Output::new(path, arguments.force)).transpose()?;
    let certificate = super::open_verified(&arguments.file, arguments.effort)?;
    let subject = (certificate.claim().variant(), certificate.claim().play);
    if subject != (Variant::PLAIN, Play::Normal) && matches!(arguments.format, Format::Spots | Format::Glop) {
        return Err(Problem::at(
            &arguments.file,
            "a nimber database holds only Sprouts in the plane, and no proof of misère play; try --format json",
        ));
    }
    let page =
        matches!(arguments.format, Format::Html).then(|| html::page(&mut Book::new(&certificate)?)).transpose()?;
    let write = |out: &mut dyn Write| match arguments.format {
        Format::Spots => export::database(&certificate, "n(", out),
        Format::Glop => export::database(&certificate, "Z(", out),
        Format::Html => out.write_all(page.as_deref().unwrap_or_default().as_bytes()),
        Format::Json => export::json(&certificate, out),
    };
    match output {
        Some(output) => output.write_with(write).map(|()| Exit::Success),
        None => super::print(write),
    }
}
