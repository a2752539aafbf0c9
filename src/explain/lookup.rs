//! A book, as a walk of `proof` sees it.

use super::book::{Book, Described};
use super::index::Valuation;
use super::situation::{Piece, Situation};
use crate::checker::{Fault, Nimber};
use crate::position::hashing::{Key, key_of_index};
use crate::position::pairs::Few;
use crate::proof::{Lookup, Sum, VisitOption};
use crate::table::Value;

/// The pieces of a situation: the text of each, empty for a bare form, and its value if it has one.
pub type Shown = Vec<(String, Option<String>)>;

/// A move in words, and what it leaves.
pub type ShownMove = (String, Shown);

pub struct Showing<'a, 'b>(pub &'a mut Book<'b>);

#[derive(Clone)]
pub enum Topic {
    /// A row of the table, counted from 0.
    Row(usize),
    /// A situation without a value. It is answered as a whole, by a move in any of its pieces.
    Open(Situation),
}

/// A situation as a page tells of it.
pub struct Told {
    /// The move to it; none for the position of the claim.
    pub step: Option<ShownMove>,
    pub valuation: Option<Valuation>,
}

impl Book<'_> {
    pub(super) fn shown(&mut self, situation: &Situation) -> Result<Shown, Fault> {
        let mut shown = Shown::new();
        for piece in &situation.0 {
            let text = match piece {
                Piece::Form(_) => String::new(),
                Piece::Lands(_) => Situation(vec![piece.clone()]).text(),
            };
            shown.push((text, self.label(piece)?));
        }
        Ok(shown)
    }
}

impl Showing<'_, '_> {
    pub fn sum(
        step: Option<ShownMove>,
        situation: Situation,
        valuation: Option<Valuation>,
    ) -> Sum<Self> {
        let parts = match &valuation {
            Some(valuation) => valuation.rows.iter().copied().map(Topic::Row).collect(),
            None => Few::from_iter([Topic::Open(situation)]),
        };
        Sum {
            step: Told { step, valuation },
            parts,
        }
    }

    fn situation(&self, topic: &Topic) -> Result<Situation, Fault> {
        match topic {
            Topic::Row(index) => Ok(self.0.row(*index)?.0),
            Topic::Open(situation) => Ok(situation.clone()),
        }
    }
}

impl Lookup for Showing<'_, '_> {
    type Part = Topic;
    type Step = Told;
    type Error = Fault;

    fn key(topic: &Topic) -> Key {
        match topic {
            Topic::Row(index) => key_of_index(*index),
            Topic::Open(_) => key_of_index(usize::MAX),
        }
    }

    fn value(&self, topic: &Topic) -> Option<u32> {
        let &Topic::Row(index) = topic else {
            return None;
        };
        match self.0.certificate.table().row(index).value {
            Value::Nimber(Nimber(nimber)) => Some(nimber),
            Value::LostBeside(_) => Some(0),
            Value::Malformed => None,
        }
    }

    fn each_option(&mut self, topic: &Topic, visit: &mut VisitOption<Self>) -> Result<(), Fault> {
        let situation = self.situation(topic)?;
        for Described { words, after } in self.0.moves(&situation)? {
            let step = (words, self.0.shown(&after)?);
            let valuation = self.0.read(&after)?;
            visit(self, Self::sum(Some(step), after, valuation))?;
        }
        Ok(())
    }

    fn answers(
        &mut self,
        topic: &Topic,
        value: u32,
        mut visit: impl FnMut(Sum<Self>) -> bool,
    ) -> Result<(), Fault> {
        let situation = self.situation(topic)?;
        self.0.any_reply(
            &situation,
            value,
            |book, Described { words, after }, valuation| {
                let step = (words, book.shown(&after)?);
                Ok(visit(Self::sum(Some(step), after, Some(valuation))))
            },
        )
    }
}
