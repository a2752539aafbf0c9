//! Keeps a second run away from a checkpoint.
//!
//! A checkpoint is replaced at each save, so the lock is on a file beside it.

use super::locked_file::LockedFile;
use super::output::destination;
use crate::verdict::problem::Problem;
use std::ffi::OsString;
use std::fs::TryLockError;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

/// The lock of one checkpoint. Its clones belong to one run, and do not keep each other out.
#[derive(Clone)]
pub struct Lock(Arc<Mutex<State>>);

struct State {
    checkpoint: PathBuf,
    holders: usize,
    locked: Option<LockedFile>,
}

/// The lock is held until the last of these is dropped.
pub struct Held(Lock);

impl Lock {
    pub fn new(checkpoint: &Path) -> Lock {
        Lock(Arc::new(Mutex::new(State {
            checkpoint: checkpoint.into(),
            holders: 0,
            locked: None,
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("nothing panics under this lock")
    }

    /// Fails if another run holds it.
    pub fn hold(&self) -> Result<Held, Problem> {
        let mut state = self.state();
        if state.holders == 0 {
            state.take()?;
        }
        state.holders += 1;
        Ok(Held(self.clone()))
    }
}

impl Held {
    /// Takes the lock again if its file is gone, as when its folder was made anew.
    pub fn renew(&self) -> Result<(), Problem> {
        self.0.state().take()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.holders -= 1;
        if state.holders == 0 {
            state.locked = None;
        }
    }
}

impl State {
    fn take(&mut self) -> Result<(), Problem> {
        if self.locked.as_ref().is_some_and(LockedFile::is_in_place) {
            return Ok(());
        }
        match LockedFile::try_take(&self.path()) {
            Ok(locked) => self.locked = Some(locked),
            Err(TryLockError::WouldBlock) => {
                let cause = "another run is using this checkpoint";
                return Err(Problem::at(&self.checkpoint, cause));
            }
            // Some file systems have no locks. What else is wrong, writing will tell better.
            Err(TryLockError::Error(_)) => {}
        }
        Ok(())
    }

    /// The same through every link to the checkpoint.
    fn path(&self) -> PathBuf {
        let checkpoint = destination(&self.checkpoint);
        let mut name = OsString::from(".");
        name.push(checkpoint.file_name().unwrap_or_default());
        name.push(".sprouts-lock");
        checkpoint.with_file_name(name)
    }
}
