//! `sprouts extract`

use super::flags;
use crate::jobs::{self, Extract};
use crate::notation::goal::Goal;
use crate::notation::spot_list::SpotList;
use crate::position::setup;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program::Effort;
use crate::verdict::reporter::Reporter;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate, which is left as it is; - for standard input
    file: PathBuf,
    /// Cut out a certificate for each of these numbers of spots, as in 10 or 1..5,8
    #[arg(long, value_name = "LIST", value_parser = flags::spot_list, required_unless_present = "position")]
    spots: Option<SpotList>,
    /// Cut out a certificate for this position
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    /// Claim the nimber, or the misère Grundy value [default: what the certificate claims, else
    /// the winner]
    #[arg(long)]
    nimber: bool,
    /// Write one certificate with all the claims
    #[arg(long)]
    bundle: bool,
    /// The file to write, or a folder for the usual names [default: normal-10.sproof, ...]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    effort: Effort,
    /// Print one JSON object for each claim
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let resources = flags::resources(arguments.effort);
    let proof = jobs::open_verified(&arguments.file, &resources)?;
    let (spots, position) = (arguments.spots.as_slice(), arguments.position.as_deref());
    let positions = setup::positions_in(proof.claim().variant(), spots, position);
    let job = Extract {
        positions: positions.map_err(Problem::new)?,
        goal: arguments.nimber.then_some(Goal::Nimber),
        bundle: arguments.bundle,
        output: arguments.output.clone(),
        replace: arguments.force,
    };
    let mut reporter = Reporter::new(arguments.json);
    job.run(&proof, &resources, &mut reporter)?;
    Ok(reporter.exit())
}
