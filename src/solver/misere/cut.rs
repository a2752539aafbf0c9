//! Cuts a proof of misère play out of a search: for each option of a row, the lost option that
//! looks cheapest given the rows already chosen.

use super::rule::{MisereRule, Outlook, State, Step};
use crate::checker::file::Row;
use crate::position::hashing::KeySet;
use crate::solver::SolveError;
use crate::solver::search::Search;

#[derive(Default)]
struct Cut {
    chosen: KeySet,
    /// Chosen rows whose own moves are not answered yet.
    waiting: Vec<State>,
}

enum Answer {
    /// An option is lost by evaluation, or is a chosen row.
    Free,
    NewRow(Step),
    Missing,
}

impl Search<MisereRule> {
    /// The rows that prove `root`, which has a large land, to be lost or won.
    pub(super) fn cut(&mut self, root: &State, lost: bool) -> Result<Vec<Row>, SolveError> {
        let mut cut = Cut::default();
        if lost {
            cut.waiting.push(root.clone());
        } else {
            self.answer(root, &mut cut)?;
        }
        let (mut rows, mut answered) = (Vec::new(), KeySet::default());
        while let Some(state) = cut.waiting.pop() {
            for (step, _) in self.rule().open_options(&state)?.into_iter().filter(|&(_, key)| answered.insert(key)) {
                let option = self.rule().after(&state, &step)?;
                self.answer(&option, &mut cut)?;
            }
            rows.push(self.rule().row_of(&state));
        }
        Ok(rows)
    }

    /// Sees to it that a won state has a lost option.
    fn answer(&mut self, state: &State, cut: &mut Cut) -> Result<(), SolveError> {
        let mut answer = self.best_answer(state, cut)?;
        if matches!(answer, Answer::Missing) {
            // A row that came as text may rest on one that is known here under another key.
            let row = self.rule().row_of(state);
            let listing = self.rule().listing(vec![row]);
            self.is_lost(&|rule| rule.adopt(state, &listing))?;
            answer = self.best_answer(state, cut)?;
        }
        match answer {
            Answer::Free => Ok(()),
            Answer::NewRow(step) => {
                let row = self.rule().after(state, &step)?;
                cut.chosen.insert(row.key);
                cut.waiting.push(row);
                Ok(())
            }
            Answer::Missing => Err(SolveError::Inconsistent),
        }
    }

    fn best_answer(&mut self, state: &State, cut: &Cut) -> Result<Answer, SolveError> {
        let (tables, mut best) = (&self.tables, None);
        let free = self.workers[0].rule.any_option(state, |step, outlook| match outlook {
            Outlook::Evaluated { lost } => lost,
            Outlook::Open { key, estimate } if tables.row(key).is_some() => {
                if best.is_none_or(|(cost, _)| estimate.lose < cost) {
                    best = Some((estimate.lose, step));
                }
                cut.chosen.contains(&key)
            }
            Outlook::Open { .. } => false,
        })?;
        Ok(if free { Answer::Free } else { best.map_or(Answer::Missing, |(_, step)| Answer::NewRow(step)) })
    }
}
