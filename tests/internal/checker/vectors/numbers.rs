//! Numbers that are too large for some type, in files that are valid once the number has wrapped.

use super::{Vector, lost, misere, replaced, vector, with_line};
use crate::checker::GameName::{Brussels, Sprouts};
use crate::internal_tests::table::{Table, cbor, seal, stored};

#[rustfmt::skip]
pub fn all() -> Vec<Vector> {
    let (two, second) = (Table::fixed("normal-2"), "position 22, second player wins");
    let mut vectors = vec![
        vector("undecided/small-lands-of-19", "L1", "past a limit of our checker", misere(second, 19, &[])).valid(),
        vector("undecided/count-wraps-32-bits", "L1", "2^32 + 2 spots are not 2", two.edited(|table| table.claim.position = "0*4294967298".into()).bytes()),
        vector("undecided/count-wraps-64-bits", "L1", "2^64 + 2 spots are not 2", two.edited(|table| table.claim.position = "0*18446744073709551618".into()).bytes()),
        vector("undecided/four-billion-spots", "L1", "past a limit of our checker", with_line("0*4000000000 0")),
        vector("accept/empty-position-of-genus-63", "L1", "at a limit of our checker", lost(Sprouts, "!@63")),
        vector("undecided/empty-position-of-genus-64", "L1", "the genus of ! counts", lost(Sprouts, "!@64")).valid(),
        vector("undecided/dropped-region-of-genus-64", "L1", "the genus of a region counts before it is simplified", lost(Sprouts, "2@64")).valid(),
        vector("undecided/one-arm-of-genus-64", "L1", "the genus of a region counts though it is no land", lost(Brussels, "1@64")).valid(),
    ];
    for bits in [8, 16, 32] {
        vectors.extend(in_header(bits));
    }
    for bits in [8, 16, 32, 64] {
        vectors.extend(in_text(bits));
    }
    vectors
}

/// The file of a table, with 2^bits added to the number that follows a key of its header.
fn raised(table: &Table, key: &[u8], number: u64, bits: u32) -> Vec<u8> {
    let old = [key, &cbor(&number)].concat();
    let new = [key, &cbor(&(number + (1 << bits)))].concat();
    seal(
        &replaced(&table.start(), &old, &new),
        &[&table.content()],
        stored,
    )
}

#[rustfmt::skip]
fn in_header(bits: u32) -> Vec<Vector> {
    let nimber = Table::new("normal, position 22, nimber 1", None, &["22 1"]);
    let star = Table::new("misere, position 22, second player wins", Some(0), &["22"]);
    let (folder, rule) = if bits < 32 { ("undecided", "L1") } else { ("reject", "F3") };
    let claim = vector(&format!("{folder}/claimed-nimber-wraps-{bits}-bits"), rule, &format!("2^{bits} + 1 is not 1"), raised(&nimber, b"nimber", 1, bits));
    vec![
        vector(&format!("undecided/version-wraps-{bits}-bits"), "F2", &format!("version 2^{bits} + 1 is not 1"), raised(&nimber, b"proof", 1, bits)),
        vector(&format!("{folder}/small-wraps-{bits}-bits"), rule, &format!("2^{bits} is not 0"), raised(&star, b"small", 0, bits)),
        // With 32 bits the header is malformed, so there is no claim.
        if bits < 32 { claim.false_claim() } else { claim },
    ]
}

#[rustfmt::skip]
fn in_text(bits: u32) -> Vec<Vector> {
    let power = 1_u128 << bits;
    // A count that is past our limits even for 8 bits.
    let large = power.max(4096);
    let two_spots_for = |position: String| Table::fixed("normal-2").edited(|table| table.claim.position = position).bytes();
    let genus = vector(&format!("undecided/genus-vanishes-in-{bits}-bits"), "L1", &format!("genus 2^{bits} is not 0"), lost(Sprouts, &format!("AB|2A2B@{power}+AB|2A2B")));
    let mut vectors = vec![
        vector(&format!("undecided/row-number-wraps-{bits}-bits"), "L1", &format!("2^{bits} + 1 is not 1"), with_line(&format!("22 {}", power + 1))),
        vector(&format!("undecided/arms-wrap-{bits}-bits"), "L1", &format!("{} arms are not 2", large + 2), lost(Brussels, &format!("{}+2", large + 2))),
        vector(&format!("undecided/boundaries-wrap-{bits}-bits"), "L1", &format!("{} boundaries are not 1", large + 1), lost(Brussels, &format!("2*{}+2", large + 1))),
        // Only the smallest genus can be played out.
        if bits == 8 { genus.false_claim() } else { genus },
    ];
    if bits < 32 {
        vectors.extend([
            vector(&format!("undecided/count-wraps-{bits}-bits"), "L1", &format!("{} spots are not 2", large + 2), two_spots_for(format!("0*{}", large + 2))),
            vector(&format!("accept/index-past-{bits}-bits"), "P2", &format!("Z({power}) is not Z(0)"), with_line(&format!("Z(0)Z({power})|Z(0)Z({power}) 1"))),
        ]);
    }
    vectors
}
