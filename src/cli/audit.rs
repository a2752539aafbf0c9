//! `sprouts audit`

use super::flags::{self, SearchFlags};
use crate::checker::Play;
use crate::jobs::{Audit, Finding, Listener, Report, Resources, Status};
use crate::notation::spot_list::SpotList;
use crate::published::tables::{self, Format, Widths};
use crate::table::output::Output;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reporter::{Reporter, tell};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// A table of claims with a header, or an OEIS b-file or entry; - for standard input
    #[arg(required_unless_present = "conjecture")]
    file: Option<PathBuf>,
    /// Audit the two mod-6 conjectures for these numbers of spots, as in 1..20
    #[arg(long, value_name = "LIST", conflicts_with = "file", value_parser = flags::spot_list)]
    conjecture: Option<SpotList>,
    /// The claims are of normal play, where they do not say
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    /// The claims are of misère play, where they do not say
    #[arg(long)]
    misere: bool,
    /// Look for certificates and rows in this folder [default: certificates, if that is an archive]
    #[arg(long, value_name = "DIR")]
    archive: Vec<PathBuf>,
    /// Add the certificates that are newly solved or cut out to this archive
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// The time to search for each claim; 0 uses only existing certificates [default: 10s]
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    time_limit: Option<Duration>,
    /// What to write [default: by the ending of -o, else table]
    #[arg(long)]
    format: Option<FormatFlag>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    resources: SearchFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatFlag {
    /// Aligned columns
    Table,
    /// One object a line
    Json,
    Csv,
    Markdown,
}

impl Arguments {
    fn format(&self) -> Format {
        match (self.format, flags::ending(self.output.as_deref()).as_str()) {
            _ if self.json => Format::Json,
            (Some(FormatFlag::Json), _) | (None, "json" | "jsonl") => Format::Json,
            (Some(FormatFlag::Csv), _) | (None, "csv") => Format::Csv,
            (Some(FormatFlag::Markdown), _) | (None, "md") => Format::Markdown,
            (Some(FormatFlag::Table) | None, _) => Format::Table,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let resources = arguments.resources.resources();
    let play = match (arguments.normal, arguments.misere) {
        (true, _) => Some(Play::Normal),
        (_, true) => Some(Play::Misere),
        _ => None,
    };
    let mut job = match (&arguments.file, &arguments.conjecture) {
        (Some(path), _) => Audit::of_file(path, play, &resources)?,
        (None, Some(SpotList(spots))) => Audit::of_conjectures(spots, play)?,
        (None, None) => unreachable!("clap asks for one of the two"),
    };
    job.folders = arguments.archive.clone();
    job.keep = arguments.keep.clone();
    job.time_limit = arguments.time_limit.unwrap_or(job.time_limit);
    let output = arguments
        .output
        .as_ref()
        .map(|path| Output::new(path, arguments.force));
    print(job, &resources, arguments.format(), output.transpose()?)
}

/// Runs an audit, and writes its table.
pub fn print(
    mut job: Audit,
    resources: &Resources,
    format: Format,
    output: Option<Output>,
) -> Result<Exit, Problem> {
    job.folders = flags::archives(&job.folders);
    let widths = tables::widths(&job.claims);
    let mut printer = Printer {
        format,
        widths,
        head: tables::head(format, widths),
        document: output.as_ref().map(|_| String::new()),
        reporter: Reporter::new(false),
        statuses: Vec::new(),
    };
    job.run(resources, &mut printer)?;
    let Printer {
        document,
        reporter,
        statuses,
        ..
    } = printer;
    if statuses.len() < job.claims.len() {
        // Nobody has listened to the end.
        return Ok(reporter.exit());
    }
    if let Some((output, document)) = output.zip(document) {
        output.write(document.as_bytes())?;
    }
    let counts = [Status::Confirmed, Status::Refuted, Status::Undecided].map(|status| {
        let count = statuses.iter().filter(|&&found| found == status).count();
        format!("{count} {}", status.word())
    });
    match job.unknown {
        0 => tell(counts.join(", ")),
        unknown => tell(format_args!(
            "{}, {unknown} given as unknown",
            counts.join(", ")
        )),
    }
    Ok(statuses
        .iter()
        .map(|status| status.exit())
        .fold(reporter.exit(), Exit::max))
}

struct Printer {
    format: Format,
    widths: Widths,
    /// Until it is written, which is when the job has got as far as its first claim.
    head: Option<String>,
    /// The lines so far, if they go to a file.
    document: Option<String>,
    reporter: Reporter,
    statuses: Vec<Status>,
}

impl Listener<Finding> for Printer {
    fn hear(&mut self, result: Result<Finding, Problem>) {
        let finding = match result {
            Ok(finding) => finding,
            Err(problem) => return self.reporter.complain(&problem),
        };
        let line = tables::line(self.format, &finding, self.widths);
        match &mut self.document {
            Some(document) => *document += &(line + "\n"),
            None => self.reporter.print_as(&Report::new(finding.status()), line),
        }
        self.statuses.push(finding.status());
    }

    fn wants_more(&mut self) -> bool {
        match (self.head.take(), &mut self.document) {
            (Some(head), Some(document)) => *document += &(head + "\n"),
            (Some(head), None) => self.reporter.print_line(head),
            (None, _) => {}
        }
        !self.reporter.nobody_listens()
    }
}
