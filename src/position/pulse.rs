//! Lets long work be interrupted, without a look at the clock for each small step of it.

use std::sync::Arc;

/// The work between two looks at the alarm: a millisecond or two. A unit is about the time that
/// it takes to copy a corner, or to look at an option.
const WORK_BETWEEN_LOOKS: usize = 1 << 17;

/// Why work is to end now.
#[derive(Clone, Copy, Debug)]
pub enum Interruption {
    Stopped,
    OutOfTime,
    OutOfMemory,
}

/// Knows when work is to end.
pub trait Alarm: Send + Sync {
    fn check(&self) -> Result<(), Interruption>;
}

/// Counts the work of one thread, and looks at an alarm now and then. The default has no alarm.
#[derive(Clone, Default)]
pub struct Pulse {
    alarm: Option<Arc<dyn Alarm>>,
    since_look: usize,
}

impl Pulse {
    pub fn new(alarm: Arc<dyn Alarm>) -> Pulse {
        Pulse {
            alarm: Some(alarm),
            since_look: 0,
        }
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<(), Interruption> {
        self.since_look += work;
        if self.since_look < WORK_BETWEEN_LOOKS {
            return Ok(());
        }
        self.look()
    }

    #[cold]
    fn look(&mut self) -> Result<(), Interruption> {
        self.since_look = 0;
        self.alarm.as_ref().map_or(Ok(()), |alarm| alarm.check())
    }
}
