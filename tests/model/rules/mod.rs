//! When a table proves its claims.

mod claims;
mod forms;
pub mod misere;
mod normal;
mod states;
mod surface;

use crate::bugs::Bug::{self, *};
use crate::certificate::{Certificate, Play};
use crate::verdict::{Checked, Stop, require};

/// F7: the play picks the rule.
pub fn judge(certificate: &Certificate, bug: Bug) -> Checked {
    if certificate.claims.is_empty() {
        return require(bug == EmptyListPasses, "F8");
    }
    claims::belong_together(&certificate.claims, bug)?;
    let certificate = &Certificate {
        claims: claims::as_read(&certificate.claims, bug),
        ..certificate.clone()
    };
    match (certificate.claims[0].play, certificate.small, bug) {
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
