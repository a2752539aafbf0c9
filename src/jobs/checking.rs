//! Having the checker judge a file, or a proof of our own.

use super::{Problem, Report, Resources};
use crate::checker::Failure;
use crate::checker::file::header::{Header, take_start};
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

/// A certificate that was read without verifying it.
pub struct Opened {
    pub certificate: Certificate,
    /// The version of the format, and the length, of its file.
    pub version: u64,
    pub bytes: usize,
}

pub fn open(path: &Path) -> Result<Opened, Problem> {
    let bytes = read_input(path)?;
    let refused = |failure| refusal(path, &bytes, failure);
    let (version, _) = take_start(&mut &bytes[..]).map_err(refused)?;
    Ok(Opened {
        certificate: Certificate::from_bytes(&bytes).map_err(refused)?,
        version,
        bytes: bytes.len(),
    })
}

/// Reads only the claims of a certificate, and its size of small land.
pub fn open_header(path: &Path) -> Result<Header, Problem> {
    let bytes = read_input(path)?;
    match take_start(&mut &bytes[..]) {
        Ok((_, header)) => Ok(header),
        Err(failure) => Err(refusal(path, &bytes, failure)),
    }
}

/// A failed check, as the reason why a job cannot use a file.
fn refusal(path: &Path, bytes: &[u8], failure: Failure) -> Problem {
    let report = Report::of_failure(&failure, bytes).in_file(path);
    Problem::new(report.line()).ending(report.status.exit())
}
