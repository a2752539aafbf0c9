//! One search on the ranks of an MPI job. The `leader` keeps its top, where `selection` picks the
//! nodes to hand out. Each `member` searches those for a budget of expansions, and keeps its tables.
//! What one rank finds reaches the others with their next jobs, as `facts`.

mod facts;
mod leader;
mod member;
mod messages;
mod selection;

pub use facts::Fact;
pub use leader::Leader;
pub use member::Member;

use super::{Engine, Solver};
use serde::Serialize;

/// What the ranks have done, for judging how far a search would scale.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Work {
    ranks: usize,
    jobs: u64,
    /// The time that the other ranks spent on their jobs, added up.
    job_seconds: f64,
    /// The time that rank 0 spent on handing out jobs and taking in their results.
    leader_seconds: f64,
    bytes_sent: usize,
    bytes_received: usize,
}

impl Solver {
    pub(crate) fn team_work(&self) -> Option<Work> {
        with_search!(self.engine.as_ref()?, search => search.leader.as_ref().map(|leader| leader.work))
    }
}
