//! Jobs on the ranks of MPI, in a build without it.

use super::{Problem, Report, Resources};
use crate::search::Solver;
use crate::verdict::problem::Exit;
use crate::verdict::program::Arguments;

fn missing() -> Problem {
    Problem::new(
        "this program was built without MPI; install an MPI library and libclang (on Debian: libopenmpi-dev \
         and libclang-dev), then build it again with `cargo install --path . --features mpi`",
    )
}

pub fn verify(_: &Arguments) -> Result<Exit, Problem> {
    Err(missing())
}

pub fn solve(_: &Resources, _: impl FnOnce() -> Result<Exit, Problem>) -> Result<Exit, Problem> {
    Err(missing())
}

pub enum Enlisted {}

impl Enlisted {
    pub fn by(_: &mut Solver) -> Option<Enlisted> {
        None
    }

    pub fn describe(&self, _: Report) -> Report {
        match *self {}
    }
}
