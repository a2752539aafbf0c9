//! `sprouts verify`

use super::flags::{self, FormalFlags};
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
    #[arg(long, conflicts_with = "formal_checker")]
    mpi: bool,
    /// Also have the checker that is proved in Lean verify each file, and give its verdict
    #[arg(long, conflicts_with = "mpi")]
    formal: bool,
    #[command(flatten)]
    proved: FormalFlags,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let check = &arguments.check;
    let resources = flags::resources(check.effort);
    if arguments.formal || arguments.proved.is_named() {
        let checker = arguments.proved.checker()?;
        return Ok(check.run(|_, bytes| checker.judge_file(bytes, &resources)));
    }
    if arguments.mpi {
        return ranks::verify(check);
    }
    Ok(check.run(|_, bytes| Report::of_check(&resources.check(bytes), bytes)))
}
