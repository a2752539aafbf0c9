//! What an archive knows of one certificate.

use super::invocation::Invocation;
use crate::checker::{Claim, Digest, Play};
use crate::notation::goal::Goal;
use crate::notation::quoting::shortened;
use crate::notation::variant::Variant;
use crate::position::Position;
use crate::search::SEARCH_REVISION;
use crate::table::VerifiedCertificate;
use crate::table::output::bundle_name;
use serde::{Deserialize, Serialize};

/// What the manifest says of one certificate.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name of its file.
    pub file: String,
    /// Never none, and all of one game, surface and play.
    pub(super) claims: Vec<Claim>,
    /// Its digest.
    pub digest: Digest,
    /// Its rows.
    pub rows: usize,
    /// The length of its file.
    pub bytes: usize,
    pub(super) mark: Mark,
    /// The arguments of `sprouts solve`, if it came from there.
    pub arguments: Option<String>,
    /// The revision of the search that had those arguments.
    pub revision: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mark {
    #[serde(rename = "repeatable")]
    Repeatable,
    #[serde(rename = "verify only")]
    VerifyOnly,
}

/// How `sprouts solve` made a certificate.
pub struct Origin {
    pub arguments: String,
    pub repeatable: bool,
}

impl Entry {
    /// The entry of a proof under its usual name.
    pub(super) fn new(proof: &VerifiedCertificate, origin: Option<Origin>) -> Entry {
        let mark = match &origin {
            Some(origin) if origin.repeatable => Mark::Repeatable,
            _ => Mark::VerifyOnly,
        };
        Entry {
            file: bundle_name(proof.claims()),
            claims: proof.claims().to_vec(),
            digest: proof.digest(),
            rows: proof.verified().rows(),
            bytes: proof.bytes().len(),
            mark,
            revision: origin.as_ref().map(|_| SEARCH_REVISION),
            arguments: origin.map(|origin| origin.arguments),
        }
    }

    /// What it proves, in the order of its file. There is at least one claim.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// Whether the same search on any machine gives its digest again.
    pub fn is_repeatable(&self) -> bool {
        self.mark == Mark::Repeatable
    }

    /// Whether several claims share its rows and bytes.
    pub(crate) fn is_bundle(&self) -> bool {
        self.claims.len() > 1
    }

    /// Its rows or its bytes, for the line of one claim in a table.
    pub(crate) fn size_in_words(&self, size: usize) -> String {
        match self.is_bundle() {
            true => format!("shared {size}"),
            false => size.to_string(),
        }
    }

    pub(crate) fn mark_in_words(&self) -> &'static str {
        match self.mark {
            Mark::Repeatable => "repeatable",
            Mark::VerifyOnly => "verify only",
        }
    }

    /// The search that it records, or why that cannot be run to get its claims.
    pub(crate) fn invocation(&self) -> Result<Invocation, String> {
        let arguments = self.arguments.as_deref().ok_or("it records no arguments")?;
        let fault = |cause| format!("its recorded arguments {:?} {cause}", shortened(arguments));
        let invocation = Invocation::read(arguments).ok_or_else(|| fault("cannot be read"))?;
        if !self.is_result_of(&invocation) {
            return Err(fault("do not ask for what it claims"));
        }
        Ok(invocation)
    }

    /// The claims are about the last positions. Any before those only lend their rows, but a bundle
    /// has no such.
    fn is_result_of(&self, invocation: &Invocation) -> bool {
        let (positions, method) = (&invocation.positions, invocation.method);
        let Some(lenders) = positions.len().checked_sub(self.claims.len()) else {
            return false;
        };
        if method.bundle != self.is_bundle() || (method.bundle && lenders > 0) {
            return false;
        }
        let is_asked = |(claim, asked): (&Claim, &Position)| {
            let claimed = Position::of_game(claim.game, &claim.position);
            claimed.is_ok_and(|claimed| claimed == *asked)
                && claim.play == method.play
                && Goal::of(claim.result) == method.goal
        };
        self.claims.iter().zip(&positions[lenders..]).all(is_asked)
    }
}

/// Claims stand in order of game, surface, play and spots. Other positions follow the starts.
pub(super) fn place_of(claim: &Claim) -> (Variant, Play, u32, &str) {
    let spots = claim.spots().unwrap_or(u32::MAX);
    (claim.variant(), claim.play, spots, &claim.position)
}
