//! Cuts a proof out of a search: only the rows that the claim needs, and among the answers to a
//! move the one that looks cheapest given the rows already chosen.
//!
//! A row that came as text may rest on one that is known here under another key, or on none. So
//! where an answer is missing, the cut searches for it.

use super::rule::NormalRule;
use crate::checker::file::Row;
use crate::position::estimate::exp2;
use crate::position::game::{Game, MOST_PARTS, Move, Options, Part};
use crate::position::hashing::{KeySet, mix};
use crate::position::land::Land;
use crate::solver::SolveError;
use crate::solver::search::Search;
use crate::solver::tables::Tables;
use smallvec::SmallVec;

pub type Parts = SmallVec<[Part; MOST_PARTS]>;

struct Cut<'a> {
    search: &'a mut Search<NormalRule>,
    chosen: KeySet,
    /// Chosen rows whose own moves are not answered yet.
    waiting: Vec<Land>,
    /// Pairs of a land and a value that it is shown not to have.
    missed: KeySet,
}

/// An option that has the value sought, and the cost of the rows that it would add.
struct Answer {
    step: Move,
    parts: Parts,
    cost: f32,
}

impl Search<NormalRule> {
    /// The rows that give the `listed` lands their nimbers, and show that `open` misses a value.
    pub(super) fn cut(&mut self, listed: &[Land], open: Option<(&Land, u32)>) -> Result<Vec<Row>, SolveError> {
        let (chosen, waiting, missed) = Default::default();
        let mut cut = Cut { search: self, chosen, waiting, missed };
        listed.iter().for_each(|land| cut.choose(land.clone()));
        if let Some((land, value)) = open {
            let part = cut.game().part(land);
            cut.miss(land.clone(), &part, value)?;
        }
        let (mut rows, mut options) = (Vec::new(), Options::default());
        while let Some(land) = cut.waiting.pop() {
            let nimber = cut.search.nimber(&land)?;
            cut.game().options(&land, &mut options)?;
            cut.support(&land, nimber, &options)?;
            rows.push(Row { position: land.to_string().into(), numbers: [nimber].into() });
        }
        Ok(rows)
    }
}

/// The parts of an option without those that cancel in pairs.
pub fn unpaired(parts: &[Part]) -> Parts {
    let mut left = Parts::new();
    for part in parts {
        match left.iter().position(|other| other.key == part.key) {
            Some(twin) => drop(left.swap_remove(twin)),
            None => left.push(*part),
        }
    }
    left
}

fn cost_of(part: &Part, chosen: &KeySet) -> f32 {
    if chosen.contains(&part.key) { 0.0 } else { exp2(part.cost[0].into()) }
}

pub fn value_of(parts: &[Part], tables: &Tables) -> Option<u32> {
    parts.iter().try_fold(0, |xor, part| Some(xor ^ tables.row(part.key)?))
}

impl Cut<'_> {
    fn game(&mut self) -> &mut dyn Game {
        &mut *self.search.rule().game
    }

    fn choose(&mut self, land: Land) {
        if self.chosen.insert(land.key()) {
            self.waiting.push(land);
        }
    }

    /// Chooses the rows of these parts of an option, and gives their value.
    fn choose_parts(&mut self, land: &Land, step: Move, parts: &[Part]) -> Result<u32, SolveError> {
        for part in parts {
            if !self.chosen.contains(&part.key) {
                let land = self.game().play(land, step, part.key);
                self.search.nimber(&land)?;
                self.choose(land);
            }
        }
        value_of(parts, &self.search.tables).ok_or(SolveError::Inconsistent)
    }

    /// The option with this value that adds least to the proof.
    fn cheapest(&mut self, land: &Land, value: u32) -> Result<Option<Answer>, SolveError> {
        let (chosen, tables) = (&self.chosen, &self.search.tables);
        let mut best: Option<Answer> = None;
        self.search.workers[0].rule.game.any_option(land, &mut |step, parts| {
            if parts.len() < 2 && value_of(parts, tables) != Some(value) {
                return false;
            }
            let parts = unpaired(parts);
            if value_of(&parts, tables) != Some(value) {
                return false;
            }
            let cost = parts.iter().map(|part| cost_of(part, chosen)).sum();
            if best.as_ref().is_none_or(|best| cost < best.cost) {
                best = Some(Answer { step, parts, cost });
            }
            cost == 0.0
        })?;
        Ok(best)
    }

    /// Chooses the rows that make this row hold.
    fn support(&mut self, land: &Land, nimber: u32, options: &Options) -> Result<(), SolveError> {
        for (step, parts) in options.iter() {
            let mut parts = unpaired(parts);
            // One land may stay open: the one without a nimber, or else the dearest.
            let need =
                |part: &Part| (self.search.tables.row(part.key).is_none(), cost_of(part, &self.chosen).to_bits());
            let Some(open) = (0..parts.len()).max_by_key(|&i| need(&parts[i])) else { continue };
            let open = parts.swap_remove(open);
            let value = nimber ^ self.choose_parts(land, step, &parts)?;
            if !self.chosen.contains(&open.key) && self.missed.insert(open.key ^ mix(value.into())) {
                let open_land = self.game().play(land, step, open.key);
                self.miss(open_land, &open, value)?;
            }
        }
        for lower in 0..nimber {
            let mut answer = self.cheapest(land, lower)?;
            if answer.is_none() && !self.search.search_couple(land, lower)? {
                answer = self.cheapest(land, lower)?;
            }
            let answer = answer.ok_or(SolveError::Inconsistent)?;
            self.choose_parts(land, answer.step, &answer.parts)?;
        }
        Ok(())
    }

    /// Shows that the nimber of `land` is not `value`: by an option that has it, or by a row.
    fn miss(&mut self, land: Land, part: &Part, value: u32) -> Result<(), SolveError> {
        let mut answer = self.cheapest(&land, value)?;
        if answer.is_none() && !self.search.has_nimber(&land, value)? {
            answer = self.cheapest(&land, value)?;
        }
        match (answer, self.search.tables.row(part.key)) {
            (Some(answer), nimber) if nimber.is_none() || answer.cost <= cost_of(part, &self.chosen) => {
                self.choose_parts(&land, answer.step, &answer.parts)?;
            }
            (_, Some(nimber)) if nimber != value => self.choose(land),
            _ => return Err(SolveError::Inconsistent),
        }
        Ok(())
    }
}
