//! Having the checker judge a file, or a proof of our own.

use super::{Problem, Report, Resources};
use crate::checker::Failure;
use crate::table::{Certificate, VerifiedCertificate};
use crate::verdict::files::read_input;
use std::path::Path;

/// The checker's verdict on a certificate.
pub type Verdict = Result<VerifiedCertificate, Failure>;

impl Resources {
    pub(crate) fn check(&self, bytes: &[u8]) -> Verdict {
        self.checking(|settings| VerifiedCertificate::check(bytes, &settings))
    }

    /// The budget guards against strangers' files, so ours have none unless the user sets one.
    pub(super) fn check_own(&self, bytes: &[u8]) -> Verdict {
        let budget = self.budget.or(Some(u64::MAX));
        Resources {
            budget,
            ..self.clone()
        }
        .check(bytes)
    }
}

/// Reads a certificate, and has the checker verify it. `-` is standard input.
pub fn open_verified(path: &Path, resources: &Resources) -> Result<VerifiedCertificate, Problem> {
    let bytes = read_input(path)?;
    resources
        .check(&bytes)
        .map_err(|failure| refusal(path, &bytes, failure))
}

/// Reads a certificate without verifying it. Also gives the length of its file.
pub fn open(path: &Path) -> Result<(Certificate, usize), Problem> {
    let bytes = read_input(path)?;
    match Certificate::from_bytes(&bytes) {
        Ok(certificate) => Ok((certificate, bytes.len())),
        Err(failure) => Err(refusal(path, &bytes, failure)),
    }
}

/// A failed check, as the reason why a job cannot use a file.
fn refusal(path: &Path, bytes: &[u8], failure: Failure) -> Problem {
    let report = Report::of_failure(&failure, bytes).in_file(path);
    Problem::new(report.line()).ending(report.status.exit())
}
