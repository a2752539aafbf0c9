//! `sprouts solve`

use super::searching::{self, Resources, ShownSolver};
use super::{delivery, open_verified, progress, ranks};
use crate::archive::recipe::{Method, Recipe};
use crate::archive::{Archive, Origin};
use crate::certificate::output::Output;
use crate::checker::{Claim, Limit, Lives, Play};
use crate::position::Position;
use crate::position::setup::Setup;
use crate::position::spot_list::SpotList;
use crate::solver::{Goal, Settings, SolveError, Solver, small_size};
use crate::verdict::claims::subject;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::{Report, Reporter, Status};
use crate::verdict::variant::Variant;
use crate::verdict::{certificates_in, read_certificate};
use serde_json::json;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// Numbers of spots: 12, or lists and ranges such as 1..20,23 (ends included)
    #[arg(required_unless_present_any = ["position", "arms"], value_name = "SPOTS")]
    spots: Vec<SpotList>,
    /// Solve this position instead, as in "0*4.A|0*4.A+0*3"
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    #[command(flatten)]
    setup: Setup,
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
    /// Add each certificate to this archive, with the arguments that made it; without -o, only there
    #[arg(long, value_name = "DIR", conflicts_with = "no_verify")]
    archive: Option<PathBuf>,
    /// Share the search among the ranks of an MPI job; --threads and --memory are for each rank
    #[arg(long)]
    mpi: bool,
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

    fn writes_files(&self) -> bool {
        self.archive.is_none() || self.output.is_some()
    }

    fn task(&self, position: &Position, path: &Path, archive: Option<&Archive>) -> Result<Task, Problem> {
        if self.checkpoint.as_deref() == Some(path) {
            return Err(Problem::at(path, "the checkpoint and the certificate need different names"));
        }
        let is_asked =
            |claim: &Claim| *claim == position.claim(self.play(), claim.result) && claim.result.goal() == self.goal();
        let earlier = match archive.filter(|_| !self.writes_files()) {
            Some(archive) => {
                archive.entries().iter().find(|entry| is_asked(&entry.claim)).map(|entry| archive.path(entry))
            }
            None => Some(path.into()),
        };
        if let Some(file) = earlier.filter(|file| self.checkpoint.is_some() && file.is_file()) {
            let bytes = read_certificate(&file)?;
            let result = progress::check(&bytes, self.resources.effort.for_own_proof());
            if result.as_ref().is_ok_and(|verified| is_asked(verified.claim())) {
                return Ok(Task::Finished(Report { file: Some(file), ..Report::of_check(&result, &bytes) }));
            }
        }
        // With an archive alone, the path only gives its name to a proof that does not pass.
        Output::new(path, self.force || !self.writes_files()).map(Task::Solve)
    }

    /// Whether the search begins with rows from elsewhere.
    fn is_warm(&self) -> bool {
        !self.known.is_empty() || self.checkpoint.as_ref().is_some_and(|path| path.exists())
    }

    fn origin(&self, solved: &[Position], solver: &Solver, from_scratch: bool) -> Origin {
        let settings = self.resources.settings(None);
        let threads = NonZeroUsize::new(settings.thread_count()).unwrap_or(NonZeroUsize::MIN);
        let method =
            Method { play: self.play(), goal: self.goal(), small: solver.small(), memory: settings.memory, threads };
        Origin {
            arguments: Recipe { positions: solved.to_vec(), method }.to_string(),
            repeatable: from_scratch && threads.get() == 1 && !self.mpi,
        }
    }

    /// A solver that has the rows of `--use`.
    fn solver(&self, positions: &[Position]) -> Result<ShownSolver, Problem> {
        // A range keeps one size of small land: that of its rows so far, or of its largest game.
        let by_size = positions.iter().map(small_size).max().filter(|_| !self.is_warm());
        let settings = Settings {
            checkpoint: self.checkpoint.clone(),
            save_every: self.save_every,
            deadline: searching::deadline(self.time_limit),
            ..self.resources.settings(self.small.map(|lives| Lives(lives as u32)).or(by_size))
        };
        let mut shown = ShownSolver::new(self.play(), settings);
        if self.mpi {
            ranks::enlist(&mut shown.solver);
            shown.display.write_lines();
        }
        let variant = shown.solver.settle(positions.first().map_or(Variant::PLAIN, Position::variant));
        let serves = |claim: &Claim| (claim.variant(), claim.play) == (variant, self.play());
        for path in &self.known {
            for file in certificates_in(path)? {
                // A folder may hold other games and plays, but a file that is named must serve.
                if file != *path && !serves(super::open(&file)?.claim()) {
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
    if arguments.mpi { ranks::solve(arguments.resources.settings(None), || lead(arguments)) } else { lead(arguments) }
}

fn lead(arguments: &Arguments) -> Result<Exit, Problem> {
    let positions = arguments.setup.positions(&arguments.spots, arguments.position.as_deref()).map_err(Problem::new)?;
    let (play, goal) = (arguments.play(), arguments.goal());
    let mut archive = arguments.archive.as_deref().map(Archive::create).transpose()?;
    let paths = delivery::paths(arguments.output.as_deref().or(arguments.archive.as_deref()), play, &positions, goal)?;
    let tasks = positions.iter().zip(&paths).map(|(position, path)| arguments.task(position, path, archive.as_ref()));
    let tasks = tasks.collect::<Result<Vec<_>, _>>()?;
    let mut from_scratch = !arguments.is_warm();
    let mut shown = arguments.solver(&positions)?;
    let (mut reporter, mut solved, mut given_up) = (Reporter::new(arguments.json), Vec::new(), None);
    for (position, task) in positions.iter().zip(tasks) {
        let output = match task {
            _ if reporter.nobody_listens() => break,
            Task::Solve(output) => output,
            Task::Finished(report) => {
                reporter.print(&report);
                continue;
            }
        };
        let before = shown.solver.progress().expansions;
        let mut report = match given_up.clone().map_or_else(|| shown.solve(position, goal), Err) {
            Ok(certificate) => {
                // The check may be interrupted, and the rest of a range builds on these rows.
                shown.solver.save().unwrap_or_else(|error| reporter.complain(&error.into()));
                solved.push(position.clone());
                let keep: &mut delivery::Keep = &mut |bytes, verified| {
                    let origin = arguments.origin(&solved, &shown.solver, from_scratch);
                    match archive.as_mut().map(|archive| archive.add(bytes, verified, Some(origin))).transpose()? {
                        Some(archived) if !arguments.writes_files() => Ok(archived),
                        _ => delivery::to_file(&output)(bytes, verified),
                    }
                };
                match arguments.no_verify {
                    true => delivery::unchecked(&certificate, &output)?,
                    false => delivery::checked(&certificate, &output, arguments.resources.effort, keep)?,
                }
            }
            Err(error @ (SolveError::Checkpoint(_) | SolveError::NewerCheckpoint)) => {
                return Err(error.into());
            }
            Err(error) => {
                from_scratch = false;
                given_up = Some(error.clone()).filter(|error| !matches!(error, SolveError::Limit(_)));
                unsolved(play, position, error)
            }
        };
        report.more.push(("expansions", (shown.solver.progress().expansions - before).into()));
        ranks::describe(&shown.solver, &mut report);
        reporter.print(&report);
    }
    Ok(reporter.exit())
}

pub fn unsolved(play: Play, position: &Position, cause: impl Display) -> Report {
    let (Variant { game, genus }, text) = (position.variant(), position.to_string());
    let more = vec![("game", json!(game)), ("genus", json!(genus)), ("play", json!(play)), ("position", json!(text))];
    Report { more, ..Report::new(Status::Undecided) }.because(format_args!("{}: {cause}", subject(game, play, &text)))
}
