//! Live progress on standard error. It shows on a terminal only.

use crate::checker::{self, Failure, Settings, Verified};
use crate::solver::Progress;
use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use std::sync::{Arc, Mutex};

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

/// The line that follows a search, and the expansions that came before that search.
#[derive(Clone, Default)]
pub struct SearchDisplay(Arc<Mutex<Option<(ProgressBar, u64)>>>);

impl SearchDisplay {
    /// Shows the line while `search` runs.
    pub fn during<T>(&self, label: String, before: Progress, search: impl FnOnce() -> T) -> T {
        let bar = bar("{prefix} {elapsed_precise} {wide_msg}").with_prefix(label);
        *self.0.lock().expect("no display panics") = Some((bar.clone(), before.expansions));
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
        if let Some((bar, before)) = &*self.0.lock().expect("no display panics")
            && !bar.is_hidden()
        {
            let rate = progress.expansions.saturating_sub(*before) as f64 / bar.elapsed().as_secs_f64();
            let (rate, rows) = (HumanCount(rate as u64), HumanCount(progress.rows as u64));
            bar.set_message(format!("{rate} positions/s, {rows} rows, {}", HumanBytes(progress.bytes as u64)));
        }
    }
}
