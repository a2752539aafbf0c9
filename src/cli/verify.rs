//! `sprouts verify`

use super::flags;
use crate::jobs::ranks;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::program;
use crate::verdict::report::Report;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    check: program::Arguments,
    /// Share out the rows among the ranks of an MPI job
    #[arg(long)]
    mpi: bool,
}

pub fn run(Arguments { check, mpi }: &Arguments) -> Result<Exit, Problem> {
    if *mpi {
        return ranks::verify(check);
    }
    let resources = flags::resources(check.effort);
    Ok(check.run(|_, bytes| Report::of_check(&resources.check(bytes), bytes)))
}
