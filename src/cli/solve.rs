//! `sprouts solve`

use super::progress::SearchDisplay;
use super::subjects::{self, SpotList};
use super::{delivery, signals};
use crate::certificate::output::Output;
use crate::checker::{GameName, Play};
use crate::solver::{Goal, Settings, SolveError, Solver};
use crate::verdict::Effort;
use crate::verdict::claims::subject;
use crate::verdict::faults::shortened;
use crate::verdict::report::{Exit, Problem, Report, Reporter, Status};
use serde_json::json;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// Numbers of spots: 12, or lists and ranges such as 1..20,23 (ends included)
    #[arg(required_unless_present = "position", value_name = "SPOTS")]
    spots: Vec<SpotList>,
    /// Solve this position instead, as in "0*4.A|0*4.A+0*3"
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    /// Prove the nimber, not only the winner
    #[arg(long)]
    nimber: bool,
    /// The file to write, or a folder for the usual names [default: normal-12.sproof, ...]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
    /// Do not run the checker on the certificate
    #[arg(long)]
    no_verify: bool,
    #[command(flatten)]
    effort: Effort,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let positions = subjects::positions(&arguments.spots, arguments.position.as_deref())?;
    let (play, goal) = (Play::Normal, if arguments.nimber { Goal::Nimber } else { Goal::Winner });
    let paths = delivery::paths(arguments.output.as_deref(), play, &positions, goal)?;
    let outputs = paths.iter().map(|path| Output::new(path, arguments.force));
    let outputs = outputs.collect::<Result<Vec<_>, _>>()?;

    let display = SearchDisplay::default();
    let shown = display.clone();
    let progress = Arc::new(move |progress| shown.update(progress));
    let mut solver =
        Solver::new(Settings { stop: signals::STOP.clone(), progress: Some(progress) });
    let mut reporter = Reporter::new(arguments.json);
    for (position, output) in positions.iter().zip(&outputs) {
        if reporter.nobody_listens() {
            break;
        }
        let (text, before) = (position.to_string(), solver.progress());
        let search = || signals::watched(|| solver.solve(position, goal));
        let mut report =
            match display.during(format!("solving {}", shortened(&text)), before, search) {
                Ok(certificate) if arguments.no_verify => {
                    delivery::unchecked(&certificate, output)?
                }
                Ok(certificate) => delivery::checked(&certificate, output, arguments.effort)?,
                Err(error) => unsolved(play, &text, &error),
            };
        report.more.push(("expansions", (solver.progress().expansions - before.expansions).into()));
        reporter.print(&report);
        if signals::interrupted() {
            return Ok(reporter.exit().max(Exit::Undecided));
        }
    }
    Ok(reporter.exit())
}

fn unsolved(play: Play, position: &str, error: &SolveError) -> Report {
    Report {
        reason: Some(format!("{}: {error}", subject(play, position))),
        more: vec![
            ("game", json!(GameName::Sprouts)),
            ("play", json!(play)),
            ("position", json!(position)),
        ],
        ..Report::new(Status::Undecided)
    }
}
