//! Every way to answer every move with the known rows of misère play, for `shrink`.

use super::rule::{MisereRule, Outlook, State};
use crate::certificate::Listing;
use crate::checker::Outcome;
use crate::checker::file::Row;
use crate::position::hashing::KeyMap;
use crate::position::land::Land;
use crate::solver::SolveError;
use crate::solver::search::Search;
use crate::solver::shrink::Answers;
use crate::solver::shrink::graph::{Builder, Graph, Way};
use smallvec::smallvec;
use std::collections::hash_map::Entry;

impl Search<MisereRule> {
    /// One way for each lost option of a won state.
    fn ways(&mut self, state: &State, builder: &mut Builder<State>) -> Result<Vec<Way>, SolveError> {
        let (rule, tables, mut lost) = (&mut self.workers[0].rule, &self.tables, Vec::new());
        let free = rule.any_option(state, |step, outlook| match outlook {
            Outlook::Evaluated { lost } => lost,
            Outlook::Open { key, .. } => {
                lost.extend(tables.row(key).map(|_| (step, key)));
                false
            }
        })?;
        let way = |(step, key)| match builder.known(key) {
            Some(row) => Ok(smallvec![row]),
            None => rule.after(state, &step).map(|row| smallvec![builder.name(key, row)]),
        };
        if free { Ok(vec![Way::new()]) } else { lost.into_iter().map(way).collect() }
    }
}

impl Answers for Search<MisereRule> {
    fn graph(&mut self, lands: Vec<Land>, result: Outcome) -> Result<(Graph, Vec<Row>), SolveError> {
        let (mut builder, mut answers, mut rows) = (Builder::new(), KeyMap::<Vec<Way>>::default(), Vec::new());
        let root = self.rule().with_heap(&lands, if let Outcome::Nimber(heap) = result { heap.0 } else { 0 })?;
        let ways = match result {
            _ if root.lands.is_empty() => vec![Way::new()],
            Outcome::First => self.ways(&root, &mut builder)?,
            _ => vec![smallvec![builder.name(root.key, root)]],
        };
        builder.need(ways);
        while let Some(state) = builder.next_row() {
            for (step, key) in self.rule().open_options(&state)? {
                if let Entry::Vacant(unanswered) = answers.entry(key) {
                    let option = self.rule().after(&state, &step)?;
                    unanswered.insert(self.ways(&option, &mut builder)?);
                }
                builder.need(answers[&key].clone());
            }
            rows.push(self.rule().row_of(&state));
        }
        Ok((builder.finish(), rows))
    }

    fn listing(&mut self, rows: Vec<Row>) -> Listing {
        self.rule().listing(rows)
    }
}
