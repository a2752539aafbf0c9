//! `sprouts import`

use super::audit;
use super::flags::{self, SearchFlags, SurfaceFlags};
use crate::jobs::Import;
use crate::notation::spot_list::SpotList;
use crate::position::setup::Setup;
use crate::published::tables::Format;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reporter::Reporter;
use std::path::PathBuf;
use std::time::Duration;

/// In words, only so many failing rows are listed. JSON lists all.
const MOST_LISTED: usize = 100;

// A row says its own genera, so only a claim takes a surface.
#[derive(clap::Args)]
#[command(mut_arg("surface", |flag| flag.requires("claims")))]
#[command(mut_arg("genus", |flag| flag.requires("claims")))]
pub struct Arguments {
    /// A database of GLOP or SPOTS, plain or gzipped; - for standard input
    file: PathBuf,
    /// Cut out a certificate for each of these numbers of spots, as in 1..20,23
    #[arg(long, value_name = "LIST", group = "claims", value_parser = flags::spot_list)]
    spots: Option<SpotList>,
    /// Cut out a certificate for this position
    #[arg(long, group = "claims")]
    position: Option<String>,
    #[command(flatten)]
    surface: SurfaceFlags,
    /// Certify the nimber, not only the winner
    #[arg(long, requires = "claims")]
    nimber: bool,
    /// The certificate to write, or a folder for the usual names
    #[arg(short, long, value_name = "PATH", requires = "claims")]
    output: Option<PathBuf>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
    /// Have the solver fill the gaps of the table, or refute its rows
    #[arg(long)]
    complete: bool,
    /// Give up searching after this time [default: none; 10s a claim for a list of losing
    /// positions]
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    resources: SearchFlags,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let setup = Setup {
        surface: arguments.surface.named(),
        ..Setup::default()
    };
    let positions = setup.positions(arguments.spots.as_slice(), arguments.position.as_deref());
    let job = Import {
        file: arguments.file.clone(),
        positions: positions.map_err(Problem::new)?,
        goal: flags::goal(arguments.nimber),
        output: arguments.output.clone(),
        replace: arguments.force,
        complete: arguments.complete,
        time_limit: arguments.time_limit,
        most_listed: if arguments.json {
            usize::MAX
        } else {
            MOST_LISTED
        },
    };
    let resources = arguments.resources.resources();
    let mut reporter = Reporter::new(arguments.json);
    match job.run(&resources, &mut reporter)? {
        Some(claims) if arguments.json => audit::print(claims, &resources, Format::Json, None),
        Some(claims) => audit::print(claims, &resources, Format::Table, None),
        None => Ok(reporter.exit()),
    }
}
