//! When a table proves a claim: `normal` has the rules N, and `misere` the rules M. They know a
//! game only as a [`Game`], and find its lands again through a `land_map`.

pub mod land_map;
pub mod misere;
pub mod normal;

use super::file::Lines;
use super::file::header::Header;
use super::game::Game;
use super::limits::Steps;
use super::threads::Share;
use super::{Claim, Failure, Fault, Play, Settings};

/// F7: the play that the claims name picks the rule.
pub fn check<G: Game>(
    header: &Header,
    lines: Lines,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    let claims = &header.claims;
    match (claims[0].play, header.small) {
        (Play::Normal, None) if lines.forms.is_empty() => {
            normal::check::<G>(claims, lines.rows, share, settings, steps)
        }
        (Play::Misere, Some(small)) => {
            misere::check::<G>(claims, &lines, small, share, settings, steps)
        }
        _ => Err(Fault::WrongPlay.in_file()),
    }
}

/// F8: every claim must be proved.
fn each_claim(
    claims: &[Claim],
    mut is_proved: impl FnMut(&Claim) -> Result<(), Fault>,
) -> Result<(), Failure> {
    for (index, claim) in claims.iter().enumerate() {
        is_proved(claim).map_err(|fault| fault.in_claim(index, claims))?;
    }
    Ok(())
}
