//! The arguments and the wording of a check. It decides nothing: it prints "verified" only
//! from a [`Verified`](crate::checker::Verified). It imports the checker and nothing else.

pub(crate) mod claims;
pub(crate) mod faults;
mod files;
pub(crate) mod lands;
pub(crate) mod problem;
pub(crate) mod report;
pub(crate) mod variant;

use crate::checker::{self, Claim, Digest, Settings};
use clap::Parser;
pub(crate) use files::{certificates_in, read_certificate};
use problem::Exit;
use report::{Report, Reporter, Status};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Verify Sprouts certificates by replaying every move from every row.
#[derive(Parser)]
#[command(name = "sprouts-check", version, after_help = problem::EXIT_CODES)]
pub(crate) struct Arguments {
    /// Certificates, or folders to search for .sproof files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Reject a certificate unless it proves this, as in "normal play, 12 spots, second player wins"
    #[arg(long, value_name = "CLAIM")]
    expect: Option<Claim>,
    /// Reject a certificate unless it has this digest
    #[arg(long, value_name = "HEX")]
    expect_digest: Option<Digest>,
    #[command(flatten)]
    pub effort: Effort,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

/// The flags of every command that checks.
#[derive(clap::Args, Clone, Copy, Default)]
pub(crate) struct Effort {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Steps to allow for each check [default: grows with the size of the file]
    #[arg(long, value_name = "STEPS")]
    pub budget: Option<u64>,
}

impl Effort {
    pub fn settings(self) -> Settings {
        Settings { threads: self.threads, budget: self.budget, progress: None }
    }
}

impl Arguments {
    /// Has `check` judge every file, and prints the verdicts.
    pub fn run(&self, mut check: impl FnMut(&Path, &[u8]) -> Report) -> Exit {
        let mut reporter = Reporter::new(self.json);
        for path in &self.paths {
            let files = certificates_in(path).unwrap_or_else(|problem| {
                reporter.complain(&problem);
                Vec::new()
            });
            for file in files {
                if reporter.nobody_listens() {
                    return reporter.exit();
                }
                reporter
                    .print_or_complain(read_certificate(&file).map(|bytes| self.compare(check(&file, &bytes), &file)));
            }
        }
        reporter.exit()
    }

    /// Rejects a verified certificate that is not the expected one.
    fn compare(&self, mut report: Report, file: &Path) -> Report {
        report.file = Some(file.into());
        if let (Status::Verified, Some(claim)) = (report.status, &report.claim) {
            if let Some(expected) = self.expect.as_ref().filter(|&e| !claims::implies(claim, e)) {
                report.reason = Some(format!("expected {expected}"));
            } else if let Some(expected) = self.expect_digest.filter(|&e| report.digest != Some(e)) {
                report.reason = Some(format!("expected the digest {expected}"));
            }
            if report.reason.is_some() {
                report.status = Status::Rejected;
            }
        }
        report
    }
}

/// Checks a certificate and words the result.
pub(crate) fn judge(bytes: &[u8], settings: &Settings) -> Report {
    Report::of_check(&checker::check(bytes, settings), bytes)
}

/// The program `sprouts-check`.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    arguments.run(|_, bytes| judge(bytes, &arguments.effort.settings())).into()
}
