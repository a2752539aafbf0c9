//! The files of `spec/vectors`. `UPDATE_VECTORS=1 cargo test vectors` writes them again.

use crate::checker::{Outcome, Play};
use crate::internal_tests::table::{Table, cbor, seal, stored, verdict};
use std::collections::BTreeMap;
use std::path::Path;

/// The folder says what must become of a file: `accept`, `reject` or `undecided`.
struct Vector {
    name: &'static str,
    rule: &'static str,
    reason: &'static str,
    bytes: Vec<u8>,
}

fn vector(name: &'static str, rule: &'static str, reason: &'static str, bytes: Vec<u8>) -> Vector {
    Vector {
        name,
        rule,
        reason,
        bytes,
    }
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes
        .windows(old.len())
        .position(|window| window == old)
        .unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

fn normal(claim: &str, lines: &[&str]) -> Vec<u8> {
    Table::new(&format!("normal, {claim}"), None, lines).bytes()
}

fn misere(claim: &str, small: u32, lines: &[&str]) -> Vec<u8> {
    Table::new(&format!("misere, {claim}"), Some(small), lines).bytes()
}

/// The table of 2 spots, with one more line.
fn with_line(line: &str) -> Vec<u8> {
    Table::fixed("normal-2")
        .edited(|table| table.lines.push(line.into()))
        .bytes()
}

#[rustfmt::skip]
fn accepted() -> Vec<Vector> {
    let fixed = |name| Table::fixed(name).bytes();
    let two = Table::fixed("normal-2");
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
        vector("accept/keep-ten", "F5", "the count of kept bytes is a line feed", with_line("ABCD|ABCD 0")),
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
    ]
}

#[rustfmt::skip]
fn bad_files() -> Vec<Vector> {
    let two = Table::fixed("normal-2");
    let (good, start, content) = (two.bytes(), two.start(), two.content());
    let with_start = |old: &[u8], new: &[u8]| seal(&replaced(&start, old, new), &[&content], stored);
    let with_content = |content: &[u8]| seal(&start, &[content], stored);
    let with_block = |change: fn(Vec<u8>) -> Vec<u8>| seal(&start, &[&content], |content| change(stored(content)));
    vec![
        vector("reject/empty", "F1", "no bytes", Vec::new()),
        vector("reject/other-magic", "F1", "another magic string", with_start(b"proof", b"spoof")),
        vector("reject/version-0", "F3", "there is no such version", with_start(b"proof\x01", b"proof\x00")),
        vector("undecided/version-1000", "F2", "a later format", with_start(b"proof\x01", b"proof\x19\x03\xe8")),
        vector("reject/truncated", "F3", "the last byte is missing", good[..good.len() - 1].to_vec()),
        vector("reject/trailing-byte", "F3", "a byte follows the digest", [&good[..], b"\0"].concat()),
        vector("reject/long-integer", "F3", "the version takes two bytes", with_start(b"proof\x01", b"proof\x18\x01")),
        vector("reject/tag", "F3", "the position is tagged", with_start(b"\x630*2", b"\xc0\x630*2")),
        vector("reject/surplus-key", "F3", "the header has a third key", with_start(b"\xa2", b"\xa3\x64skip\xf5")),
        vector("reject/keys-swapped", "F3", "the keys of the claim are out of order", with_start(b"\x64game\x67sprouts\x64play\x66normal", b"\x64play\x66normal\x64game\x67sprouts")),
        vector("reject/key-twice", "F3", "the header has a key twice", with_start(b"\xa2", b"\xa3\x65small\xf6")),
        vector("reject/version-true", "F3", "true is not 1", with_start(b"proof\x01", b"proof\xf5")),
        vector("reject/unknown-game", "F3", "no such game", with_start(b"\x67sprouts", b"\x67sprites")),
        vector("reject/huge-length", "F3", "a block claims 2^62 bytes", [&start[..], b"\x81\x5b\x40\0\0\0\0\0\0\0"].concat()),
        vector("reject/huge-count", "F3", "the file claims 2^62 blocks", [&start[..], b"\x9b\x40\0\0\0\0\0\0\0"].concat()),
        vector("reject/short-digest", "F3", "the digest has 31 bytes", [&good[..good.len() - 34], &cbor(&serde_bytes::Bytes::new(&good[good.len() - 32..][..31]))].concat()),
        vector("reject/byte-after-stream", "F4", "a block goes on after its stream", with_block(|block| [block, vec![0]].concat())),
        vector("reject/stream-not-ended", "F4", "a stream lacks its last part", with_block(|block| [&[0], &block[1..]].concat())),
        vector("reject/line-not-ended", "F5", "the last line feed is missing", with_content(&content[..content.len() - 1])),
        vector("reject/keeps-too-much", "F5", "more is kept than the line before has", with_content(&[&content[..], b"\x0c\n"].concat())),
        vector("reject/keeps-across-blocks", "F5", "the first line of a block keeps something", seal(&start, &[&content, b"\x0b\n"], stored)),
        vector("reject/leading-zero", "F5", "a number begins with 0", with_line("22 01")),
        vector("reject/signed-number", "F5", "a number has a sign", with_line("22 +1")),
        vector("reject/two-spaces", "F5", "a number is empty", with_line("22  1")),
        vector("reject/not-text", "F5", "a line is not text", with_content(&[&content[..], b"\0\xff 0\n"].concat())),
        vector("reject/form-after-row", "F5", "a form follows a row", misere("position 22, second player wins", 0, &["22", "="])),
        vector("reject/altered-row", "F6", "a row was changed after the digest was taken", replaced(&good, b"ABCD|ABCD", b"ABDC|ABDC")),
        vector("reject/altered-claim", "F6", "the claim was changed after the digest was taken", replaced(&good, b"\x630*2", b"\x630.0")),
        vector("reject/normal-with-small", "F7", "normal play has no small lands", two.edited(|table| table.small = Some(0)).bytes()),
        vector("reject/normal-with-form", "F7", "normal play has no forms", two.edited(|table| table.lines.insert(0, "=".into())).bytes()),
        vector("reject/misere-without-small", "F7", "a table of normal play under a claim of misère play", two.edited(|table| table.claim.play = Play::Misere).bytes()),
        vector("reject/misere-table-for-normal", "F7", "a table of misère play under a claim of normal play", Table::fixed("misere-4").edited(|table| table.claim.play = Play::Normal).bytes()),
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
    ]
}

