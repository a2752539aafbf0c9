//! A lock between processes, on an empty file that is there only while the lock is held.
//!
//! The system frees the lock when its process ends, however that happens. So a file that a kill has
//! left locks nobody out, and the next holder removes it.

use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// The lock is held until this is dropped.
pub struct LockedFile {
    path: PathBuf,
    file: Handle,
}

impl LockedFile {
    /// Fails if somebody else holds the lock.
    pub fn try_take(path: &Path) -> Result<LockedFile, TryLockError> {
        LockedFile::take(path, File::try_lock)
    }

    pub fn wait_for(path: &Path) -> io::Result<LockedFile> {
        let wait = |file: &File| file.lock().map_err(TryLockError::Error);
        Ok(LockedFile::take(path, wait)?)
    }

    fn take(
        path: &Path,
        lock: impl Fn(&File) -> Result<(), TryLockError>,
    ) -> Result<LockedFile, TryLockError> {
        loop {
            let opened = File::options()
                .read(true)
                .append(true)
                .create(true)
                .open(path);
            let file = opened.map_err(TryLockError::Error)?;
            lock(&file)?;
            let locked = LockedFile {
                path: path.into(),
                file: Handle::from_file(file).map_err(TryLockError::Error)?,
            };
            // The holder before us may have removed the file since we opened it.
            if locked.is_in_place() {
                return Ok(locked);
            }
        }
    }

    /// Whether the path still leads to the file that is locked.
    pub fn is_in_place(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|found| found == self.file)
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        let file = self.file.as_file();
        // A file with contents is somebody's own, and stays.
        let is_empty = file.metadata().is_ok_and(|found| found.len() == 0);
        if is_empty && self.is_in_place() {
            let _ = fs::remove_file(&self.path);
        }
        let _ = file.unlock();
    }
}
