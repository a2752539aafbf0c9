//! `sprouts solve`

use super::flags::{self, GameFlags, SearchFlags};
use super::progress;
use super::signals::{self, Phase};
use crate::checker::{Limit, Lives};
use crate::jobs::{Resources, Solve, ranks};
use crate::notation::spot_list::SpotList;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reporter::Reporter;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// Numbers of spots: 12, or lists and ranges such as 1..20,23 (ends included)
    #[arg(required_unless_present_any = ["position", "arms"], value_name = "SPOTS", value_parser = flags::spot_list)]
    spots: Vec<SpotList>,
    /// Solve this position instead, as in "0*4.A|0*4.A+0*3"
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    #[command(flatten)]
    game: GameFlags,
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
    resources: SearchFlags,
    /// Give up after this time, as in 30s, 10m or 2h
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    time_limit: Option<Duration>,
    /// Save the work in this file, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// The time between two saves
    #[arg(long, value_name = "TIME", value_parser = flags::duration, default_value = "1m", requires = "checkpoint")]
    save_every: Duration,
    /// Start from the rows of these certificates, or of all in these folders
    #[arg(long = "use", value_name = "CERTIFICATE", num_args = 1..)]
    known: Vec<PathBuf>,
    /// Add each certificate to this archive, with the arguments that made it; without -o, only
    /// there
    #[arg(long, value_name = "DIR", conflicts_with = "no_verify")]
    archive: Option<PathBuf>,
    /// Share the search among the ranks of an MPI job; --threads and --memory are for each rank
    #[arg(long)]
    mpi: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    if !arguments.mpi {
        return solve(arguments, &arguments.resources.resources());
    }
    let resources = arguments
        .resources
        .resources_with(progress::Display::with_lines());
    // A signal comes to every rank. One that ended would take rank 0 with it, before that has saved.
    signals::enter(Phase::Searching);
    ranks::solve(&resources, || {
        signals::enter(Phase::Free);
        solve(arguments, &resources)
    })
}

fn solve(arguments: &Arguments, resources: &Resources) -> Result<Exit, Problem> {
    let setup = arguments.game.setup();
    let positions = setup.positions(&arguments.spots, arguments.position.as_deref());
    let job = Solve {
        positions: positions.map_err(Problem::new)?,
        play: flags::play(arguments.misere),
        goal: flags::goal(arguments.nimber),
        small: arguments.small.map(|lives| Lives(lives as u32)),
        output: arguments.output.clone(),
        replace: arguments.force,
        verify: !arguments.no_verify,
        time_limit: arguments.time_limit,
        checkpoint: arguments.checkpoint.clone(),
        save_every: arguments.save_every,
        known: arguments.known.clone(),
        archive: arguments.archive.clone(),
        on_ranks: arguments.mpi,
    };
    let mut reporter = Reporter::new(arguments.json);
    job.run(resources, &mut reporter)?;
    Ok(reporter.exit())
}
