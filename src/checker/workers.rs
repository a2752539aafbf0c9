//! Sharing out the rows among threads. A row rests only on the table, so any order will do.

use super::limits::Steps;
use super::{Failure, Fault, Place};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, Scope, ScopedJoinHandle};

/// How a check is run. No setting can make it accept a wrong certificate.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Settings {
    /// How many threads to use; all cores if `None`.
    pub threads: Option<NonZeroUsize>,
    /// How many steps to allow; [`default_budget`](super::default_budget) if `None`.
    pub budget: Option<u64>,
    /// Called with the number of rows just checked, and the number of all rows.
    pub progress: Option<Arc<dyn Fn(usize, usize) + Send + Sync>>,
}

/// N7: one of `count` checks that share out the rows.
#[derive(Clone, Copy)]
pub struct Share {
    pub index: usize,
    pub count: usize,
}

pub const WHOLE: Share = Share { index: 0, count: 1 };

/// Checks the share's rows below `rows`. The batches do not depend on the number of threads, and their
/// results are read in order, so neither does the verdict.
pub fn check_all(
    rows: usize,
    share: Share,
    settings: &Settings,
    steps: &Steps,
    check: impl Fn(Range<usize>, &Steps) -> Result<(), Failure> + Sync,
) -> Result<(), Failure> {
    let length = (rows / 8).clamp(64, 1024);
    let starts = (0..rows).step_by(length).skip(share.index).step_by(share.count);
    let results = Vec::from_iter(starts.map(|start| (start..rows.min(start + length), OnceLock::new())));
    let (next, spent, budget) = (AtomicUsize::new(0), AtomicU64::new(0), steps.left());
    let work = || loop {
        // Read before the batch is taken, this counts earlier batches only.
        let steps = Steps::new(budget.saturating_sub(spent.load(Relaxed)));
        let Some((batch, slot)) = results.get(next.fetch_add(1, Relaxed)) else { return Ok(()) };
        if slot.get_or_init(|| (check(batch.clone(), &steps), steps.spent())).0.is_err() {
            next.fetch_max(results.len(), Relaxed);
        }
        spent.fetch_add(steps.spent(), Relaxed);
        settings.progress.iter().for_each(|progress| progress(batch.len(), rows));
    };
    let threads = settings.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads.min(results.len())).map(|_| spawn(scope, work)));
        workers.into_iter().try_for_each(|worker| join(worker?))
    })?;
    results.into_iter().try_for_each(|(_, result)| {
        let (verdict, spent) = result.into_inner().ok_or(Fault::NoThread.at(Place::File))?;
        steps.spend(spent).map_err(|fault| fault.at(Place::File)).and(verdict)
    })
}

/// Runs `job` with room for the deepest recursion that the limits allow.
pub fn on_deep_stack<T: Send>(job: impl FnOnce() -> Result<T, Failure> + Send) -> Result<T, Failure> {
    thread::scope(|scope| join(spawn(scope, job)?))
}

fn spawn<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    job: impl FnOnce() -> T + Send + 's,
) -> Result<ScopedJoinHandle<'s, T>, Failure> {
    let thread = thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, job);
    thread.or(Err(Fault::NoThread.at(Place::File)))
}

fn join<T>(worker: ScopedJoinHandle<T>) -> T {
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
