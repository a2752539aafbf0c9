//! `sprouts table`

use super::flags::{self, GameFlags};
use super::long_search::LongSearchFlags;
use crate::jobs::{Grid, GridFormat, Resources, Solve, Status, Tabulate};
use crate::notation::quoting::printable;
use crate::notation::spot_list::SpotList;
use crate::table::output::{Output, same_destination};
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::reporter::{Reporter, tell};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A position with n, and perhaps m, in place of counts, as in "0*n.AB|0*m.AB"
    template: String,
    /// The values of n, one a row, as in 1..12
    #[arg(long, value_name = "LIST")]
    n: Option<SpotList>,
    /// The values of m, one a column
    #[arg(long, value_name = "LIST")]
    m: Option<SpotList>,
    #[command(flatten)]
    game: GameFlags,
    /// Find only who wins, which is cheaper than the nimber or the misère Grundy value
    #[arg(long, alias = "winner")]
    winners: bool,
    /// What to write [default: by the ending of -o, else table]
    #[arg(long)]
    format: Option<Format>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Write the table to this file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Keep the bundle that proves the table in this file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    search: LongSearchFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Aligned columns
    Table,
    /// A line for each cell, which `sprouts audit` reads
    Csv,
    Markdown,
    Latex,
    /// One object for each cell
    Json,
}

impl Arguments {
    fn format(&self) -> GridFormat {
        match (self.format, flags::ending(self.output.as_deref()).as_str()) {
            _ if self.json => GridFormat::Json,
            (Some(Format::Json), _) | (None, "json" | "jsonl") => GridFormat::Json,
            (Some(Format::Csv), _) | (None, "csv") => GridFormat::Csv,
            (Some(Format::Markdown), _) | (None, "md") => GridFormat::Markdown,
            (Some(Format::Latex), _) | (None, "tex") => GridFormat::Latex,
            (Some(Format::Table) | None, _) => GridFormat::Text,
        }
    }

    fn job(&self) -> Result<Tabulate, Problem> {
        let lists = [('n', &self.n), ('m', &self.m)].into_iter();
        let ranges = lists.filter_map(|(letter, list)| Some((letter, list.clone()?.0)));
        let (setup, play) = (self.game.setup(), self.search.play());
        let mut job = Tabulate::with_setup(&setup, &self.template, ranges.collect(), play)?;
        job.search = self.search.apply(Solve {
            goal: flags::goal(!self.winners),
            output: self.proof.clone(),
            replace: self.force,
            ..job.search
        });
        Ok(job)
    }

    /// The file for the table, which must not be one that the search writes.
    fn output(&self, search: &Solve) -> Result<Option<Output>, Problem> {
        let Some(path) = &self.output else {
            return Ok(None);
        };
        let mut others = search.output.iter().chain(&search.checkpoint);
        if others.any(|other| same_destination(other, path)) {
            let cause = "the table, the proof and the checkpoint need different names";
            return Err(Problem::at(path, cause));
        }
        Output::new(path, self.force).map(Some)
    }
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    arguments
        .search
        .run(|resources| tabulate(arguments, resources))
}

fn tabulate(arguments: &Arguments, resources: &Resources) -> Result<Exit, Problem> {
    let job = arguments.job()?;
    let output = arguments.output(&job.search)?;
    let grid = job.run(resources)?;

    let document = grid.write(arguments.format());
    let mut reporter = Reporter::new(false);
    let written = output.map(|output| output.write(document.as_bytes()));
    // The search may have taken days, so a table that cannot be written is printed.
    if !matches!(written, Some(Ok(()))) {
        super::print(|out| out.write_all(document.as_bytes()))?;
    }
    sum_up(&grid);
    for problem in written.and_then(Result::err).iter().chain(&grid.unsaved) {
        reporter.complain(problem);
    }
    let exits = grid.cells().iter().map(|cell| cell.report.status.exit());
    Ok(exits.fold(reporter.exit(), Exit::max))
}

/// Names the proof, and says why the smallest open cell is so.
fn sum_up(grid: &Grid) {
    let cells = grid.cells().iter();
    let (settled, open): (Vec<_>, Vec<_>) =
        cells.partition(|cell| cell.report.status == Status::Verified);
    if let Some(first) = settled.first() {
        let (count, all) = (settled.len(), grid.cells().len());
        let proof = printable(&first.report.details());
        tell(format_args!("verified: {count} of {all} cells ({proof})"));
    }
    if let Some(smallest) = open.iter().min_by_key(|cell| cell.position.lives()) {
        tell(smallest.report.line().with_flags());
    }
}
