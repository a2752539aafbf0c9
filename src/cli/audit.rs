//! `sprouts audit`

use super::progress;
use super::searching::{self, Resources, ShownSolver};
use crate::archive::Archive;
use crate::certificate::output::Output;
use crate::checker::{GameName, Play};
use crate::position::spot_list::SpotList;
use crate::published::audit::{Evidence, Finding, Shelf};
use crate::published::claims::{self, Asked};
use crate::published::input;
use crate::published::tables::{self, Format};
use crate::solver::{Settings, small_size};
use crate::verdict::Effort;
use crate::verdict::problem::{Exit, Problem, tell};
use crate::verdict::report::{Report, Reporter, Status};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

const USUAL_ARCHIVE: &str = "certificates";
const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Claims in CSV or TSV with a header, or an OEIS b-file; - for standard input
    #[arg(required_unless_present = "conjecture")]
    file: Option<PathBuf>,
    /// Audit the two mod-6 conjectures for these numbers of spots, as in 1..20
    #[arg(long, value_name = "LIST", conflicts_with = "file")]
    conjecture: Option<SpotList>,
    /// The claims are of normal play, where they do not say
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    /// The claims are of misère play, where they do not say
    #[arg(long)]
    misere: bool,
    /// Look for certificates in this folder [default: certificates, if that is an archive]
    #[arg(long, value_name = "DIR")]
    archive: Vec<PathBuf>,
    /// Add the certificates that are newly solved to this archive
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// The time to search for each claim; 0 uses only existing certificates [default: 10s]
    #[arg(long, value_name = "TIME", value_parser = searching::duration)]
    time_limit: Option<Duration>,
    /// What to write [default: by the ending of -o, else table]
    #[arg(long)]
    format: Option<Format>,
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
    resources: Resources,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let play = [(arguments.normal, Play::Normal), (arguments.misere, Play::Misere)]
        .into_iter()
        .find_map(|(given, play)| given.then_some(play));
    let mut asked = Vec::new();
    if let Some(path) = &arguments.file {
        let read = claims::read(input::open(path)?, path, play)?;
        for line in read.titles {
            tell(format_args!(
                "note: {}",
                Problem::on_line(path, line, "taken for a title, as it is above the header").message
            ));
        }
        asked = read.claims;
    }
    if let Some(list) = &arguments.conjecture {
        for play in play.map_or(vec![Play::Normal, Play::Misere], |play| vec![play]) {
            asked.extend(
                list.positions().zip(&list.0).map(|(position, &spots)| Asked::conjectured(play, position, spots)),
            );
        }
    }
    audit(asked, arguments)
}

/// Audits claims that `import` has read.
pub fn of_list(
    claims: Vec<Asked>,
    time_limit: Option<Duration>,
    resources: Resources,
    json: bool,
) -> Result<Exit, Problem> {
    audit(claims, &Arguments { time_limit, resources, json, ..Arguments::default() })
}

impl Arguments {
    fn format(&self) -> Format {
        let ending = self.output.as_ref().and_then(|path| path.extension()?.to_str()).map(str::to_lowercase);
        self.format.unwrap_or(match ending.as_deref() {
            _ if self.json => Format::Json,
            Some("json" | "jsonl") => Format::Json,
            Some("csv") => Format::Csv,
            Some("md") => Format::Markdown,
            _ => Format::Table,
        })
    }

    /// A solver for each game and kind of play that is asked about. They share the memory.
    fn solvers(&self, claims: &[Asked]) -> BTreeMap<(GameName, Play), ShownSolver> {
        let mut small = BTreeMap::new();
        for asked in claims {
            let size = small.entry((asked.position.game(), asked.play)).or_insert(None);
            *size = Some(small_size(&asked.position)).max(*size);
        }
        let memory = self.resources.settings(None).memory / small.len().max(1);
        let settings = |small| Settings { memory, ..self.resources.settings(small) };
        small.into_iter().map(|(kind, small)| (kind, ShownSolver::new(kind.1, settings(small)))).collect()
    }
}

fn audit(claims: Vec<Asked>, arguments: &Arguments) -> Result<Exit, Problem> {
    let output = arguments.output.as_ref().map(|path| Output::new(path, arguments.force)).transpose()?;
    let mut keep = arguments.keep.as_deref().map(Archive::create).transpose()?;
    let mut shelf = Shelf::default();
    let usual =
        Some(Path::new(USUAL_ARCHIVE)).filter(|usual| arguments.archive.is_empty() && Archive::open(usual).is_ok());
    arguments.archive.iter().map(PathBuf::as_path).chain(usual).try_for_each(|folder| shelf.add_folder(folder))?;

    let (format, effort, mut solvers) = (arguments.format(), arguments.resources.effort, arguments.solvers(&claims));
    let width = tables::widths(&claims);
    let (mut reporter, mut document, mut statuses) = (Reporter::new(false), String::new(), Vec::new());
    let mut write = |reporter: &mut Reporter, status: Status, line: String| match output {
        Some(_) => document += &(line + "\n"),
        None => reporter.print_as(&Report::new(status), line),
    };
    tables::head(format, width).into_iter().for_each(|head| write(&mut reporter, Status::Confirmed, head));
    for asked in claims {
        if reporter.nobody_listens() {
            return Ok(reporter.exit());
        }
        let evidence = match shelf.evidence(&asked.claim(), |bytes| progress::check(bytes, effort.settings()))? {
            Some(evidence) => Ok(evidence),
            None => {
                let shown = solvers.get_mut(&(asked.position.game(), asked.play)).expect("each play has a solver");
                shown.solver.set_deadline(searching::deadline(arguments.time_limit.or(Some(USUAL_TIME))));
                solve(shown, &asked, effort, keep.as_mut())?
            }
        };
        let finding = Finding { asked, evidence };
        statuses.push(finding.status());
        write(&mut reporter, finding.status(), tables::line(format, &finding, width));
    }
    output.iter().try_for_each(|output| output.write(document.as_bytes()))?;
    let count =
        |status: Status| format!("{} {}", statuses.iter().filter(|&&found| found == status).count(), status.word());
    tell([Status::Confirmed, Status::Refuted, Status::Undecided].map(count).join(", "));
    Ok(statuses.iter().map(|status| status.exit()).fold(reporter.exit(), Exit::max))
}

/// A new certificate that the checker has verified, or why there is none.
fn solve(
    shown: &mut ShownSolver,
    asked: &Asked,
    effort: Effort,
    keep: Option<&mut Archive>,
) -> Result<Result<Evidence, String>, Problem> {
    let bytes = match shown.solve(&asked.position, asked.result.goal()) {
        Ok(certificate) => certificate.to_bytes(),
        Err(error) => return Ok(Err(error.to_string())),
    };
    match progress::check(&bytes, effort.for_own_proof()) {
        Ok(verified) => {
            let file = keep.map(|archive| archive.add(&bytes, &verified, None)).transpose()?;
            Ok(Ok(Evidence { verified, bytes: bytes.len(), file }))
        }
        Err(failure) => Ok(Err(format!("the checker did not pass the solver's proof: {failure}"))),
    }
}
