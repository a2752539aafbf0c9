//! What an audit finds about a claim, and the certificates that it can turn to.

use super::claims::{Asked, Subject};
use crate::checker::{Claim, Failure, Verified};
use crate::notation::goal::Goal;
use crate::notation::quoting::printable;
use crate::table::{Certificate, VerifiedCertificate};
use crate::verdict::files::read_certificate;
use crate::verdict::follows::follows;
use crate::verdict::problem::Problem;
use crate::verdict::reason::Reason;
use crate::verdict::report::{Report, Status};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// A certificate that the checker has verified in this run.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub verified: Verified,
    pub bytes: usize,
    pub file: Option<PathBuf>,
}

impl Evidence {
    pub fn new(proof: &VerifiedCertificate, file: Option<PathBuf>) -> Evidence {
        Evidence {
            verified: proof.verified().clone(),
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
        Some(evidence.verified.claim())
    }

    /// The claim that was made, with the certificate that decides it or the reason why none does.
    pub fn report(&self) -> Report {
        let evidence = self.evidence.as_ref().ok();
        let report = Report {
            claim: Some(self.asked.claim()),
            rows: evidence.map(|evidence| evidence.verified.rows()),
            bytes: evidence.map(|evidence| evidence.bytes),
            digest: evidence.map(|evidence| evidence.verified.digest()),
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

/// The certificates of some folders. What a file says is believed only once it is verified.
pub struct Shelf<'a> {
    unverified: Vec<(Claim, PathBuf)>,
    verified: Vec<Evidence>,
    /// Is told of each file that cannot be used.
    warn: &'a dyn Fn(Problem),
}

impl<'a> Shelf<'a> {
    pub fn new(warn: &'a dyn Fn(Problem)) -> Shelf<'a> {
        Shelf {
            unverified: Vec::new(),
            verified: Vec::new(),
            warn,
        }
    }

    pub fn add(&mut self, files: Vec<PathBuf>) -> Result<(), Problem> {
        for file in files {
            match Certificate::from_bytes(&read_certificate(&file)?) {
                Ok(certificate) => self.unverified.push((certificate.claim().clone(), file)),
                Err(failure) => self.pass_over(&file, &failure),
            }
        }
        Ok(())
    }

    /// A certificate that confirms or refutes the claim, if there is one.
    pub fn evidence(
        &mut self,
        asked: &Claim,
        check: impl Fn(&[u8]) -> Result<VerifiedCertificate, Failure>,
    ) -> Result<Option<Evidence>, Problem> {
        let decides = |claim: &Claim| follows(claim, asked).is_some();
        loop {
            if let Some(evidence) = self
                .verified
                .iter()
                .find(|evidence| decides(evidence.verified.claim()))
            {
                return Ok(Some(evidence.clone()));
            }
            let Some(at) = self.unverified.iter().position(|(claim, _)| decides(claim)) else {
                return Ok(None);
            };
            let (_, file) = self.unverified.remove(at);
            match check(&read_certificate(&file)?) {
                Ok(proof) => self.verified.push(Evidence::new(&proof, Some(file))),
                Err(failure) => self.pass_over(&file, &failure),
            }
        }
    }

    fn pass_over(&self, file: &Path, failure: &Failure) {
        let cause = Reason::from(failure).escaped(printable);
        (self.warn)(Problem::at(file, cause.behind("not used: ")));
    }
}
