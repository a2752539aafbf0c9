//! Entries of the tables, as they travel between members. Keys are the same on every member.

use crate::position::hashing::Key;
use crate::search::SolveError;
use crate::search::library::Additions;
use crate::search::numbers::{Numbers, WORK_BITS};
use crate::search::rounds::Search;
use crate::search::rule::Rule;
use crate::search::tables::Tables;
use serde::{Deserialize, Serialize};

/// The numbers of a node travel only if it took this many expansions. Others are found again.
const WORTH_TRADING: u64 = 2;
/// The leader, which only sees the top of the search, reads them if it took this many.
const WORTH_LEADING: u64 = 64;

/// A key and a word: a row's value above a work of 0, or else packed [`Numbers`].
#[derive(Clone, Copy)]
pub struct Fact(Key, u64);

impl Fact {
    fn row(key: Key, value: u32) -> Fact {
        Fact(key, u64::from(value) << WORK_BITS)
    }

    fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.0) << 64 | u128::from(self.1)).to_le_bytes()
    }

    fn from_bytes(bytes: [u8; 16]) -> Fact {
        let both = u128::from_le_bytes(bytes);
        Fact((both >> 64) as u64, both as u64)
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

/// What one member tells the others. The leader passes it on as it is.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct News {
    /// The facts that the leader needs.
    #[serde(with = "serde_bytes")]
    major: Vec<u8>,
    #[serde(with = "serde_bytes")]
    minor: Vec<u8>,
    forms: Additions,
}

impl News {
    pub fn bytes(&self) -> usize {
        self.major.len() + self.minor.len() + self.forms.bytes()
    }

    pub fn add_for_leader(&mut self, fact: Fact) {
        self.major.extend(fact.to_bytes());
    }

    fn add(&mut self, fact: Fact) {
        match Numbers::work(fact.1) {
            1..WORTH_LEADING => self.minor.extend(fact.to_bytes()),
            _ => self.add_for_leader(fact),
        }
    }
}

impl<R: Rule> Search<R> {
    pub(super) fn absorb(&mut self, news: &News) -> Result<(), SolveError> {
        self.absorb_major(news)?;
        self.absorb_facts(&news.minor)
    }

    pub(super) fn absorb_major(&mut self, news: &News) -> Result<(), SolveError> {
        if let Some(library) = &self.library {
            library.absorb(&news.forms);
        }
        self.absorb_facts(&news.major)
    }

    fn absorb_facts(&mut self, bytes: &[u8]) -> Result<(), SolveError> {
        for batch in bytes.as_chunks().0.chunks(1024) {
            self.make_room()?;
            let tables = &mut self.tables;
            let facts = batch.iter().copied().map(Fact::from_bytes);
            for Fact(key, word) in facts.clone() {
                match Numbers::work(word) {
                    0 => tables.proven.prefetch(key),
                    _ => tables.open.prefetch(key),
                }
            }
            for Fact(key, word) in facts {
                match Numbers::work(word) {
                    0 => drop(tables.adopt_row(key, (word >> WORK_BITS) as u32)),
                    work => {
                        let is_new = tables.store(key, Numbers::unpack(word), work);
                        tables.open.len += usize::from(is_new);
                    }
                }
            }
        }
        Ok(())
    }

    /// What its own threads have found since this was last asked.
    pub(super) fn take_news(&mut self) -> News {
        let mut news = News::default();
        for worker in &mut self.workers {
            let facts = worker.news.replace(Vec::new()).unwrap_or_default();
            facts.into_iter().for_each(|fact| news.add(fact));
        }
        if let Some(library) = &self.library {
            news.forms = library.take_additions();
        }
        news
    }
}
