//! The nodes of misère play: states, in which every small land has become a form.

use super::forms::{FormSum, Forms};
use super::options::{OpenOption, Reach};
use super::state::{State, StateMove};
use crate::guide::features::Features;
use crate::guide::steering::Cousin;
use crate::position::game::Game;
use crate::position::hashing::{Key, Repeats};
use crate::position::land::Land;
use crate::position::pulse::Pulse;
use crate::search::SolveError;
use crate::search::judge::Judge;
use crate::search::numbers::Numbers;
use crate::search::rule::{Choice, Choices, Next, Rule};
use crate::search::tables::Tables;
use crate::table::Table;
use smallvec::SmallVec;

pub struct MisereRule {
    pub game: Box<dyn Game>,
    /// Where gadgets are rewritten, the generator that is not in use: the plain one during a
    /// search, and the other during a cut.
    pub resting: Option<Box<dyn Game>>,
    pub forms: Forms,
    pub pulse: Pulse,
    /// Lands of up to this many lives are small.
    pub small: u16,
    pub(super) judge: Judge,
    repeats: Repeats,
    /// A buffer for those of one state.
    open: Vec<OpenOption>,
    /// Its rows have this rule's own numbers for the forms.
    journal: Table,
}

impl MisereRule {
    pub fn new(
        game: Box<dyn Game>,
        forms: Forms,
        small: u16,
        judge: Judge,
        pulse: Pulse,
    ) -> MisereRule {
        let (repeats, open, journal) = Default::default();
        MisereRule {
            game,
            resting: None,
            forms,
            pulse,
            small,
            judge,
            repeats,
            open,
            journal,
        }
    }

    /// The state of these lands beside these forms.
    pub fn state(&mut self, all_lands: &[Land], mut forms: FormSum) -> Result<State, SolveError> {
        let mut lands = SmallVec::new();
        for land in all_lands {
            if land.lives > self.small {
                lands.push((land.clone(), self.game.part(land)));
            } else {
                let form = self.forms.of_land(land)?;
                self.forms.add(&mut forms, form)?;
            }
        }
        State::new(lands, forms)
    }

    /// The numbers of an option that has not been searched.
    fn estimate(&mut self, parent: &State, option: &OpenOption) -> Result<Numbers, SolveError> {
        let opinion = match self.judge.recall(option.key) {
            Some(opinion) => opinion,
            None => {
                let state = self.after(parent, &option.step)?;
                self.judge
                    .ask(option.key, |out| state.describe(&self.forms, out))
            }
        };
        Ok(self
            .judge
            .numbers(option.formula, opinion, 0, Cousin::Unknown))
    }
}

impl Rule for MisereRule {
    type Node = State;
    type Edge = StateMove;

    fn key(node: &State) -> Key {
        node.key
    }

    fn row(node: &State) -> (Key, u32) {
        (node.key, 0)
    }

    /// The node has a large land, and so a move.
    fn expand(
        &mut self,
        node: &State,
        tables: &Tables,
        choices: &mut Choices<StateMove>,
    ) -> Result<bool, SolveError> {
        if self.any_option(node, Reach::KnownForms, |_, mut outlook| {
            outlook.is_known_lost(tables)
        })? {
            return Ok(true);
        }
        let mut open = std::mem::take(&mut self.open);
        open.clear();
        let is_won = self.any_option(node, Reach::All, |step, mut outlook| {
            if let Some(option) = outlook.open(step) {
                tables.open.prefetch(option.key);
                open.push(option);
            }
            outlook.is_known_lost(tables)
        })?;

        self.repeats.clear();
        open.retain(|option| !is_won && !self.repeats.repeated(option.key));
        choices.moves = open.len();
        for option in &open {
            self.judge.prefetch(option.key);
        }
        for option in &open {
            let (key, edge) = (option.key, option.step);
            if !tables.numbers(key).is_some_and(Numbers::won) {
                let numbers = tables.numbers_or(key, self.estimate(node, option)?);
                choices.push(Choice { numbers, key, edge });
            }
        }
        self.open = open;
        Ok(is_won)
    }

    #[inline]
    fn refresh(&self, choice: &mut Choice<StateMove>, tables: &Tables) {
        choice.numbers = match tables.row(choice.key) {
            Some(_) => Numbers::LOST,
            None => tables.numbers_or(choice.key, choice.numbers),
        };
    }

    fn follow(
        &mut self,
        node: &State,
        step: &StateMove,
        _: &Tables,
    ) -> Result<Next<State>, SolveError> {
        self.after(node, step).map(Next::Option)
    }

    fn equal_node(&mut self, node: &State) -> Result<Option<State>, SolveError> {
        let rewritten = self.rewritten(node)?;
        Ok(rewritten.filter(|state| !state.lands.is_empty()))
    }

    fn looks_lost(&mut self, node: &State) -> bool {
        self.judge
            .expects(node.key, 0, |out| node.describe(&self.forms, out))
    }

    fn features(&mut self, node: &State, out: &mut Features) {
        node.describe(&self.forms, out);
    }

    fn formula(&self, node: &State) -> [i32; 2] {
        node.with_sketch(|sketch| sketch.formula(&self.forms, &self.judge.tuning.costs))
    }

    fn record(&mut self, node: &State) {
        node.write_into(&mut self.journal);
    }

    fn recorded(&self) -> Table {
        self.with_form_list(&self.journal)
    }

    fn read(
        &mut self,
        table: &Table,
        visit: &mut dyn FnMut(&mut Self, State),
    ) -> Result<(), SolveError> {
        self.each_state(table, visit)
    }

    fn pack(&self, nodes: &[State]) -> (Vec<Vec<Land>>, Table) {
        let lands = |node: &State| node.lands.iter().map(|(land, _)| land.clone()).collect();
        (nodes.iter().map(lands).collect(), self.table_of(nodes))
    }

    fn unpack(&mut self, lands: &[Vec<Land>], table: &Table) -> Result<Vec<State>, SolveError> {
        let mut forms = Vec::new();
        self.each_state(table, &mut |_, state| forms.push(state.forms))?;
        lands
            .iter()
            .zip(forms)
            .map(|(lands, forms)| self.state(lands, forms))
            .collect()
    }

    fn take_journal(&mut self) -> Table {
        let journal = std::mem::take(&mut self.journal);
        self.with_keys_of_forms(&journal)
    }

    fn add_journal(&mut self, rows: &Table) -> Result<(), SolveError> {
        let own = self.with_own_forms(rows).ok_or(SolveError::Inconsistent)?;
        self.journal.append(&own);
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.journal.bytes() + self.forms.bytes() + self.judge.bytes()
    }
}
