//! F1, F2, F8: the start of a file, which has its claims.

use super::take_item;
use crate::checker::game::surface;
use crate::checker::{Claim, Failure, Fault, Limit, Lives};
use serde::{Deserialize, Serialize};

/// The CBOR text string "sprouts-proof".
pub const MAGIC: &[u8] = b"\x6dsprouts-proof";
/// The version whose header has one claim.
pub const VERSION_OF_ONE: u64 = 1;
/// The version whose header has a list of claims. It is the latest.
pub const VERSION_OF_MANY: u64 = 2;

/// The header of version 2, and what that of version 1 is read as.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub claims: Vec<Claim>,
    /// In misère play, the size up to which a land is small.
    pub small: Option<Lives>,
}

/// The header of version 1.
#[derive(Serialize, Deserialize)]
pub struct HeaderOfOne {
    pub claim: Claim,
    pub small: Option<Lives>,
}

/// Takes the magic string, the version and the header. Gives the last two.
pub fn take_start(rest: &mut &[u8]) -> Result<(u64, Header), Failure> {
    let (version, header) = take_items(rest).map_err(Fault::in_file)?;
    claims_belong_together(&header.claims)?;
    Ok((version, header))
}

fn take_items(rest: &mut &[u8]) -> Result<(u64, Header), Fault> {
    *rest = after_magic(rest)?;
    let version = take_item(rest)?;
    let header = take_header(version, rest)?;
    Ok((version, header))
}

/// F1: the file begins with the magic string.
fn after_magic(bytes: &[u8]) -> Result<&[u8], Fault> {
    bytes.strip_prefix(MAGIC).ok_or(Fault::Foreign)
}

/// F2: the version picks the header. A later one decides nothing, and there is no earlier one.
fn take_header(version: u64, rest: &mut &[u8]) -> Result<Header, Fault> {
    match version {
        0 => Err(Fault::Encoding),
        VERSION_OF_ONE => {
            let HeaderOfOne { claim, small } = take_item(rest)?;
            let claims = vec![claim];
            Ok(Header { claims, small })
        }
        VERSION_OF_MANY => take_item(rest),
        later => Err(Fault::Newer(later)),
    }
}

/// F8: there is a claim, and each has the game, the surface and the play of the first.
fn claims_belong_together(claims: &[Claim]) -> Result<(), Failure> {
    Limit::Claims.admit(claims.len()).map_err(Fault::in_file)?;
    let kind = |claim: &Claim| (claim.game, surface::surface_of(&claim.position), claim.play);
    let first = claims.first().ok_or(Fault::NoClaim.in_file())?;
    let kind_of_first = kind(first);
    match claims.iter().position(|claim| kind(claim) != kind_of_first) {
        Some(index) => Err(Fault::UnlikeClaim.in_claim(index, claims)),
        None => Ok(()),
    }
}
