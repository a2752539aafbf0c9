//! Ctrl-C and SIGTERM. A search is asked to stop; anything else ends as soon as no file is half
//! written.

use crate::table::output::WRITING;
use crate::verdict::problem::Exit;
use crate::verdict::reporter::tell;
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

/// Says whether a search is running that watches [`STOP`]. While one is, the first signal does not
/// end this process.
pub fn set_searching(searching: bool) {
    SEARCHING.store(searching, SeqCst);
}
