//! When a table proves a claim: `normal` has the rules N, and `misere` the rules M. They know a
//! game only as a [`Game`], and find its lands again through a `land_map`.

pub mod land_map;
pub mod misere;
pub mod normal;

use super::file::Contents;
use super::game::Game;
use super::limits::Steps;
use super::threads::Share;
use super::{Failure, Fault, Play, Settings};

/// F7: the play that the claim names picks the rule.
pub fn check<G: Game>(
    file: &Contents,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    match (file.header.claim.play, file.header.small) {
        (Play::Normal, None) if file.forms.is_empty() => {
            normal::check::<G>(file, share, settings, steps)
        }
        (Play::Misere, Some(small)) => misere::check::<G>(file, small, share, settings, steps),
        _ => Err(Fault::WrongPlay.in_file()),
    }
}
