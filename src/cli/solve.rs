//! `sprouts solve`

use super::flags::{self, GameFlags};
use super::long_search::LongSearchFlags;
use crate::jobs::{Resources, Solve};
use crate::notation::spot_list::SpotList;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reporter::Reporter;
use std::path::PathBuf;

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
    /// Prove the nimber, or the misère Grundy value, not only the winner
    #[arg(long)]
    nimber: bool,
    /// Write one certificate with all the claims
    #[arg(long)]
    bundle: bool,
    /// The file to write, or a folder for the usual names [default: normal-12.sproof, ...]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
    /// Do not run the checker on the certificate
    #[arg(long, conflicts_with = "archive")]
    no_verify: bool,
    #[command(flatten)]
    search: LongSearchFlags,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    arguments
        .search
        .run(|resources| solve(arguments, resources))
}

fn solve(arguments: &Arguments, resources: &Resources) -> Result<Exit, Problem> {
    let setup = arguments.game.setup();
    let positions = setup.positions(&arguments.spots, arguments.position.as_deref());
    let job = arguments.search.apply(Solve {
        goal: flags::goal(arguments.nimber),
        bundle: arguments.bundle,
        output: arguments.output.clone(),
        replace: arguments.force,
        verify: !arguments.no_verify,
        ..Solve::new(positions.map_err(Problem::new)?, arguments.search.play())
    });
    let mut reporter = Reporter::new(arguments.json);
    job.run(resources, &mut reporter)?;
    Ok(reporter.exit())
}
