//! Valid certificates of Sprouts in the plane.

use super::{Vector, misere, normal, vector, with_line};
use crate::internal_tests::table::{Table, seal, stored};

#[rustfmt::skip]
pub fn all() -> Vec<Vector> {
    let fixed = |name| Table::fixed(name).bytes();
    let two = Table::fixed("normal-2");
    let second = "position 22, second player wins";
    let long_row = format!("22{} 1", "+2".repeat(130));
    vec![
        vector("accept/no-spots", "N6", "no blocks at all", seal(&Table::new("normal, 0 spots, second player wins", None, &[]).start(), &[], stored)),
        vector("accept/normal-2", "N6", "the second player wins", fixed("normal-2")),
        vector("accept/normal-3", "N3b", "the first player wins by an option of an open land", fixed("normal-3")),
        vector("accept/normal-4-nimber", "N4a", "a nimber", fixed("normal-4-nimber")),
        vector("accept/normal-6", "N5", "a larger table", fixed("normal-6")),
        vector("accept/normal-sum", "N2", "the nimber of a sum", fixed("normal-sum")),
        vector("accept/first-by-value", "N3b", "a value other than 0 misses 0", normal("position 22, first player wins", &["22 1"])),
        vector("accept/first-by-xor", "N3b", "the open land must reach the xor of the others", normal("position 222+22, first player wins", &["22 1"])),
        vector("accept/pair-cancels", "G5", "two lands that are the same only if a region is mirrored", normal("position 12A.12B|AB+AB|B21.A21, second player wins", &[])),
        vector("accept/long-letters", "P1", "letters with an index", normal("position 1m(12)1m(12).Z(999999999)|Z(999999999)1+1a1a.A|1A, nimber 0", &[])),
        vector("accept/repeated-row", "N1", "a land listed again in another spelling", with_line("0.0 0")),
        vector("accept/row-not-simplified", "P2", "a row that simplifies to one land", with_line("aa.A|A+2 1")),
        vector("accept/several-blocks", "F5", "an empty block, and rows out of order", seal(&two.start(), &[b"\0ABCD|ABCD 0\n", b"", b"\x000*2 0\n\x01 0\n"], stored)),
        vector("accept/keep-ten", "F5", "a line keeps all of the line before", with_line("ABCD|ABCD 0")),
        vector("accept/misere-no-spots", "M6b", "a state without a move is won", misere("0 spots, first player wins", 0, &[])),
        vector("accept/misere-2-without-forms", "M7", "every land is large", fixed("misere-2-without-forms")),
        vector("accept/misere-2-evaluated", "M3", "every land is small", misere("2 spots, second player wins", 6, &[])),
        vector("accept/misere-4", "M9", "the second player wins", fixed("misere-4")),
        vector("accept/misere-5", "M9", "the first player wins", fixed("misere-5")),
        vector("accept/misere-7", "M4", "rows with forms that are no heaps", fixed("misere-7")),
        vector("accept/misere-sum", "M9", "the misère Grundy value of a sum", fixed("misere-sum")),
        vector("accept/misere-two-star-two", "M4", "*2 + *2 is lost", misere("position 2222+2222, second player wins", 4, &[])),
        vector("accept/misere-star-split-off", "M4", "the row has *2 and *1, where the claim has *3", Table::fixed("misere-heap-3").bytes()),
        vector("accept/misere-list-not-simple", "M5", "form 2 simplifies to 0", misere("position 22, second player wins", 0, &["=", "= 0 0", "= 1", "22 2", "! 1"])),
        vector("accept/keep-is-line-feed", "F5", "the byte k is 10, before the last digit of a line", seal(&two.start(), &[&[&two.content()[..], b"\n0\n"].concat()], stored)),
        vector("accept/keep-255", "F5", "the byte k has no sign", normal("position 22, first player wins", &[&long_row, &long_row])),
        vector("accept/keep-less-than-possible", "F6", "k need not be as large as it can", seal(&two.start(), &[b"\x000 0\n\x000*2 0\n\0ABCD|ABCD 0\n"], stored)),
        vector("accept/counts", "P1", "a count may be 1, or have two digits", normal("position 0*1.0*10+0.0.0.0.0.0.0.0.0.0.0, second player wins", &[])),
        vector("accept/index-is-no-letter", "P2", "Z(0) and Z(1) are not A", normal("position AZ(0)Z(1)|AZ(0)Z(1)+ABC|ABC, second player wins", &[])),
        vector("accept/small-letter-again", "P2", "each boundary has its own small letters", normal("position 1a1a.2a2a+1a1a.2b2b, second player wins", &[])),
        vector("accept/without-drawing", "G1", "a position need not have a drawing", normal("position AB.AB+BA.BA, second player wins", &[])),
        vector("accept/one-region-mirrored", "G5", "one of two regions is mirrored", normal("position 12A|12A+12A|21A, second player wins", &[])),
        vector("accept/size-counts-spot-once", "G3", "AB|AB has the size 2, and is small", misere("position AB|AB, second player wins", 2, &[])),
        vector("accept/size-counts-lives", "G3", "1 has the size 2, and is large", misere("position 1, second player wins", 1, &["1"])),
        vector("accept/misere-row-of-three-lands", "M5", "a row has several lands", misere("position 22+22+22, second player wins", 0, &["22", "22+22+22"])),
        vector("accept/misere-row-rewritten", "M5", "a row has 0, and *1 twice", misere(second, 0, &["=", "= 0", "22 1 0 1"])),
        vector("accept/misere-form-repeated", "M5", "forms 0 and 1 are both 0", misere(second, 0, &["=", "=", "= 0", "22 1"])),
        vector("accept/misere-simplified-to-star", "M2", "{0, *2} simplifies to *1, with no lost member", misere(second, 0, &["=", "= 0", "= 1 0", "= 0 2", "22 1 3"])),
        vector("accept/misere-list-simplified-to-heap", "M5", "the row has {0, *1, *3}, where the claim has *2", misere("position AB|AB2, nimber 2", 2, &["=", "= 0", "= 0 1", "= 0 1 2", "= 0 1 3", "AB|AB2 4"])),
        vector("accept/misere-land-simplified", "M3", "the form of the small land simplifies to *2", misere("position A2|2B2.B2A+2AB1BA, second player wins", 5, &["=", "= 0", "= 0 1", "A2|2B2.B2A 2"])),
        vector("accept/misere-star-split-off-land", "M4", "the row has *2 and *1, where the claim has a land of the form *3", misere("position A2|22B|AB+A2A22, second player wins", 4, &["=", "= 0", "= 0 1", "A2|22B|AB 1 2"])),
        vector("accept/misere-star-split-off-form", "M4", "a row has {*2} and *1, where an answer has their sum", misere(second, 0, &["=", "= 0", "= 0 1", "= 0 1 2", "= 2", "= 3 4", "= 1 5", "= 1 6", "22", "22 1 4", "22 7"])),
    ]
}
