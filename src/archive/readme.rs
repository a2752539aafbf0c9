//! The table of results in an archive's README. Text outside the two markers is the user's.

use super::{Archive, Entry, chart};
use crate::published::tables::{markdown, subject};
use crate::table::output::Output;
use crate::verdict::claims::result_in_words;
use crate::verdict::problem::Problem;
use std::io::ErrorKind;

pub const PAGE: &str = "README.md";
pub const CHART: &str = "results.svg";
pub const BEGIN: &str = "<!-- The results below are written by `sprouts archive`. -->";
pub const END: &str = "<!-- End of the results. -->";
pub const TABLE_HEAD: &str = "| game | result | rows | bytes | mark | digest |";

pub fn chart_line() -> String {
    format!("![The winner and the size of each proof]({CHART})")
}

pub fn results(entries: &[Entry]) -> String {
    let mut text = format!("\n{}\n", chart_line());
    let heading = |entry: &Entry| format!("{}, {} play", entry.claim.variant(), entry.claim.play);
    for group in entries.chunk_by(|a, b| heading(a) == heading(b)) {
        text += &format!(
            "\n## {}\n\n{TABLE_HEAD}\n|---|---|--:|--:|---|---|\n",
            heading(&group[0])
        );
        for entry @ Entry {
            file,
            claim,
            digest,
            rows,
            bytes,
            ..
        } in group
        {
            let (game, result) = (
                markdown(&subject(claim.game, &claim.position)),
                result_in_words(claim.play, claim.result),
            );
            let mark = if entry.is_repeatable() {
                "repeatable"
            } else {
                "verify only"
            };
            text += &format!(
                "| [{game}]({file}) | {result} | {rows} | {bytes} | {mark} | `{digest}` |\n"
            );
        }
    }
    text
}

pub fn write(archive: &Archive) -> Result<(), Problem> {
    let (path, chart) = (archive.folder.join(CHART), chart::svg(archive.entries()));
    match std::fs::read_to_string(&path) {
        Ok(old) if old == chart => {}
        old => Output::new(&path, old.is_ok_and(|old| old.contains(chart::MARK)))
            .map_err(|_| {
                Problem::at(
                    &path,
                    "the chart cannot be written here; if the file is yours, move it away",
                )
            })?
            .write(chart.as_bytes())?,
    }
    let path = archive.folder.join(PAGE);
    let old = match std::fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => "# Certificates\n".into(),
        read => read.map_err(|error| Problem::at(&path, error))?,
    };
    let (before, after) = match old
        .split_once(BEGIN)
        .and_then(|(before, rest)| Some((before, rest.split_once(END)?.1)))
    {
        Some((before, after)) => (before.to_string(), after),
        None if old.contains(BEGIN) => {
            return Err(Problem::at(&path, format!("the line {END} is missing")));
        }
        None => (format!("{old}\n"), "\n"),
    };
    let new = format!(
        "{before}{BEGIN}\n{}\n{END}{after}",
        results(archive.entries())
    );
    if new == old {
        Ok(())
    } else {
        Output::new(&path, true)?.write(new.as_bytes())
    }
}
