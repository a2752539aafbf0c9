//! The trusted checker: it replays every move from every row of a certificate.
//!
//! It imports nothing else from the package. Each numbered rule of `spec/` that defines
//! or demands something is a function or a type, whose comment begins with that number. Read in
//! this order:
//!
//! | where | what | rules |
//! |---|---|---|
//! | `claim` | what a certificate says | G6 |
//! | `game` | the games: positions, moves, simplification, sameness, text | G, P, S, B |
//! | `rules` | when a table proves a claim, in normal and in misère play | N, M |
//! | `file` | the bytes of a certificate | F |
//! | `limits`, `prices` | where a check gives up | L |
//! | `threads`, `fault` | sharing out the rows, and saying what is wrong | N7 |
//!
//! Lines that begin `steps.spend` or `steps.keep` only count work. They can end a check as
//! undecided and do nothing else, so a first reading may skip them.
//!
//! [`check`] is the one path to a [`Verified`].
#![forbid(unsafe_code)]
#![deny(
    clippy::as_conversions,
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic
)]

mod claim;
mod fault;
pub(crate) mod file;
pub(crate) mod game;
pub(crate) mod limits;
mod prices;
pub(crate) mod rules;
pub(crate) mod threads;

pub use claim::{Claim, GameName, Lives, Nimber, Outcome, Play, Surface};
pub use fault::{Failure, Fault, Move, Place};
pub use file::Digest;
pub use limits::{Limit, default_budget};
pub use threads::Settings;

use game::{brussels, sprouts};
use limits::Steps;
use threads::Share;

/// Evidence that a certificate proves its claims. Only [`check`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    claims: Vec<Claim>,
    digest: Digest,
    rows: usize,
    steps: u64,
}

impl Verified {
    /// What was proved, in the order of the file. There is at least one claim.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// The first of the [`claims`](Verified::claims). Only a bundle has others.
    pub fn claim(&self) -> &Claim {
        &self.claims[0]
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
    let whole = check_share(bytes, Share::WHOLE, settings)?;
    Ok(Verified {
        claims: whole.claims,
        digest: whole.digest,
        rows: whole.rows,
        steps: whole.steps,
    })
}

/// A file whose claims have passed, and one share of its rows. That alone proves nothing.
pub(crate) struct PassedShare {
    pub claims: Vec<Claim>,
    pub digest: Digest,
    /// The rows of the whole table.
    pub rows: usize,
    pub steps: u64,
}

/// N7: reads the whole file, and checks the claims and one share of the rows.
pub(crate) fn check_share(
    bytes: &[u8],
    share: Share,
    settings: &Settings,
) -> Result<PassedShare, Failure> {
    threads::on_deep_stack(|| {
        let budget = settings.budget.unwrap_or(default_budget(bytes.len()));
        let steps = &Steps::new(budget);
        let file = file::read(bytes, steps)?;
        let (header, rows) = (file.header, file.lines.rows.len());
        // By F8 the first claim has the game of them all.
        let check = match header.claims[0].game {
            GameName::Sprouts => rules::check::<sprouts::Land>,
            GameName::Brussels => rules::check::<brussels::Land>,
        };
        check(&header, file.lines, share, settings, steps)?;
        Ok(PassedShare {
            claims: header.claims,
            digest: file.digest,
            rows,
            steps: steps.spent(),
        })
    })
}
