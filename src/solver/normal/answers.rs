//! Every way to answer every move with the known rows of normal play, for `shrink`.

use super::cut::{Parts, unpaired, value_of};
use super::rule::NormalRule;
use super::unpaired_lands;
use crate::certificate::Listing;
use crate::checker::Outcome;
use crate::checker::file::Row;
use crate::position::game::{Game, Options, Part};
use crate::position::hashing::{KeyMap, mix};
use crate::position::land::Land;
use crate::solver::SolveError;
use crate::solver::search::Search;
use crate::solver::shrink::Answers;
use crate::solver::shrink::graph::{Builder, Graph, Way};
use crate::solver::tables::Tables;

struct Lister<'a> {
    game: &'a mut dyn Game,
    tables: &'a Tables,
    builder: Builder<Land>,
    /// For a land and a value, the options that have it.
    reaching: KeyMap<Vec<Way>>,
}

/// Builds the land of a part.
type Build<'a> = dyn Fn(&mut dyn Game, &Part) -> Land + 'a;

impl Lister<'_> {
    fn way(&mut self, parts: &[Part], build: &Build) -> Way {
        let mut row = |part: &Part| {
            self.builder.known(part.key).unwrap_or_else(|| self.builder.name(part.key, build(self.game, part)))
        };
        parts.iter().map(&mut row).collect()
    }

    fn reach(&mut self, land: &Land, value: u32) -> Result<Vec<Way>, SolveError> {
        let (mut found, tables) = (Vec::new(), self.tables);
        self.game.any_option(land, &mut |step, parts| {
            found.extend(Some((step, unpaired(parts))).filter(|(_, parts)| value_of(parts, tables) == Some(value)));
            false
        })?;
        Ok(found.iter().map(|(step, parts)| self.way(parts, &|game, part| game.play(land, *step, part.key))).collect())
    }

    /// Adds the need to show that a sum misses `target`: by the rows of all its lands, or of all but one.
    fn miss(&mut self, parts: &[Part], target: u32, build: &Build) -> Result<(), SolveError> {
        let mut ways = Vec::from_iter(value_of(parts, self.tables).map(|_| self.way(parts, build)));
        for (at, open) in parts.iter().enumerate() {
            let others: Parts = parts[..at].iter().chain(&parts[at + 1..]).copied().collect();
            let Some(value) = value_of(&others, self.tables).map(|xor| xor ^ target) else { continue };
            let (key, others) = (open.key ^ mix(value.into()), self.way(&others, build));
            if !self.reaching.contains_key(&key) {
                let land = build(self.game, open);
                let found = self.reach(&land, value)?;
                self.reaching.insert(key, found);
            }
            ways.extend(self.reaching[&key].iter().map(|way| way.iter().chain(&others).copied().collect()));
        }
        self.builder.need(ways);
        Ok(())
    }
}

impl Answers for Search<NormalRule> {
    fn graph(&mut self, lands: Vec<Land>, result: Outcome) -> Result<(Graph, Vec<Row>), SolveError> {
        let (game, tables) = (&mut *self.workers[0].rule.game, &self.tables);
        let lands = unpaired_lands(lands);
        let parts: Vec<_> = lands.iter().map(|land| game.part(land)).collect();
        let mut lister = Lister { game, tables, builder: Builder::new(), reaching: KeyMap::default() };
        let build: &Build =
            &|_, part| lands.iter().find(|land| land.key() == part.key).expect("the part is of a land").clone();
        if result == Outcome::First {
            lister.miss(&parts, 0, build)?;
        } else {
            let way = lister.way(&parts, build);
            lister.builder.need(vec![way]);
        }
        let (mut rows, mut options) = (Vec::new(), Options::default());
        while let Some(land) = lister.builder.next_row() {
            let nimber = tables.row(land.key()).ok_or(SolveError::Inconsistent)?;
            for lower in 0..nimber {
                let ways = lister.reach(&land, lower)?;
                lister.builder.need(ways);
            }
            lister.game.options(&land, &mut options)?;
            for (step, parts) in options.iter() {
                lister.miss(&unpaired(parts), nimber, &|game, part| game.play(&land, step, part.key))?;
            }
            rows.push(Row { position: land.to_string().into(), numbers: [nimber].into() });
        }
        Ok((lister.builder.finish(), rows))
    }

    fn listing(&mut self, rows: Vec<Row>) -> Listing {
        Listing { rows, ..Listing::default() }
    }
}
