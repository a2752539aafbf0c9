//! Compares an archive's folder with its manifest.

use super::{Archive, Entry};
use crate::checker::{Claim, Digest, Failure};
use crate::table::{Certificate, VerifiedCertificate};
use crate::verdict::claims::briefly;
use crate::verdict::files::{certificates_in, read_certificate};
use crate::verdict::problem::Problem;
use crate::verdict::reason::Reason;
use crate::verdict::report::{Report, Status};
use std::collections::HashSet;

/// A proof that is verified and is its entry's, or else the report that says why not.
pub type Surveyed = Result<VerifiedCertificate, Box<Report>>;

/// What a file has of the things that an entry describes.
struct Found<'a> {
    claims: &'a [Claim],
    digest: Digest,
    rows: usize,
    bytes: usize,
}

/// How a file differs from its entry.
struct Difference<'a> {
    kind: &'static str,
    detail: String,
    /// The claim of the file that the detail is to be held against, if there is just one.
    claim: Option<&'a Claim>,
}

pub fn finding(report: Report, kind: &'static str, detail: impl Into<Reason>) -> Report {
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
    ) -> Result<Surveyed, Problem> {
        if let Some(missing) = self.absence(entry) {
            return Ok(Err(missing.into()));
        }
        let bytes = read_certificate(&self.path(entry))?;
        let proof = match check(&bytes) {
            Ok(proof) => proof,
            Err(failure) => return Ok(Err(self.failed(entry, &failure, &bytes).into())),
        };
        let found = Found {
            claims: proof.claims(),
            digest: proof.digest(),
            rows: proof.verified().rows(),
            bytes: bytes.len(),
        };
        let Some(difference) = self.difference(entry, &found) else {
            return Ok(Ok(proof));
        };
        let mut reports = proof.reports();
        let report = Report {
            claim: difference.claim.cloned(),
            ..reports.swap_remove(0).in_file(self.path(entry))
        };
        let report = finding(report, difference.kind, difference.detail);
        Ok(Err(report.into()))
    }

    /// Fails unless an entry's file is the one which the manifest describes. No move is replayed.
    pub(super) fn compare_file(&self, entry: &Entry) -> Result<(), Problem> {
        let refusal = |report: Report| Problem::new(report.line()).ending(report.status.exit());
        if let Some(missing) = self.absence(entry) {
            return Err(refusal(missing));
        }
        let path = self.path(entry);
        let bytes = read_certificate(&path)?;
        let certificate = Certificate::from_bytes(&bytes)
            .map_err(|failure| refusal(self.failed(entry, &failure, &bytes)))?;
        let found = Found {
            claims: certificate.claims(),
            digest: certificate.digest(),
            rows: certificate.table().len(),
            bytes: bytes.len(),
        };
        let Some(difference) = self.difference(entry, &found) else {
            return Ok(());
        };
        let report = Report::new(Status::Rejected).in_file(path);
        Err(refusal(finding(report, difference.kind, difference.detail)))
    }

    /// The report of an entry that has no file.
    fn absence(&self, entry: &Entry) -> Option<Report> {
        let path = self.path(entry);
        if path.is_file() {
            return None;
        }
        let report = Report::new(Status::Rejected).in_file(path);
        let detail = format!("no file for {}", content(entry.claims()));
        Some(finding(report, "missing", detail))
    }

    /// The report of a file that the checker has not passed. A limit is no fault of the file.
    fn failed(&self, entry: &Entry, failure: &Failure, bytes: &[u8]) -> Report {
        let report = Report::of_failure(failure, bytes).in_file(self.path(entry));
        match failure.fault.rejects() {
            true => finding(report, "altered", failure),
            false => report,
        }
    }

    fn difference<'a>(&self, entry: &Entry, found: &Found<'a>) -> Option<Difference<'a>> {
        let of_file = |kind, detail| Difference {
            kind,
            detail,
            claim: found.claims.first().filter(|_| found.claims.len() == 1),
        };
        if found.digest != entry.digest {
            let digest = entry.digest;
            return Some(match self.entry_with(found.digest) {
                Some(other) => {
                    let detail = format!("this is the proof listed as {}", other.file);
                    of_file("swapped", detail)
                }
                None => of_file("altered", format!("the manifest has the digest {digest}")),
            });
        }

        let (claims, rows, bytes) = (entry.claims(), entry.rows, entry.bytes);
        if claims.len() != found.claims.len() {
            let (listed, held) = (content(claims), content(found.claims));
            return Some(Difference {
                kind: "altered",
                detail: format!("the manifest has {listed}, and the file {held}"),
                claim: None,
            });
        }
        let unequal = (0..claims.len()).find(|&at| claims[at] != found.claims[at]);
        if let Some(at) = unequal.filter(|_| entry.is_bundle()) {
            let (number, listed) = (at + 1, briefly(&claims[at]));
            return Some(Difference {
                kind: "altered",
                detail: format!("as claim {number} the manifest has {listed}"),
                claim: Some(&found.claims[at]),
            });
        }
        if unequal.is_some() || (rows, bytes) != (found.rows, found.bytes) {
            let listed = content(claims);
            let detail = format!("the manifest has {listed} in {rows} rows and {bytes} bytes");
            return Some(of_file("altered", detail));
        }
        None
    }

    /// A report for each certificate that the manifest does not list.
    pub(crate) fn extras(&self) -> Vec<Report> {
        // A folder without any has no extra one; its entries are reported as missing.
        let files = certificates_in(&self.folder).unwrap_or_default();
        let listed = HashSet::<_>::from_iter(self.entries().iter().map(|entry| self.path(entry)));
        let extras = files.into_iter().filter(|file| !listed.contains(file));
        let report = |file| {
            let report = Report::new(Status::Rejected).in_file(file);
            finding(report, "extra", "the manifest does not list this file")
        };
        extras.map(report).collect()
    }
}

/// What a certificate holds, short enough for one line.
fn content(claims: &[Claim]) -> String {
    match claims {
        [only] => only.to_string(),
        _ => format!("a bundle of {} claims", claims.len()),
    }
}
