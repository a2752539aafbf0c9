//! `sprouts inspect`

use crate::checker::file::VERSION;
use crate::jobs;
use crate::notation::quoting::printable;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::{Report, Status};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The certificate; - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let path = &arguments.file;
    let (certificate, bytes) = jobs::open(path)?;
    let rows = certificate.rows().len();
    let mut nimbers = BTreeMap::<u32, usize>::new();
    let (small, forms) = (
        certificate.table().small(),
        certificate.table().forms().len(),
    );
    for (_, numbers) in certificate.rows().filter(|_| small.is_none()) {
        for &nimber in numbers {
            *nimbers.entry(nimber).or_default() += 1;
        }
    }
    if arguments.json {
        // No move was replayed, so the claim is not decided.
        let report = Report {
            claim: Some(certificate.claim().clone()),
            rows: Some(rows),
            bytes: Some(bytes),
            digest: Some(certificate.digest()),
            file: Some(path.clone()),
            reason: Some("inspect does not verify".into()),
            more: vec![
                ("version", VERSION.into()),
                ("rows_by_nimber", json!(nimbers)),
                ("small", json!(small)),
                ("forms", forms.into()),
            ],
            ..Report::new(Status::Undecided)
        };
        return super::print(|out| writeln!(out, "{}", report.to_json()));
    }
    let nimbers: Vec<_> = nimbers
        .iter()
        .map(|(nimber, rows)| format!("{nimber}: {rows}"))
        .collect();
    super::print(|out| {
        writeln!(out, "file     {}", printable(&path.to_string_lossy()))?;
        writeln!(
            out,
            "claim    {}",
            printable(&certificate.claim().to_string())
        )?;
        writeln!(out, "         (not checked here: run sprouts verify)")?;
        writeln!(out, "digest   {}", certificate.digest())?;
        writeln!(out, "format   version {VERSION}")?;
        writeln!(out, "bytes    {bytes}")?;
        writeln!(out, "rows     {rows}")?;
        if let Some(small) = small {
            writeln!(
                out,
                "forms    {forms}, for lands of up to {} lives",
                small.0
            )?;
        }
        if nimbers.is_empty() {
            Ok(())
        } else {
            writeln!(out, "nimbers  {}", nimbers.join(", "))
        }
    })
}
