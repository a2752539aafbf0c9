//! A certificate that the checker has passed.

use super::Certificate;
use crate::checker::{self, Claim, Digest, Failure, Settings, Verified};
use crate::verdict::report::Report;
use std::borrow::Borrow;
use std::sync::OnceLock;

/// A certificate that the checker has verified. Whatever must trust rows takes one of these.
///
/// ```
/// use sprouts_proof::checker::{Nimber, Play};
/// use sprouts_proof::position::Position;
/// use sprouts_proof::solver::{Goal, Solver};
/// use sprouts_proof::table::{Value, VerifiedCertificate};
///
/// let mut solver = Solver::new(Play::Normal, Default::default());
/// let mut bytes = solver.solve(&Position::spots(3)?, Goal::Nimber)?.to_bytes();
///
/// let proof = VerifiedCertificate::check(&bytes, &Default::default())?;
/// let start = proof.certificate().table().rows().find(|row| row.position == "0*3");
/// assert_eq!(start.map(|row| row.value), Some(Value::Nimber(Nimber(1))));
///
/// bytes.pop();
/// assert!(VerifiedCertificate::check(&bytes, &Default::default()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct VerifiedCertificate {
    bytes: Vec<u8>,
    verified: Verified,
    /// Read when it is first asked for, since many callers need only the claim.
    certificate: OnceLock<Certificate>,
}

impl VerifiedCertificate {
    /// Has the checker verify the file that holds `bytes`. There is no other way to make one.
    pub fn check(bytes: &[u8], settings: &Settings) -> Result<VerifiedCertificate, Failure> {
        let verified = checker::check(bytes, settings)?;
        Ok(VerifiedCertificate {
            bytes: bytes.into(),
            verified,
            certificate: OnceLock::new(),
        })
    }

    /// What is proved, in the order of the file. There is at least one claim.
    pub fn claims(&self) -> &[Claim] {
        self.verified.claims()
    }

    /// The first of the [`claims`](VerifiedCertificate::claims). Only a bundle has others.
    pub fn claim(&self) -> &Claim {
        self.verified.claim()
    }

    /// A report for each claim.
    pub(crate) fn reports(&self) -> Vec<Report> {
        Report::of_verified(&self.verified, self.bytes.len())
    }

    /// The name of the proof.
    pub fn digest(&self) -> Digest {
        self.verified.digest()
    }

    /// The checker's evidence.
    pub fn verified(&self) -> &Verified {
        &self.verified
    }

    /// The file that was verified.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The claims and their table, every row of which is true.
    pub fn certificate(&self) -> &Certificate {
        let read = || Certificate::read(&self.bytes, u64::MAX).expect("the checker has read it");
        self.certificate.get_or_init(read)
    }
}

impl Borrow<Verified> for VerifiedCertificate {
    fn borrow(&self) -> &Verified {
        &self.verified
    }
}
