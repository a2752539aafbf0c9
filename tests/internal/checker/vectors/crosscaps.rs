//! Surfaces with one side (S4 to S6, B2d). The false claims about their moves are in `forged.rs`.

use super::bad_texts::twice;
use super::bundles::{all_lost, nimber, on};
use super::{Vector, lost, misere, normal, vector, with_line};
use crate::checker::GameName::{Brussels, Sprouts};
use crate::checker::Outcome::{First, Second};
use crate::internal_tests::table::Table;

pub fn all() -> Vec<Vector> {
    let groups = [
        valid(),
        unproved(),
        in_version_1(),
        surfaces_of_bundles(),
        bad_texts(),
        past_limits(),
    ];
    groups.into_iter().flatten().collect()
}

#[rustfmt::skip]
fn valid() -> Vec<Vector> {
    let fixed = |name| Table::fixed(name).bytes();
    let two_crosses = "brussels, position 2@-1+2@-1, second player wins";
    vec![
        vector("accept/crosscap-projective-2", "S5d", "the nimber of 2 spots on the projective plane", fixed("projective-2")),
        vector("accept/crosscap-klein-2", "S5d", "the nimber of 2 spots on the Klein bottle", fixed("klein-2")),
        vector("accept/crosscap-split-makes-handle", "S5b", "3 spots with 3 crosscaps are won by a split that leaves a handle", fixed("three-crosscaps-3")),
        vector("accept/crosscap-misere-klein-2", "S5", "every land is large", fixed("misere-klein-2")),
        vector("accept/crosscap-misere-projective-3", "S5", "some lands are small", fixed("misere-projective-3")),
        vector("accept/crosscap-misere-evaluated", "S5", "every land is small", misere("position 0*2@-2, second player wins", 6, &[])),
        vector("accept/crosscap-brussels-3", "B2d", "one cross of 3 arms with 3 crosscaps has the nimber 3", fixed("brussels-three-crosscaps-3")),
        vector("accept/crosscap-brussels-misere", "B2d", "one cross on the Klein bottle", fixed("brussels-misere-klein-4")),
        vector("accept/crosscap-no-spots", "S3", "the empty position on the projective plane", lost(Sprouts, "!@-1")),
        vector("accept/crosscap-in-row-only", "F2", "the claim is in the plane, but a row needs version 2", with_line("22@-1 1")),
        vector("accept/crosscap-boundary-reversed", "S6", "one boundary is reversed alone", lost(Sprouts, "12A.12B@-1|AB+12A.21B@-1|AB")),
        vector("accept/crosscap-two-sides-mirrored", "S6", "a region with two sides is mirrored, beside one with a crosscap", lost(Sprouts, "12A.12B|1AB@-1+21A.21B|1AB@-1")),
        vector("accept/crosscap-small-region", "S6", "a region with 3 lives loses its crosscaps", lost(Sprouts, "0@-2+0+2.1@-1+12@1")),
        vector("accept/crosscap-brussels-size-is-large", "B3", "2@-1 has the size 2, and is large", misere(two_crosses, 1, &["2@-1+2@-1"])),
        vector("accept/crosscap-brussels-size-is-small", "B3", "2@-1 has the size 2, and is small", misere(two_crosses, 2, &[])),
    ]
}

#[rustfmt::skip]
fn unproved() -> Vec<Vector> {
    let claiming = |table, position: &str| Table::fixed(table).edited(|table| table.claim.position = position.into()).bytes();
    vec![
        vector("reject/crosscap-claim-on-plane-table", "N6", "the rows are of another genus", claiming("normal-2", "0*2@-1")).false_claim(),
        vector("reject/crosscap-claim-on-torus-table", "N6", "the rows are of another genus, with the same Euler genus", claiming("torus-2", "0*2@-2")).false_claim(),
        vector("reject/crosscap-brussels-no-two-sided-cut", "N4b", "passes if no cut among crosscaps leaves a region with two sides (B2c)", normal("brussels, position 2@-4, nimber 1", &["2 1", "2@-2 1", "2@-4 1"])),
        vector("reject/reversed-singly-among-handles", "N6", "passes if in a region with a handle, a boundary may be reversed alone (S6)", lost(Sprouts, "2AB.2CBDCAD@1+AB2.2CADCBD@1")).false_claim(),
    ]
}

