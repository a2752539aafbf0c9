//! The tables of a search in normal play, as a walk of `proof` sees them.

use super::NormalRule;
use crate::checker::Nimber;
use crate::guide::costs::exp2;
use crate::position::game::{Move, Options, Part};
use crate::position::hashing::Key;
use crate::position::land::Land;
use crate::position::pairs::{Few, unpaired};
use crate::proof::{Choice, Gap, Lookup, Sum, VisitOption, Walk};
use crate::search::SolveError;
use crate::search::rounds::Search;
use crate::table::Table;
use std::rc::Rc;

pub struct Nimbers<'a>(pub &'a mut Search<NormalRule>);

/// A land, which is built only when it is needed: most are merely looked up.
#[derive(Clone)]
pub struct LazyLand {
    part: Part,
    /// The land itself, or the one in which `step` leads to it.
    source: Rc<Land>,
    step: Option<Move>,
}

fn unpaired_parts(parts: &[Part]) -> Few<Part> {
    unpaired(parts.iter().copied(), |one, other| one.key == other.key)
}

impl<'a> Nimbers<'a> {
    pub fn sum_of(&mut self, lands: &[Land]) -> Sum<Self> {
        let lazy = |land: &Land| LazyLand {
            part: self.0.rule().game.part(land),
            source: Rc::new(land.clone()),
            step: None,
        };
        Sum {
            step: (),
            parts: lands.iter().map(lazy).collect(),
        }
    }

    fn option(source: &Rc<Land>, step: Move, parts: &[Part]) -> Sum<Self> {
        let lazy = |&part: &Part| LazyLand {
            part,
            source: source.clone(),
            step: Some(step),
        };
        Sum {
            step: (),
            parts: parts.iter().map(lazy).collect(),
        }
    }

    fn build(&mut self, land: &LazyLand) -> Rc<Land> {
        match land.step {
            Some(step) => Rc::new(self.0.rule().game.play(&land.source, step, &land.part)),
            None => land.source.clone(),
        }
    }

    /// A row that came as text may rest on one that is known here under another key, or on none.
    /// So what is missing is searched for.
    pub fn search_for(&mut self, gap: Gap<LazyLand>) -> Result<(), SolveError> {
        match gap {
            Gap::Row(land) => {
                let land = self.build(land);
                self.0.nimber(&land).map(drop)
            }
            Gap::Answer(land, value) => {
                let land = self.build(land);
                self.0.search_couple(&land, value).map(drop)
            }
        }
    }

    /// Ends a walk that has its claim, and gives its rows in the order in which it took them.
    pub fn rows_of(walk: &mut Walk<Self, impl Choice<Self>>) -> Result<Table, SolveError> {
        let mut rows = Table::default();
        while let Some(row) = walk.next_row() {
            let nimber = walk.lookup.value(&row).ok_or(SolveError::Inconsistent)?;
            let source = walk.lookup.build(&row);
            rows.push_nimber(&source.to_string(), Nimber(nimber));
            walk.support(&LazyLand {
                source,
                step: None,
                ..row
            })?;
        }
        Ok(rows)
    }
}

impl Lookup for Nimbers<'_> {
    type Part = LazyLand;
    type Step = ();
    type Error = SolveError;

    fn key(land: &LazyLand) -> Key {
        land.part.key
    }

    fn value(&self, land: &LazyLand) -> Option<u32> {
        self.0.tables.row(land.part.key)
    }

    fn cost(land: &LazyLand) -> f32 {
        exp2(land.part.cost[0].into())
    }

    fn each_option(
        &mut self,
        land: &LazyLand,
        visit: &mut VisitOption<Self>,
    ) -> Result<(), SolveError> {
        let land = self.build(land);
        let rule = self.0.rule();
        let options = Options::of(&mut *rule.game, &land, &mut rule.pulse)?;
        for (step, parts) in options.iter() {
            visit(self, Self::option(&land, step, &unpaired_parts(parts)))?;
        }
        Ok(())
    }

    fn answers(
        &mut self,
        land: &LazyLand,
        value: u32,
        mut visit: impl FnMut(Sum<Self>) -> bool,
    ) -> Result<(), SolveError> {
        let land = self.build(land);
        let Search {
            tables, workers, ..
        } = &mut *self.0;
        let has_value = |parts: &[Part]| {
            let xor = parts
                .iter()
                .try_fold(0, |xor, part| Some(xor ^ tables.row(part.key)?));
            xor == Some(value)
        };
        let NormalRule { game, pulse, .. } = &mut workers[0].rule;
        game.any_option_while(pulse, &land, &mut |step, parts| {
            // Most options are one land, which has no twin to look for.
            if parts.len() < 2 {
                return has_value(parts) && visit(Self::option(&land, step, parts));
            }
            let parts = unpaired_parts(parts);
            has_value(&parts) && visit(Self::option(&land, step, &parts))
        })?;
        Ok(())
    }
}
