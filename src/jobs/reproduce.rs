//! Solving the entries of an archive again.

use super::prover::{Checked, Prover, unsolved};
use super::resources::deadline;
use super::{Listener, Problem, Report, Resources, Status};
use crate::archive::invocation::{Invocation, Method};
use crate::archive::{Archive, Entry};
use crate::checker::Claim;
use crate::notation::goal::Goal;
use crate::notation::quoting::printable;
use crate::position::Position;
use crate::search::{
    JointProof, SEARCH_REVISION, Settings, SolveError, commit_of_revision, small_size,
};
use crate::verdict::follows::result_follows;
use std::path::PathBuf;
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
    /// Gives one report for each claim. A repeatable entry gets the threads and memory that it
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
            let invocation = invocation(entry, resources)?;
            let proved = match entry.is_bundle() {
                true => self.prove_bundle(entry, &invocation, resources),
                false => self.prove(&invocation, &mut earlier, resources),
            };
            let reports = match proved {
                Ok(checked) => compare(entry, checked),
                Err(error) => not_proved(entry, &invocation, &error),
            };
            for report in reports {
                listener.hear(Ok(beside_entry(report, entry, archive.path(entry))));
            }
        }
        Ok(())
    }

    fn chosen<'a>(&self, archive: &'a Archive) -> Result<Vec<&'a Entry>, Problem> {
        for name in &self.entries {
            if !archive.entries().iter().any(|entry| entry.is_named(name)) {
                return Err(Problem::new(format!("the archive has no entry {name:?}")));
            }
        }
        let is_chosen = |entry: &&Entry| match &self.entries[..] {
            [] => entry.is_repeatable(),
            names => names.iter().any(|name| entry.is_named(name)),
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
        invocation: &Invocation,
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
            _ => (new_prover(method, resources), before),
        };
        prover.solver.set_deadline(deadline(self.time_limit));
        for position in to_solve {
            prover.search(position, method.goal)?;
        }
        let checked = prover.prove(own, method.goal)?;
        *earlier = Some((invocation.clone(), prover));
        Ok(checked)
    }

    fn prove_bundle(
        &self,
        entry: &Entry,
        invocation: &Invocation,
        resources: &Resources,
    ) -> Result<Checked, SolveError> {
        let mut prover = new_prover(invocation.method, resources);
        prover.solver.set_deadline(deadline(self.time_limit));
        let mut proof = JointProof::default();
        for (position, claim) in invocation.positions.iter().zip(entry.claims()) {
            prover.search_into(&mut proof, position, Goal::of(claim.result))?;
        }
        let certificate = proof.certificate().expect("an entry has a claim");
        Ok(Checked::new(&certificate.to_bytes(), resources))
    }
}

fn new_prover(method: Method, resources: &Resources) -> Prover<'_> {
    let settings = Settings {
        memory: method.memory,
        threads: Some(method.threads),
        ..resources.search_settings(method.small)
    };
    Prover::new(method.play, settings, resources)
}

/// A report for each claim of an entry whose search has ended in this error.
fn not_proved(entry: &Entry, invocation: &Invocation, error: &SolveError) -> Vec<Report> {
    let lenders = invocation.positions.len() - entry.claims().len();
    let report = |position| unsolved(invocation.method.play, position, error);
    invocation.positions[lenders..].iter().map(report).collect()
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

/// The one that the entry records, if it is repeatable.
fn invocation(entry: &Entry, resources: &Resources) -> Result<Invocation, Problem> {
    if entry.is_repeatable() {
        let file = &entry.file;
        return entry.invocation().or(Err(Problem::new(format!(
            "{file}: the recorded arguments are not those of its claim"
        ))));
    }
    let mut positions = Vec::new();
    for claim in entry.claims() {
        let position = Position::of_game(claim.game, &claim.position);
        positions.push(position.map_err(|error| Problem::new(error.to_string()))?);
    }
    let first = &entry.claims()[0];
    let method = Method {
        play: first.play,
        goal: Goal::of(first.result),
        bundle: entry.is_bundle(),
        small: positions.iter().map(small_size).max(),
        memory: resources.search_settings(None).memory,
        threads: resources.thread_count(),
    };
    Ok(Invocation { positions, method })
}

fn compare(entry: &Entry, Checked { verdict, reports }: Checked) -> Vec<Report> {
    let Ok(proof) = verdict else { return reports };
    let same_digest = proof.digest() == entry.digest;
    let claims = entry.claims().iter().zip(proof.claims());
    let compared = claims.zip(reports).map(|((listed, proved), report)| {
        let (status, words) = outcome(entry, listed, proved, same_digest);
        let report = Report { status, ..report };
        report.because(words).with("same_digest", same_digest)
    });
    compared.collect()
}

/// What a new proof of a `claim` makes of the one that the entry has `listed`.
fn outcome(entry: &Entry, listed: &Claim, claim: &Claim, same_digest: bool) -> (Status, String) {
    let claim_only = |why: &str| format!("the same claim only, {why}: {claim}");
    match entry.revision.filter(|_| entry.is_repeatable()) {
        _ if result_follows(claim.result, listed.result) != Some(true) => {
            let words = format!("the entry says {listed}, but a new proof says {claim}");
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
            let mut why =
                format!("as the search is now of revision {SEARCH_REVISION}, not {revision}");
            if let Some(commit) = commit_of_revision(revision) {
                why += &format!(", whose digests commit {commit} gives");
            }
            (Status::Confirmed, claim_only(&why))
        }
    }
}