#[rustfmt::skip]
fn bad_proofs() -> Vec<Vector> {
    let (two, four) = (Table::fixed("normal-2"), Table::fixed("misere-4"));
    let second = "position 22, second player wins";
    vec![
        vector("reject/row-of-two-lands", "N1", "a row is one land", with_line("22+22 0")),
        vector("reject/row-of-no-land", "N1", "a row is one land", with_line("! 0")),
        vector("reject/row-of-two-numbers", "N1", "a row has one number", with_line("22 1 1")),
        vector("reject/misere-rows-for-normal", "N1", "rows of misère play under a header of normal play", Table::fixed("misere-2-without-forms").edited(|table| (table.claim.play, table.small) = (Play::Normal, None)).bytes()),
        vector("reject/nimber-too-high", "N4a", "no option has the value 1", with_line("22 2")),
        vector("reject/nimber-too-low", "N4b", "an option has the value 0", with_line("22 0")),
        vector("reject/rows-disagree", "N4a", "a second row for a land is checked too", with_line("0.0 1")),
        vector("reject/row-missing", "N4b", "a move has no answer", two.edited(|table| drop(table.lines.pop())).bytes()),
        vector("reject/row-proves-itself", "N4b", "a row is no support for itself", normal("3 spots, second player wins", &["0*3 0"])),
        vector("reject/no-rows", "N6", "an empty table", normal("2 spots, second player wins", &[])),
        vector("reject/wrong-winner", "N6", "the table proves the opposite", two.edited(|table| table.claim.result = Outcome::First).bytes()),
        vector("reject/wrong-nimber", "N6", "the table proves another nimber", normal("position 22, nimber 2", &["22 1"])),
        vector("reject/two-lands-open", "N6", "each land has an option of value 0, and their sum is lost", normal("position 22+AB|AB, first player wins", &[])),
        vector("reject/three-do-not-cancel", "N6", "lands cancel in pairs", normal("position 22+22+22, second player wins", &[])),
        vector("reject/one-boundary-mirrored", "N6", "these lands are not the same (G5)", normal("position 12A.12B|AB+12A.21B|AB, second player wins", &[])),
        vector("reject/form-names-itself", "M5", "an option must be an earlier form", misere(second, 2, &["=", "= 1"])),
        vector("reject/form-names-a-later-one", "M5", "an option must be an earlier form", misere(second, 2, &["= 1", "="])),
        vector("reject/row-names-no-form", "M5", "the form is not in the list", misere(second, 0, &["=", "22 1"])),
        vector("reject/normal-rows-for-misere", "M5", "rows of normal play under a header of misère play", two.edited(|table| (table.claim.play, table.small) = (Play::Misere, Some(0))).bytes()),
        vector("reject/small-land-in-row", "M5", "a small land stands in a row", misere(second, 2, &["22"])),
        vector("reject/state-without-move", "M7a", "such a state is won", misere("0 spots, second player wins", 0, &["!"])),
        vector("reject/stars-without-move", "M7a", "*1 + *1 is the state without a move", misere("0 spots, second player wins", 0, &["=", "= 0", "! 1 1"])),
        vector("reject/misere-row-missing", "M7b", "a move has no answer", four.edited(|table| drop(table.lines.pop())).bytes()),
        vector("reject/move-in-form", "M7b", "the move from *1 to 0 has no answer", misere(second, 0, &["=", "= 0", "22", "22 1"])),
        vector("reject/proviso-in-list", "M7b", "the row is true only if {*2} is taken for 0", misere(second, 0, &["=", "= 0", "= 0 1", "= 2", "22 3"])),
        vector("reject/proviso-in-land", "M9", "the form of 2 spots is {*2}, not 0", misere("2 spots, first player wins", 6, &[])),
        vector("reject/equal-lands-cancelled", "M9", "two equal lands do not cancel", misere("position 2222+2222, first player wins", 0, &[])),
        vector("reject/star-two-cancelled", "M9", "two *2 do not cancel", misere("position 2222+2222, first player wins", 4, &[])),
        vector("reject/misere-wrong-winner", "M9", "the table proves the opposite", four.edited(|table| table.claim.result = Outcome::First).bytes()),
        vector("reject/misere-not-listed", "M9", "a true claim without its row", misere(second, 0, &[])),
        vector("undecided/small-lands-of-19", "L1", "past a limit of our checker", misere(second, 19, &[])),
        vector("undecided/count-wraps-32-bits", "L1", "2^32 + 2 spots are not 2", two.edited(|table| table.claim.position = "0*4294967298".into()).bytes()),
        vector("undecided/count-wraps-64-bits", "L1", "2^64 + 2 spots are not 2", two.edited(|table| table.claim.position = "0*18446744073709551618".into()).bytes()),
        vector("undecided/four-billion-spots", "L1", "past a limit of our checker", with_line("0*4000000000 0")),
    ]
}

