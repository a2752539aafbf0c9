//! `sprouts verify`

use super::progress;
use crate::verdict;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::Report;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    check: verdict::Arguments,
    /// Share out the rows among the ranks of an MPI job
    #[arg(long)]
    mpi: bool,
}

pub fn run(Arguments { check, mpi }: &Arguments) -> Result<Exit, Problem> {
    if *mpi {
        return super::ranks::verify(check);
    }
    Ok(check.run(|_, bytes| Report::of_check(&progress::check(bytes, check.effort.settings()), bytes)))
}
