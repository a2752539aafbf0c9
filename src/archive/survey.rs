//! Compares an archive's folder with its manifest.

use super::{Archive, Entry};
use crate::checker::Failure;
use crate::table::VerifiedCertificate;
use crate::verdict::files::{certificates_in, read_certificate};
use crate::verdict::problem::Problem;
use crate::verdict::reason::Reason;
use crate::verdict::report::{Report, Status, in_file};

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
    ) -> Result<Vec<Report>, Problem> {
        let path = self.path(entry);
        if !path.exists() {
            let report = Report::new(Status::Rejected).in_file(path);
            let detail = format!("no file for {}", entry.claim);
            return Ok(vec![finding(report, "missing", detail)]);
        }
        let bytes = read_certificate(&path)?;
        let result = check(&bytes);
        let mut reports = in_file(Report::of_check(&result, &bytes), &path);
        let problem = match &result {
            Err(failure) if failure.fault.rejects() => Some(("altered", failure.into())),
            Err(_) => None,
            Ok(proof) => self.difference(entry, proof),
        };
        Ok(match problem {
            Some((kind, detail)) => vec![finding(reports.swap_remove(0), kind, detail)],
            None => reports,
        })
    }

    /// How a proof differs from what an entry describes: the kind of problem, and the detail.
    fn difference(
        &self,
        entry: &Entry,
        proof: &VerifiedCertificate,
    ) -> Option<(&'static str, Reason)> {
        let is_this_proof = |entry: &&Entry| entry.digest == proof.digest();
        let found = (proof.claim(), proof.verified().rows(), proof.bytes().len());
        let Entry {
            claim,
            digest,
            rows,
            bytes,
            ..
        } = entry;
        let (kind, detail) = if is_this_proof(&entry) {
            if found == (claim, *rows, *bytes) {
                return None;
            }
            (
                "altered",
                format!("the manifest has {claim} in {rows} rows and {bytes} bytes"),
            )
        } else if let Some(other) = self.entries().iter().find(is_this_proof) {
            (
                "swapped",
                format!("this is the proof listed as {}", other.file),
            )
        } else {
            ("altered", format!("the manifest has the digest {digest}"))
        };
        Some((kind, detail.into()))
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
