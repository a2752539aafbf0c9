//! Putting the entries of an archive to the proved checker.

use super::verify_entry;
use crate::archive::{Archive, Entry};
use crate::jobs::listener::tell_all;
use crate::jobs::{FormalChecker, Listener, Problem, Report, Resources, Status};
use crate::notation::variant::Variant;

/// Has the proved checker judge each entry about the plane that has not yet passed. The archive
/// notes each pass at once, so a run that is cut short loses little. Says how many entries were due.
pub fn verify_archive_formally(
    archive: &mut Archive,
    checker: &FormalChecker,
    resources: &Resources,
    listener: &mut dyn Listener<Report>,
) -> Result<usize, Problem> {
    let mut due = archive.entries().to_vec();
    due.retain(|entry| entry.claims()[0].variant() == Variant::PLAIN);
    if due.is_empty() {
        let cause = format!("the archive has no entry about {}", Variant::PLAIN);
        return Err(Problem::at(archive.folder(), cause));
    }
    let passes = archive.passes()?;
    due.retain(|entry| !passes.has(entry));
    for entry in &due {
        if !listener.wants_more() {
            break;
        }
        tell_all(listener, judge_entry(archive, entry, checker, resources));
    }
    Ok(due.len())
}

fn judge_entry(
    archive: &mut Archive,
    entry: &Entry,
    checker: &FormalChecker,
    resources: &Resources,
) -> Result<Vec<Report>, Problem> {
    let reports = verify_entry(archive, entry, resources, |proof| {
        checker.judge(proof, resources)
    })?;
    if reports[0].status == Status::Verified {
        archive.note_pass(entry)?;
    }
    Ok(reports)
}
