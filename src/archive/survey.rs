//! Compares an archive's folder with its manifest.

use super::{Archive, Entry};
use crate::checker::{Failure, Verified};
use crate::verdict::problem::Problem;
use crate::verdict::report::{Report, Status};
use crate::verdict::{certificates_in, read_certificate};

fn finding(report: Report, kind: &'static str, detail: impl std::fmt::Display) -> Report {
    let mut report = Report { status: Status::Rejected, ..report }.because(format_args!("{kind}: {detail}"));
    report.more.push(("problem", kind.into()));
    report
}

impl Archive {
    /// Verifies an entry's file, and that it is the one which the manifest describes.
    pub fn survey(&self, entry: &Entry, check: impl Fn(&[u8]) -> Result<Verified, Failure>) -> Result<Report, Problem> {
        let path = self.path(entry);
        if !path.exists() {
            let report = Report { file: Some(path), ..Report::new(Status::Rejected) };
            return Ok(finding(report, "missing", format_args!("no file for {}", entry.claim)));
        }
        let bytes = read_certificate(&path)?;
        let result = check(&bytes);
        let report = Report { file: Some(path), ..Report::of_check(&result, &bytes) };
        Ok(match result {
            Err(failure) if failure.fault.rejects() => finding(report, "altered", failure),
            Err(_) => report,
            Ok(verified) if verified.digest() != entry.digest => {
                match self.entries().iter().find(|other| other.digest == verified.digest()) {
                    Some(other) => {
                        finding(report, "swapped", format_args!("this is the proof listed as {}", other.file))
                    }
                    None => finding(report, "altered", format_args!("the manifest has the digest {}", entry.digest)),
                }
            }
            Ok(verified)
                if (verified.claim(), verified.rows(), bytes.len()) != (&entry.claim, entry.rows, entry.bytes) =>
            {
                finding(
                    report,
                    "altered",
                    format_args!("the manifest has {} in {} rows and {} bytes", entry.claim, entry.rows, entry.bytes),
                )
            }
            Ok(_) => report,
        })
    }

    /// A report for each certificate that the manifest does not list.
    pub fn extras(&self) -> Vec<Report> {
        // A folder without any has no extra one; its entries are reported as missing.
        let files = certificates_in(&self.folder).unwrap_or_default();
        let extras = files.into_iter().filter(|file| self.entries().iter().all(|entry| self.path(entry) != *file));
        let report = |file| Report { file: Some(file), ..Report::new(Status::Rejected) };
        extras.map(|file| finding(report(file), "extra", "the manifest does not list this file")).collect()
    }
}
