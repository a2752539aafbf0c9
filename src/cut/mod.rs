//! Cuts proofs out of rows that are at hand, with no search.
//!
//! Rows are found by the checker's moves and its exact sameness, so a table from any program will
//! do. A [`Pool`] holds them: `normal` one of nimbers, and `misere` one of lost states. `lands` and
//! `states` show them to a walk of `proof`.
//!
//! Nothing here is trusted. A false or missing row is left for the checker to report.

pub mod lands;
mod misere;
mod normal;
mod states;

use crate::checker::game::{Game, brussels, sprouts};
use crate::checker::limits::Steps;
use crate::checker::{Claim, Fault, GameName, Lives, Nimber, Outcome};
use crate::notation::goal::Goal;
use crate::proof::{Cheapest, Lookup, Sum, Walk};
use crate::table::Table;

/// The rows of several tables of one game, play and size of small land.
pub trait Pool {
    /// Takes in the rows of a table. After a fault it has only some of them.
    fn add(&mut self, table: &Table, steps: &Steps) -> Result<(), Fault>;

    /// The nimber or misère Grundy value that the rows give a position.
    fn nimber(&self, position: &str, steps: &Steps) -> Result<Option<Nimber>, Fault>;

    /// Who wins by N6 or M9. It may have to make every move of the position.
    fn winner(&self, position: &str, steps: &Steps) -> Result<Option<Outcome>, Fault>;

    /// The rows that these claims rest on, and no others.
    fn cut(&self, claims: &[Claim], steps: &Steps) -> Result<Table, Fault>;

    fn result(&self, position: &str, goal: Goal, steps: &Steps) -> Result<Option<Outcome>, Fault> {
        match goal {
            Goal::Winner => self.winner(position, steps),
            Goal::Nimber => Ok(self.nimber(position, steps)?.map(Outcome::Nimber)),
        }
    }
}

/// A pool without rows. In misère play lands are `small` up to a size, and in normal play not.
pub fn pool(game: GameName, small: Option<Lives>) -> Result<Box<dyn Pool>, Fault> {
    fn of_game<G: Game + 'static>(small: Option<Lives>) -> Result<Box<dyn Pool>, Fault> {
        Ok(match small {
            None => Box::new(normal::Nimbers::<G>::new()),
            Some(small) => Box::new(misere::LostStates::<G>::new(small)?),
        })
    }
    match game {
        GameName::Sprouts => of_game::<sprouts::Land>(small),
        GameName::Brussels => of_game::<brussels::Land>(small),
    }
}

/// How much the row of a land or a state of this size is likely to add to a proof. Steeper costs
/// give no smaller proofs, since most answers can be had from rows that are chosen already.
fn cost(Lives(lives): Lives) -> f32 {
    lives as f32
}

/// The parts whose rows prove that each of these sums has its result. `start` reads a claim.
fn parts_needed<L: Lookup>(
    mut walk: Walk<L, Cheapest>,
    claims: &[Claim],
    start: impl Fn(&mut L, &Claim) -> Result<Sum<L>, L::Error>,
) -> Result<Vec<L::Part>, L::Error> {
    let mut parts = Vec::new();
    for claim in claims {
        let sum = start(&mut walk.lookup, claim)?;
        walk.claim(sum, claim.result)?;
        // Each proof is finished before the next, which then answers its moves by the same rows.
        while let Some(part) = walk.next_row() {
            walk.support(&part)?;
            parts.push(part);
        }
    }
    Ok(parts)
}
