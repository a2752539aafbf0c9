//! `sprouts archive cite`

use super::subject::SubjectFlags;
use crate::archive::{Archive, Citation};
use crate::checker::Claim;
use crate::cli::print;
use crate::verdict::problem::{Exit, Problem};

#[derive(clap::Args)]
pub struct Arguments {
    /// File names, digests (8 digits or more) or numbers of spots
    #[arg(value_name = "ENTRY", required_unless_present = "position")]
    entries: Vec<String>,
    #[command(flatten)]
    subject: SubjectFlags,
    /// Print only this form [default: both]
    #[arg(long, conflicts_with = "json")]
    format: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Entries for a .bib file
    Bibtex,
    /// A line of plain text for each
    Text,
}

pub fn run(arguments: &Arguments, archive: &Archive, json: bool) -> Result<Exit, Problem> {
    let names = Vec::from_iter(arguments.entries.iter().map(String::as_str));
    let citations = archive.cite(&names, &arguments.subject.filter())?;
    let wording = |citation: &Citation| match arguments.format {
        _ if json => to_json(archive, citation),
        Some(Format::Bibtex) => citation.bibtex(),
        Some(Format::Text) => citation.text(),
        None => format!("{}\n\n{}", citation.text(), citation.bibtex()),
    };
    let is_one_line = json || matches!(arguments.format, Some(Format::Text));
    let between = if is_one_line { "\n" } else { "\n\n" };
    let document = Vec::from_iter(citations.iter().map(wording)).join(between);
    print(|out| writeln!(out, "{document}"))
}

fn to_json(archive: &Archive, citation: &Citation) -> String {
    let mut report = archive.unverified_report(citation.entry(), "cite does not verify");
    if let [only] = citation.claims() {
        report.claim = Some(only.clone());
    }
    let claims = Vec::from_iter(citation.claims().iter().map(Claim::to_string));
    let report = report
        .with("claims", claims)
        .with("key", citation.key())
        .with("text", citation.text())
        .with("bibtex", citation.bibtex());
    report.to_json().to_string()
}
