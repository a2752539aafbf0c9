//! G6: whether a claim is true, by playing the game out. No table and no form is used.

use crate::bugs::Bug;
use crate::certificate::{Claim, Outcome, Play};
use crate::game::{Land, Lands};
use std::collections::{BTreeSet, HashMap};

pub struct Values {
    pub lands: Lands,
    nimbers: HashMap<Land, usize>,
    /// For some lands and a heap, whether the player to move loses in misère play.
    lost: HashMap<(Vec<Land>, usize), bool>,
}

impl Values {
    /// With a bug, the values are those of the game that the bug makes.
    pub fn new(bug: Bug) -> Values {
        Values {
            lands: Lands::new(bug),
            nimbers: HashMap::new(),
            lost: HashMap::new(),
        }
    }

    /// The claim must be about a well-formed position that is small enough to play out.
    pub fn is_true(&mut self, claim: &Claim) -> bool {
        let position = self.lands.read(claim.game, &claim.position).unwrap();
        let mut is_lost_beside = |heap: usize| match claim.play {
            Play::Normal => self.nimber(&position) == heap,
            Play::Misere => self.is_lost_in_misere_play(position.clone(), heap),
        };
        match claim.result {
            Outcome::First => !is_lost_beside(0),
            Outcome::Second => is_lost_beside(0),
            Outcome::Nimber(n) => is_lost_beside(n),
        }
    }

    pub fn nimber(&mut self, position: &[Land]) -> usize {
        let nimbers = position.iter().map(|&land| self.nimber_of_land(land));
        nimbers.fold(0, |xor, nimber| xor ^ nimber)
    }

    fn nimber_of_land(&mut self, land: Land) -> usize {
        if let Some(&nimber) = self.nimbers.get(&land) {
            return nimber;
        }
        let options = self.lands.options(land);
        let met = BTreeSet::from_iter(options.iter().map(|option| self.nimber(option)));
        let nimber = (0..).find(|n| !met.contains(n)).unwrap();
        self.nimbers.insert(land, nimber);
        nimber
    }

    fn is_lost_in_misere_play(&mut self, mut lands: Vec<Land>, heap: usize) -> bool {
        lands.sort();
        if let Some(&is_lost) = self.lost.get(&(lands.clone(), heap)) {
            return is_lost;
        }
        let mut options = Vec::from_iter((0..heap).map(|smaller| (lands.clone(), smaller)));
        for (index, &land) in lands.iter().enumerate() {
            for option in self.lands.options(land) {
                let mut sum = lands.clone();
                sum.splice(index..=index, option);
                options.push((sum, heap));
            }
        }
        let has_move = !options.is_empty();
        let is_won = |(lands, heap)| !self.is_lost_in_misere_play(lands, heap);
        let is_lost = has_move && options.into_iter().all(is_won);
        self.lost.insert((lands, heap), is_lost);
        is_lost
    }
}
