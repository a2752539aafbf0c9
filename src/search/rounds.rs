//! Runs a search in rounds. Between two rounds the tables grow or forget, progress is reported,
//! and work is saved. A round ends after a count of expansions, never at a time, so that no clock
//! steers the search.

use super::dfpn::{Halt, Quota, Shared, Worker};
use super::library::Library;
use super::limits::Limits;
use super::memory::Plan;
use super::numbers::Numbers;
use super::rule::Rule;
use super::sharing::Leader;
use super::tables::Tables;
use super::traffic::Traffic;
use super::{Moves, Progress, Settings, SolveError, threads};
use crate::guide::Guide;
use crate::table::Table;
use crate::table::checkpoint::Snapshot;
use crate::table::saver::Saver;
use crate::verdict::problem::Problem;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

/// The most expansions of one thread in one round.
const ROUND: u64 = 1 << 15;
/// Most searches are shorter than this, and not worth starting threads for.
pub const FIRST_ROUND_ALONE: u64 = 1 << 9;

/// Builds the root of a search for one thread's rule.
pub type Root<'a, R> = dyn Fn(&mut R) -> Result<<R as Rule>::Node, SolveError> + 'a;

pub struct Search<R: Rule> {
    pub tables: Tables,
    pub workers: Vec<Worker<R>>,
    pub settings: Settings,
    saver: Option<Saver>,
    /// That of its rules, in misère play.
    pub library: Option<Arc<Library>>,
    /// How the root stood when it was last searched, and its best move.
    pub top: [Moves; 2],
    /// Set where a crew does the searching.
    pub leader: Option<Box<Leader<R>>>,
}

impl<R: Rule> Search<R> {
    pub fn new(
        rule: impl Fn() -> R,
        guide: &Arc<dyn Guide>,
        settings: &Settings,
        limits: &Arc<Limits>,
        saver: Option<Saver>,
    ) -> Search<R> {
        let workers = (0..settings.thread_count())
            .map(|_| Worker::new(rule(), guide.tuning().steering, limits))
            .collect();
        Search {
            tables: Tables::new(),
            workers,
            settings: settings.clone(),
            saver,
            library: None,
            top: Default::default(),
            leader: None,
        }
    }

    /// The rule of the thread that works between rounds.
    pub fn rule(&mut self) -> &mut R {
        &mut self.workers[0].rule
    }

    fn rule_bytes(&self) -> usize {
        let own: usize = self.workers.iter().map(|worker| worker.rule.bytes()).sum();
        own + self.library.as_deref().map_or(0, Library::bytes)
    }

    pub fn progress(&self) -> Progress {
        let expansions = self.workers.iter().map(|worker| worker.expansions).sum();
        Progress {
            expansions,
            rows: self.tables.proven.len,
            bytes: self.tables.bytes() + self.rule_bytes(),
            moves: self.top[0],
            replies: self.top[1],
        }
    }

    /// Searches the root, even if it is known, until it is settled. Says whether it is lost.
    pub fn is_lost(&mut self, root: &Root<R>) -> Result<bool, SolveError> {
        let is_lost = self.try_for(root, u64::MAX)?;
        Ok(is_lost.expect("no search has so many expansions"))
    }

