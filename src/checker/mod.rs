//! The trusted checker: it replays every move from every row of a certificate.
//!
//! This module imports nothing else from the package. Comments cite the numbered rules of
//! `spec/`. Read in this order: `claim` and `sprouts` say what is proved; `simplify`, `sameness`
//! and `normal` are the proof, with `forms` and `misere` for misère play; `notation` and `file`
//! read it; `surface` and `brussels` add the other games; the rest is bookkeeping.
//!
//! [`check`] is the one path to a [`Verified`].
#![forbid(unsafe_code)]
#![deny(clippy::as_conversions, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub(crate) mod brussels;
mod claim;
mod fault;
pub(crate) mod file;
pub(crate) mod forms;
pub(crate) mod game;
pub(crate) mod limits;
pub(crate) mod misere;
pub(crate) mod normal;
mod notation;
mod sameness;
mod simplify;
pub(crate) mod sprouts;
mod surface;
pub(crate) mod table;
pub(crate) mod workers;

pub use claim::{Claim, GameName, Lives, Nimber, Outcome, Play};
pub use fault::{Failure, Fault, Move, Place};
pub use file::Digest;
pub use limits::{Limit, default_budget};
pub use workers::Settings;

use game::Game;
use limits::Steps;
use workers::{Share, WHOLE};

/// Evidence that a certificate proves its claim. Only [`check`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    claim: Claim,
    digest: Digest,
    rows: usize,
    steps: u64,
}

impl Verified {
    /// What was proved.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    /// The name of the proof.
    pub fn digest(&self) -> Digest {
        self.digest
    }

    /// How many rows were checked.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How much of the budget the check used.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

/// Checks the certificate whose file holds `bytes`.
pub fn check(bytes: &[u8], settings: &Settings) -> Result<Verified, Failure> {
    let (claim, digest, rows, steps) = check_share(bytes, WHOLE, settings)?;
    Ok(Verified { claim, digest, rows, steps })
}

/// N7: checks the claim and one share of the rows, which alone proves nothing.
pub(crate) fn check_share(
    bytes: &[u8],
    share: Share,
    settings: &Settings,
) -> Result<(Claim, Digest, usize, u64), Failure> {
    workers::on_deep_stack(|| {
        let steps = Steps::new(settings.budget.unwrap_or(default_budget(bytes.len())));
        let contents = file::read(bytes, &steps).map_err(|fault| fault.at(Place::File))?;
        match contents.header.claim.game {
            GameName::Sprouts => check_table::<sprouts::Land>(&contents, share, settings, &steps)?,
            GameName::Brussels => check_table::<brussels::Land>(&contents, share, settings, &steps)?,
        }
        Ok((contents.header.claim, contents.digest, contents.rows.len(), steps.spent()))
    })
}

/// F7: the play that the claim names picks the rule.
pub(crate) fn check_table<G: Game>(
    contents: &file::Contents,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    match (contents.header.claim.play, contents.header.small) {
        (Play::Normal, None) if contents.forms.is_empty() => normal::check::<G>(contents, share, settings, steps),
        (Play::Misere, Some(small)) => misere::check::<G>(contents, small, share, settings, steps),
        _ => Err(Fault::WrongPlay.at(Place::File)),
    }
}
