//! `sprouts archive list`

use super::subject::SubjectFlags;
use crate::archive::{Archive, Filter, Listed};
use crate::checker::Outcome;
use crate::cli::{flags, print};
use crate::notation::spot_list::SpotList;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::Report;
use crate::verdict::reporter::tell;
use std::io::{self, Write};

const HEAD: [&str; 6] = ["claim", "rows", "bytes", "mark", "file", "digest"];
/// A longer cell sticks out, so that one long position does not widen every line.
const WIDEST_COLUMN: usize = 120;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: SubjectFlags,
    /// Only the starts with these numbers of spots or crosses, as in 1..20,23
    #[arg(long, value_name = "LIST", value_parser = flags::spot_list)]
    spots: Option<SpotList>,
    /// Only claims by which this player wins
    #[arg(long)]
    winner: Option<Winner>,
    /// Only entries marked "repeatable"
    #[arg(long, conflicts_with = "verify_only")]
    repeatable: bool,
    /// Only entries marked "verify only"
    #[arg(long)]
    verify_only: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Winner {
    First,
    Second,
}

impl Arguments {
    fn filter(&self) -> Filter {
        let outcome = |winner| match winner {
            Winner::First => Outcome::First,
            Winner::Second => Outcome::Second,
        };
        Filter {
            spots: self.spots.clone().map(|SpotList(counts)| counts),
            winner: self.winner.map(outcome),
            repeatable: (self.repeatable || self.verify_only).then_some(self.repeatable),
            ..self.subject.filter()
        }
    }
}

pub fn run(arguments: &Arguments, archive: &Archive, json: bool) -> Result<Exit, Problem> {
    let listed = archive.list(&arguments.filter())?;
    if listed.is_empty() {
        tell(match archive.entries() {
            [] => "note: the archive has no entry yet",
            _ => "note: no claim of the archive matches",
        });
        return Ok(Exit::Success);
    }
    if json {
        return print(|out| write_json(archive, &listed, out));
    }
    let exit = print(|out| write_table(&listed, out))?;
    tell("note: not checked here: run sprouts archive verify");
    Ok(exit)
}

fn write_json(archive: &Archive, listed: &[Listed], out: &mut dyn Write) -> io::Result<()> {
    for &Listed { claim, entry } in listed {
        let report = Report {
            claim: Some(claim.clone()),
            ..archive.unverified_report(entry, "list does not verify")
        };
        let report = report
            .with("mark", entry.mark_in_words())
            .with("arguments", &entry.arguments)
            .with("revision", entry.revision);
        writeln!(out, "{}", report.to_json())?;
    }
    Ok(())
}

fn write_table(listed: &[Listed], out: &mut dyn Write) -> io::Result<()> {
    let mut lines = vec![HEAD.map(String::from)];
    lines.extend(listed.iter().map(cells));
    let width = |column: usize| {
        let lengths = lines.iter().map(|cells| cells[column].len());
        lengths.fold(0, usize::max).min(WIDEST_COLUMN)
    };
    let [claim_width, rows_width, bytes_width, mark_width, file_width] = std::array::from_fn(width);
    for [claim, rows, bytes, mark, file, digest] in &lines {
        writeln!(
            out,
            "{claim:claim_width$}  {rows:>rows_width$}  {bytes:>bytes_width$}  \
             {mark:mark_width$}  {file:file_width$}  {digest}"
        )?;
    }
    Ok(())
}

/// A manifest opens only if its positions and names are plain ASCII, so nothing needs escaping.
fn cells(&Listed { claim, entry }: &Listed) -> [String; 6] {
    [
        claim.to_string(),
        entry.size_in_words(entry.rows),
        entry.size_in_words(entry.bytes),
        entry.mark_in_words().into(),
        entry.file.clone(),
        entry.digest.to_string(),
    ]
}
