//! Ctrl-C and SIGTERM. A search is asked to stop; anything else ends as soon as no file is half
//! written.

use crate::certificate::output::WRITING;
use crate::verdict::problem::{Exit, tell};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

/// Set by the first signal.
pub static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SEARCHING: AtomicBool = AtomicBool::new(false);

pub fn install() {
    // Without a handler a signal kills the program, which still leaves no partial certificate.
    let _ = ctrlc::set_handler(|| {
        if STOP.swap(true, SeqCst) || !SEARCHING.load(SeqCst) {
            let _no_temporary_file = WRITING.lock();
            tell("interrupted");
            std::process::exit(Exit::Undecided.code().into());
        }
    });
}

/// Runs a search that watches [`STOP`].
pub fn watched<T>(search: impl FnOnce() -> T) -> T {
    SEARCHING.store(true, SeqCst);
    let result = search();
    SEARCHING.store(false, SeqCst);
    result
}

/// From now on the first signal does not end this process.
#[cfg(feature = "mpi")]
pub fn leave_to_rank_0() {
    SEARCHING.store(true, SeqCst);
}
