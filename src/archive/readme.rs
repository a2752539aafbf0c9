//! The table of results in an archive's README. Text outside the two markers is the user's.

use super::listing::{Listed, in_order};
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
const SHARED_NOTE: &str = "Shared rows and bytes are those of a whole bundle: one file that proves all the claims that link to it.";

pub fn chart_line() -> String {
    format!("![The winner and the size of each proof]({CHART})")
}

pub fn results(entries: &[Entry]) -> String {
    let mut text = format!("\n{}\n", chart_line());
    let setting = |listed: &Listed| (listed.claim.variant(), listed.claim.play);
    for group in in_order(entries).chunk_by(|one, next| setting(one) == setting(next)) {
        let (variant, play) = setting(&group[0]);
        text += &format!("\n## {variant}, {play} play\n\n");
        text += &format!("{TABLE_HEAD}\n|---|---|--:|--:|---|---|\n");
        text.extend(group.iter().map(line));
        if group.iter().any(|listed| listed.entry.is_bundle()) {
            text += &format!("\n{SHARED_NOTE}\n");
        }
    }
    text
}

fn line(&Listed { claim, entry }: &Listed) -> String {
    let game = markdown(&subject(claim.game, &claim.position));
    let result = result_in_words(claim.play, claim.result);
    let rows = entry.size_in_words(entry.rows);
    let bytes = entry.size_in_words(entry.bytes);
    let (file, mark, digest) = (&entry.file, entry.mark_in_words(), entry.digest);
    format!("| [{game}]({file}) | {result} | {rows} | {bytes} | {mark} | `{digest}` |\n")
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
