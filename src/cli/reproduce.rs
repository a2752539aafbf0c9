//! `sprouts archive reproduce`

use super::progress;
use super::searching::{self, Resources, ShownSolver};
use crate::archive::recipe::{Method, Recipe};
use crate::archive::{Archive, Entry};
use crate::certificate::Certificate;
use crate::position::Position;
use crate::position::spot_list::SpotList;
use crate::published::claims::follows;
use crate::solver::{SEARCH_REVISION, Settings, SolveError};
use crate::verdict::problem::Problem;
use crate::verdict::report::{Report, Reporter, Status};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// File names, digests (8 digits or more) or numbers of spots [default: every repeatable entry]
    #[arg(value_name = "ENTRY")]
    entries: Vec<String>,
    /// Give up on an entry after this time
    #[arg(long, value_name = "TIME", value_parser = searching::duration)]
    time_limit: Option<Duration>,
    /// For entries that are not repeatable; the others use what is recorded
    #[command(flatten)]
    resources: Resources,
}

fn is_named(entry: &Entry, name: &str) -> bool {
    Path::new(name)
        .file_name()
        .is_some_and(|name| name == &*entry.file || Some(name) == Path::new(&entry.file).file_stem())
        || name.len() >= 8 && entry.digest.to_string().starts_with(&name.to_lowercase())
        || name.parse::<SpotList>().is_ok_and(|list| entry.claim.spots().is_some_and(|spots| list.0.contains(&spots)))
}

pub fn run(arguments: &Arguments, archive: &Archive, reporter: &mut Reporter) -> Result<(), Problem> {
    let names = &arguments.entries;
    if let Some(unknown) = names.iter().find(|name| !archive.entries().iter().any(|entry| is_named(entry, name))) {
        return Err(Problem::new(format_args!("the archive has no entry {unknown:?}")));
    }
    let chosen = |entry: &&Entry| {
        if names.is_empty() { entry.is_repeatable() } else { names.iter().any(|name| is_named(entry, name)) }
    };
    let entries: Vec<_> = archive.entries().iter().filter(chosen).collect();
    if entries.is_empty() {
        return Err(Problem::new("the archive has no repeatable entry; name the entries to solve again"));
    }
    let mut run = None;
    for entry in entries {
        if reporter.nobody_listens() {
            break;
        }
        let position = Position::of_game(entry.claim.game, &entry.claim.position).map_err(Problem::new)?;
        let report = match solve(arguments, &recipe(entry, position.clone(), arguments)?, &mut run) {
            Ok(certificate) => compare(entry, &certificate, arguments),
            Err(error) => super::solve::unsolved(entry.claim.play, &position, error),
        };
        let words = Report { claim: None, file: Some(archive.path(entry)), ..report.clone() };
        reporter.print_as(&Report { file: words.file.clone(), ..report }, words);
    }
    Ok(())
}

fn recipe(entry: &Entry, position: Position, arguments: &Arguments) -> Result<Recipe, Problem> {
    let (play, goal) = (entry.claim.play, entry.claim.result.goal());
    if entry.is_repeatable() {
        let recorded = entry.arguments.as_deref().and_then(Recipe::read);
        let fitting = recorded.filter(|recipe| {
            (recipe.positions.last(), recipe.method.play, recipe.method.goal) == (Some(&position), play, goal)
        });
        return fitting.ok_or_else(|| {
            Problem::new(format_args!("{}: the recorded arguments are not those of its claim", entry.file))
        });
    }
    let settings = arguments.resources.settings(None);
    let threads = NonZeroUsize::new(settings.thread_count()).unwrap_or(NonZeroUsize::MIN);
    Ok(Recipe {
        positions: vec![position],
        method: Method { play, goal, small: None, memory: settings.memory, threads },
    })
}

/// `run` is the solver of the entry before, with what it has solved. The entries of one range go on with it.
fn solve(
    arguments: &Arguments,
    recipe: &Recipe,
    run: &mut Option<(Recipe, ShownSolver)>,
) -> Result<Certificate, SolveError> {
    let Method { play, goal, small, memory, threads } = recipe.method;
    let (own, earlier) = recipe.positions.split_last().expect("a recipe has a position");
    let resumed = run.take().filter(|(done, _)| done.method == recipe.method && earlier.starts_with(&done.positions));
    let (done, mut shown) = resumed.map(|(done, shown)| (done.positions.len(), shown)).unwrap_or_else(|| {
        (0, ShownSolver::new(play, Settings { memory, threads: Some(threads), ..arguments.resources.settings(small) }))
    });
    shown.solver.set_deadline(searching::deadline(arguments.time_limit));
    earlier[done..].iter().try_for_each(|position| shown.solve(position, goal).map(drop))?;
    let certificate = shown.solve(own, goal)?;
    *run = Some((recipe.clone(), shown));
    Ok(certificate)
}

fn compare(entry: &Entry, certificate: &Certificate, arguments: &Arguments) -> Report {
    let bytes = certificate.to_bytes();
    let result = progress::check(&bytes, arguments.resources.effort.for_own_proof());
    let mut report = Report::of_check(&result, &bytes);
    let Ok(verified) = result else { return report };
    let (claim, same_digest) = (verified.claim(), verified.digest() == entry.digest);
    let (status, words) = match entry.revision.filter(|_| entry.is_repeatable()) {
        _ if follows(claim.result, entry.claim.result) != Some(true) => {
            (Status::Refuted, format!("the entry says {}, but a new proof says {claim}", entry.claim))
        }
        _ if same_digest => (Status::Confirmed, format!("the same digest: {claim}")),
        None => (Status::Confirmed, format!("the same claim only, as the entry is marked verify only: {claim}")),
        Some(SEARCH_REVISION) => (
            Status::Rejected,
            format!("the same claim only, though the entry is marked repeatable with this very search: {claim}"),
        ),
        Some(revision) => (
            Status::Confirmed,
            format!("the same claim only, as the search is now of revision {SEARCH_REVISION}, not {revision}: {claim}"),
        ),
    };
    report.more.push(("same_digest", same_digest.into()));
    Report { status, ..report }.because(words)
}
