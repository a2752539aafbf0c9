//! Solving the entries of an archive again.

use super::prover::{Checked, Prover, unsolved};
use super::resources::deadline;
use super::{Listener, Problem, Report, Resources, Status};
use crate::archive::invocation::{Invocation, Method};
use crate::archive::{Archive, Entry};
use crate::notation::goal::Goal;
use crate::notation::quoting::printable;
use crate::notation::spot_list::SpotList;
use crate::position::Position;
use crate::search::{SEARCH_REVISION, Settings, SolveError};
use crate::verdict::follows::result_follows;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Solves entries of an archive again, and says whether the digest is the same.
///
/// ```
/// use sprouts_proof::archive::Archive;
/// use sprouts_proof::checker::Play;
/// use sprouts_proof::jobs::{Reproduce, Resources, Solve, Status};
/// use sprouts_proof::position::Position;
///
/// // Only a search on one thread can be repeated.
/// let mut resources = Resources::default();
/// resources.threads = 1.try_into().ok();
///
/// let folder = tempfile::tempdir()?;
/// let mut solve = Solve::new(vec![Position::spots(9)?], Play::Normal);
/// solve.archive = Some(folder.path().into());
/// solve.run(&resources, &mut Vec::new())?;
///
/// let archive = Archive::open(folder.path())?;
/// let mut reports = Vec::new();
/// Reproduce::default().run(&archive, &resources, &mut reports)?;
/// let report = reports.remove(0)?;
/// assert_eq!((report.status, report.digest), (Status::Confirmed, Some(archive.entries()[0].digest)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reproduce {
    /// File names, digests (8 digits or more) or lists of spots. If none, every repeatable entry.
    pub entries: Vec<String>,
    /// When to give up on an entry.
    pub time_limit: Option<Duration>,
}

/// The solver of the entry before, with what it has solved. The entries of one range go on with it.
type Earlier<'a> = Option<(Invocation, Prover<'a>)>;

impl Reproduce {
    /// Gives one report for each entry. A repeatable one gets the threads and memory that it
    /// records.
    pub fn run(
        &self,
        archive: &Archive,
        resources: &Resources,
        listener: &mut dyn Listener<Report>,
    ) -> Result<(), Problem> {
        let mut earlier = None;
        for entry in self.chosen(archive)? {
            if !listener.wants_more() {
                break;
            }
            let position = Position::of_game(entry.claims()[0].game, &entry.claims()[0].position);
            let position = position.map_err(|error| Problem::new(error.to_string()))?;
            let invocation = invocation(entry, &position, resources)?;
            let report = match self.prove(invocation, &mut earlier, resources) {
                Ok(checked) => compare(entry, checked),
                Err(error) => unsolved(entry.claims()[0].play, &position, &error),
            };
            listener.hear(Ok(beside_entry(report, entry, archive.path(entry))));
        }
        Ok(())
    }

    fn chosen<'a>(&self, archive: &'a Archive) -> Result<Vec<&'a Entry>, Problem> {
        for name in &self.entries {
            if !archive.entries().iter().any(|entry| is_named(entry, name)) {
                return Err(Problem::new(format!("the archive has no entry {name:?}")));
            }
        }
        let is_chosen = |entry: &&Entry| match &self.entries[..] {
            [] => entry.is_repeatable(),
            names => names.iter().any(|name| is_named(entry, name)),
        };
        let chosen = Vec::from_iter(archive.entries().iter().filter(is_chosen));
        if chosen.is_empty() {
            return Err(Problem::new(
                "the archive has no repeatable entry; name the entries to solve again",
            ));
        }
        Ok(chosen)
    }

    fn prove<'a>(
        &self,
        invocation: Invocation,
        earlier: &mut Earlier<'a>,
        resources: &'a Resources,
    ) -> Result<Checked, SolveError> {
        let method = invocation.method;
        let (own, before) = invocation
            .positions
            .split_last()
            .expect("an invocation has a position");
        let (mut prover, to_solve) = match earlier.take() {
            Some((done, prover))
                if done.method == method && before.starts_with(&done.positions) =>
            {
                (prover, &before[done.positions.len()..])
            }
            _ => {
                let settings = Settings {
                    memory: method.memory,
                    threads: Some(method.threads),
                    ..resources.search_settings(method.small)
                };
                (Prover::new(method.play, settings, resources), before)
            }
        };
        prover.solver.set_deadline(deadline(self.time_limit));
        for position in to_solve {
            prover.search(position, method.goal)?;
        }
        let checked = prover.prove(own, method.goal)?;
        *earlier = Some((invocation, prover));
        Ok(checked)
    }
}

