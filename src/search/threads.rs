//! Threads with room for a recursion as deep as the longest game.

use std::thread::{self, Scope, ScopedJoinHandle};

fn spawn<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    job: impl FnOnce() -> T + Send + 's,
) -> ScopedJoinHandle<'s, T> {
    thread::Builder::new()
        .stack_size(64 << 20)
        .spawn_scoped(scope, job)
        .expect("the system starts a thread")
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

pub fn on_deep_stack<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| join(spawn(scope, job)))
}

/// Runs `job` on every item at once. The first runs on this thread, whose stack must be deep.
pub fn each<I: Send, T: Send>(items: &mut [I], job: impl Fn(&mut I) -> T + Sync) -> Vec<T> {
    let Some((first, others)) = items.split_first_mut() else {
        return Vec::new();
    };
    thread::scope(|scope| {
        let others: Vec<_> = others
            .iter_mut()
            .map(|item| spawn(scope, || job(item)))
            .collect();
        [job(first)]
            .into_iter()
            .chain(others.into_iter().map(join))
            .collect()
    })
}
