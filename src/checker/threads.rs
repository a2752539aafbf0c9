//! Sharing out the rows among threads. A row rests only on the table, so any order will do.

use super::limits::Steps;
use super::{Failure, Fault};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, Scope, ScopedJoinHandle};

/// Room for the deepest recursion that the limits allow: 64 MiB.
const STACK_BYTES: usize = 67_108_864;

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

impl Share {
    pub const WHOLE: Share = Share { index: 0, count: 1 };

    /// N7: share i of n has the batches i, i + n, i + 2n and so on.
    fn batches(self, rows: usize) -> Vec<Batch> {
        let length = (rows / 8).clamp(64, 1024);
        let all_starts = (0..rows).step_by(length);
        let own_starts = all_starts.skip(self.index).step_by(self.count);
        let batch = |start: usize| Batch {
            rows: start..rows.min(start + length),
            done: OnceLock::new(),
        };
        own_starts.map(batch).collect()
    }
}

/// Rows that one thread checks in one go.
struct Batch {
    rows: Range<usize>,
    done: OnceLock<Done>,
}

/// How the check of a batch ended.
struct Done {
    verdict: Result<(), Failure>,
    steps: u64,
}

/// Has `check` judge each batch of a share of so many `rows`. The batches do not depend on the
/// number of threads, and their results are read in order, so the same fault is always found first.
pub fn check_all(
    rows: usize,
    share: Share,
    settings: &Settings,
    steps: &Steps,
    check: impl Fn(Range<usize>, &Steps) -> Result<(), Failure> + Sync,
) -> Result<(), Failure> {
    let batches = share.batches(rows);
    let budget = steps.left();
    let next_batch = AtomicUsize::new(0);
    let all_spent = AtomicU64::new(0);

    let work = || {
        loop {
            // Read before the batch is taken, this counts earlier batches only.
            let left = budget.saturating_sub(all_spent.load(Relaxed));
            let Some(batch) = batches.get(next_batch.fetch_add(1, Relaxed)) else {
                return;
            };
            let done = batch.done.get_or_init(|| {
                let steps = Steps::new(left);
                let verdict = check(batch.rows.clone(), &steps);
                let steps = steps.spent();
                Done { verdict, steps }
            });
            if done.verdict.is_err() {
                // No later batch can change the verdict, so none is begun.
                next_batch.fetch_max(batches.len(), Relaxed);
            }
            all_spent.fetch_add(done.steps, Relaxed);
            if let Some(progress) = &settings.progress {
                progress(batch.rows.len(), rows);
            }
        }
    };
    let threads = settings.threads.or(thread::available_parallelism().ok());
    let threads = threads.map_or(1, usize::from).min(batches.len());
    on_threads(threads, &work)?;

    for batch in batches {
        // A batch that nobody has checked never counts as passed.
        let done = batch.done.into_inner();
        let done = done.ok_or(Fault::NoThread.in_file())?;
        steps.spend(done.steps).map_err(Fault::in_file)?;
        done.verdict?;
    }
    Ok(())
}

/// Runs `work` on so many threads at once, and waits for them all.
fn on_threads(count: usize, work: &(impl Fn() + Sync)) -> Result<(), Failure> {
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|_| spawn(scope, work)));
        for thread in threads {
            join(thread?);
        }
        Ok(())
    })
}

/// Runs `job` with room for the deepest recursion that the limits allow.
pub fn on_deep_stack<T: Send>(
    job: impl FnOnce() -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    thread::scope(|scope| join(spawn(scope, job)?))
}

fn spawn<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    job: impl FnOnce() -> T + Send + 's,
) -> Result<ScopedJoinHandle<'s, T>, Failure> {
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    let thread = builder.spawn_scoped(scope, job);
    thread.or(Err(Fault::NoThread.in_file()))
}

/// The result of a thread. If that has panicked, so does this one.
fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    match thread.join() {
        Ok(result) => result,
        Err(panic) => std::panic::resume_unwind(panic),
    }
}
