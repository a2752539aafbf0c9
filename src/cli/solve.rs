//! `sprouts solve`

use super::searching::{self, Resources, ShownSolver};
use super::subjects::{self, SpotList};
use super::{delivery, open_verified, progress};
use crate::certificate::output::Output;
use crate::checker::{GameName, Limit, Lives, Outcome, Play};
use crate::position::Position;
use crate::solver::{Goal, Settings, SolveError, small_size};
use crate::verdict::claims::subject;
use crate::verdict::report::{Exit, Problem, Report, Reporter, Status};
use crate::verdict::{certificates_in, read_certificate};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// Numbers of spots: 12, or lists and ranges such as 1..20,23 (ends included)
    #[arg(required_unless_present = "position", value_name = "SPOTS")]
    spots: Vec<SpotList>,
    /// Solve this position instead, as in "0*4.A|0*4.A+0*3"
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    /// Misère play: the player who cannot move wins
    #[arg(long)]
    misere: bool,
    /// In misère play, replace lands of up to this many lives by their forms [default: by size]
    #[arg(long, value_name = "LIVES", requires = "misere", value_parser = 0..=i64::from(Limit::SmallLives.most()))]
    small: Option<i64>,
    /// Prove the nimber, or the misère Grundy value, not only the winner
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
    resources: Resources,
    /// Give up after this time, as in 30s, 10m or 2h
    #[arg(long, value_name = "TIME", value_parser = searching::duration)]
    time_limit: Option<Duration>,
    /// Save the work in this file, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// The time between two saves
    #[arg(long, value_name = "TIME", value_parser = searching::duration, default_value = "1m", requires = "checkpoint")]
    save_every: Duration,
    /// Start from the rows of these certificates, or of all in these folders
    #[arg(long = "use", value_name = "CERTIFICATE", num_args = 1..)]
    known: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// What is to be done about one position.
enum Task {
    Solve(Output),
    /// An earlier run of the same command has written it.
    Finished(Report),
}

impl Arguments {
    fn play(&self) -> Play {
        if self.misere { Play::Misere } else { Play::Normal }
    }

    fn goal(&self) -> Goal {
        if self.nimber { Goal::Nimber } else { Goal::Winner }
    }

    fn task(&self, position: &Position, path: &Path) -> Result<Task, Problem> {
        if self.checkpoint.as_deref() == Some(path) {
            return Err(Problem::at(path, "the checkpoint and the certificate need different names"));
        } else if self.checkpoint.is_some() && path.is_file() {
            let bytes = read_certificate(path)?;
            let result = progress::check(&bytes, self.resources.effort.settings());
            let asked = (self.play(), position.to_string(), self.nimber);
            if let Ok(claim) = result.as_ref().map(|verified| verified.claim())
                && (claim.play, claim.position.clone(), matches!(claim.result, Outcome::Nimber(_))) == asked
            {
                return Ok(Task::Finished(Report { file: Some(path.into()), ..Report::of_check(&result, &bytes) }));
            }
        }
        Output::new(path, self.force).map(Task::Solve)
    }

    /// A solver that has the rows of `--use`.
    fn solver(&self, positions: &[Position]) -> Result<ShownSolver, Problem> {
        // A range keeps one size of small land: that of its rows so far, or of its largest game.
        let resumed = !self.known.is_empty() || self.checkpoint.as_ref().is_some_and(|path| path.exists());
        let by_size = positions.iter().map(small_size).max().filter(|_| !resumed);
        let settings = Settings {
            checkpoint: self.checkpoint.clone(),
            save_every: self.save_every,
            deadline: searching::deadline(self.time_limit),
            ..self.resources.settings(self.small.map(|lives| Lives(lives as u32)).or(by_size))
        };
        let mut shown = ShownSolver::new(self.play(), settings);
        for path in &self.known {
            for file in certificates_in(path)? {
                // A folder may hold both kinds of play, but a file that is named must serve.
                if file != *path && super::open(&file)?.claim().play != self.play() {
                    continue;
                }
                let learnt = shown.solver.learn(open_verified(&file, self.resources.effort)?);
                learnt.map_err(|error| match error {
                    SolveError::Unusable(cause) => Problem::at(&file, cause),
                    other => other.into(),
                })?;
            }
        }
        Ok(shown)
    }
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let positions = subjects::positions(&arguments.spots, arguments.position.as_deref())?;
    let (play, goal) = (arguments.play(), arguments.goal());
    let paths = delivery::paths(arguments.output.as_deref(), play, &positions, goal)?;
    let tasks = positions.iter().zip(&paths).map(|(position, path)| arguments.task(position, path));
    let tasks = tasks.collect::<Result<Vec<_>, _>>()?;
    let mut shown = arguments.solver(&positions)?;
    let mut reporter = Reporter::new(arguments.json);
    let mut given_up = None;
    for (position, task) in positions.iter().zip(tasks) {
        if reporter.nobody_listens() {
            break;
        }
        let before = shown.solver.progress().expansions;
        let mut report = match task {
            Task::Finished(report) => report,
            Task::Solve(output) => match given_up.clone().map_or_else(|| shown.solve(position, goal), Err) {
                Ok(certificate) => {
                    // The check may be interrupted, and the rest of a range builds on these rows.
                    shown.solver.save().unwrap_or_else(|error| reporter.complain(&error.into()));
                    match arguments.no_verify {
                        true => delivery::unchecked(&certificate, &output)?,
                        false => delivery::checked(&certificate, &output, arguments.resources.effort)?,
                    }
                }
                Err(error @ (SolveError::Checkpoint(_) | SolveError::NewerCheckpoint)) => return Err(error.into()),
                Err(error) => {
                    given_up = Some(error.clone()).filter(|error| !matches!(error, SolveError::Limit(_)));
                    unsolved(play, &position.to_string(), &error)
                }
            },
        };
        report.more.push(("expansions", (shown.solver.progress().expansions - before).into()));
        reporter.print(&report);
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
