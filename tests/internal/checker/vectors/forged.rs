//! Vectors that come from searches with a planted bug.

use super::{Vector, misere, normal, vector};
use crate::internal_tests::table::Table;

pub fn all() -> Vec<Vector> {
    let mut vectors = from_other_checker();
    vectors.extend(unanswered_joins());
    vectors.extend(FOUND.split("\n\n").map(found));
    vectors.extend(FOUND_ONE_SIDED.split("\n\n").map(found));
    // The false claim for this bug is of misère play, which not every checker covers.
    vectors.push(vector(
        "reject/handles-all-taken",
        "N4b",
        "passes if cutting a handle leaves genus 0 (S2b)",
        Table::fixed("false/handles-all-taken").bytes(),
    ));
    vectors
}

/// What the search of `tests/model` finds.
const FOUND: &str = include_str!("../../../data/tables/found.txt");
const FOUND_ONE_SIDED: &str = include_str!("../../../data/tables/found-one-sided.txt");

/// A line with the name, the rule, `false` for a false claim, and the reason. Then a table.
fn found(paragraph: &str) -> Vector {
    let (heading, table) = paragraph.split_once('\n').unwrap();
    let [name, rule, claim, reason] = heading.split('\t').collect::<Vec<_>>()[..] else {
        panic!("{heading}");
    };
    let found = vector(name, rule, reason, Table::parse(table).bytes());
    if claim == "false" {
        found.false_claim()
    } else {
        found
    }
}

/// The false claims for these bugs need crosscaps, which not every checker covers.
#[rustfmt::skip]
fn unanswered_joins() -> Vec<Vector> {
    vec![
        vector("reject/brussels-no-join", "N4b", "passes if no line joins two boundaries (B2a)", normal("brussels, position 1.2, nimber 1", &["1.1 0", "1.2 1"])),
        vector("reject/brussels-no-join-of-equal-boundaries", "N4b", "passes if no line joins two equal boundaries (B2a)", normal("brussels, position 1.1.1, nimber 0", &["1.1.1 0"])),
        vector("reject/brussels-join-drops-genus", "N4b", "passes if a join drops the genus (B2a)", normal("brussels, position 1.2@1, nimber 1", &["1.1 0", "1.1.1 0", "1.2@1 1", "2 1"])),
    ]
}

/// False claims that were forged with a checker other than the model.
#[rustfmt::skip]
fn from_other_checker() -> Vec<Vector> {
    let table = |name| Table::fixed(&format!("false/{name}")).bytes();
    let vectors = [
        vector("reject/wiring", "N6", "passes if sameness ignores where letters lead (G5)", normal("position ABC|DE|DEA|BC+AB|CD|BDE|CAE, second player wins", &[])),
        vector("reject/genus-total", "N6", "passes if sameness compares only the total genus (S1)", normal("position AA.B2C2@1|2BC.2+AA.B2C2|2BC.2@1, second player wins", &[])),
        vector("reject/self-join", "N4a", "passes if a spot on two boundaries can be joined to itself (G2)", table("self-join")),
        vector("reject/no-join-equal-boundaries", "N4b", "passes if no line joins two equal boundaries (G2a)", table("no-join-equal-boundaries")),
        vector("reject/join-reversed", "N4b", "passes if a join reverses one boundary (G2a)", table("join-reversed")),
        vector("reject/genus-share", "N4b", "passes if the genus always goes to the same side (S2a)", table("genus-share")),
        vector("reject/no-s2b", "N4b", "passes if no line cuts a handle (S2b)", table("no-s2b")),
        vector("reject/n4a-only-prev", "N4a", "passes if only n − 1 must be a value (N4a)", normal("position 12, nimber 2", &["22 1", "AB|AB 1", "12 2"])),
        vector("reject/m2-no-1", "M9", "passes if G need not hold every option of H (M2)", misere("position 0*2+0*2, first player wins", 6, &[])),
    ];
    vectors.into_iter().map(Vector::false_claim).collect()
}
