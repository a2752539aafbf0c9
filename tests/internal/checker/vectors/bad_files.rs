//! Files that break a rule of `spec/file.md`.

use super::{Vector, misere, replaced, vector, with_line};
use crate::checker::Play;
use crate::internal_tests::table::{Table, cbor, seal, stored};

#[rustfmt::skip]
pub fn all() -> Vec<Vector> {
    let two = Table::fixed("normal-2");
    let (good, start, content) = (two.bytes(), two.start(), two.content());
    let digest_at = good.len() - 34;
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
        vector("reject/misere-table-for-normal", "F7", "a table of misère play under a claim of normal play", Table::fixed("misere-4").edited(|table| table.claim.play = Play::Normal).bytes()).false_claim(),
        vector("undecided/version-3", "F2", "the next format", with_start(b"proof\x01", b"proof\x03")),
        vector("undecided/version-3-alone", "F2", "nothing need follow a later version", b"\x6dsprouts-proof\x03".to_vec()),
        vector("reject/long-string-length", "F3", "the length of the position takes two bytes", with_start(b"\x630*2", b"\x78\x030*2")),
        vector("reject/long-map-length", "F3", "the length of the header takes two bytes", with_start(b"\xa2", b"\xb8\x02")),
        vector("reject/long-block-count", "F3", "the count of blocks takes two bytes", replaced(&good, b"\xf6\x81", b"\xf6\x98\x01")),
        vector("reject/indefinite-text", "F3", "the position has no definite length", with_start(b"\x630*2", b"\x7f\x630*2\xff")),
        vector("reject/indefinite-array", "F3", "the array of blocks has no definite length", [&start[..], b"\x9f", &good[start.len() + 1..digest_at], b"\xff", &good[digest_at..]].concat()),
        vector("reject/undefined-for-null", "F3", "undefined is not null", with_start(b"\xf6", b"\xf7")),
        vector("reject/bytes-for-text", "F3", "the position is a string of bytes", with_start(b"\x630*2", b"\x430*2")),
        vector("reject/array-for-bytes", "F3", "the digest is an array of integers", [&good[..digest_at], &cbor(&good[digest_at + 2..].to_vec())].concat()),
        vector("reject/surplus-key-in-claim", "F3", "the claim has a fifth key", with_start(b"\xa4", b"\xa5\x64skip\xf5")),
        vector("reject/last-key-twice", "F3", "the header ends with small twice", seal(&[&replaced(&start, b"\xa2", b"\xa3")[..], b"\x65small\xf6"].concat(), &[&content], stored)),
        vector("reject/key-missing", "F3", "the header lacks small", seal(&replaced(&replaced(&start, b"\xa2", b"\xa1"), b"\x65small\xf6", b""), &[&content], stored)),
        vector("reject/unknown-play", "F3", "no such play", with_start(b"normal", b"Normal")),
        vector("reject/unknown-result", "F3", "no such result", with_start(b"second", b"Second")),
        vector("reject/entry-across-blocks", "F5", "a block ends inside an entry", seal(&start, &[&content[..3], &content[3..]], stored)),
        vector("reject/entry-begun", "F5", "an entry without its line feed follows a whole table", with_content(&[&content[..], b"\x0022 0"].concat())),
        vector("reject/empty-line", "N1", "a line is empty", with_line("")),
        vector("reject/tab", "N1", "a tab is no space", with_line("22\t1")),
        vector("reject/space-at-line-end", "F5", "a line ends in a space", with_line("22 1 ")),
        vector("reject/carriage-return", "F5", "a line ends in a carriage return", with_line("22 1\r")),
        vector("reject/form-without-space", "P2", "a number is joined to =", misere("position 22, second player wins", 2, &["=", "=0"])),
        vector("reject/digest-ends-wrong", "F6", "the last bit of the digest was changed", [&good[..good.len() - 1], &[good[good.len() - 1] ^ 1]].concat()),
        vector("reject/null-for-small", "F7", "a table of misère play without small", Table::new("misere, position 22, second player wins", None, &["22"]).bytes()),
        vector("reject/normal-proof-of-misere-claim", "F7", "the claim is true of normal play", Table::new("misere, position 22, first player wins", None, &["22 1"]).bytes()).false_claim(),
        vector("reject/misere-proof-of-normal-claim", "F7", "the claim is true of misère play", Table::new("normal, position 22, second player wins", Some(2), &[]).bytes()).false_claim(),
    ]
}