#[rustfmt::skip]
fn other_games() -> Vec<Vector> {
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
        vector("reject/brussels-table-for-sprouts", "N1", "the rows are of another game", cross.edited(|table| (table.claim, table.lines) = ("normal, position 2, nimber 1".parse().unwrap(), vec!["2 1".into()])).bytes()),
        vector("reject/genus-zero", "P2", "genus 0 is not written (S3)", with_line("22@0 1")),
        vector("reject/genus-negative", "P2", "surfaces with one side are not covered (S3)", with_line("22@-1 1")),
        vector("reject/genus-inside-region", "P2", "the genus ends its region (S3)", with_line("2@1.2 1")),
        vector("reject/empty-position-in-sum", "P2", "! stands alone (S3)", claiming(&torus, "!@1+0*2@1")),
        vector("reject/cross-without-arms", "P2", "a count of arms begins at 1 (B5)", with_cross("2.0 1")),
        vector("reject/no-copies", "P2", "a count of boundaries begins at 1 (B5)", with_cross("2.4*0 1")),
        vector("reject/brussels-regions", "P2", "regions are lands, and stand between + (B5)", with_cross("2|1 1")),
        vector("undecided/genus-wraps-8-bits", "L1", "genus 257 is not 1", claiming(&torus, "0*2@257")),
    ]
}

fn all() -> Vec<Vector> {
    [accepted(), bad_files(), bad_proofs(), other_games()]
        .into_iter()
        .flatten()
        .collect()
}

#[test]
fn each_vector_gets_its_verdict_by_its_rule() {
    for Vector {
        name, rule, bytes, ..
    } in all()
    {
        let found = verdict(&bytes).map_err(|fault| {
            (
                if fault.rejects() {
                    "reject"
                } else {
                    "undecided"
                },
                fault.rule(),
            )
        });
        let folder = name.split('/').next().unwrap();
        assert_eq!(
            found,
            if folder == "accept" {
                Ok(())
            } else {
                Err((folder, rule))
            },
            "{name}"
        );
    }
}

#[test]
fn the_wording_of_each_vector_stays() {
    let line = |vector: Vector| {
        let report = crate::verdict::program::judge(&vector.bytes, &Default::default());
        format!("{}  {report}\n", vector.name)
    };
    insta::assert_snapshot!(all().into_iter().map(line).collect::<String>());
}

#[test]
fn no_file_is_stale_or_unused() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("spec/vectors");
    let (mut expected, mut index) = (BTreeMap::new(), String::from("file\trule\treason\n"));
    for Vector {
        name,
        rule,
        reason,
        bytes,
    } in all()
    {
        index += &format!("{name}.sproof\t{rule}\t{reason}\n");
        assert!(
            expected
                .insert(root.join(format!("{name}.sproof")), bytes)
                .is_none(),
            "{name}"
        );
    }
    expected.insert(root.join("index.tsv"), index.into_bytes());
    for (path, bytes) in &expected {
        if std::env::var_os("UPDATE_VECTORS").is_some() {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        assert!(
            std::fs::read(path).is_ok_and(|found| found == *bytes),
            "{path:?} is stale"
        );
    }
    for path in crate::verdict::files::certificates_in(&root).unwrap() {
        assert!(expected.contains_key(&path), "{path:?} is unused");
    }
}
