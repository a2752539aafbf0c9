//! Compares an archive's folder with its manifest.

use super::{Archive, Entry};
use crate::checker::Failure;
use crate::table::VerifiedCertificate;
use crate::verdict::files::{certificates_in, read_certificate};
use crate::verdict::problem::Problem;
use crate::verdict::reason::Reason;
use crate::verdict::report::{Report, Status};

pub(super) fn finding(report: Report, kind: &'static str, detail: impl Into<Reason>) -> Report {
    let reason = detail.into().behind(format_args!("{kind}: "));
    let rejected = Report {
        status: Status::Rejected,
        ..report
    };
    rejected.because(reason).with("problem", kind)
}

impl Archive {
    /// Verifies an entry's file, and that it is the one which the manifest describes.
    pub(crate) fn survey(
        &self,
        entry: &Entry,
        check: impl Fn(&[u8]) -> Result<VerifiedCertificate, Failure>,
    ) -> Result<Report, Problem> {
        let path = self.path(entry);
        if !path.exists() {
            let report = Report {
                file: Some(path),
                ..Report::new(Status::Rejected)
            };
            return Ok(finding(
                report,
                "missing",
                format!("no file for {}", entry.claim),
            ));
        }
        let bytes = read_certificate(&path)?;
        let result = check(&bytes);
        let report = Report {
            file: Some(path),
            ..Report::of_check(&result, &bytes)
        };
        Ok(match result {
            Err(failure) if failure.fault.rejects() => finding(report, "altered", &failure),
            Err(_) => report,
            Ok(proof) if proof.digest() != entry.digest => {
                match self
                    .entries()
                    .iter()
                    .find(|other| other.digest == proof.digest())
                {
                    Some(other) => finding(
                        report,
                        "swapped",
                        format!("this is the proof listed as {}", other.file),
                    ),
                    None => finding(
                        report,
                        "altered",
                        format!("the manifest has the digest {}", entry.digest),
                    ),
                }
            }
            Ok(proof)
                if (proof.claim(), proof.verified().rows(), bytes.len())
                    != (&entry.claim, entry.rows, entry.bytes) =>
            {
                finding(
                    report,
                    "altered",
                    format!(
                        "the manifest has {} in {} rows and {} bytes",
                        entry.claim, entry.rows, entry.bytes
                    ),
                )
            }
            Ok(_) => report,
        })
    }

    /// A report for each certificate that the manifest does not list.
    pub(crate) fn extras(&self) -> Vec<Report> {
        // A folder without any has no extra one; its entries are reported as missing.
        let files = certificates_in(&self.folder).unwrap_or_default();
        let extras = files
            .into_iter()
            .filter(|file| self.entries().iter().all(|entry| self.path(entry) != *file));
        let report = |file| Report {
            file: Some(file),
            ..Report::new(Status::Rejected)
        };
        extras
            .map(|file| {
                finding(
                    report(file),
                    "extra",
                    "the manifest does not list this file",
                )
            })
            .collect()
    }
}
