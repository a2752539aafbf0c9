//! A folder of certificates with a manifest. `manifest` is its index, `recipe` says how an entry
//! was made, `survey` compares the folder with the index, and `readme` writes the table of results and the `chart`.

mod chart;
mod manifest;
mod readme;
pub mod recipe;
mod survey;

pub use manifest::{Entry, Origin};

use crate::certificate::output::{Output, default_name};
use crate::checker::Verified;
use crate::verdict::problem::Problem;
use crate::verdict::read_certificate;
use manifest::Manifest;
use std::fs::File;
use std::path::{Path, PathBuf};

pub struct Archive {
    folder: PathBuf,
    manifest: Manifest,
}

impl Archive {
    pub fn open(folder: &Path) -> Result<Archive, Problem> {
        let manifest = Manifest::read(folder)?
            .ok_or_else(|| Problem::at(folder, format_args!("this is no archive: it has no {}", manifest::NAME)))?;
        Ok(Archive { folder: folder.into(), manifest })
    }

    /// Opens the archive for adding to it, and makes the folder if there is none.
    pub fn create(folder: &Path) -> Result<Archive, Problem> {
        std::fs::create_dir_all(folder).map_err(|error| Problem::at(folder, error))?;
        Output::new(&folder.join(manifest::NAME), true)?;
        Ok(Archive { folder: folder.into(), manifest: Manifest::read(folder)?.unwrap_or_default() })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.manifest.entries
    }

    pub fn path(&self, entry: &Entry) -> PathBuf {
        self.folder.join(&entry.file)
    }

    /// Other writers wait until the result is dropped. The system frees it if we are killed.
    fn lock(&mut self) -> Result<File, Problem> {
        let path = self.folder.join(".lock");
        let file = File::options().append(true).create(true).open(&path).map_err(|error| Problem::at(&path, error))?;
        file.lock().map_err(|error| Problem::at(&path, error))?;
        self.manifest = Manifest::read(&self.folder)?.unwrap_or_default();
        Ok(file)
    }

    /// Adds the certificate that was verified from `bytes`, unless its digest is there already.
    ///
    /// The file is written before the manifest. A kill between the two leaves an extra file, which
    /// the next add of that certificate takes over.
    pub fn add(&mut self, bytes: &[u8], verified: &Verified, origin: Option<Origin>) -> Result<PathBuf, Problem> {
        let _lock = self.lock()?;
        let known = self.entries().iter().find(|entry| entry.digest == verified.digest());
        let entry = match known {
            Some(entry) => entry.clone(),
            None => Entry::new(self.free_name(bytes, verified)?, verified, bytes.len(), origin),
        };
        let (path, is_new) = (self.path(&entry), known.is_none());
        if !path.exists() {
            Output::new(&path, false)?.write(bytes)?;
        } else if !is_new
            && crate::certificate::Certificate::from_bytes(&read_certificate(&path)?).map(|found| found.digest())
                != Ok(entry.digest)
        {
            return Err(Problem::at(
                &path,
                "the archive lists this proof, but its file is altered: remove it and add again",
            ));
        }
        if is_new {
            self.manifest.insert(entry);
            self.manifest.write(&self.folder)?;
        }
        readme::write(self).map(|()| path)
    }

    /// Writes the table of results and the chart again.
    pub fn describe(&mut self) -> Result<(), Problem> {
        let _lock = self.lock()?;
        readme::write(self)
    }

    /// The usual name, or that name with more and more of the digest.
    fn free_name(&self, bytes: &[u8], verified: &Verified) -> Result<String, Problem> {
        let (claim, digest) = (verified.claim(), verified.digest().to_string());
        let usual = default_name(claim.game, claim.play, &claim.position, claim.result.goal());
        let names = [8, 64].map(|length| usual.replace(".sproof", &format!("-{}.sproof", &digest[..length])));
        let is_free = |name: &String| {
            let path = self.folder.join(name);
            self.entries().iter().all(|entry| !entry.file.eq_ignore_ascii_case(name))
                && (path.symlink_metadata().is_err() || read_certificate(&path).is_ok_and(|found| found == bytes))
        };
        [usual]
            .into_iter()
            .chain(names)
            .find(is_free)
            .ok_or_else(|| Problem::at(&self.folder, "every name for this proof is taken"))
    }
}
