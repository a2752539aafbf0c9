//! Positions that break the grammar. Each file would be valid to a checker that read them.

use super::{Vector, lost, vector, with_line};
use crate::checker::GameName::{self, Brussels, Sprouts};

/// Two copies cancel, however the text is read.
pub fn twice(game: GameName, text: &str) -> Vec<u8> {
    lost(game, &format!("{text}+{text}"))
}

#[rustfmt::skip]
pub fn all() -> Vec<Vector> {
    vec![
        vector("reject/unknown-character", "P2", "no character is skipped", with_line("2x2 1")),
        vector("reject/dead-spot", "P2", "3 is never written", with_line("232 1")),
        vector("reject/letter-once", "P2", "a letter is met once", with_line("2A 1")),
        vector("reject/letter-thrice", "P2", "a letter is met three times", with_line("A2|A|A 1")),
        vector("reject/small-letter-across-boundaries", "P2", "a small letter belongs to one boundary", with_line("a.a2 1")),
        vector("reject/capital-across-parts", "P2", "a capital belongs to one part", with_line("A2+A 1")),
        vector("reject/zero-shares-boundary", "P2", "0 is a boundary of its own", with_line("20 1")),
        vector("reject/zero-spots", "P2", "a count begins at 1", with_line("0*0.22 1")),
        vector("reject/empty-boundary", "P2", "a boundary holds a spot", with_line("22. 1")),
        vector("reject/index-not-closed", "P2", "a bracket is missing", with_line("2m(1)m(1 1")),
        vector("reject/index-too-long", "P2", "an index has ten digits", with_line("2m(1000000000)m(1000000000) 1")),
        vector("reject/index-not-a-number", "P2", "an index is a letter", with_line("2m(a)m(a) 1")),
        vector("reject/space-around-position", "P2", "no space is skipped", lost(Sprouts, " 22+22 ")),
        vector("reject/empty-text", "P2", "the empty position is !", lost(Sprouts, "")),
        vector("reject/empty-position-as-part", "P2", "! stands alone", lost(Sprouts, "22+!+22")),
        vector("reject/text-after-empty-position", "P2", "nothing but a genus follows !", lost(Sprouts, "!22")),
        vector("reject/empty-part", "P2", "a part holds a region", lost(Sprouts, "22++22")),
        vector("reject/empty-region", "P2", "a region holds a boundary", twice(Sprouts, "AB||AB")),
        vector("reject/zero-beside-spot", "P2", "0 is a boundary of its own", twice(Sprouts, "02")),
        vector("reject/count-of-other-spot", "P2", "only 0 has a count", twice(Sprouts, "1*2")),
        vector("reject/count-leading-zero", "P2", "a count begins with 0", twice(Sprouts, "0*02")),
        vector("reject/index-leading-zero", "P2", "an index begins with 0", twice(Sprouts, "2m(01)2m(01)")),
        vector("reject/index-missing", "P2", "Z is no letter by itself", twice(Sprouts, "2Z|2Z")),
        vector("reject/small-letter-past-l", "P2", "z is no letter", twice(Sprouts, "2z2z")),
        vector("reject/letter-n", "P2", "n(k) is only for input to the programs", twice(Sprouts, "2n(1)2n(1)")),
        vector("reject/letter-four-times", "P2", "a letter is not free again after two corners", twice(Sprouts, "2A|2AA2|A2")),
        vector("reject/genus-leading-zero", "P2", "a genus begins with 0 (S3)", twice(Sprouts, "11@01")),
        vector("reject/genus-twice", "P2", "a region has one genus (S3)", twice(Sprouts, "11@1@1")),
        vector("reject/genus-missing", "P2", "@ needs a number (S3)", twice(Sprouts, "11@")),
        vector("reject/arms-leading-zero", "P2", "a count of arms begins with 0 (B5)", twice(Brussels, "04")),
        vector("reject/copies-leading-zero", "P2", "a count of boundaries begins with 0 (B5)", twice(Brussels, "4*02")),
        vector("reject/brussels-empty-boundary", "P2", "a boundary has arms (B5)", twice(Brussels, "4..4")),
    ]
}
