//! The bugs whose search is too long for every run of the tests, and where each search ends.

use super::candidates::Family::{self, Any, Directed};
use super::candidates::{before_delicate, spots};
use crate::bugs::Bug::{self, *};

pub struct Rare {
    pub bug: Bug,
    /// The position of the first claim that the search forges.
    pub position: &'static str,
    pub candidates: fn() -> Vec<String>,
}

fn of_size(family: Family, lives: usize) -> Vec<String> {
    spots(family, lives..=lives)
}

const IN_PLANE: Family = Any { most_genus: 0 };
const ON_TORUS: Family = Any { most_genus: 1 };
const TWO_HANDLES: Family = Any { most_genus: 2 };
const DIRECTED: Family = Directed { genus: 0 };

#[rustfmt::skip]
pub const RARE: &[Rare] = &[
    Rare { bug: JoinReversesBoundary, position: "2AB.2CBDCAD", candidates: || of_size(DIRECTED, 6) },
    Rare { bug: BoundariesReversedSingly, position: "2AB.2CBDCAD+AB2.2CADCBD", candidates: || of_size(DIRECTED, 6) },
    Rare { bug: CutReversesBoundary, position: "2A22B2CABC@1", candidates: || before_delicate(&of_size(DIRECTED, 6)) },
    Rare { bug: SplitReversesBoundary, position: "AB2.AB22", candidates: || of_size(DIRECTED, 7) },
    Rare { bug: CutMisplacesNewSpot, position: "A1A1", candidates: || of_size(IN_PLANE, 5) },
    Rare { bug: HandleCutReversesBoundary, position: "2A22B2CABC@1", candidates: || before_delicate(&of_size(DIRECTED, 6)) },
    Rare { bug: JoinDropsGenus, position: "AB|CD.DA2B@1|C2", candidates: || before_delicate(&of_size(ON_TORUS, 5)) },
    Rare { bug: SplitDropsGenus, position: "A2B22C2C@2|AB2", candidates: || before_delicate(&of_size(TWO_HANDLES, 6)) },
    Rare { bug: HandleCutKeepsGenus, position: "2122@1", candidates: || of_size(ON_TORUS, 5) },
    Rare { bug: HandleCutTakesAllHandles, position: "2A22B2CABC@3", candidates: || before_delicate(&of_size(Directed { genus: 2 }, 6)) },
    Rare { bug: GenusStaysTogether, position: "122.2@2", candidates: || of_size(TWO_HANDLES, 5) },
    Rare { bug: FourLivesLoseGenus, position: "AB|2B2A@1", candidates: || of_size(ON_TORUS, 4) },
    Rare { bug: GenusComparedInTotal, position: "2AB.CD.B|2CEDAE@1+2AB.CD.B@1|2CEDAE", candidates: || of_size(ON_TORUS, 7) },
    Rare { bug: GenusOfWholePart, position: "2AB.CD.B@1|2CEDAE", candidates: || of_size(ON_TORUS, 7) },
    Rare { bug: LowerValueMayBeOpen, position: "22.0", candidates: || spots(IN_PLANE, 2..=5) },
    Rare { bug: OptionsOfSeveralLandsUnchecked, position: "ABC|AC2|B2", candidates: || spots(IN_PLANE, 2..=5) },
];
