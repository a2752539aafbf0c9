//! What a job is doing, on standard error. Bars show on a terminal only.

use super::signals::{self, Phase};
use crate::jobs::Event;
use crate::notation::quoting::{printable, shortened};
use crate::search::{Moves, Progress};
use crate::verdict::reporter::tell;
use indicatif::{FormattedDuration, HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const SEARCH_BAR: &str = "{prefix} {elapsed_precise} {wide_msg}";
const CHECK_BAR: &str = "checking {elapsed_precise} [{wide_bar}] {human_pos} of {human_len} rows";
const FORMAL_BAR: &str =
    "proved checker {elapsed_precise} [{wide_bar}] {human_pos} of {human_len} rows";
const READ_BAR: &str = "reading {prefix} {elapsed_precise} {bytes} of text";
const CUT_BAR: &str = "cutting out the proof {elapsed_precise}";

#[derive(Default)]
pub struct Display(Mutex<Shown>);

#[derive(Default)]
struct Shown {
    /// That of the work that is running.
    bar: Option<ProgressBar>,
    /// The expansions that came before this search.
    before: u64,
    log: Option<Log>,
}

/// Lines in place of the bar of a search.
struct Log {
    every: Duration,
    last_line: Instant,
}

/// How a search stands that has made so many expansions in this time.
fn standing(progress: Progress, expansions: u64, time: Duration) -> String {
    let mut items = Vec::new();
    for (name, Moves { settled, open, .. }) in
        [("moves", progress.moves), ("replies", progress.replies)]
    {
        if settled + open > 0 {
            items.push(format!("{name} {settled} settled {open} open"));
        }
    }
    let rate = expansions as f64 / time.as_secs_f64();
    items.push(format!("{} rows", HumanCount(progress.rows as u64)));
    items.push(format!("{} positions/s", HumanCount(rate as u64)));
    items.push(HumanBytes(progress.bytes as u64).to_string());
    items.join(", ")
}

fn bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::no_length().with_style(style.progress_chars("=> "))
}

impl Display {
    /// One that tells how a search stands in a line every so often, terminal or not.
    pub fn with_lines(every: Duration) -> Display {
        let last_line = Instant::now();
        Display(Mutex::new(Shown {
            log: Some(Log { every, last_line }),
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
            Event::CheckingFormally => shown.begin_ticking(bar(FORMAL_BAR)),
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
        let expansions = progress.expansions.saturating_sub(self.before);
        let message = || standing(progress, expansions, bar.elapsed());
        match &mut self.log {
            Some(log) if log.last_line.elapsed() >= log.every => {
                log.last_line = Instant::now();
                let time = FormattedDuration(bar.elapsed());
                self.tell(format!("{} {time} {}", bar.prefix(), message()));
            }
            None if !bar.is_hidden() => bar.set_message(message()),
            _ => {}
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
