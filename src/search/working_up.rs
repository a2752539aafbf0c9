//! A search that is not soon over first settles the same game with fewer untouched spots.
//!
//! Values repeat with the period of the spots, so the rows of the smaller game tell the guide which
//! options to trust, and most of them are needed again.

use super::SolveError;
use super::rounds::Search;
use super::rule::Rule;
use crate::guide::features::PERIOD;
use crate::position::Position;
use crate::position::land::Land;

/// The expansions that a game gets before the search turns to the smaller one.
const FIRST_TRY: u64 = 1 << 19;
/// A game with fewer lives has little to teach.
const LEAST_LIVES: u16 = 36;

/// Builds the root of a search of some lands, for one thread's rule.
pub type RootOf<'a, R> = dyn Fn(&mut R, &[Land]) -> Result<<R as Rule>::Node, SolveError> + 'a;

/// The same lands, with a period fewer untouched spots in the fullest region of the largest.
pub fn smaller_game(lands: &[Land]) -> Option<Vec<Land>> {
    let mut lands = lands.to_vec();
    let largest = lands.iter_mut().max_by_key(|land| land.lives)?;
    let fullest = largest.untouched.iter_mut().max()?;
    if *fullest <= PERIOD || largest.lives < LEAST_LIVES + 3 * PERIOD {
        return None;
    }
    *fullest -= PERIOD;
    // Its regions may now belong in another order.
    let reread = Position::of_game(largest.game, &largest.to_string()).ok()?;
    *largest = reread.simplified().first()?.clone();
    Some(lands)
}

impl<R: Rule> Search<R> {
    /// Says whether the root of these lands is lost.
    pub fn work_up_to(&mut self, lands: &[Land], root_of: &RootOf<R>) -> Result<bool, SolveError> {
        let root = |rule: &mut R| root_of(rule, lands);
        if let Some(smaller) = smaller_game(lands) {
            if let Some(is_lost) = self.try_for(&root, FIRST_TRY)? {
                return Ok(is_lost);
            }
            self.work_up_to(&smaller, root_of)?;
        }
        self.is_lost(&root)
    }
}
