//! Proof numbers.

use crate::search::numbers::Numbers;

/// Else a search stays in a node that its parent would long have left.
#[test]
fn an_overdue_node_reaches_its_limit_when_its_parent_would_see_that() {
    let patient = |lose| Numbers {
        patience: 100.0,
        ..Numbers::new(lose, f32::INFINITY)
    };
    let (own, limit) = (
        Numbers {
            win: 1.0,
            ..patient(10.0)
        },
        patient(100.0),
    );
    for (work, is_reached) in [(0, false), (100, false), (120, true), (u64::MAX, true)] {
        assert_eq!(own.after(work).reach(limit), is_reached, "{work}");
        assert_eq!(own.reach(limit.before(work)), is_reached, "{work}");
    }
}
