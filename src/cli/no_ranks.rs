//! `--mpi`, in a build without it.

use crate::solver::{Settings, Solver};
use crate::verdict::Arguments;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::Report;

fn missing() -> Problem {
    Problem::new(
        "this program was built without MPI; install an MPI library and libclang (on Debian: libopenmpi-dev \
         and libclang-dev), then build it again with `cargo install --path . --features mpi`",
    )
}

pub fn verify(_: &Arguments) -> Result<Exit, Problem> {
    Err(missing())
}

pub fn solve(_: Settings, _: impl FnOnce() -> Result<Exit, Problem>) -> Result<Exit, Problem> {
    Err(missing())
}

pub fn enlist(_: &mut Solver) {}

pub fn describe(_: &Solver, _: &mut Report) {}
