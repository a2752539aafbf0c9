//! The flags by which `explain` and `play` name one game of a certificate.

use super::flags;
use crate::checker::Claim;
use crate::notation::spot_list::SpotList;
use crate::position::{Position, setup};
use crate::verdict::problem::Problem;

#[derive(clap::Args)]
#[group(id = "choice", multiple = false)]
pub struct ChoiceFlags {
    /// Start from the game of this many spots
    #[arg(long, value_name = "N", value_parser = flags::spots)]
    spots: Option<u32>,
    /// Start from this position
    #[arg(long)]
    position: Option<String>,
}

impl ChoiceFlags {
    /// The position that they name, if any, in the game of this claim.
    pub fn position(&self, claim: &Claim) -> Result<Option<Position>, Problem> {
        let spots = self.spots.map(|spots| SpotList(vec![spots]));
        let named =
            setup::positions_in(claim.variant(), spots.as_slice(), self.position.as_deref());
        Ok(named.map_err(Problem::new)?.pop())
    }
}
