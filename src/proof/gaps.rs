//! What a walk does where the table lacks what it needs.

use super::Lookup;

/// What the table lacks.
pub enum Gap<'a, P> {
    /// A row for this part.
    Row(&'a P),
    /// An option of this part that has this value.
    Answer(&'a P, u32),
}

/// Tries to add to the table what it lacks.
type Fill<L> = fn(&mut L, Gap<<L as Lookup>::Part>) -> Result<(), <L as Lookup>::Error>;

pub enum Gaps<L: Lookup> {
    /// The walk goes on, and leaves the gap for the checker to report.
    PassOver,
    /// The walk ends with this error.
    Fail(L::Error),
    /// The walk looks again after one try to fill the gap, and then ends with this error.
    Fill(Fill<L>, L::Error),
}

impl<L: Lookup> Gaps<L> {
    /// Says whether it is worth looking again.
    pub(super) fn fill(&self, lookup: &mut L, gap: Gap<L::Part>) -> Result<bool, L::Error> {
        match self {
            Gaps::Fill(fill, _) => fill(lookup, gap).map(|()| true),
            Gaps::PassOver | Gaps::Fail(_) => Ok(false),
        }
    }

    /// The result of a need that cannot be met.
    pub(super) fn unmet(&self) -> Result<(), L::Error> {
        match self {
            Gaps::PassOver => Ok(()),
            Gaps::Fail(error) | Gaps::Fill(_, error) => Err(error.clone()),
        }
    }
}
