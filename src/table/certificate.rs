//! Certificates in memory: building, writing and reading them.

use super::{Table, encode};
use crate::checker::file;
use crate::checker::limits::Steps;
use crate::checker::{Claim, Digest, Failure, Nimber, default_budget};

/// Claims and the table that is to prove them. Nothing here says that it does: see
/// [`VerifiedCertificate`](super::VerifiedCertificate).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    /// Never none.
    claims: Vec<Claim>,
    table: Table,
    digest: Digest,
}

impl Certificate {
    /// A certificate of this claim, with each row of the table once.
    pub fn new(claim: Claim, table: &Table) -> Certificate {
        Certificate::of_claims(vec![claim], table)
    }

    /// A certificate of these claims, with each row of the table once. `None` if there is no claim.
    /// The checker will demand that all are of one game, surface and play.
    pub fn bundle(claims: Vec<Claim>, table: &Table) -> Option<Certificate> {
        let has_claim = !claims.is_empty();
        has_claim.then(|| Certificate::of_claims(claims, table))
    }

    /// For a caller that has a claim.
    pub(crate) fn of_claims(claims: Vec<Claim>, table: &Table) -> Certificate {
        // Sorted rows share their beginnings, and do not betray the order of the search.
        let table = table.sorted();
        Certificate {
            digest: encode::digest(&claims, &table),
            claims,
            table,
        }
    }

    /// A certificate of normal play from your own table of lands and their nimbers.
    pub fn from_nimbers<T: Into<Box<str>>>(
        claim: Claim,
        table: impl IntoIterator<Item = (T, Nimber)>,
    ) -> Certificate {
        let mut rows = Table::default();
        for (land, nimber) in table {
            rows.push_nimber(&land.into(), nimber);
        }
        Certificate::new(claim, &rows)
    }

    /// Reads a file's bytes and compares its digest, but replays no move.
    pub fn from_bytes(bytes: &[u8]) -> Result<Certificate, Failure> {
        Certificate::read(bytes, default_budget(bytes.len()))
    }

    pub(crate) fn read(bytes: &[u8], budget: u64) -> Result<Certificate, Failure> {
        let file = file::read(bytes, &Steps::new(budget))?;
        Ok(Certificate {
            claims: file.header.claims,
            table: Table::of_lines(file.header.small, file.lines),
            digest: file.digest,
        })
    }

    /// The bytes of a `.sproof` file. A certificate that another program wrote may get another
    /// digest here, since the digest depends on how the rows were cut into blocks.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode::file(&self.claims, &self.table)
    }

    /// What it says, in the order of its file. There is at least one claim.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// The first of the [`claims`](Certificate::claims). Only a bundle has others.
    pub fn claim(&self) -> &Claim {
        &self.claims[0]
    }

    /// The name of the proof.
    pub fn digest(&self) -> Digest {
        self.digest
    }

    /// Its rows and forms.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Each row as the file has it: a position with one nimber, or in misère play with any number
    /// of forms. [`Table::rows`] tells the two apart.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (&str, &[u32])> {
        self.table.lines()
    }

    pub(super) fn into_table(self) -> Table {
        self.table
    }
}
