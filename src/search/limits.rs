//! The limits of a search, as they are heeded inside a round. One expansion, or the forms of one
//! land, can take hours and any memory. A limit only ever ends a search: it never steers one.

use super::Settings;
use super::memory::Plan;
use crate::position::pulse::{Alarm, Interruption, Pulse};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// What is under way at the deadline may go on for so long. So a result that needs no search is
/// still given with a time limit of 0.
const GRACE: Duration = Duration::from_millis(200);
/// Memory is counted in such steps, so that threads seldom touch the common count.
const BYTES_A_STEP: usize = 64 << 10;

/// What all threads of a solver look at.
pub struct Limits {
    /// `None` while no search runs. Rows that are merely learned are never cut short.
    running: Mutex<Option<Ends>>,
    /// The bytes of every [`Holding`].
    held: AtomicUsize,
    most_held: usize,
}

struct Ends {
    stop: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

/// The limits hold until this is dropped.
pub struct Enforced(Arc<Limits>);

impl Limits {
    pub fn new(settings: &Settings) -> Arc<Limits> {
        Arc::new(Limits {
            running: Mutex::new(None),
            held: AtomicUsize::new(0),
            most_held: Plan::new(settings).for_holdings(),
        })
    }

    fn running(&self) -> MutexGuard<'_, Option<Ends>> {
        self.running.lock().expect("nothing panics under this lock")
    }

    pub fn enforce(self: &Arc<Limits>, settings: &Settings) -> Enforced {
        *self.running() = Some(Ends {
            stop: settings.stop.clone(),
            deadline: settings.deadline,
        });
        Enforced(self.clone())
    }

    pub fn pulse(self: &Arc<Limits>) -> Pulse {
        Pulse::new(self.clone())
    }

    pub fn holding(self: &Arc<Limits>) -> Holding {
        Holding {
            limits: self.clone(),
            bytes: 0,
        }
    }
}

impl Drop for Enforced {
    fn drop(&mut self) {
        *self.0.running() = None;
    }
}

impl Alarm for Limits {
    fn check(&self) -> Result<(), Interruption> {
        let Some(Ends { stop, deadline }) = &*self.running() else {
            return Ok(());
        };
        if deadline.is_some_and(|deadline| deadline.elapsed() > GRACE) {
            Err(Interruption::OutOfTime)
        } else if stop.load(Relaxed) {
            Err(Interruption::Stopped)
        } else if self.held.load(Relaxed) > self.most_held {
            Err(Interruption::OutOfMemory)
        } else {
            Ok(())
        }
    }
}

/// Memory that grows inside a round. It counts against the limit until this is dropped.
pub struct Holding {
    limits: Arc<Limits>,
    bytes: usize,
}

impl Holding {
    #[inline(always)]
    pub fn at_least(&mut self, bytes: usize) {
        if bytes > self.bytes {
            self.set(bytes.next_multiple_of(BYTES_A_STEP));
        }
    }

    #[cold]
    pub fn set(&mut self, bytes: usize) {
        self.limits.held.fetch_sub(self.bytes, Relaxed);
        self.limits.held.fetch_add(bytes, Relaxed);
        self.bytes = bytes;
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        self.set(0);
    }
}
