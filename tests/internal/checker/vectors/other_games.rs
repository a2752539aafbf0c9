//! Surfaces and Brussels Sprouts.

use super::{Vector, misere, normal, vector, with_line};
use crate::internal_tests::table::Table;

#[rustfmt::skip]
pub fn all() -> Vec<Vector> {
    let (torus, cross) = (Table::fixed("torus-2"), Table::fixed("brussels-3"));
    let with_cross = |line: &str| cross.edited(|table| table.lines.push(line.into())).bytes();
    let claiming = |table: &Table, position: &str| table.edited(|table| table.claim.position = position.into()).bytes();
    vec![
        vector("accept/torus-2", "S2", "2 spots on the torus", torus.bytes()),
        vector("accept/torus-no-spots", "S3", "the empty position on a surface", normal("position !@1, second player wins", &[])),
        vector("accept/small-region-on-torus", "S2", "a region with 3 lives loses its handles", normal("position 0@2+0+2.1@1+12, second player wins", &[])),
        vector("accept/brussels-3", "B2", "one cross of 3 arms", cross.bytes()),
        vector("accept/brussels-torus-3", "B2c", "one cross of 3 arms on the torus", Table::fixed("brussels-torus-3").bytes()),
        vector("accept/brussels-misere", "B3", "every land is small", misere("brussels, position 3.4@1, second player wins", 9, &[])),
        vector("accept/brussels-pair-cancels", "B4", "order does not matter, and one arm is no land", normal("brussels, position 4.3.4+1@2+3.4*2, second player wins", &[])),
        vector("reject/plane-table-for-torus", "N6", "the rows are of another genus", claiming(&Table::fixed("normal-2"), "0*2@1")),
        vector("reject/torus-table-for-plane", "N6", "the rows are of another genus", claiming(&torus, "0*2")),
        vector("reject/genus-differs", "N6", "these lands are not the same (S1)", normal("position 11@1+11, second player wins", &[])),
        vector("reject/handle-cut-unanswered", "N4b", "only the move that cuts the handle has no answer (B2c)", normal("brussels, position 2@1, nimber 1", &["2@1 1"])),
        vector("reject/sprouts-table-for-brussels", "P2", "0 is no count of arms (B5)", Table::fixed("normal-2").edited(|table| table.claim.game = cross.claim.game).bytes()),
        vector("reject/brussels-table-for-sprouts", "N1", "the rows are of another game", cross.edited(|table| (table.claim, table.lines) = ("normal, position 2, nimber 1".parse().unwrap(), vec!["2 1".into()])).bytes()).false_claim(),
        vector("reject/genus-zero", "P2", "genus 0 is not written (S3)", with_line("22@0 1")),
        vector("reject/genus-negative", "P2", "only a row that no claim needs has a negative genus (F2)", Table::fixed("normal-2").edited(|table| table.lines.push("22@-1 1".into())).bytes_in_version_1()),
        vector("reject/genus-inside-region", "P2", "the genus ends its region (S3)", with_line("2@1.2 1")),
        vector("reject/empty-position-in-sum", "P2", "! stands alone (S3)", claiming(&torus, "!@1+0*2@1")),
        vector("reject/cross-without-arms", "P2", "a count of arms begins at 1 (B5)", with_cross("2.0 1")),
        vector("reject/no-copies", "P2", "a count of boundaries begins at 1 (B5)", with_cross("2.4*0 1")),
        vector("reject/brussels-regions", "P2", "regions are lands, and stand between + (B5)", with_cross("2|1 1")),
        vector("undecided/genus-wraps-8-bits", "L1", "genus 257 is not 1", claiming(&torus, "0*2@257")),
        vector("accept/brussels-size-counts-boundaries", "B3", "1.1.2 has the size 5, and is large", misere("brussels, position 1.1.2, second player wins", 4, &["1.1.2"])),
        vector("accept/brussels-size-counts-genus", "B3", "2@1 has the size 3, and is large", misere("brussels, position 2@1, second player wins", 2, &["2@1"])),
        vector("reject/higher-genus-differs", "N6", "these lands are not the same (S1)", normal("position 11@1+11@2, second player wins", &[])),
        vector("reject/brussels-genus-differs", "N6", "these lands are not the same (B4)", normal("brussels, position 2@1+2, second player wins", &[])),
        vector("reject/brussels-copies-ignored", "N6", "2*2 is not 2 (B5)", normal("brussels, position 2*2, first player wins", &[])).false_claim(),
        vector("reject/brussels-copies-first", "N6", "2*1 is not 1.1 (B5)", normal("brussels, position 2*1, second player wins", &["1.1 0"])).false_claim(),
    ]
}
