//! When a search is saved, and what happens if it cannot be.

use super::checkpoint::{Owner, Snapshot, to_bytes};
use super::lock::Lock;
use super::output::{Output, rescue};
use crate::verdict::problem::Problem;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// After a failure, the next try waits no longer than this.
const RETRY_WITHIN: Duration = Duration::from_secs(5);

/// Is told when saving begins to fail, and with `None` when it works again.
pub type Warner = Arc<dyn Fn(Option<&Problem>) + Send + Sync>;

/// Saves a search now and then.
pub struct Saver {
    output: Output,
    lock: Lock,
    owner: Owner,
    interval: Duration,
    due: Instant,
    /// Whether the last save has failed.
    failing: bool,
    warner: Option<Warner>,
}

impl Saver {
    pub fn new(
        path: &Path,
        lock: Lock,
        owner: Owner,
        interval: Duration,
        warner: Option<Warner>,
    ) -> Result<Saver, Problem> {
        Ok(Saver {
            output: Output::new(path, true)?,
            lock,
            owner,
            interval,
            due: Instant::now() + interval,
            failing: false,
            warner,
        })
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    pub fn is_failing(&self) -> bool {
        self.failing
    }

    /// For a run that goes on, and so can try again.
    pub fn save_or_warn(&mut self, snapshot: impl FnOnce() -> Snapshot) {
        let started = Instant::now();
        let saved = self.write(&to_bytes(snapshot(), self.owner));
        self.note(saved.as_ref().err());

        let wait = match saved {
            Ok(()) => self.interval,
            Err(_) => self.interval.min(RETRY_WITHIN),
        };
        // However large the tables, saving takes at most a twentieth of the time.
        self.due = Instant::now() + wait.max(19 * started.elapsed());
    }

    /// For a run that ends.
    pub fn save_or_rescue(&mut self, snapshot: Snapshot) -> Result<(), Problem> {
        let bytes = to_bytes(snapshot, self.owner);
        self.write(&bytes)
            .map_err(|problem| rescue(&bytes, "work", "checkpoint", problem))?;
        self.note(None);
        Ok(())
    }

    fn write(&self, bytes: &[u8]) -> Result<(), Problem> {
        let held = self.lock.hold()?;
        held.renew()?;
        self.output.write(bytes)
    }

    /// An outage is told once, however often saving is tried.
    fn note(&mut self, failure: Option<&Problem>) {
        if let Some(warner) = &self.warner
            && failure.is_some() != self.failing
        {
            warner(failure);
        }
        self.failing = failure.is_some();
    }
}
