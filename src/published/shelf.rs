//! The claims of the certificates that an audit can turn to.

use super::audit::Evidence;
use crate::checker::file::header::take_start;
use crate::checker::{Claim, Failure};
use crate::notation::quoting::printable;
use crate::table::VerifiedCertificate;
use crate::verdict::files::read_certificate;
use crate::verdict::follows::{follows, hash_of_subject};
use crate::verdict::problem::Problem;
use crate::verdict::reason::Reason;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// What a file says is believed only once it is verified.
pub struct Shelf<'a> {
    /// `None` once a file has been checked.
    files: Vec<Option<&'a Path>>,
    /// Claims with the numbers of their files, by the hashes of their subjects.
    unverified: HashMap<u32, Vec<(Claim, usize)>>,
    verified: HashMap<u32, Vec<Evidence>>,
    /// Is told of each file that cannot be used.
    warn: &'a dyn Fn(Problem),
}

impl<'a> Shelf<'a> {
    pub fn new(files: &'a [PathBuf], warn: &'a dyn Fn(Problem)) -> Result<Shelf<'a>, Problem> {
        let mut unverified = HashMap::<_, Vec<_>>::new();
        for (number, file) in files.iter().enumerate() {
            match take_start(&mut &read_certificate(file)?[..]) {
                Ok((_, header)) => {
                    for claim in header.claims {
                        unverified
                            .entry(hash_of_subject(&claim))
                            .or_default()
                            .push((claim, number));
                    }
                }
                Err(failure) => warn(not_used(file, &failure)),
            }
        }
        Ok(Shelf {
            files: files.iter().map(|file| Some(file.as_path())).collect(),
            unverified,
            verified: HashMap::new(),
            warn,
        })
    }

    /// A certificate with a claim that confirms or refutes this one, if there is any.
    pub fn evidence(
        &mut self,
        asked: &Claim,
        check: impl Fn(&[u8]) -> Result<VerifiedCertificate, Failure>,
    ) -> Result<Option<Evidence>, Problem> {
        let subject = hash_of_subject(asked);
        let decides = |claim: &Claim| follows(claim, asked).is_some();
        loop {
            let mut verified = self.verified.get(&subject).into_iter().flatten();
            if let Some(evidence) = verified.find(|evidence| decides(&evidence.claim)) {
                return Ok(Some(evidence.clone()));
            }
            let unverified = self.unverified.get(&subject).into_iter().flatten();
            let mut useful = unverified.filter(|(claim, _)| decides(claim));
            let Some(file) = useful.find_map(|&(_, number)| self.files[number].take()) else {
                return Ok(None);
            };
            match check(&read_certificate(file)?) {
                Ok(proof) => self.believe(&proof, file),
                Err(failure) => (self.warn)(not_used(file, &failure)),
            }
        }
    }

    fn believe(&mut self, proof: &VerifiedCertificate, file: &Path) {
        for (index, claim) in proof.claims().iter().enumerate() {
            let evidence = Evidence::new(proof, index, Some(file.into()));
            self.verified
                .entry(hash_of_subject(claim))
                .or_default()
                .push(evidence);
        }
    }
}

/// The warning that a file is passed over.
pub fn not_used(file: &Path, failure: &Failure) -> Problem {
    let cause = Reason::from(failure).escaped(printable);
    Problem::at(file, cause.behind("not used: "))
}
