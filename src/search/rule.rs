//! All that the proof-number search knows about a kind of play.

use super::SolveError;
use super::limits::Holding;
use super::numbers::Numbers;
use super::tables::Tables;
use crate::guide::features::Features;
use crate::position::hashing::Key;
use crate::position::land::Land;
use crate::table::Table;

/// An option of the node being searched.
#[derive(Clone, Copy)]
pub struct Choice<E> {
    pub numbers: Numbers,
    /// The key of the node that it leads to.
    pub key: Key,
    pub edge: E,
}

/// A list of choices, whose memory counts against the limit.
pub struct Choices<E> {
    pub list: Vec<Choice<E>>,
    /// How many moves the node that was listed last has, with those that need no search.
    pub moves: usize,
    holding: Holding,
}

impl<E> Choices<E> {
    pub fn new(holding: Holding) -> Choices<E> {
        let list = Vec::new();
        Choices {
            list,
            moves: 0,
            holding,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, choice: Choice<E>) {
        self.list.push(choice);
        self.holding.at_least(size_of_val(&self.list[..]));
    }
}

/// Where to go on from a choice.
pub enum Next<N> {
    /// To the option itself.
    Option(N),
    /// To a node, with these numbers, that must be settled before the option can be judged.
    /// The option's numbers follow the node's `lose` if `for_loss`, and else its `win`, times
    /// `factor`.
    Detour {
        node: N,
        numbers: Numbers,
        for_loss: bool,
        factor: f32,
    },
}

/// The nodes of a search, each of which the player to move wins or loses. Every thread has a rule
/// of its own, and a node serves only the rule that made it.
pub trait Rule: Send {
    type Node: Clone + Send + Sync;
    type Edge: Copy + Send;

    fn key(node: &Self::Node) -> Key;

    /// The key and value of the row which says that this node is lost.
    fn row(node: &Self::Node) -> (Key, u32);

    /// Adds the choices of a node, or says `true` as soon as the node is seen to be won.
    fn expand(
        &mut self,
        node: &Self::Node,
        tables: &Tables,
        choices: &mut Choices<Self::Edge>,
    ) -> Result<bool, SolveError>;

    /// Brings a choice up to date with the tables.
    fn refresh(&self, choice: &mut Choice<Self::Edge>, tables: &Tables);

    /// Refreshes a choice, and says whether its numbers were right already.
    #[inline]
    fn is_fresh(&self, choice: &mut Choice<Self::Edge>, tables: &Tables) -> bool {
        let before = (choice.numbers, choice.key);
        self.refresh(choice, tables);
        (choice.numbers, choice.key) == before
    }

    /// Asks the network about a choice, if [`expand`](Rule::expand) has put that off. Says whether
    /// it has asked.
    #[inline]
    fn judge(
        &mut self,
        _node: &Self::Node,
        _choice: &mut Choice<Self::Edge>,
        _tables: &Tables,
    ) -> Result<bool, SolveError> {
        Ok(false)
    }

    /// Builds the node behind a choice that has just been refreshed, and is not settled.
    fn follow(
        &mut self,
        node: &Self::Node,
        edge: &Self::Edge,
        tables: &Tables,
    ) -> Result<Next<Self::Node>, SolveError>;

    /// Whether the guide takes a loss to be likelier than a win.
    fn looks_lost(&mut self, node: &Self::Node) -> bool;

    /// Adds what the network is to see of a node.
    fn features(&mut self, node: &Self::Node, out: &mut Features);

    /// The logarithms of what the formula takes a loss and a win to cost, in 128ths.
    fn formula(&self, node: &Self::Node) -> [i32; 2];

    /// Writes a lost node into this rule's journal.
    fn record(&mut self, node: &Self::Node);

    fn recorded(&self) -> Table;

    /// Visits the lost node that each row stands for.
    fn read(
        &mut self,
        table: &Table,
        visit: &mut dyn FnMut(&mut Self, Self::Node),
    ) -> Result<(), SolveError>;

    /// The lands of each node, and a row for each with its other numbers.
    fn pack(&self, nodes: &[Self::Node]) -> (Vec<Vec<Land>>, Table);

    /// The nodes that a rule on any machine has packed, with the keys that they had there.
    fn unpack(&mut self, lands: &[Vec<Land>], table: &Table)
    -> Result<Vec<Self::Node>, SolveError>;

    /// Empties the journal, and gives its rows as a rule on any rank can add them to its own.
    fn take_journal(&mut self) -> Table;

    /// It reads no land, and so is far quicker than [`read`](Rule::read).
    fn add_journal(&mut self, rows: &Table) -> Result<(), SolveError>;

    /// The memory that it cannot give up.
    fn bytes(&self) -> usize;
}
