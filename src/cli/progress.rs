//! Live progress on standard error. It shows on a terminal only, unless lines are asked for.

use crate::checker::{self, Failure, Settings, Verified};
use crate::solver::Progress;
use crate::verdict::problem::tell;
use indicatif::{FormattedDuration, HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

fn bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::no_length().with_style(style.progress_chars("=> "))
}

/// Checks a certificate, with a bar of the rows done.
pub fn check(bytes: &[u8], settings: Settings) -> Result<Verified, Failure> {
    with_bar(settings, |settings| checker::check(bytes, settings))
}

pub fn with_bar<T>(mut settings: Settings, check: impl FnOnce(&Settings) -> T) -> T {
    let bar = bar("checking {elapsed_precise} [{wide_bar}] {human_pos} of {human_len} rows");
    let shown = bar.clone();
    settings.progress = Some(Arc::new(move |done, all| {
        shown.set_length(all as u64);
        shown.inc(done as u64);
    }));
    let result = check(&settings);
    bar.finish_and_clear();
    result
}

/// How often a search that has no terminal writes a line, if it does.
const LINE_EVERY: Duration = Duration::from_secs(10);

/// The line that follows a search.
#[derive(Clone, Default)]
pub struct SearchDisplay(Arc<Mutex<Shown>>);

#[derive(Default)]
struct Shown {
    bar: Option<ProgressBar>,
    /// The expansions that came before this search.
    before: u64,
    last_line: Option<Instant>,
}

impl SearchDisplay {
    fn shown(&self) -> MutexGuard<'_, Shown> {
        self.0.lock().expect("no display panics")
    }

    /// Lets it write a line now and then if there is no terminal, as under a launcher of MPI jobs.
    pub fn write_lines(&self) {
        self.shown().last_line = Some(Instant::now());
    }

    /// Shows the line while `search` runs.
    pub fn during<T>(&self, label: String, before: Progress, search: impl FnOnce() -> T) -> T {
        let bar = bar("{prefix} {elapsed_precise} {wide_msg}").with_prefix(label);
        self.shown().bar = Some(bar.clone());
        self.shown().before = before.expansions;
        let result = search();
        bar.finish_and_clear();
        result
    }

    /// For [`Settings::progress`](crate::solver::Settings::progress).
    pub fn listener(&self) -> Arc<dyn Fn(Progress) + Send + Sync> {
        let display = self.clone();
        Arc::new(move |progress| display.update(progress))
    }

    fn update(&self, progress: Progress) {
        let Shown { bar: Some(bar), before, last_line } = &mut *self.shown() else { return };
        let message = || {
            let rate = progress.expansions.saturating_sub(*before) as f64 / bar.elapsed().as_secs_f64();
            let (rate, rows) = (HumanCount(rate as u64), HumanCount(progress.rows as u64));
            format!("{rate} positions/s, {rows} rows, {}", HumanBytes(progress.bytes as u64))
        };
        if !bar.is_hidden() {
            bar.set_message(message());
        } else if let Some(last) = last_line.as_mut().filter(|last| last.elapsed() >= LINE_EVERY) {
            *last = Instant::now();
            tell(format_args!("{} {} {}", bar.prefix(), FormattedDuration(bar.elapsed()), message()));
        }
    }
}
