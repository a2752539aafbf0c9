//! F4: streams that a checker must read, must refuse, or may do either with.

use super::streams::{Codes, Stream, Symbol, Token, copy, tokens};
use super::{Vector, vector};
use crate::internal_tests::table::{Table, seal, stored};
use std::ops::Range;

const ANY_DISTANCE: Range<usize> = 1..32769;
const NO_DISTANCE: Range<usize> = 0..0;

#[rustfmt::skip]
pub fn all() -> Vec<Vector> {
    let (two, six) = (Table::fixed("normal-2"), Table::fixed("normal-6"));
    let repeating = two.edited(|table| table.lines.extend(vec![table.lines[2].clone(); 130]));
    let empty = Table::new("normal, position !, second player wins", None, &[]);
    vec![
        vector("accept/fixed-code", "F4", "a part with the fixed code", packed(&six, fixed)),
        vector("accept/dynamic-code", "F4", "a part with codes of its own", packed(&six, |content| dynamic(content, ANY_DISTANCE, |_| ()))),
        vector("accept/several-parts", "F4", "parts of each kind, which copy from those before them", packed(&six, in_parts)),
        vector("accept/copy-overlaps", "F4", "a copy of 258 bytes from 2 bytes back", packed(&repeating, fixed)),
        vector("accept/run-into-distances", "F4", "one run of code lengths ends the literals and begins the distances", packed(&two, |content| dynamic(content, ANY_DISTANCE, |codes| codes.literals.resize(286, 0)))),
        vector("accept/one-distance", "F4", "the code for distances is one word of one bit", packed(&two, |content| dynamic(content, 5..6, |_| ()))),
        vector("accept/no-distance", "F4", "the code for distances has no word", packed(&two, |content| dynamic(content, NO_DISTANCE, |_| ()))),
        vector("reject/zlib-wrapper", "F4", "the stream has a zlib wrapper", packed(&two, wrapped)),
        vector("reject/stored-length-damaged", "F4", "a stored length and its complement disagree", packed(&two, |content| with_byte(stored(content), 4, 0))),
        vector("reject/reserved-part", "F4", "a part has the reserved type", packed(&two, |content| with_byte(stored(content), 0, 0b111))),
        vector("reject/too-many-code-words", "F4", "a code has three words of one bit", packed(&two, |content| dynamic(content, NO_DISTANCE, |codes| codes.distances = vec![1; 3]))),
        vector("reject/copy-from-block-before", "F4", "a copy begins before its stream", copied_block(&two)),
        vector("either/incomplete-literal-code", "F4", "the code for literals is one word of two bits", packed(&empty, |_| around_zeros(0x05, b"\x04"))),
        vector("either/incomplete-distance-code", "F4", "the code for distances is one word of two bits", packed(&empty, |_| around_zeros(0x0d, b"\x68\0"))),
        vector("either/incomplete-larger-code", "F4", "the code for distances is two words of two bits", packed(&two, |content| dynamic(content, NO_DISTANCE, |codes| codes.distances = vec![2; 2]))).refused(),
        vector("either/surplus-distances", "F4", "a part gives lengths for 32 distances", packed(&two, |content| dynamic(content, ANY_DISTANCE, |codes| codes.distances.resize(32, 0)))).refused(),
        vector("either/length-258-by-284", "F4", "the length 258 has the symbol 284", packed(&repeating, without_symbol_285)),
    ]
}

fn packed(table: &Table, deflate: impl Fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
    seal(&table.start(), &[&table.content()], deflate)
}

fn fixed(content: &[u8]) -> Vec<u8> {
    let tokens = tokens(content, 0, ANY_DISTANCE);
    Stream::default().fixed(true, &tokens).bytes()
}

fn dynamic(content: &[u8], distances: Range<usize>, edit: fn(&mut Codes)) -> Vec<u8> {
    let tokens = tokens(content, 0, distances);
    let mut codes = Codes::of(&tokens);
    edit(&mut codes);
    Stream::default().dynamic(true, &tokens, &codes).bytes()
}

fn in_parts(content: &[u8]) -> Vec<u8> {
    let third = content.len() / 3;
    let middle = tokens(&content[..2 * third], third, ANY_DISTANCE);
    let end = tokens(content, 2 * third, ANY_DISTANCE);
    Stream::default()
        .stored(false, &content[..third])
        .fixed(false, &middle)
        .stored(false, &[])
        .dynamic(true, &end, &Codes::of(&end))
        .bytes()
}

/// RFC 1950.
fn wrapped(content: &[u8]) -> Vec<u8> {
    let checksum = miniz_oxide::mz_adler32_oxide(1, content);
    [&[0x78, 0x01][..], &stored(content), &checksum.to_be_bytes()].concat()
}

fn with_byte(mut stream: Vec<u8>, place: usize, byte: u8) -> Vec<u8> {
    stream[place] = byte;
    stream
}

/// The table twice. The second block is one copy, of the whole first.
fn copied_block(table: &Table) -> Vec<u8> {
    let content = table.content();
    let is_first = std::cell::Cell::new(true);
    seal(&table.start(), &[&content, &content], |content| {
        if is_first.replace(false) {
            return stored(content);
        }
        let whole = copy(content.len(), content.len());
        Stream::default().fixed(true, &[whole]).bytes()
    })
}

/// An empty dynamic part, most of which says that no literal has a word.
fn around_zeros(first: u8, end: &[u8]) -> Vec<u8> {
    [&[first][..], b"\xe0\x01\x08\0\0\0\x82\x20", &[0; 64], end].concat()
}

fn without_symbol_285(content: &[u8]) -> Vec<u8> {
    let mut tokens = tokens(content, 0, ANY_DISTANCE);
    for token in &mut tokens {
        if let Token::Copy { length, .. } = token
            && length.number == 285
        {
            *length = Symbol {
                number: 284,
                extra: 31,
                width: 5,
            };
        }
    }
    Stream::default().fixed(true, &tokens).bytes()
}
