//! Adding files to an archive, verifying one, and merging two.

mod formal;
mod merge;

pub use formal::verify_archive_formally;
pub use merge::{Merged, merge_archive};

use super::listener::tell_all;
use super::{Listener, Problem, Report, Resources};
use crate::archive::{Archive, Entry};
use crate::table::VerifiedCertificate;
use crate::verdict::files::{certificates_in, read_input};
use crate::verdict::report::in_file;
use std::path::{Path, PathBuf};

/// Verifies certificates, or folders of them, and adds those that pass to the archive in `folder`.
pub fn add_to_archive(
    folder: &Path,
    paths: &[PathBuf],
    resources: &Resources,
    listener: &mut dyn Listener<Report>,
) -> Result<(), Problem> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(certificates_in(path)?);
    }
    let mut archive = Archive::create(folder)?;
    for file in files {
        tell_all(listener, add_file(&mut archive, &file, resources));
    }
    Ok(())
}

fn add_file(
    archive: &mut Archive,
    file: &Path,
    resources: &Resources,
) -> Result<Vec<Report>, Problem> {
    let bytes = read_input(file)?;
    let verdict = resources.check(&bytes);
    let reports = Report::of_check(&verdict, &bytes);
    match &verdict {
        Ok(proof) => Ok(in_file(reports, &archive.add(proof)?)),
        Err(_) => Ok(in_file(reports, file)),
    }
}

/// Verifies every file of an archive, and rejects any that is missing, extra, altered or swapped,
/// and a README or a chart that does not say what the manifest does.
pub fn verify_archive(
    archive: &Archive,
    resources: &Resources,
    listener: &mut dyn Listener<Report>,
) {
    for extra in archive.extras() {
        listener.hear(Ok(extra));
    }
    tell_all(listener, archive.wrong_pages());
    if archive.entries().is_empty() {
        listener.hear(Err(Problem::at(
            archive.folder(),
            "the archive has no entry yet, so there is nothing to verify",
        )));
    }
    for entry in archive.entries() {
        if !listener.wants_more() {
            break;
        }
        let reports = verify_entry(archive, entry, resources, VerifiedCertificate::reports);
        tell_all(listener, reports);
    }
}

/// The reports that `judge` gives on the proof of a good entry, and else one for its file.
fn verify_entry(
    archive: &Archive,
    entry: &Entry,
    resources: &Resources,
    judge: impl FnOnce(&VerifiedCertificate) -> Vec<Report>,
) -> Result<Vec<Report>, Problem> {
    match archive.survey(entry, |bytes| resources.check(bytes))? {
        Ok(proof) => {
            let reports = judge(&proof);
            Ok(in_file(reports, &archive.path(entry)))
        }
        Err(report) => Ok(vec![*report]),
    }
}
