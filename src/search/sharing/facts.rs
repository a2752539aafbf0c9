//! Entries of the tables, as they travel between members. Keys are the same on every member.

use crate::position::hashing::Key;
use crate::search::SolveError;
use crate::search::numbers::Numbers;
use crate::search::rounds::Search;
use crate::search::rule::Rule;
use crate::search::tables::Tables;
use std::collections::VecDeque;

/// The numbers of a node travel only if it took this many expansions. Others are found again.
const WORTH_TRADING: u64 = 2;
/// The most facts in one message, which keeps it far below 2 GB.
const MOST_AT_ONCE: usize = 1 << 20;

/// A key and a word: a row's value above six bits of 0, or else packed [`Numbers`].
#[derive(Clone, Copy)]
pub struct Fact(Key, u64);

impl Fact {
    fn row(key: Key, value: u32) -> Fact {
        Fact(key, u64::from(value) << 6)
    }

    pub fn of_search<R: Rule>(node: &R::Node, numbers: Numbers, work: u64) -> Option<Fact> {
        match R::row(node) {
            (key, value) if numbers.lost() => Some(Fact::row(key, value)),
            _ => (work >= WORTH_TRADING).then(|| Fact(R::key(node), numbers.pack(work))),
        }
    }

    /// What the tables say of a node, however little work that took.
    pub fn of_node<R: Rule>(node: &R::Node, tables: &Tables) -> Option<Fact> {
        let (row, key) = (R::row(node).0, R::key(node));
        tables
            .row(row)
            .map(|value| Fact::row(row, value))
            .or_else(|| Some(Fact(key, tables.open.get(key)?)))
    }

    pub fn all(tables: &Tables) -> impl Iterator<Item = Fact> {
        let rows = tables
            .proven
            .entries()
            .filter_map(|(key, _)| Some(Fact::row(key, tables.row(key)?)));
        rows.chain(tables.open.entries().map(|(key, word)| Fact(key, word)))
    }
}

pub fn to_bytes(facts: impl Iterator<Item = Fact>) -> Vec<u8> {
    facts
        .flat_map(|Fact(key, word)| (u128::from(key) << 64 | u128::from(word)).to_le_bytes())
        .collect()
}

pub fn from_bytes(bytes: &[u8]) -> Vec<Fact> {
    let both = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| u128::from_le_bytes(bytes));
    both.map(|both| Fact((both >> 64) as u64, both as u64))
        .collect()
}

impl<R: Rule> Search<R> {
    pub(super) fn absorb(&mut self, facts: &[Fact]) -> Result<(), SolveError> {
        for batch in facts.chunks(1024) {
            self.make_room()?;
            for &Fact(key, word) in batch {
                match Numbers::work(word) {
                    0 => drop(self.tables.adopt_row(key, (word >> 6) as u32)),
                    work => {
                        self.tables.open.len +=
                            usize::from(self.tables.store(key, Numbers::unpack(word), work))
                    }
                }
            }
        }
        Ok(())
    }

    /// What its own threads have found since this was last asked.
    pub(super) fn take_news(&mut self) -> Vec<Fact> {
        self.workers
            .iter_mut()
            .flat_map(|worker| worker.news.replace(Vec::new()).unwrap_or_default())
            .collect()
    }
}

/// The facts that some member has not been told yet, each with the member that found it.
pub struct Feed {
    facts: VecDeque<(Fact, usize)>,
    /// How many were dropped from the front.
    dropped: usize,
    /// How far each member from 1 up has read.
    read: Vec<usize>,
}

impl Feed {
    pub fn new(members: usize) -> Feed {
        Feed {
            facts: VecDeque::new(),
            dropped: 0,
            read: vec![0; members],
        }
    }

    pub fn add(&mut self, finder: usize, facts: Vec<Fact>) {
        self.facts
            .extend(facts.into_iter().map(|fact| (fact, finder)));
    }

    pub fn unread(&mut self, member: usize) -> Vec<u8> {
        let start = self.read[member - 1] - self.dropped;
        let end = self.facts.len().min(start + MOST_AT_ONCE);
        let bytes = to_bytes(
            self.facts
                .range(start..end)
                .filter(|(_, finder)| *finder != member)
                .map(|(fact, _)| *fact),
        );
        self.read[member - 1] = self.dropped + end;
        let read_by_all = self
            .read
            .iter()
            .fold(usize::MAX, |least, &read| least.min(read));
        self.facts.drain(..read_by_all - self.dropped);
        self.dropped = read_by_all;
        bytes
    }
}
