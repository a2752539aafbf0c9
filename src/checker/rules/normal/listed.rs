//! N1: the rows of a table of normal play, and how a land is found among them.

use crate::checker::fault::require;
use crate::checker::file::rows::Rows;
use crate::checker::game::Game;
use crate::checker::limits::{Limit, Steps};
use crate::checker::rules::land_map::ByHash;
use crate::checker::{Failure, Fault, Nimber};

/// The rows of a table, to be found by their lands. These stay text, which takes the least memory.
#[derive(Default)]
pub struct Listed {
    pub rows: Rows,
    /// The index of each row, in as few bytes as will do.
    by_hash: ByHash<u32>,
}

/// N1: the text of a row simplifies to exactly one land.
pub fn one_land<G: Game>(text: &str, steps: &Steps) -> Result<G, Fault> {
    let lands = G::read(text, steps)?;
    let [land] = <[G; 1]>::try_from(lands).or(Err(Fault::NotARow))?;
    Ok(land)
}

impl Listed {
    /// Lists each of these rows.
    pub fn new<G: Game>(rows: Rows, steps: &Steps) -> Result<Listed, Failure> {
        let by_hash = ByHash::with_room(rows.len());
        let mut listed = Listed { rows, by_hash };
        for index in 0..listed.rows.len() {
            let added = listed.list::<G>(index, steps);
            added.map_err(|fault| listed.in_row(index, fault))?;
        }
        Ok(listed)
    }

    /// N1: the row with this index must be one land and one number. It can then be found.
    pub fn list<G: Game>(&mut self, index: usize, steps: &Steps) -> Result<(), Fault> {
        require(self.rows.numbers(index).len() == 1, Fault::NotARow)?;
        Limit::Nimber.admit(self.nimber(index).0)?;
        let land: G = self.land(index, steps)?;
        let index = u32::try_from(index).or(Err(Fault::Limit(Limit::Lands)))?;
        self.by_hash.insert(land.hash(), index, steps)
    }

    pub fn land<G: Game>(&self, index: usize, steps: &Steps) -> Result<G, Fault> {
        one_land(self.rows.position(index), steps)
    }

    /// N1: a row says that its land has this nimber.
    pub fn nimber(&self, index: usize) -> Nimber {
        Nimber(self.rows.numbers(index)[0])
    }

    /// N2: whether the hashes alone show that a position has an open land, since an odd number of
    /// unlisted lands cannot all cancel. A mistake here could lose a value, never invent one.
    pub fn is_plainly_open<G: Game>(&self, position: &[G]) -> bool {
        let is_unlisted = |land: &&G| self.by_hash.candidates(land.hash()).next().is_none();
        position.iter().filter(is_unlisted).count() % 2 == 1
    }

    /// N1: a land is listed when it is the same as the land of some row. This is the first such.
    pub fn find<G: Game>(
        &self,
        hash: u32,
        land: &G,
        steps: &Steps,
    ) -> Result<Option<usize>, Fault> {
        for &index in self.by_hash.candidates(hash) {
            let index = usize::try_from(index).or(Err(Fault::Limit(Limit::Lands)))?;
            if self.land::<G>(index, steps)?.same(land, steps)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub fn in_row(&self, index: usize, fault: Fault) -> Failure {
        fault.in_row(index, self.rows.position(index))
    }
}