/// But for the last two, each would be valid in version 2. `other_games.rs` has one more.
#[rustfmt::skip]
fn in_version_1() -> Vec<Vector> {
    let claimed = |position: &str, lines| Table::new(&format!("normal, {position}, second player wins"), None, lines).bytes_in_version_1();
    let with_row = |table, line: &str| Table::fixed(table).edited(|table| table.lines.push(line.into())).bytes_in_version_1();
    vec![
        vector("reject/genus-negative-in-claim", "P2", "only the claim has a negative genus (F2)", claimed("position 11@-1+11@-1", &[])),
        vector("reject/genus-negative-in-middle", "P2", "the region is neither first nor last, and is simplified away (F2)", claimed("position 2+2@-1+2", &[])),
        vector("reject/genus-negative-of-empty-position", "P2", "the genus of ! counts (F2)", claimed("position !@-1", &[])),
        vector("reject/genus-negative-in-whole-proof", "P2", "the claim and a row have a negative genus (F2)", Table::fixed("projective-2").bytes_in_version_1()),
        vector("reject/genus-negative-in-misere-row", "P2", "only a row that no claim needs has a negative genus (F2)", with_row("misere-2-without-forms", "22@-1")),
        vector("reject/genus-negative-in-brussels-claim", "P2", "only the claim has a negative genus (F2)", claimed("brussels, position 2@-1+2@-1", &[])),
        vector("reject/genus-negative-in-brussels-row", "P2", "only a row that no claim needs has a negative genus (F2)", with_row("brussels-3", "1.1@-1 0")),
        vector("reject/genus-negative-past-limit", "P2", "the version is at fault before the limit is met (L2)", Table::fixed("normal-2").edited(|table| table.claim.position = "2@-64".into()).bytes_in_version_1()),
        vector("reject/genus-negative-after-false-row", "P2", "the version is at fault before a row is checked (L2)", claimed("position 2@-1", &["22 0"])),
    ]
}

/// The table proves every claim, so only the rule on surfaces can be broken.
#[rustfmt::skip]
fn surfaces_of_bundles() -> Vec<Vector> {
    let lost = |positions| all_lost(positions).bytes();
    vec![
        vector("accept/crosscap-bundle-klein", "F8", "0 and 2 spots on the Klein bottle", on("klein-2", &[("!@-2", Second), ("0*2@-2", nimber(1))]).bytes()),
        vector("accept/crosscap-bundle-misere", "F8", "0 and 2 spots on the Klein bottle", on("misere-klein-2", &[("!@-2", First), ("0*2@-2", Second)]).bytes()),
        vector("accept/crosscap-bundle-brussels", "F8", "crosses on the surface with 3 crosscaps", on("brussels-three-crosscaps-3", &[("2@-3", nimber(2)), ("3@-3", First), ("3@1+3@-1", nimber(3))]).bytes()),
        vector("accept/crosscap-bundle-with-handle", "S4", "a handle and a crosscap are 3 crosscaps, in either order", on("normal-2", &[("!@-3", Second), ("2@1+2@-1", Second), ("AB@-1|AB@1", First), ("2@-1+2@-2", Second)]).bytes()),
        vector("accept/crosscap-bundle-of-129", "F8", "our limit is on the genus of a region, and not on the sum", lost(&["2@63+2@-3", "2@-63+2@-63+2@-3"])),
        vector("reject/crosscap-bundle-klein-after-torus", "F8", "the surfaces have the same Euler genus, but not the same sides", lost(&["2@1", "2@-2"])),
        vector("reject/crosscap-bundle-torus-after-projective", "F8", "the genera differ in their sign", lost(&["2@-1", "2@1"])),
        vector("reject/crosscap-bundle-1-and-2", "F8", "the claims have 1 crosscap and 2", lost(&["2@-1", "2@-2"])),
        vector("reject/crosscap-bundle-after-plane", "F8", "a genus counts as it is written", lost(&["2", "2@-1"])),
        vector("reject/crosscap-bundle-handle-cancels", "F8", "a handle and a crosscap are not the plane (S4)", lost(&["2@1+2@-1", "2"])),
        vector("reject/crosscap-bundle-handle-is-none", "F8", "a handle and a crosscap are not 1 crosscap (S4)", lost(&["2@1+2@-1", "2@-1"])),
        vector("reject/crosscap-bundle-handle-is-one", "F8", "a handle and a crosscap are not 2 crosscaps (S4)", lost(&["2@1+2@-1", "2@-2"])),
        vector("reject/crosscap-bundle-handle-comes-last", "F8", "2 crosscaps and a handle are not 2 handles (S4)", lost(&["2@-2+2@1", "2@2"])),
        vector("reject/crosscap-bundle-sum-wraps-8-bits", "F8", "257 crosscaps are not 1", lost(&["2@-1", "2@63+2@63+2@-5"])),
    ]
}

