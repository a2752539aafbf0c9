//! The program `sprouts-check`: its arguments, and a verdict for each file.

use super::files::{certificates_in, read_input};
use super::follows::follows;
use super::prefix::DigestPrefix;
use super::problem::{EXIT_CODES, Exit};
use super::report::{Report, Status};
use super::reporter::Reporter;
use crate::checker::{self, Claim, Settings};
use clap::Parser;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Verify Sprouts certificates by replaying every move from every row.
#[derive(Parser)]
#[command(name = "sprouts-check", version, after_help = EXIT_CODES)]
pub struct Arguments {
    /// Certificates, or folders to search for .sproof files; - for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Reject a certificate unless it proves this, as in "normal play, 12 spots, second player
    /// wins"
    #[arg(long, value_name = "CLAIM")]
    expect: Option<Claim>,
    /// Reject a certificate unless it has this digest, or one that begins with these 16 or more
    /// digits
    #[arg(long, value_name = "HEX")]
    expect_digest: Option<DigestPrefix>,
    #[command(flatten)]
    pub effort: Effort,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// The flags of every command that checks.
#[derive(clap::Args, Clone, Copy)]
pub struct Effort {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Steps to allow for each check [default: grows with the size of the file]
    #[arg(long, value_name = "STEPS")]
    pub budget: Option<u64>,
}

impl Effort {
    pub fn settings(self) -> Settings {
        Settings {
            threads: self.threads,
            budget: self.budget,
            progress: None,
        }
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
                let checked = read_input(&file).map(|bytes| check(&file, &bytes));
                let compared = checked.map(|report| self.compare(report).in_file(file));
                reporter.print_or_complain(compared);
            }
        }
        reporter.exit()
    }

    /// Rejects a verified certificate that is not the expected one.
    fn compare(&self, mut report: Report) -> Report {
        let (Status::Verified, Some(proved)) = (report.status, &report.claim) else {
            return report;
        };
        let is_ours = |prefix: &DigestPrefix| report.digest.is_some_and(|own| prefix.begins(own));
        let expected = match (&self.expect, &self.expect_digest) {
            (Some(claim), _) if follows(proved, claim) != Some(true) => claim.to_string(),
            (_, Some(prefix)) if !is_ours(prefix) => prefix.to_string(),
            (_, prefix) => {
                report.prefix_compared = prefix.as_ref().and_then(DigestPrefix::partial_length);
                return report;
            }
        };
        report.status = Status::Rejected;
        report.because(format!("expected {expected}"))
    }
}

/// Checks a certificate and words the result.
pub fn judge(bytes: &[u8], settings: &Settings) -> Report {
    Report::of_check(&checker::check(bytes, settings), bytes)
}

/// The program `sprouts-check`.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let settings = arguments.effort.settings();
    arguments.run(|_, bytes| judge(bytes, &settings)).into()
}
