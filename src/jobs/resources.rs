//! What a job may use, and what it says while it runs.

use super::Problem;
use crate::checker::limits::Steps;
use crate::checker::{self, Claim, Fault, Lives};
use crate::cut::Pool;
use crate::position::Position;
use crate::search::{self, Progress};
use crate::table::Certificate;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// What a job may use.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Resources {
    /// How many threads search and check; all cores if `None`.
    pub threads: Option<NonZeroUsize>,
    /// The steps to allow each check. If `None`, they grow with the size of a file that is read,
    /// and a proof that the job itself has found has no limit.
    pub budget: Option<u64>,
    /// The bytes that a search may take; 4 GiB if `None`.
    pub memory: Option<usize>,
    /// Set this from any thread to end a search, which then leaves its claim undecided.
    pub stop: Arc<AtomicBool>,
    /// Is told what the job is doing, from any thread.
    pub watcher: Option<Watcher>,
}

type Watcher = Arc<dyn Fn(Event) + Send + Sync>;

/// What a job is doing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A search of this position begins, by a solver that has done this much before.
    Solving(&'a Position, Progress),
    /// The searches for a smaller proof begin.
    Shrinking,
    /// The solver has done this much.
    Searched(Progress),
    /// The search is over.
    SearchEnded,
    /// A check begins.
    Checking,
    /// So many more rows are checked, of so many in all.
    Checked(usize, usize),
    /// The check is over.
    CheckEnded,
    /// The reading of this database or table of claims begins.
    Reading(&'a Path),
    /// So many more bytes of its text are read.
    Read(usize),
    /// The reading is over.
    ReadEnded,
    /// The rows that a claim needs are being picked from a database or from certificates.
    Cutting,
    /// They are picked.
    CutEnded,
    /// A new proof took so many steps to check, which is more than the default budget.
    NeedsBudget(u64),
    /// A line of the input was taken for a title or other text, as this says.
    Title(&'a Problem),
    /// A certificate is passed over, as this says.
    NotUsed(&'a Problem),
    /// The checkpoint cannot be written, as this says. The job goes on, and tries again.
    NotSaved(&'a Problem),
    /// After that, it has been written.
    SavedAgain,
    /// A check by the proved checker begins. It goes on and ends as any other does.
    CheckingFormally,
}

impl Resources {
    pub(crate) fn tell(&self, event: Event) {
        if let Some(watcher) = &self.watcher {
            watcher(event);
        }
    }

    pub(crate) fn search_settings(&self, small: Option<Lives>) -> search::Settings {
        let mut settings = search::Settings {
            threads: self.threads,
            small,
            stop: self.stop.clone(),
            ..Default::default()
        };
        settings.memory = self.memory.unwrap_or(settings.memory);
        if let Some(watcher) = self.watcher.clone() {
            settings.progress = Some(Arc::new(move |progress| watcher(Event::Searched(progress))));
        }
        if let Some(watcher) = self.watcher.clone() {
            settings.save_warner = Some(Arc::new(move |failure| {
                watcher(failure.map_or(Event::SavedAgain, Event::NotSaved))
            }));
        }
        settings
    }

    /// The threads that a search will have.
    pub(super) fn thread_count(&self) -> NonZeroUsize {
        let count = self.search_settings(None).thread_count();
        NonZeroUsize::new(count).unwrap_or(NonZeroUsize::MIN)
    }

    /// Runs a search, which `begins` with this event.
    pub(super) fn searching<T>(&self, begins: Event, search: impl FnOnce() -> T) -> T {
        self.tell(begins);
        let result = search();
        self.tell(Event::SearchEnded);
        result
    }

    /// A certificate of these claims, of which there is one at least, from the rows of a pool.
    pub(super) fn cut(
        &self,
        pool: &dyn Pool,
        claims: Vec<Claim>,
        steps: &Steps,
    ) -> Result<Certificate, Fault> {
        self.tell(Event::Cutting);
        let table = pool.cut(&claims, steps);
        self.tell(Event::CutEnded);
        Ok(Certificate::of_claims(claims, &table?))
    }

    pub(super) fn check_settings(&self) -> checker::Settings {
        let mut settings = checker::Settings {
            threads: self.threads,
            budget: self.budget,
            progress: None,
        };
        if let Some(watcher) = self.watcher.clone() {
            settings.progress = Some(Arc::new(move |rows, all| {
                watcher(Event::Checked(rows, all))
            }));
        }
        settings
    }

    /// Runs a check with the settings that it is given.
    pub(super) fn checking<T>(&self, check: impl FnOnce(checker::Settings) -> T) -> T {
        self.tell(Event::Checking);
        let result = check(self.check_settings());
        self.tell(Event::CheckEnded);
        result
    }
}

/// When a time limit that begins now is over. One that the clock cannot count is none.
pub fn deadline(limit: Option<Duration>) -> Option<Instant> {
    Instant::now().checked_add(limit?)
}
