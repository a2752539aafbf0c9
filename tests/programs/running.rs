//! A program that is still running: its lines as they come, and signals to it.

use crate::support::{Folder, Run};
use std::io::Read;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only against a hang. It says nothing of speed.
const PATIENCE: Duration = Duration::from_secs(120);

/// It is killed if a test fails before its end.
pub struct Running(Option<Child>);

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        sleep(Duration::from_millis(10));
    }
}

/// Without a buffer, so that the rest is left for [`Running::end`].
fn next_line(pipe: &mut impl Read) -> String {
    let (mut line, mut byte) = (Vec::new(), [0]);
    while byte != *b"\n" {
        pipe.read_exact(&mut byte)
            .expect("the program writes a line");
        line.push(byte[0]);
    }
    String::from_utf8(line).unwrap()
}

impl Folder {
    pub fn start(&self, line: &str) -> Running {
        Running::of(&mut self.command(line))
    }
}

impl Running {
    pub fn of(command: &mut Command) -> Running {
        Running(Some(command.spawn().unwrap()))
    }

    fn child(&mut self) -> &mut Child {
        self.0.as_mut().unwrap()
    }

    pub fn next_result(&mut self) -> String {
        next_line(self.child().stdout.as_mut().unwrap())
    }

    pub fn next_complaint(&mut self) -> String {
        next_line(self.child().stderr.as_mut().unwrap())
    }

    pub fn has_ended(&mut self) -> bool {
        self.child().try_wait().unwrap().is_some()
    }

    #[cfg(unix)]
    pub fn id(&mut self) -> u32 {
        self.child().id()
    }

    #[cfg(unix)]
    pub fn signal(&mut self, signal: libc::c_int) {
        // SAFETY: it takes no pointer, and the process is ours.
        assert_eq!(unsafe { libc::kill(self.id() as libc::pid_t, signal) }, 0);
    }

    pub fn end(mut self) -> Run {
        wait_until("the program ends", || self.has_ended());
        Run::of(self.0.take().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

#[cfg(unix)]
impl Folder {
    /// Sends a signal once the program has printed a result, and so is known to be under way.
    pub fn interrupt_after_first_line(&self, line: &str, signal: libc::c_int) -> Run {
        let mut run = self.start(line);
        run.next_result();
        run.signal(signal);
        run.end()
    }
}
