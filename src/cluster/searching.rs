//! One search, shared among the ranks. Rank 0 leads it, and the others are its crew.

use super::link;
use crate::checker::Limit;
use crate::search::SolveError;
use crate::search::sharing::{Crew, Findings, Member, Task};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

/// What the ranks have done, for judging how far a search would scale.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Work {
    ranks: usize,
    jobs: u64,
    /// The time that the other ranks spent on their tasks, added up.
    job_seconds: f64,
    /// The time that rank 0 spent on handing out tasks and taking in their results.
    leader_seconds: f64,
    bytes_sent: usize,
    bytes_received: usize,
}

/// The ranks from 1 up, as rank 0 sees them. Its clones keep one account of their work.
#[derive(Clone)]
pub struct Ranks(Arc<Mutex<Work>>);

impl Ranks {
    /// `None` if rank 0 is alone.
    pub fn others() -> Option<Ranks> {
        let work = Work {
            ranks: link::ranks(),
            ..Work::default()
        };
        (work.ranks > 1).then(|| Ranks(Arc::new(Mutex::new(work))))
    }

    pub fn work(&self) -> MutexGuard<'_, Work> {
        self.0.lock().expect("a panic ends the process")
    }
}

impl Crew for Ranks {
    fn members(&self) -> usize {
        self.work().ranks - 1
    }

    fn send(&mut self, rank: usize, task: Task) {
        let request = link::encode(&task);
        link::send(rank, &request);
        self.work().jobs += 1;
        self.work().bytes_sent += request.len();
    }

    fn receive(&mut self, patience: Duration) -> Option<(usize, Result<Findings, SolveError>)> {
        let (rank, bytes) = link::receive_within(patience)?;
        let started = std::time::Instant::now();
        let reply: Reply = link::decode(&bytes);
        self.note_leading(started.elapsed());
        if let Ok(findings) = &reply {
            self.work().job_seconds += findings.seconds;
            self.work().bytes_received += bytes.len();
        }
        Some((rank, reply.map_err(SolveError::from)))
    }

    fn note_leading(&mut self, time: Duration) {
        self.work().leader_seconds += time.as_secs_f64();
    }
}

/// The part of every rank but 0.
pub fn answer(request: &[u8], member: &mut Member) -> Vec<u8> {
    let reply: Reply = member.answer(link::decode(request)).map_err(Trouble::from);
    link::encode(&reply)
}

type Reply = Result<Findings, Trouble>;

/// The ways in which a member's search can fail.
#[derive(Serialize, Deserialize)]
enum Trouble {
    Memory,
    Moves,
    Parts,
    Other,
}

impl From<SolveError> for Trouble {
    fn from(error: SolveError) -> Trouble {
        match error {
            SolveError::OutOfMemory => Trouble::Memory,
            SolveError::Limit(Limit::Moves) => Trouble::Moves,
            SolveError::Limit(Limit::Parts) => Trouble::Parts,
            _ => Trouble::Other,
        }
    }
}

impl From<Trouble> for SolveError {
    fn from(trouble: Trouble) -> SolveError {
        match trouble {
            Trouble::Memory => SolveError::OutOfMemory,
            Trouble::Moves => SolveError::Limit(Limit::Moves),
            Trouble::Parts => SolveError::Limit(Limit::Parts),
            Trouble::Other => SolveError::Inconsistent,
        }
    }
}
