//! When a table proves a claim: `normal` has the rules N, and `misere` the rules M. They know a
//! game only as a [`Game`], and find its lands again through a `land_map`.

pub mod land_map;
pub mod misere;
pub mod normal;

use super::file::Contents;
use super::game::Game;
use super::limits::Steps;
use super::threads::Share;
use super::{Claim, Failure, Fault, Play, Settings};

/// F7: the play that the claims name picks the rule.
pub fn check<G: Game>(
    file: &Contents,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    match (file.header.claims[0].play, file.header.small) {
        (Play::Normal, None) if file.forms.is_empty() => {
            normal::check::<G>(file, share, settings, steps)
        }
        (Play::Misere, Some(small)) => misere::check::<G>(file, small, share, settings, steps),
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
