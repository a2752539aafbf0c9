//! What a job is doing, on standard error. Bars show on a terminal only.

use super::signals::{self, Phase};
use crate::jobs::Event;
use crate::notation::quoting::{printable, shortened};
use crate::search::Progress;
use crate::verdict::reporter::tell;
use indicatif::{FormattedDuration, HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const SEARCH_BAR: &str = "{prefix} {elapsed_precise} {wide_msg}";
const CHECK_BAR: &str = "checking {elapsed_precise} [{wide_bar}] {human_pos} of {human_len} rows";
const READ_BAR: &str = "reading {prefix} {elapsed_precise} {bytes} of text";
const CUT_BAR: &str = "cutting out the proof {elapsed_precise}";
/// How often a search that has no terminal writes a line, if it does.
const LINE_EVERY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Display(Mutex<Shown>);

#[derive(Default)]
struct Shown {
    /// That of the work that is running.
    bar: Option<ProgressBar>,
    /// The expansions that came before this search.
    before: u64,
    last_line: Option<Instant>,
}

fn bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::no_length().with_style(style.progress_chars("=> "))
}

impl Display {
    /// One that writes a line now and then if there is no terminal, as under a launcher of MPI
    /// jobs.
    pub fn with_lines() -> Display {
        Display(Mutex::new(Shown {
            last_line: Some(Instant::now()),
            ..Shown::default()
        }))
    }

    pub fn show(&self, event: Event) {
        let mut shown = self.0.lock().expect("no display panics");
        match event {
            Event::Solving(position, before) => {
                let label = format!("solving {}", shortened(&position.to_string()));
                shown.begin_search(label, before.expansions);
            }
            Event::Shrinking => shown.begin_search("shrinking".into(), 0),
            Event::Searched(progress) => shown.searched(progress),
            Event::SearchEnded => {
                signals::enter(Phase::Storing);
                shown.clear();
            }
            Event::Checking => {
                signals::enter(Phase::Free);
                shown.bar = Some(bar(CHECK_BAR));
            }
            Event::Checked(rows, all) => shown.checked(rows, all),
            Event::Reading(path) => {
                let name = printable(&path.to_string_lossy());
                shown.begin_ticking(bar(READ_BAR).with_prefix(name));
            }
            Event::Read(bytes) => shown.bar.iter().for_each(|bar| bar.inc(bytes as u64)),
            Event::Cutting => shown.begin_ticking(bar(CUT_BAR)),
            Event::CheckEnded | Event::ReadEnded | Event::CutEnded => shown.clear(),
            Event::NeedsBudget(steps) => tell(format_args!(
                "note: checking this certificate again needs --budget {steps}"
            )),
            Event::Title(title) => tell(format_args!("note: {title}")),
            Event::NotUsed(problem) => {
                tell(format_args!("warning: {}", problem.reason.with_flags()))
            }
            Event::NotSaved(problem) => {
                signals::set_unsaved(true);
                shown.tell(format!("warning: {problem}; saving will be tried again"));
            }
            Event::SavedAgain => {
                signals::set_unsaved(false);
                shown.tell("note: the checkpoint is saved again".into());
            }
        }
    }
}

impl Shown {
    fn begin_search(&mut self, label: String, before: u64) {
        signals::enter(Phase::Searching);
        self.bar = Some(bar(SEARCH_BAR).with_prefix(label));
        self.before = before;
    }

    /// For a bar whose clock must run while no event comes.
    fn begin_ticking(&mut self, bar: ProgressBar) {
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_secs(1));
        }
        self.bar = Some(bar);
    }

    fn searched(&mut self, progress: Progress) {
        let Some(bar) = &self.bar else { return };
        let message = || {
            let expansions = progress.expansions.saturating_sub(self.before);
            let rate = HumanCount((expansions as f64 / bar.elapsed().as_secs_f64()) as u64);
            let rows = HumanCount(progress.rows as u64);
            let bytes = HumanBytes(progress.bytes as u64);
            format!("{rate} positions/s, {rows} rows, {bytes}")
        };
        if !bar.is_hidden() {
            bar.set_message(message());
        } else if self
            .last_line
            .is_some_and(|last| last.elapsed() >= LINE_EVERY)
        {
            self.last_line = Some(Instant::now());
            let time = FormattedDuration(bar.elapsed());
            tell(format_args!("{} {time} {}", bar.prefix(), message()));
        }
    }

    /// Writes a line above the bar.
    fn tell(&self, line: String) {
        match &self.bar {
            Some(bar) => bar.suspend(|| tell(line)),
            None => tell(line),
        }
    }

    fn checked(&self, rows: usize, all: usize) {
        if let Some(bar) = &self.bar {
            bar.set_length(all as u64);
            bar.inc(rows as u64);
        }
    }

    fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}
