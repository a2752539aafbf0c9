//! Compares what people read, the README and the chart, with the manifest.
//!
//! An archive need not have them. If it does, they must say what the manifest says.

use super::readme::{self, BEGIN, CHART, END, PAGE};
use super::survey::finding;
use super::{Archive, chart};
use crate::published::input;
use crate::verdict::problem::Problem;
use crate::verdict::report::{Report, Status};
use std::io::Read;

const REMEDY: &str = "`sprouts archive describe` writes it again";

impl Archive {
    /// A report for each of the two that is wrong.
    pub(crate) fn wrong_pages(&self) -> Result<Vec<Report>, Problem> {
        let page = self.text_of(PAGE)?.unwrap_or_default();
        let chart = self.text_of(CHART)?;
        let is_shown = page.contains(&readme::chart_line());
        let mut reports = Vec::new();
        let mut report = |name: &str, kind, cause: String| {
            let report = Report::new(Status::Rejected).in_file(self.folder.join(name));
            reports.push(finding(report, kind, format!("{cause}; {REMEDY}")));
        };

        if let Some(cause) = self.fault_of_page(&page) {
            report(PAGE, "stale", cause);
        }
        match chart {
            None if is_shown => report(CHART, "missing", format!("{PAGE} shows this chart")),
            Some(chart) if is_shown || chart.contains(chart::MARK) => {
                let expected = chart::svg(self.entries());
                if !chart.split_whitespace().eq(expected.split_whitespace()) {
                    report(
                        CHART,
                        "stale",
                        "the chart is not that of the manifest".into(),
                    );
                }
            }
            _ => {}
        }
        Ok(reports)
    }

    fn text_of(&self, name: &str) -> Result<Option<String>, Problem> {
        let path = self.folder.join(name);
        let Some(mut text) = input::open_if_there(&path)? else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        text.read_to_end(&mut bytes)
            .map_err(|error| Problem::at(&path, error))?;
        // The owner's own words may be in any encoding, and are not compared.
        Ok(Some(String::from_utf8_lossy(&bytes).into()))
    }

    fn fault_of_page(&self, page: &str) -> Option<String> {
        let Some((before, rest)) = page.split_once(BEGIN) else {
            let has_results = page.contains(END) || page.contains(readme::TABLE_HEAD);
            return has_results.then(|| format!("the results have lost the line {BEGIN}"));
        };
        let Some((results, after)) = rest.split_once(END) else {
            return Some(format!("the results have lost the line {END}"));
        };
        if after.contains(BEGIN) {
            return Some("the results stand twice; remove one copy".into());
        }

        let first_line = before.matches('\n').count() + 1;
        let expected = readme::results(self.entries());
        let mut expected = statements(&expected);
        for (at, found) in statements(results) {
            let line = first_line + at;
            match expected.next() {
                Some((_, right)) if right == found => {}
                Some((_, right)) => return Some(format!("line {line} should be \"{right}\"")),
                None => return Some(format!("line {line} is of no entry")),
            }
        }
        let (_, lacking) = expected.next()?;
        Some(format!("the results lack \"{lacking}\""))
    }
}

/// The lines that say something, with their places, and without the padding that editors give them.
fn statements(results: &str) -> impl Iterator<Item = (usize, String)> {
    let chart_line = readme::chart_line();
    let unpadded = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    let lines = results.lines().map(unpadded).enumerate();
    lines.filter(move |(_, line)| line.contains(char::is_alphanumeric) && *line != chart_line)
}
