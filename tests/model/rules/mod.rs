//! When a table proves a claim.

mod forms;
pub mod misere;
mod normal;
mod states;

use crate::bugs::Bug::{self, *};
use crate::certificate::{Certificate, Outcome, Play};
use crate::verdict::{Checked, Stop, require};

/// F7: the play picks the rule.
pub fn judge(certificate: &Certificate, bug: Bug) -> Checked {
    let certificate = &with_claim_as_read(certificate, bug);
    match (certificate.claim.play, certificate.small, bug) {
        (Play::Normal, None, _) | (Play::Normal, _, SmallInNormalPlay) => {
            let has_no_forms = certificate.forms.is_empty();
            require(has_no_forms || bug == FormsInNormalPlay, "F7")?;
            normal::judge(certificate, bug)
        }
        (Play::Misere, Some(small), _) => misere::judge(certificate, small, bug),
        (Play::Misere, None, MissingSmallIsZero) => misere::judge(certificate, 0, bug),
        (Play::Misere, None, NullPicksNormalPlay) => normal::judge(certificate, bug),
        (Play::Normal, Some(small), SmallPicksMiserePlay) => misere::judge(certificate, small, bug),
        _ => Err(Stop::Rejected("F7")),
    }
}

/// G6.
fn with_claim_as_read(certificate: &Certificate, bug: Bug) -> Certificate {
    let mut certificate = certificate.clone();
    certificate.claim.result = match (certificate.claim.result, bug) {
        (Outcome::First, PlayersSwapped) => Outcome::Second,
        (Outcome::Second, PlayersSwapped) => Outcome::First,
        (Outcome::Nimber(1..), NimberMeansFirst) => Outcome::First,
        (result, _) => result,
    };
    certificate
}
