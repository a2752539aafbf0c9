//! Other people's results: databases of nimbers, and tables of claims. This is no stable API.
//!
//! `database` reads rows, `examine` has the checker judge them, and `extract` cuts certificates
//! out of them. `claims` reads claims, `audit` decides them, perhaps from a `shelf` of
//! certificates, and `tables` writes the outcome. `grid` writes a family of results of our own.
//! Every verdict here comes from the checker.

pub(crate) mod audit;
pub(crate) mod claims;
pub(crate) mod database;
pub(crate) mod examine;
pub(crate) mod extract;
pub(crate) mod grid;
pub(crate) mod input;
mod pairs;
pub(crate) mod shelf;
pub(crate) mod tables;

use crate::checker::{Play, limits::Steps};
use std::path::Path;

/// For the fuzzer: says how many rows or claims a database holds.
pub fn count_database(bytes: &[u8]) -> Option<usize> {
    let path = Path::new("fuzz");
    Some(
        match database::read(
            input::decode(bytes, path).ok()?,
            path,
            Some(&Steps::new(1 << 24)),
        )
        .ok()?
        {
            database::Records::Nimbers(database) => database.listed.rows.len(),
            database::Records::Claims(claims) => claims.len(),
        },
    )
}

/// For the fuzzer: reads claims, and writes the reports of an audit that decides none.
pub fn reports_of_claims(bytes: &[u8], play: Option<Play>) -> Option<[String; 2]> {
    let path = Path::new("fuzz");
    let claims = claims::read(input::decode(bytes, path).ok()?, path, play)
        .ok()?
        .claims;
    let findings = Vec::from_iter(claims.into_iter().map(|asked| audit::Finding {
        asked,
        evidence: Err("not tried".into()),
    }));
    let write = |format| {
        findings
            .iter()
            .map(|finding| tables::line(format, finding, [0; 2]) + "\n")
            .collect()
    };
    Some([write(tables::Format::Csv), write(tables::Format::Markdown)])
}
