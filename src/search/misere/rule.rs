//! The nodes of misère play: states, in which every small land has become a form.

use super::forms::{FormSum, Forms};
use super::options::{OpenOption, Reach};
use super::sketch::Sketch;
use super::state::State;
use crate::guide::features::Features;
use crate::guide::opinion::Opinion;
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

/// An option, and whether the network or a search has had a say in its numbers.
#[derive(Clone, Copy)]
pub struct Edge {
    option: OpenOption,
    is_judged: bool,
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

    fn estimate(&self, option: &OpenOption, opinion: Opinion) -> Numbers {
        self.judge
            .numbers(option.formula, opinion, 0, Cousin::Unknown)
    }

    /// This does not ask the network, as most options are never tried.
    fn choice(&self, option: OpenOption, tables: &Tables) -> Choice<Edge> {
        let (key, opinion) = (option.key, self.judge.recall(option.key));
        let estimate = self.estimate(&option, opinion.unwrap_or(Opinion::HOPEFUL));
        let is_judged = opinion.is_some() || tables.numbers(key).is_some();
        Choice {
            numbers: tables.numbers_or(key, estimate),
            key,
            edge: Edge { option, is_judged },
        }
    }
}

impl Rule for MisereRule {
    type Node = State;
    type Edge = Edge;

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
        choices: &mut Choices<Edge>,
    ) -> Result<bool, SolveError> {
        // Most new nodes have a move to a known loss, and few of those that were searched before.
        let is_new = tables.numbers(node.key).is_none();
        if is_new && self.has_move_to_loss(node, tables)? {
            return Ok(true);
        }
        let mut open = std::mem::take(&mut self.open);
        open.clear();
        let is_won = self.any_option(node, Reach::All, |step, outlook| {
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
        for &option in &open {
            if !tables.numbers(option.key).is_some_and(Numbers::won) {
                choices.push(self.choice(option, tables));
            }
        }
        self.open = open;
        Ok(is_won)
    }

    #[inline]
    fn refresh(&self, choice: &mut Choice<Edge>, tables: &Tables) {
        choice.numbers = match tables.row(choice.key) {
            Some(_) => Numbers::LOST,
            None => tables.numbers_or(choice.key, choice.numbers),
        };
    }

    fn judge(
        &mut self,
        node: &State,
        choice: &mut Choice<Edge>,
        tables: &Tables,
    ) -> Result<bool, SolveError> {
        if std::mem::replace(&mut choice.edge.is_judged, true) {
            return Ok(false);
        }
        let option = &choice.edge.option;
        let state = self.after(node, &option.step)?;
        let describe = |out: &mut Features| state.describe(&self.forms, out);
        let opinion = self.judge.ask(option.key, describe);
        choice.numbers = self.estimate(option, opinion);
        self.refresh(choice, tables);
        Ok(true)
    }

    fn follow(&mut self, node: &State, edge: &Edge, _: &Tables) -> Result<Next<State>, SolveError> {
        self.after(node, &edge.option.step).map(Next::Option)
    }

    fn looks_lost(&mut self, node: &State) -> bool {
        self.judge
            .expects(node.key, 0, |out| node.describe(&self.forms, out))
    }

    fn features(&mut self, node: &State, out: &mut Features) {
        node.describe(&self.forms, out);
    }

    fn formula(&self, node: &State) -> [i32; 2] {
        Sketch::new(node.parts(), &node.forms, &self.forms).formula(&self.judge.tuning.costs)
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
