//! `sprouts inspect`

use crate::jobs::{self, Opened};
use crate::notation::quoting::printable;
use crate::table::Certificate;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::{Report, Status};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate; - for standard input
    file: PathBuf,
    /// Print one JSON object for each claim
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let opened = jobs::open(&arguments.file)?;
    let write = if arguments.json {
        write_json
    } else {
        write_text
    };
    super::print(|out| write(&opened, &arguments.file, out))
}

/// How many rows have each nimber. Misère play has none.
fn rows_by_nimber(certificate: &Certificate) -> BTreeMap<u32, usize> {
    let mut counts = BTreeMap::new();
    if certificate.table().small().is_none() {
        for &nimber in certificate.rows().flat_map(|(_, numbers)| numbers) {
            *counts.entry(nimber).or_default() += 1;
        }
    }
    counts
}

fn write_json(opened: &Opened, path: &Path, out: &mut dyn Write) -> io::Result<()> {
    let Opened {
        certificate,
        version,
        bytes,
    } = opened;
    let table = certificate.table();
    // No move was replayed, so no claim is decided.
    let file = Report {
        rows: Some(table.len()),
        bytes: Some(*bytes),
        digest: Some(certificate.digest()),
        ..Report::new(Status::Undecided)
    };
    let file = file
        .in_file(path)
        .because("inspect does not verify")
        .with("version", version)
        .with("rows_by_nimber", rows_by_nimber(certificate))
        .with("small", table.small())
        .with("forms", table.forms().len());
    for report in file.for_each_of(certificate.claims()) {
        writeln!(out, "{}", report.to_json())?;
    }
    Ok(())
}

fn write_text(opened: &Opened, path: &Path, out: &mut dyn Write) -> io::Result<()> {
    let Opened {
        certificate,
        version,
        bytes,
    } = opened;
    let table = certificate.table();
    writeln!(out, "file     {}", printable(&path.to_string_lossy()))?;
    for claim in certificate.claims() {
        writeln!(out, "claim    {}", printable(&claim.to_string()))?;
    }
    writeln!(out, "         (not checked here: run sprouts verify)")?;
    writeln!(out, "digest   {}", certificate.digest())?;
    writeln!(out, "format   version {version}")?;
    writeln!(out, "bytes    {bytes}")?;
    writeln!(out, "rows     {}", table.len())?;
    if let Some(small) = table.small() {
        let forms = table.forms().len();
        writeln!(
            out,
            "forms    {forms}, for lands of up to {} lives",
            small.0
        )?;
    }
    let counts = rows_by_nimber(certificate);
    let counts = Vec::from_iter(
        counts
            .iter()
            .map(|(nimber, rows)| format!("{nimber}: {rows}")),
    );
    if !counts.is_empty() {
        writeln!(out, "nimbers  {}", counts.join(", "))?;
    }
    Ok(())
}