    /// The same, but it gives up after the round in which it has made so many expansions.
    pub fn try_for(&mut self, root: &Root<R>, expansions: u64) -> Result<Option<bool>, SolveError> {
        let (mut alone, before) = (true, self.progress().expansions);
        while self.progress().expansions - before < expansions {
            let late = self
                .settings
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline);
            if late || self.settings.stop.load(Relaxed) {
                return Err(if late {
                    SolveError::OutOfTime
                } else {
                    SolveError::Stopped
                });
            }
            self.make_room()?;
            let result = self.round_from_root(root, std::mem::take(&mut alone));
            self.settings
                .progress
                .iter()
                .for_each(|report| report(self.progress()));
            if let Some(numbers) = result? {
                return Ok(Some(numbers.lost()));
            } else if self.saver.as_ref().is_some_and(Saver::is_due) {
                self.save_or_warn();
            }
        }
        Ok(None)
    }

    pub fn make_room(&mut self) -> Result<(), SolveError> {
        let bytes = Plan::new(&self.settings).for_tables(self.tables.proven.len, self.rule_bytes());
        self.tables.make_room(bytes)
    }

    fn round_from_root(
        &mut self,
        root: &Root<R>,
        alone: bool,
    ) -> Result<Option<Numbers>, SolveError> {
        if let Some(mut leader) = self.leader.take_if(|_| !alone) {
            let result = leader.round(self, root);
            self.leader = Some(leader);
            return result;
        }
        let (count, most) = if alone {
            (1, FIRST_ROUND_ALONE)
        } else {
            (self.workers.len(), ROUND)
        };
        let roots = self.workers[..count]
            .iter_mut()
            .map(|worker| root(&mut worker.rule))
            .collect::<Result<Vec<_>, _>>()?;
        let result = self.round(&Vec::from_iter(&roots), Numbers::UNLIMITED, most);
        self.top = self.workers[0].top;
        result
    }

    /// Lets a thread search each copy of one node, for at most `most` expansions. The numbers come
    /// back if the node is settled, or they have reached `limit`.
    pub fn round(
        &mut self,
        copies: &[&R::Node],
        limit: Numbers,
        most: u64,
    ) -> Result<Option<Numbers>, SolveError> {
        let Search {
            tables, workers, ..
        } = self;
        // On a small table some threads sit out, so that each of the others has a useful share.
        let count = copies.len().min(tables.proven.room() / 64).max(1);
        let quota = Quota {
            entries: most.min((tables.open.room() / count) as u64),
            rows: tables.proven.room() / count,
        };
        let traffic = (count > 1).then(|| Traffic::new(count));
        let shared = Shared {
            tables,
            traffic: traffic.as_ref(),
        };
        let results = threads::each(
            &mut Vec::from_iter(workers.iter_mut().zip(&copies[..count])),
            |(worker, node)| {
                worker.quota = quota;
                worker.top = Default::default();
                let result = worker.search(node, limit, shared);
                if matches!(result, Err(Halt::Failed(_))) {
                    worker.forget_path();
                }
                shared.traffic.inspect(|traffic| traffic.end_round());
                result
            },
        );
        for worker in workers {
            tables.proven.len += std::mem::take(&mut worker.new_rows);
            tables.open.len += std::mem::take(&mut worker.new_entries);
        }
        results
            .into_iter()
            .try_fold(None, |settled, result| match result {
                Ok(numbers) => Ok(Some(numbers)),
                Err(Halt::Failed(error)) => Err(error),
                Err(Halt::RoundOver | Halt::Overtaken(_)) => Ok(settled),
            })
    }

    /// Takes these rows as proved.
    pub fn learn(&mut self, table: &Table) -> Result<(), SolveError> {
        let Search {
            tables, workers, ..
        } = self;
        workers[0].rule.read(table, &mut |rule, node| {
            let (key, value) = R::row(&node);
            if tables.adopt_row(key, value) {
                rule.record(&node);
            }
        })
    }

    pub fn resume(&mut self, snapshot: &Snapshot) -> Result<(), SolveError> {
        self.learn(&snapshot.table)?;
        let bytes = Plan::new(&self.settings).for_tables(self.tables.proven.len, self.rule_bytes());
        // Entries come in order of key, and would pile up in a table that is still small.
        let slots =
            (4 * snapshot.open.len()).min(bytes.saturating_sub(self.tables.proven.bytes()) / 32);
        let open = &mut self.tables.open;
        open.rebuild(slots.max(open.slots()), |_, _| true);
        let one_in = snapshot.open.len().div_ceil(open.room()).max(1);
        for &(key, word) in snapshot.open.iter().step_by(one_in) {
            open.len += usize::from(open.set(key, |_| word));
        }
        Ok(())
    }

    /// Every row proved so far.
    pub fn proven(&self) -> Table {
        let mut table = self.workers[0].rule.recorded();
        for worker in &self.workers[1..] {
            table.append(&worker.rule.recorded());
        }
        table
    }

    fn snapshot(&self) -> Snapshot {
        let count = Plan::saved_entries(self.tables.proven.len);
        let is_dear = self.tables.dearest(count);
        let entries = self.tables.open.entries();
        Snapshot {
            table: self.proven(),
            open: entries.filter(|&(key, word)| is_dear(key, word)).collect(),
        }
    }

    pub fn save_or_warn(&mut self) {
        if let Some(mut saver) = self.saver.take() {
            saver.save_or_warn(|| self.snapshot());
            self.saver = Some(saver);
        }
    }

    pub fn save_or_rescue(&mut self) -> Result<(), Problem> {
        let Some(mut saver) = self.saver.take() else {
            return Ok(());
        };
        let saved = saver.save_or_rescue(self.snapshot());
        self.saver = Some(saver);
        saved
    }

    pub fn last_save_failed(&self) -> bool {
        self.saver.as_ref().is_some_and(Saver::is_failing)
    }
}
