//! Taking the entries of one archive into another.

use crate::archive::{Archive, Entry, finding};
use crate::jobs::listener::tell_all;
use crate::jobs::{Listener, Problem, Report, Resources, Status};
use crate::notation::quoting::printable;
use crate::verdict::report::in_file;
use std::path::Path;

/// What a merge has done with an entry of the other archive.
#[derive(Clone, Debug)]
pub enum Merged {
    /// It is verified and taken. Each of its claims is told, with the new file.
    Taken(Report),
    /// The archive has its digest already. Each claim is told as the archive's own manifest has it,
    /// and as undecided, since nothing was checked.
    AlreadyThere(Report),
    /// It is rejected, or its check is undecided.
    NotTaken(Report),
}

/// Verifies the entries of `other`, and adds those that pass to the archive in `folder`, each with
/// its mark, arguments and revision.
///
/// ```
/// use sprouts_proof::archive::Archive;
/// use sprouts_proof::checker::Play;
/// use sprouts_proof::jobs::{self, Merged, Resources};
/// use sprouts_proof::position::Position;
/// use sprouts_proof::solver::Goal;
///
/// let (ours, theirs) = (tempfile::tempdir()?, tempfile::tempdir()?);
/// let resources = Resources::default();
/// let mut other = Archive::create(theirs.path())?;
/// other.add(&jobs::prove(&Position::spots(6)?, Play::Normal, Goal::Winner, &resources)?)?;
///
/// let mut results = Vec::new();
/// jobs::merge_archive(ours.path(), &other, &resources, &mut results)?;
/// jobs::merge_archive(ours.path(), &other, &resources, &mut results)?;
/// assert!(matches!(results[..], [Ok(Merged::Taken(_)), Ok(Merged::AlreadyThere(_))]));
/// assert_eq!(Archive::open(ours.path())?.entries()[0].file, "normal-6.sproof");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn merge_archive(
    folder: &Path,
    other: &Archive,
    resources: &Resources,
    listener: &mut dyn Listener<Merged>,
) -> Result<(), Problem> {
    // A folder that does not exist yet is not the other one.
    if same_file::is_same_file(folder, other.folder()).unwrap_or(false) {
        let cause = "an archive cannot be merged into itself";
        return Err(Problem::at(other.folder(), cause));
    }
    if other.entries().is_empty() {
        let cause = "the archive has no entry yet, so there is nothing to merge";
        return Err(Problem::at(other.folder(), cause));
    }
    let mut archive = Archive::create(folder)?;
    for entry in other.entries() {
        if !listener.wants_more() {
            break;
        }
        tell_all(listener, merge_entry(&mut archive, other, entry, resources));
    }
    Ok(())
}

fn merge_entry(
    archive: &mut Archive,
    other: &Archive,
    entry: &Entry,
    resources: &Resources,
) -> Result<Vec<Merged>, Problem> {
    // An entry that has lost its file gets it back, as from an add.
    let has_file = |own: &&Entry| archive.path(own).is_file();
    if let Some(own) = archive.entry_with(entry.digest).filter(has_file) {
        return Ok(already_there(archive, own));
    }
    let proof = match other.survey(entry, |bytes| resources.check(bytes))? {
        Ok(proof) => proof,
        Err(report) => return Ok(vec![Merged::NotTaken(*report)]),
    };
    if let Some(report) = false_mark(other, entry) {
        return Ok(vec![Merged::NotTaken(report)]);
    }
    let path = archive.add_as(&proof, entry.clone())?;
    let reports = proof.reports();
    let reports = in_file(reports, &path);
    Ok(reports.into_iter().map(Merged::Taken).collect())
}

fn already_there(archive: &Archive, own: &Entry) -> Vec<Merged> {
    let file = archive.unverified_report(own, "already there, so not checked again");
    let details = file.details();
    let mut results = Vec::new();
    for claim in own.claims() {
        let words = format!("already there, not checked again: {claim} ({details})");
        results.push(Merged::AlreadyThere(Report {
            claim: Some(claim.clone()),
            words: Some(printable(&words).into()),
            ..file.clone()
        }));
    }
    results
}

/// The report of a repeatable entry whose search cannot be run. Once taken, it would stop every
/// reproduction of the whole archive.
fn false_mark(other: &Archive, entry: &Entry) -> Option<Report> {
    if !entry.is_repeatable() {
        return None;
    }
    let cause = entry.invocation().err()?;
    let detail = format!(
        "the entry is marked repeatable, but {cause}; \
         `sprouts archive add` takes its file as verify only"
    );
    let report = Report::new(Status::Rejected).in_file(other.path(entry));
    Some(finding(report, "unrepeatable", detail))
}
