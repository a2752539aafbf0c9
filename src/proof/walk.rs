//! The walk itself.

use super::agenda::{Agenda, Order};
use super::{Gap, Gaps, Lookup, Sum};
use crate::checker::Outcome;
use crate::position::hashing::{Key, KeySet};
use std::sync::Arc;

/// Which of the ways to meet a need a walk takes. It chooses the rows of that way on the agenda.
pub trait Choice<L: Lookup> {
    /// A choice depends on those before it, so the order of the needs is a part of it.
    const ORDER: Order;
    /// Whether the lower values of a row come before its options.
    const LOWER_FIRST: bool;

    /// N3a: shows that a sum has its value, by the rows of all its parts.
    fn cite(&mut self, scene: &mut Scene<L>, sum: Sum<L>) {
        scene.agenda.choose_all(&sum.parts);
    }

    /// N3b: shows that a sum does not have this value.
    fn miss(&mut self, scene: &mut Scene<L>, sum: Sum<L>, value: u32) -> Result<(), L::Error>;

    /// N4a: shows that an option of a part has this value. Says whether the table has one.
    fn reach(&mut self, scene: &mut Scene<L>, part: &L::Part, value: u32)
    -> Result<bool, L::Error>;

    /// Is told that the needs of the claim, or of one row, are at an end.
    fn end_needs(&mut self) {}
}

/// What a [`Choice`] works with.
pub struct Scene<'a, L: Lookup> {
    pub lookup: &'a mut L,
    pub agenda: &'a mut Agenda<L>,
    pub gaps: &'a Gaps<L>,
}

/// Goes from a claim through the rows that it rests on.
pub struct Walk<L: Lookup, C> {
    pub lookup: L,
    pub choice: C,
    agenda: Agenda<L>,
    gaps: Gaps<L>,
}

impl<L: Lookup, C: Choice<L>> Walk<L, C> {
    pub fn new(lookup: L, choice: C, gaps: Gaps<L>) -> Walk<L, C> {
        Walk {
            lookup,
            choice,
            agenda: Agenda::new(),
            gaps,
        }
    }

    /// Adds to a proof that has the rows with these keys, and all that they rest on.
    pub fn beside(mut self, earlier: Arc<KeySet>) -> Walk<L, C> {
        self.agenda.earlier = earlier;
        self
    }

    /// The keys of the rows that it has added, in no order.
    pub fn into_keys(self) -> Vec<Key> {
        self.agenda.into_keys()
    }

    fn scene(&mut self) -> (&mut C, Scene<'_, L>) {
        let scene = Scene {
            lookup: &mut self.lookup,
            agenda: &mut self.agenda,
            gaps: &self.gaps,
        };
        (&mut self.choice, scene)
    }

    /// Starts from the rows of these parts, without a claim.
    pub fn start_from(&mut self, parts: &[L::Part]) {
        self.agenda.choose_all(parts);
    }

    /// Starts from the claim that a sum has the value which its rows give it.
    pub fn claim_value(&mut self, sum: Sum<L>) {
        let (choice, mut scene) = self.scene();
        choice.cite(&mut scene, sum);
    }

    /// Starts from the claim that a sum does not have this value.
    pub fn claim_miss(&mut self, sum: Sum<L>, value: u32) -> Result<(), L::Error> {
        let (choice, mut scene) = self.scene();
        choice.miss(&mut scene, sum, value)
    }

    /// N6, M9: starts from the claim that a sum has this result. In misère play the sum includes
    /// the heap.
    pub fn claim(&mut self, sum: Sum<L>, result: Outcome) -> Result<(), L::Error> {
        match result {
            Outcome::First => self.claim_miss(sum, 0)?,
            Outcome::Second | Outcome::Nimber(_) => self.claim_value(sum),
        }
        Ok(())
    }

    /// Shows that an option of a part has this value. Says whether it could.
    pub fn reach(&mut self, part: &L::Part, value: u32) -> Result<bool, L::Error> {
        let (choice, mut scene) = self.scene();
        if choice.reach(&mut scene, part, value)? {
            return Ok(true);
        }
        let filled = scene.gaps.fill(scene.lookup, Gap::Answer(part, value))?;
        if filled && choice.reach(&mut scene, part, value)? {
            return Ok(true);
        }
        scene.gaps.unmet().map(|()| false)
    }

    /// How many chosen rows are still to come.
    pub fn waiting(&self) -> usize {
        self.agenda.waiting()
    }

    /// The next row of the proof. The caller has it [`support`](Walk::support)ed.
    pub fn next_row(&mut self) -> Option<L::Part> {
        self.choice.end_needs();
        self.agenda.take(C::ORDER)
    }

    /// N4: meets every need of a row.
    pub fn support(&mut self, row: &L::Part) -> Result<(), L::Error> {
        let Some(value) = self.lookup.value(row) else {
            return self.gaps.unmet();
        };
        if C::LOWER_FIRST {
            self.reach_each_lower(row, value)?;
            self.miss_in_each_option(row, value)
        } else {
            self.miss_in_each_option(row, value)?;
            self.reach_each_lower(row, value)
        }
    }

    fn reach_each_lower(&mut self, row: &L::Part, value: u32) -> Result<(), L::Error> {
        for lower in 0..value {
            self.reach(row, lower)?;
        }
        Ok(())
    }

    fn miss_in_each_option(&mut self, row: &L::Part, value: u32) -> Result<(), L::Error> {
        let Walk {
            lookup,
            choice,
            agenda,
            gaps,
        } = self;
        lookup.each_option(row, &mut |lookup, option| {
            choice.miss(
                &mut Scene {
                    lookup,
                    agenda,
                    gaps,
                },
                option,
                value,
            )
        })
    }
}
