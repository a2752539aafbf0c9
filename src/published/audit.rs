//! What an audit finds about a claim, and the certificates that it can turn to.

use super::claims::{Asked, follows};
use crate::certificate::Certificate;
use crate::checker::{Claim, Failure, Verified};
use crate::verdict::claims::same_subject;
use crate::verdict::problem::{Problem, tell};
use crate::verdict::report::{Report, Status};
use crate::verdict::{certificates_in, read_certificate};
use serde_json::json;
use std::path::{Path, PathBuf};

/// A certificate that the checker has verified in this run.
#[derive(Clone)]
pub struct Evidence {
    pub verified: Verified,
    pub bytes: usize,
    pub file: Option<PathBuf>,
}

pub struct Finding {
    pub asked: Asked,
    /// Or else why there is none.
    pub evidence: Result<Evidence, String>,
}

impl Finding {
    pub fn status(&self) -> Status {
        match self
            .evidence
            .as_ref()
            .ok()
            .and_then(|evidence| follows(evidence.verified.claim().result, self.asked.result))
        {
            Some(true) => Status::Confirmed,
            Some(false) => Status::Refuted,
            None => Status::Undecided,
        }
    }

    /// The usual keys describe the claim that was made, and `proved` the certificate's own.
    pub fn report(&self) -> Report {
        let evidence = self.evidence.as_ref().ok();
        Report {
            status: self.status(),
            claim: Some(self.asked.claim()),
            rows: evidence.map(|evidence| evidence.verified.rows()),
            bytes: evidence.map(|evidence| evidence.bytes),
            digest: evidence.map(|evidence| evidence.verified.digest()),
            file: evidence.and_then(|evidence| evidence.file.clone()),
            reason: self.evidence.as_ref().err().cloned(),
            ranks: None,
            more: vec![
                ("proved", json!(evidence.map(|evidence| evidence.verified.claim().to_string()))),
                ("line", json!(Some(self.asked.line).filter(|&line| line > 0))),
                ("note", json!(self.asked.note)),
            ],
        }
    }
}

fn decides(proved: &Claim, asked: &Claim) -> bool {
    follows(proved.result, asked.result).is_some() && same_subject(proved, asked)
}

/// The certificates of some folders. What a file says is believed only once it is verified.
#[derive(Default)]
pub struct Shelf {
    unverified: Vec<(Claim, PathBuf)>,
    verified: Vec<Evidence>,
}

impl Shelf {
    pub fn add_folder(&mut self, folder: &Path) -> Result<(), Problem> {
        for file in certificates_in(folder)? {
            match Certificate::from_bytes(&read_certificate(&file)?) {
                Ok(certificate) => self.unverified.push((certificate.claim().clone(), file)),
                Err(failure) => pass_over(&file, &failure),
            }
        }
        Ok(())
    }

    pub fn evidence(
        &mut self,
        asked: &Claim,
        check: impl Fn(&[u8]) -> Result<Verified, Failure>,
    ) -> Result<Option<Evidence>, Problem> {
        loop {
            if let Some(evidence) = self.verified.iter().find(|evidence| decides(evidence.verified.claim(), asked)) {
                return Ok(Some(evidence.clone()));
            }
            let Some(at) = self.unverified.iter().position(|(claim, _)| decides(claim, asked)) else {
                return Ok(None);
            };
            let (_, file) = self.unverified.remove(at);
            let bytes = read_certificate(&file)?;
            match check(&bytes) {
                Ok(verified) => self.verified.push(Evidence { verified, bytes: bytes.len(), file: Some(file) }),
                Err(failure) => pass_over(&file, &failure),
            }
        }
    }
}

fn pass_over(file: &Path, failure: &Failure) {
    let cause = crate::verdict::problem::printable(&failure.to_string());
    tell(format_args!("warning: {}", Problem::at(file, format_args!("not used: {cause}")).message));
}
