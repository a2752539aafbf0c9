//! Keeps a second run away from a checkpoint.
//!
//! A checkpoint is replaced at each save, so the lock is on an empty file beside it. The system
//! frees it when its process ends, however that happens: a file that is left locks nobody out.

use super::output::destination;
use crate::verdict::problem::Problem;
use same_file::Handle;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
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

struct LockedFile {
    path: PathBuf,
    file: Handle,
}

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
        // A run that was ending may have removed the file between our opening and our locking it.
        while !self.locked.as_ref().is_some_and(LockedFile::is_in_place) {
            match LockedFile::beside(&self.checkpoint) {
                Ok(locked) => self.locked = Some(locked),
                Err(TryLockError::WouldBlock) => {
                    let cause = "another run is using this checkpoint";
                    return Err(Problem::at(&self.checkpoint, cause));
                }
                // Some file systems have no locks. What else is wrong, writing will tell better.
                Err(TryLockError::Error(_)) => break,
            }
        }
        Ok(())
    }
}

impl LockedFile {
    fn beside(checkpoint: &Path) -> Result<LockedFile, TryLockError> {
        let checkpoint = destination(checkpoint);
        let mut name = OsString::from(".");
        name.push(checkpoint.file_name().unwrap_or_default());
        name.push(".sprouts-lock");
        let path = checkpoint.with_file_name(name);

        let mut options = File::options();
        let opened = options.read(true).append(true).create(true).open(&path);
        let file = opened.map_err(TryLockError::Error)?;
        file.try_lock()?;
        let file = Handle::from_file(file).map_err(TryLockError::Error)?;
        Ok(LockedFile { path, file })
    }

    fn is_in_place(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|found| found == self.file)
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        // Neither can be mended, and neither locks anybody out for long.
        if self.is_in_place() {
            let _ = fs::remove_file(&self.path);
        }
        let _ = self.file.as_file().unlock();
    }
}
