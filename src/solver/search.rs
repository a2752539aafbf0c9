//! Runs a search in rounds. Between two rounds the tables grow, progress is reported, and the
//! search may stop. A round ends after a count of expansions, never at a time, so that nothing
//! outside steers the search.

use super::dfpn::{Halt, Quota, Worker};
use super::numbers::Numbers;
use super::rule::Rule;
use super::tables::Tables;
use super::{Progress, Settings, SolveError};
use std::sync::atomic::Ordering::Relaxed;

const ROUND: u64 = 1 << 15;

pub struct Search<R: Rule> {
    pub tables: Tables,
    pub worker: Worker<R>,
    settings: Settings,
}

impl<R: Rule> Search<R> {
    pub fn new(rule: R, settings: Settings) -> Search<R> {
        Search { tables: Tables::new(), worker: Worker::new(rule), settings }
    }

    pub fn progress(&self) -> Progress {
        let (expansions, rows) = (self.worker.expansions, self.tables.proven.len);
        Progress { expansions, rows, bytes: self.tables.bytes() }
    }

    /// Searches the node, even if it is known, until it is settled. Says whether it is lost.
    pub fn is_lost(&mut self, node: &R::Node) -> Result<bool, SolveError> {
        loop {
            if self.settings.stop.load(Relaxed) {
                return Err(SolveError::Stopped);
            }
            self.tables.make_room();
            let Search { tables, worker, .. } = self;
            let expansions = ROUND.min(tables.open.room() as u64);
            worker.quota = Quota { expansions, rows: tables.proven.room() };
            let result = worker.search(node, Numbers::UNLIMITED, tables);
            tables.proven.len += std::mem::take(&mut worker.new_rows);
            tables.open.len += std::mem::take(&mut worker.new_entries);
            self.settings.progress.iter().for_each(|report| report(self.progress()));
            match result {
                Ok(numbers) => return Ok(numbers.lost()),
                Err(Halt::RoundOver) => {}
                Err(Halt::Failed(error)) => return Err(error),
            }
        }
    }
}
