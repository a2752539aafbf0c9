//! Where the search looks for a bug that shows only among crosscaps.

use super::candidates::Family::{Any, Directed, OneSided};
use super::candidates::{crosses_among_crosscaps, spots, with_crosscaps_for_handle};
use crate::bugs::Bug::{self, *};

/// What makes the lands to try, if the bug is one of those.
pub fn candidates(bug: Bug) -> Option<fn() -> Vec<String>> {
    Some(match bug {
        NoMixedSplit | TwoSidesAlwaysGoToA | TwoSidesAlwaysGoToB => on_projective_plane,
        NoTwoSidedTwist | FourLivesLoseCrosscaps => on_projective_plane,
        NoTwoSidedCut | NoOneSidedTwist => on_klein_bottle,
        NoOneSidedCut | SplitMakesNoHandle => with_three_crosscaps,
        SignNotCompared | CrosscapsNotCounted => differing_in_genus,
        EulerGenusCompared => directed_and_differing_in_genus,

        // Lands that show these are too rare for a search at the speed of the model. A faster
        // search, among lands of up to 8 lives, is the source of those below.
        NoReversedJoin => || vec!["AB2C.CBD2D@-2|A2".into()],
        OthersNeverReversed => || vec!["AB2.CDBEAD2@-1|CE".into()],
        NoOneSidedSplit => || vec!["A2B.C2ADCB2E@-2|DE".into()],
        CutKeepsDirection => || vec!["2A2B2CBDACD@-2".into()],
        TwistKeepsDirection => || vec!["2AB2CBDCAD@-2".into()],
        ReversedSinglyInWholeLand => {
            || vec!["A2BC.DBC2|22DA@-1".into(), "AB2C.DBA2|22DC@-1".into()]
        }

        BrusselsNoOneSidedSplit | BrusselsNoMixedSplit => crosses_among_crosscaps,
        BrusselsNoOneSidedCut | BrusselsNoTwist => crosses_among_crosscaps,
        BrusselsNoOneSidedTwist | BrusselsNoTwoSidedTwist => crosses_among_crosscaps,
        BrusselsEulerGenusCompared | BrusselsSignNotCompared => crosses_among_crosscaps,
        _ => return None,
    })
}

fn on_projective_plane() -> Vec<String> {
    spots(OneSided { genus: -1 }, 4..=6)
}

fn on_klein_bottle() -> Vec<String> {
    spots(OneSided { genus: -2 }, 4..=6)
}

fn with_three_crosscaps() -> Vec<String> {
    spots(OneSided { genus: -3 }, 4..=6)
}

fn differing_in_genus() -> Vec<String> {
    with_crosscaps_for_handle(&spots(Any { most_genus: 1 }, 4..=5))
}

fn directed_and_differing_in_genus() -> Vec<String> {
    with_crosscaps_for_handle(&spots(Directed { genus: 1 }, 6..=6))
}
