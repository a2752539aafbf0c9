//! Ctrl-C, SIGTERM and SIGHUP. A search is asked to stop, and gets the time to save its work
//! however many signals come. Anything else ends as soon as no file is half written.
//!
//! Only a person can cut the saving short, by a second Ctrl-C.

use crate::table::output::WRITING;
use crate::verdict::problem::Exit;
use crate::verdict::reporter::tell;
use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// A wrapper that passes a signal on makes it come twice. No person is so quick.
const ECHO: Duration = Duration::from_millis(250);

/// Set by the first signal.
pub static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);

/// What the program is doing, as far as a signal must know.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    /// Nothing is lost if it ends now.
    #[default]
    Free,
    /// It watches [`STOP`], or on a worker rank waits for rank 0 to do so.
    Searching,
    /// A search is over, and what it has found is not yet on disk.
    Storing,
}

#[derive(Clone, Copy, PartialEq)]
enum Signal {
    CtrlC,
    #[cfg(unix)]
    Terminate,
}

#[derive(Default)]
struct State {
    phase: Phase,
    /// Whether the checkpoint lacks some work, since it could not be written.
    unsaved: bool,
    first_signal: Option<Instant>,
    first_ctrl_c: Option<Instant>,
    /// Whether a signal came too late for a search to heed it.
    postponed: bool,
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().expect("nothing panics under this lock")
}

/// Without a handler a signal kills the program, which still leaves no partial certificate.
pub fn install() {
    let _ = ctrlc::set_handler(|| receive(Signal::CtrlC));
    #[cfg(unix)]
    let _ = unix::on_termination(|| receive(Signal::Terminate));
}

fn receive(signal: Signal) {
    let mut state = state();
    let is_first = !STOP.swap(true, SeqCst);
    let since_first = state
        .first_signal
        .get_or_insert_with(Instant::now)
        .elapsed();
    if signal == Signal::CtrlC {
        let since_ctrl_c = state
            .first_ctrl_c
            .get_or_insert_with(Instant::now)
            .elapsed();
        if since_ctrl_c > ECHO {
            end();
        } else if is_first && state.phase != Phase::Free && std::io::stderr().is_terminal() {
            tell("\nstopping; a second Ctrl-C ends at once, and loses what is not saved");
        }
    }

    let is_echo = !is_first && since_first <= ECHO;
    match state.phase {
        Phase::Free if !is_echo && !state.unsaved => end(),
        Phase::Storing if is_first => state.postponed = true,
        _ => {}
    }
}

pub fn enter(phase: Phase) {
    let mut state = state();
    state.phase = phase;
    match phase {
        Phase::Free if state.postponed && !state.unsaved => end(),
        Phase::Searching => state.postponed = false,
        _ => {}
    }
}

/// While work is unsaved, a signal lets the job come to its end, where it rescues that work.
pub fn set_unsaved(unsaved: bool) {
    state().unsaved = unsaved;
}

fn end() -> ! {
    let _no_temporary_file = WRITING.lock();
    tell("interrupted");
    std::process::exit(Exit::Undecided.code().into())
}

#[cfg(unix)]
mod unix {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::iterator::Signals;

    pub fn on_termination(handler: fn()) -> std::io::Result<()> {
        let mut signals = Signals::new([SIGTERM])?;
        // `nohup` starts a program with this signal ignored, and it must stay so.
        if !is_ignored(SIGHUP) {
            signals.add_signal(SIGHUP)?;
        }
        let listen = move || signals.forever().for_each(|_| handler());
        std::thread::Builder::new().spawn(listen).map(drop)
    }

    fn is_ignored(signal: libc::c_int) -> bool {
        // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            let status = libc::sigaction(signal, std::ptr::null(), &mut action);
            status == 0 && action.sa_sigaction == libc::SIG_IGN
        }
    }
}
