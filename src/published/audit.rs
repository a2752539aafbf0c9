//! What an audit finds about a claim.

use super::claims::{Asked, Subject};
use crate::checker::{Claim, Digest};
use crate::notation::goal::Goal;
use crate::table::VerifiedCertificate;
use crate::verdict::follows::follows;
use crate::verdict::reason::Reason;
use crate::verdict::report::{Report, Status};
use std::collections::HashMap;
use std::path::PathBuf;

/// One claim of a certificate that the checker has verified in this run.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub claim: Claim,
    pub digest: Digest,
    pub rows: usize,
    pub bytes: usize,
    pub file: Option<PathBuf>,
}

impl Evidence {
    /// For the claim with this index.
    pub fn new(proof: &VerifiedCertificate, index: usize, file: Option<PathBuf>) -> Evidence {
        Evidence {
            claim: proof.claims()[index].clone(),
            digest: proof.digest(),
            rows: proof.verified().rows(),
            bytes: proof.bytes().len(),
            file,
        }
    }
}

/// What an audit has found about one claim.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The claim.
    pub asked: Asked,
    /// Or else why there is none.
    pub(crate) evidence: Result<Evidence, Reason>,
}

impl Finding {
    /// Confirmed, refuted or undecided.
    pub fn status(&self) -> Status {
        match self
            .proved()
            .and_then(|proved| follows(proved, &self.asked.claim()))
        {
            Some(true) => Status::Confirmed,
            Some(false) => Status::Refuted,
            None => Status::Undecided,
        }
    }

    /// The claim of the verified certificate that decides it.
    pub fn proved(&self) -> Option<&Claim> {
        let evidence = self.evidence.as_ref().ok()?;
        Some(&evidence.claim)
    }

    /// The claim that was made, with the certificate that decides it or the reason why none does.
    pub fn report(&self) -> Report {
        let evidence = self.evidence.as_ref().ok();
        let report = Report {
            claim: Some(self.asked.claim()),
            rows: evidence.map(|evidence| evidence.rows),
            bytes: evidence.map(|evidence| evidence.bytes),
            digest: evidence.map(|evidence| evidence.digest),
            file: evidence.and_then(|evidence| evidence.file.clone()),
            reason: self.evidence.as_ref().err().cloned(),
            ..Report::new(self.status())
        };
        report
            .with("proved", self.proved().map(Claim::to_string))
            .with("line", Some(self.asked.line).filter(|&line| line > 0))
            .with("note", &self.asked.note)
    }
}

/// What an audit has come to so far, so that a claim which is repeated costs nothing.
#[derive(Default)]
pub struct Earlier(HashMap<Subject, Vec<Finding>>);

impl Earlier {
    /// A certificate that decides the claim, or why the same search has ended without one.
    pub fn evidence(&self, asked: &Asked) -> Option<Result<Evidence, Reason>> {
        let claim = asked.claim();
        let findings = self.0.get(&asked.subject())?;
        let decides = |finding: &&Finding| {
            finding
                .proved()
                .is_some_and(|proved| follows(proved, &claim).is_some())
        };
        let has_failed = |finding: &&Finding| {
            finding.evidence.is_err()
                && finding.asked.position.variant() == claim.variant()
                && Goal::of(finding.asked.result) == Goal::of(asked.result)
        };
        let found = findings
            .iter()
            .find(decides)
            .or(findings.iter().find(has_failed))?;
        Some(found.evidence.clone())
    }

    pub fn add(&mut self, finding: Finding) {
        self.0
            .entry(finding.asked.subject())
            .or_default()
            .push(finding);
    }
}