#[rustfmt::skip]
fn bad_texts() -> Vec<Vector> {
    vec![
        vector("reject/crosscap-count-zero", "P2", "a count of crosscaps begins at 1 (S3)", twice(Sprouts, "11@-0")),
        vector("reject/crosscap-count-leading-zero", "P2", "a count of crosscaps begins with 0 (S3)", twice(Sprouts, "11@-01")),
        vector("reject/crosscap-count-missing", "P2", "@- needs a number (S3)", twice(Sprouts, "11@-")),
        vector("reject/crosscap-sign-twice", "P2", "a genus has one sign (S3)", twice(Sprouts, "11@--1")),
        vector("reject/crosscap-sign-after-count", "P2", "the sign comes first (S3)", twice(Sprouts, "11@-1+11@1-")),
        vector("reject/crosscap-sign-not-ascii", "P2", "the sign is a hyphen (S3)", twice(Sprouts, "11@-1+11@\u{2212}1")),
        vector("reject/crosscap-after-handle", "P2", "a region has one genus (S3)", twice(Sprouts, "11@1@-1")),
        vector("reject/crosscap-inside-region", "P2", "the genus ends its region (S3)", twice(Sprouts, "1@-1.1")),
        vector("reject/crosscap-without-region", "P2", "a genus follows a boundary (S3)", twice(Sprouts, "@-1")),
        vector("reject/crosscap-count-zero-of-empty-position", "P2", "a count of crosscaps begins at 1 (S3)", lost(Sprouts, "!@-0")),
        vector("reject/crosscap-brussels-count-zero", "P2", "a count of crosscaps begins at 1 (B5)", twice(Brussels, "4@-0")),
        vector("reject/crosscap-brussels-negative-arms", "P2", "only a genus has a sign (B5)", twice(Brussels, "-4@-1")),
    ]
}

#[rustfmt::skip]
fn past_limits() -> Vec<Vector> {
    let mut vectors = vec![
        vector("accept/crosscap-count-63", "L1", "at a limit of our checker", lost(Sprouts, "!@-63")),
        vector("undecided/crosscap-count-64", "L1", "the genus of ! counts", lost(Sprouts, "!@-64")).valid(),
        vector("undecided/crosscap-count-64-in-dropped-region", "L1", "the genus of a region counts before it is simplified", lost(Sprouts, "2@-64")).valid(),
        vector("undecided/crosscap-count-64-at-one-arm", "L1", "the genus of a region counts though it is no land", lost(Brussels, "1@-64")).valid(),
        vector("undecided/crosscap-wraps-to-handle", "L1", "255 crosscaps are not 1 handle", lost(Brussels, "2@-255+2@1")),
        vector("undecided/crosscap-from-wrapped-handles", "L1", "255 handles are not 1 crosscap", lost(Brussels, "2@255+2@-1")),
    ];
    for bits in [8, 16, 32, 64] {
        let name = format!("undecided/crosscap-count-vanishes-in-{bits}-bits");
        let position = format!("AB|2A2B@-{}+AB|2A2B", 1_u128 << bits);
        let vanishing = vector(&name, "L1", &format!("2^{bits} crosscaps are not 0"), lost(Sprouts, &position));
        // Only the smallest count can be played out.
        vectors.push(if bits == 8 { vanishing.false_claim() } else { vanishing });
    }
    vectors
}
