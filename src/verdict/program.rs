//! The program `sprouts-check`: its arguments, and a verdict for each file.

use super::files::{certificates_in, read_input};
use super::follows::{follows, same_subject};
use super::prefix::DigestPrefix;
use super::problem::{EXIT_CODES, Exit};
use super::report::{Report, Status};
use super::reporter::Reporter;
use crate::checker::{self, Claim, Settings};
use clap::Parser;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::slice;

/// Verify Sprouts certificates by replaying every move from every row.
#[derive(Parser)]
#[command(name = "sprouts-check", version, after_help = EXIT_CODES)]
pub struct Arguments {
    /// Certificates, or folders to search for .sproof files; - for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Reject a certificate unless it proves this, as in "normal play, 12 spots, second player
    /// wins"; may be repeated
    #[arg(long, value_name = "CLAIM")]
    expect: Vec<Claim>,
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
    pub fn run(&self, mut check: impl FnMut(&Path, &[u8]) -> Vec<Report>) -> Exit {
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
                match read_input(&file) {
                    Ok(bytes) => {
                        for report in self.compare(check(&file, &bytes)) {
                            reporter.print(&report.in_file(&file));
                        }
                    }
                    Err(problem) => reporter.complain(&problem),
                }
            }
        }
        reporter.exit()
    }

    /// Rejects a verified certificate that is not the expected one.
    fn compare(&self, mut reports: Vec<Report>) -> Vec<Report> {
        let first = &reports[0];
        if first.status != Status::Verified {
            return reports;
        }
        let gives = |report: &Report, claim: &Claim| follows(report.claim.as_ref()?, claim);
        for expected in &self.expect {
            if !reports
                .iter()
                .any(|report| gives(report, expected) == Some(true))
            {
                return vec![unexpected_claims(&reports, expected)];
            }
        }
        let Some(prefix) = &self.expect_digest else {
            return reports;
        };
        if !first.digest.is_some_and(|own| prefix.begins(own)) {
            return vec![rejection(
                &reports,
                format!("expected {prefix}"),
                "another digest",
            )];
        }
        for report in &mut reports {
            report.prefix_compared = prefix.partial_length();
        }
        reports
    }
}

/// The rejection of a file that does not prove the `expected` claim. It shows what the file says of
/// the same game, if anything.
fn unexpected_claims(reports: &[Report], expected: &Claim) -> Report {
    let is_near = |claim: &Claim| same_subject(claim, expected);
    let nearest = reports
        .iter()
        .find(|report| report.claim.as_ref().is_some_and(is_near));
    let reports = nearest.map_or(reports, slice::from_ref);
    rejection(
        reports,
        format!("expected {expected}"),
        "none about that game",
    )
}

/// One rejection in place of these reports of a verified file. Several claims do not fit in it, so
/// a bundle is said to have `instead`.
fn rejection(reports: &[Report], reason: String, instead: &str) -> Report {
    let rejected = Report {
        status: Status::Rejected,
        // The proved checker has passed the file. The rejection is ours.
        formal: reports[0].formal.map(|_| false),
        ..reports[0].clone()
    };
    match reports.len() {
        1 => rejected.because(reason),
        claims => Report {
            claim: None,
            ..rejected.because(format!(
                "{reason}, but it has {claims} claims and {instead}"
            ))
        },
    }
}

/// Checks a certificate and words the result.
pub fn judge(bytes: &[u8], settings: &Settings) -> Vec<Report> {
    Report::of_check(&checker::check(bytes, settings), bytes)
}

/// The program `sprouts-check`.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let settings = arguments.effort.settings();
    arguments.run(|_, bytes| judge(bytes, &settings)).into()
}
