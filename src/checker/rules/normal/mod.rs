//! N2 to N6: when a table proves a claim of normal play. Read first `listed` (N1).

pub mod listed;

use super::each_claim;
use super::land_map::LandMap;
use crate::checker::fault::require;
use crate::checker::file::rows::Rows;
use crate::checker::game::Game;
use crate::checker::limits::{Limit, Steps};
use crate::checker::threads::{self, Share};
use crate::checker::{Claim, Failure, Fault, Move, Nimber, Outcome, Settings};
use listed::Listed;

/// N5, N6: if every row holds, every row is true, and so is a claim that follows from them.
pub fn check<G: Game>(
    claims: &[Claim],
    rows: Rows,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    let listed = Listed::new::<G>(rows, steps)?;

    threads::check_all(listed.rows.len(), share, settings, steps, |batch, steps| {
        let mut judge = Judge::<G>::new(&listed, steps);
        for index in batch {
            let holds = judge.row_holds(index);
            holds.map_err(|fault| listed.in_row(index, fault))?;
        }
        Ok(())
    })?;

    let mut judge = Judge::<G>::new(&listed, steps);
    each_claim(claims, |claim| judge.claim_is_proved(claim))
}

/// N2: a position, as the table reads it.
struct XorAndOpen<'p, G> {
    /// The xor of the nimbers of the listed lands.
    xor: Nimber,
    /// The unlisted lands that do not cancel in pairs, each after its hash.
    open: Vec<(u32, &'p G)>,
}

fn xor(a: Nimber, b: Nimber) -> Nimber {
    Nimber(a.0 ^ b.0)
}

/// A judge forgets the lands of a map when it has so many, so that it takes a fixed memory.
const MOST_REMEMBERED: usize = 3500;

/// Judges positions and rows by a table. What it remembers only saves time.
pub struct Judge<'a, G> {
    listed: &'a Listed,
    /// Lands that were found among the rows, with their nimbers.
    found: LandMap<G, Nimber>,
    /// Lands, each with a value that one of its options was found to have.
    reached: LandMap<G, Nimber>,
    steps: &'a Steps,
}

impl<'a, G: Game> Judge<'a, G> {
    pub fn new(listed: &'a Listed, steps: &'a Steps) -> Self {
        Judge {
            listed,
            found: LandMap::with_room(MOST_REMEMBERED),
            reached: LandMap::with_room(MOST_REMEMBERED),
            steps,
        }
    }

    /// N1: the nimber of a land, if it is listed.
    fn listed_nimber(&mut self, hash: u32, land: &G) -> Result<Option<Nimber>, Fault> {
        if let Some(nimber) = self.found.get(hash, land, self.steps)? {
            return Ok(Some(nimber));
        }
        let Some(index) = self.listed.find(hash, land, self.steps)? else {
            return Ok(None);
        };
        let nimber = self.listed.nimber(index);
        self.found
            .remember(MOST_REMEMBERED, hash, land, nimber, self.steps)?;
        Ok(Some(nimber))
    }

    /// N2: takes the xor of the listed lands, and removes unlisted lands that are the same in
    /// pairs. Those that are left are open.
    fn read<'p>(&mut self, position: &'p [G]) -> Result<XorAndOpen<'p, G>, Fault> {
        let mut total = Nimber(0);
        let mut open = Vec::new();
        for land in position {
            let hash = land.hash();
            if let Some(nimber) = self.listed_nimber(hash, land)? {
                total = xor(total, nimber);
            } else if let Some(twin) = self.find_same(hash, land, &open)? {
                open.swap_remove(twin);
            } else {
                open.push((hash, land));
            }
        }
        Ok(XorAndOpen { xor: total, open })
    }

    /// The place of a land among `others` that is the same as this one.
    fn find_same(&self, hash: u32, land: &G, others: &[(u32, &G)]) -> Result<Option<usize>, Fault> {
        for (place, (its_hash, other)) in others.iter().enumerate() {
            self.steps.spend(land.weight() + other.weight())?;
            if *its_hash == hash && other.same(land, self.steps)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// N3a: a position has the value v when no land is open and the xor is v.
    fn has_value(&mut self, position: &[G], v: Nimber) -> Result<bool, Fault> {
        // Most options end here, which only saves time.
        if self.listed.is_plainly_open(position) {
            return Ok(false);
        }
        let read = self.read(position)?;
        Ok(read.open.is_empty() && read.xor == v)
    }

    /// N3b: a position misses t when it has another value, or when exactly one land is open and an
    /// option of that land has the value (t xor the xor).
    fn misses(&mut self, position: &[G], t: Nimber) -> Result<bool, Fault> {
        let read = self.read(position)?;
        match read.open[..] {
            [] => Ok(read.xor != t),
            [(hash, open)] => self.open_land_reaches(hash, open, xor(t, read.xor)),
            _ => Ok(false),
        }
    }

    /// Many moves leave the same open land, so its answer is remembered.
    fn open_land_reaches(&mut self, hash: u32, land: &G, v: Nimber) -> Result<bool, Fault> {
        if self.reached.has(hash, land, v, self.steps)? {
            return Ok(true);
        }
        let reaches = self.has_option_of_value(land, v)?;
        if reaches {
            self.reached
                .remember(MOST_REMEMBERED, hash, land, v, self.steps)?;
        }
        Ok(reaches)
    }

    fn has_option_of_value(&mut self, land: &G, v: Nimber) -> Result<bool, Fault> {
        land.any_option(self.steps, &mut |option| self.has_value(option, v))
    }

    /// N4: whether the row (L, n) with this index holds.
    pub fn row_holds(&mut self, index: usize) -> Result<(), Fault> {
        let land: G = self.listed.land(index, self.steps)?;
        let n = self.listed.nimber(index);
        self.reaches_each_lower_value(&land, n)?;
        self.every_option_misses(&land, n)
    }

    /// N4a: each k < n is the value of some option of L.
    fn reaches_each_lower_value(&mut self, land: &G, n: Nimber) -> Result<(), Fault> {
        for k in (0..n.0).map(Nimber) {
            let reached = self.has_option_of_value(land, k)?;
            require(reached, Fault::ValueNotReached(k))?;
        }
        Ok(())
    }

    /// N4b: every option of L misses n.
    fn every_option_misses(&mut self, land: &G, n: Nimber) -> Result<(), Fault> {
        let mut answered = 0;
        let one_fails = land.any_option(self.steps, &mut |option| {
            let misses = self.misses(option, n)?;
            if misses {
                answered += 1;
            }
            Ok(!misses)
        })?;
        let next_move = Move {
            game: G::NAME,
            land: 0,
            option: answered,
        };
        require(!one_fails, Fault::Unanswered(next_move))
    }

    /// N6: the position of the claim misses 0, has the value 0, or has the value n.
    fn claim_is_proved(&mut self, claim: &Claim) -> Result<(), Fault> {
        let position = &G::read(&claim.position, self.steps)?;
        let proved = match claim.result {
            Outcome::First => self.misses(position, Nimber(0))?,
            Outcome::Second => self.has_value(position, Nimber(0))?,
            Outcome::Nimber(n) => {
                Limit::Nimber.admit(n.0)?;
                self.has_value(position, n)?
            }
        };
        require(proved, Fault::Unproved)
    }
}
