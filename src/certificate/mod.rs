//! Certificates in memory: building, writing and reading them. Nothing here says that one is
//! true; only [`checker::check`](crate::checker::check) does.

mod encode;
pub(crate) mod export;
mod listing;
pub(crate) mod output;

pub(crate) use encode::append;
pub(crate) use listing::Listing;

use crate::checker::file::{self, Header, Row};
use crate::checker::limits::Steps;
use crate::checker::{Claim, Digest, Failure, Nimber, Place, default_budget};

/// A claim and the table that is to prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub(crate) header: Header,
    pub(crate) forms: Vec<Box<[u32]>>,
    pub(crate) rows: Vec<Row>,
    digest: Digest,
}

impl Certificate {
    /// A certificate of normal play from your own table of lands and their nimbers.
    pub fn from_nimbers<T: Into<Box<str>>>(claim: Claim, table: impl IntoIterator<Item = (T, Nimber)>) -> Certificate {
        let row = |(land, Nimber(nimber)): (T, _)| Row { position: land.into(), numbers: [nimber].into() };
        Certificate::from_table(claim, Listing { rows: table.into_iter().map(row).collect(), ..Listing::default() })
    }

    pub(crate) fn from_table(claim: Claim, Listing { small, forms, mut rows }: Listing) -> Certificate {
        // Sorted rows share their beginnings, and do not betray the order of the search.
        rows.sort_unstable();
        rows.dedup();
        let header = Header { claim, small };
        let digest = encode::digest(&encode::start(&header), &encode::blocks(&forms, &rows));
        Certificate { header, forms, rows, digest }
    }

    pub(crate) fn into_listing(self) -> Listing {
        Listing { small: self.header.small, forms: self.forms, rows: self.rows }
    }

    /// Reads a file's bytes and compares its digest, but replays no move.
    pub fn from_bytes(bytes: &[u8]) -> Result<Certificate, Failure> {
        let contents = file::read(bytes, &Steps::new(default_budget(bytes.len())));
        let file::Contents { header, forms, rows, digest } = contents.map_err(|fault| fault.at(Place::File))?;
        Ok(Certificate { header, forms, rows, digest })
    }

    /// The bytes of a `.sproof` file. A certificate that another program wrote may get another
    /// digest here, since the digest depends on how the rows were cut into blocks.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode::file(encode::start(&self.header), &encode::blocks(&self.forms, &self.rows))
    }

    /// What it says.
    pub fn claim(&self) -> &Claim {
        &self.header.claim
    }

    /// The name of the proof.
    pub fn digest(&self) -> Digest {
        self.digest
    }

    /// Each row's position with its numbers: one nimber, or in misère play any number of forms.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (&str, &[u32])> {
        self.rows.iter().map(|row| (&*row.position, &*row.numbers))
    }
}

#[cfg(test)]
pub(crate) use encode::{blocks, start};