/// The report of a new proof, with the entry beside it. Unless they are one, each has its name.
fn beside_entry(report: Report, entry: &Entry, file: PathBuf) -> Report {
    let old = Report {
        rows: Some(entry.rows),
        digest: Some(entry.digest),
        ..Report::new(report.status).in_file(&file)
    };
    let details = match report.digest {
        Some(digest) if digest == entry.digest => old.details(),
        Some(_) => format!(
            "the entry: {}; the new proof: {}",
            old.details(),
            report.details()
        ),
        None => format!("the entry: {}", old.details()),
    };
    // The reason has said the claim.
    let reason = report.reason.clone().unwrap_or_default();
    let words = reason
        .behind(format_args!("{}: ", report.status.word()))
        .then(format_args!(" ({details})"));

    let report = Report {
        words: Some(words.escaped(printable)),
        ..report.in_file(file)
    };
    report
        .with("entry_rows", entry.rows)
        .with("entry_bytes", entry.bytes)
        .with("entry_digest", entry.digest.to_string())
}

fn is_named(entry: &Entry, name: &str) -> bool {
    let file = Path::new(&entry.file);
    let by_file = Path::new(name)
        .file_name()
        .is_some_and(|name| name == file || Some(name) == file.file_stem());
    let by_digest = name.len() >= 8 && entry.digest.to_string().starts_with(&name.to_lowercase());
    let by_spots = match (name.parse(), entry.claims()[0].spots()) {
        (Ok(SpotList(list)), Some(spots)) => list.contains(&spots),
        _ => false,
    };
    by_file || by_digest || by_spots
}

/// The one that the entry records, if it is repeatable.
fn invocation(
    entry: &Entry,
    position: &Position,
    resources: &Resources,
) -> Result<Invocation, Problem> {
    let (play, goal) = (entry.claims()[0].play, Goal::of(entry.claims()[0].result));
    if !entry.is_repeatable() {
        let memory = resources.search_settings(None).memory;
        let method = Method {
            play,
            goal,
            small: None,
            memory,
            threads: resources.thread_count(),
        };
        return Ok(Invocation {
            positions: vec![position.clone()],
            method,
        });
    }
    let fits = |Invocation { positions, method }: &Invocation| {
        positions.last() == Some(position) && method.play == play && method.goal == goal
    };
    let recorded = entry.arguments.as_deref().and_then(Invocation::read);
    recorded.filter(fits).ok_or_else(|| {
        let file = &entry.file;
        Problem::new(format!(
            "{file}: the recorded arguments are not those of its claim"
        ))
    })
}

fn compare(
    entry: &Entry,
    Checked {
        verdict,
        mut reports,
    }: Checked,
) -> Report {
    let report = reports.swap_remove(0);
    let Ok(proof) = verdict else { return report };
    let claim = proof.claim();
    let same_digest = proof.digest() == entry.digest;
    let claim_only = |why: &str| format!("the same claim only, {why}: {claim}");
    let (status, words) = match entry.revision.filter(|_| entry.is_repeatable()) {
        _ if result_follows(claim.result, entry.claims()[0].result) != Some(true) => {
            let words = format!(
                "the entry says {}, but a new proof says {claim}",
                entry.claims()[0]
            );
            (Status::Refuted, words)
        }
        _ if same_digest => (Status::Confirmed, format!("the same digest: {claim}")),
        None => (
            Status::Confirmed,
            claim_only("as the entry is marked verify only"),
        ),
        Some(SEARCH_REVISION) => {
            let why = "though the entry is marked repeatable with this very search";
            (Status::Rejected, claim_only(why))
        }
        Some(revision) => {
            let why = format!("as the search is now of revision {SEARCH_REVISION}, not {revision}");
            (Status::Confirmed, claim_only(&why))
        }
    };
    Report { status, ..report }
        .because(words)
        .with("same_digest", same_digest)
}
