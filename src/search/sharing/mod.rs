//! One search, shared with a [`Crew`] of others that have their own tables.
//!
//! The `leader` keeps the top of the search, where `selection` picks the nodes to hand out. Each
//! `member` searches those for a budget of expansions. What one finds reaches the others with
//! their next tasks, as `facts` from the leader's `feed`. How the `messages` travel is the crew's business.

mod facts;
mod feed;
mod leader;
mod member;
mod messages;
mod selection;

pub(super) use facts::Fact;
pub(super) use leader::Leader;
pub use member::Member;
pub use messages::{Findings, Task};

use super::SolveError;
use std::time::Duration;

/// The members that work for a leader, numbered from 1 up.
pub trait Crew: Send {
    fn members(&self) -> usize;

    /// Gives a task to a member that has none.
    fn send(&mut self, member: usize, task: Task);

    /// The next answer to a task and whose it is, unless none comes within `patience`.
    fn receive(&mut self, patience: Duration) -> Option<(usize, Result<Findings, SolveError>)>;

    /// Is told of time that the leader has spent on handing out tasks and taking in answers.
    fn note_leading(&mut self, time: Duration);
}
