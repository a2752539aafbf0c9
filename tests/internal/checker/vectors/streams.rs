//! A small writer of DEFLATE (RFC 1951), so that no vector changes with the version of a crate.

use std::collections::BTreeSet;
use std::ops::Range;

const END_OF_PART: usize = 256;

/// The order in which a dynamic part gives the lengths of its code for code lengths.
const ORDER: [usize; 19] = [
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
];

/// A symbol of some code, and the extra bits that follow it.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub number: usize,
    pub extra: usize,
    pub width: usize,
}

#[derive(Clone, Copy)]
pub enum Token {
    Literal(u8),
    Copy { length: Symbol, distance: Symbol },
}

/// The lengths of the words of a part's two codes.
pub struct Codes {
    pub literals: Vec<usize>,
    pub distances: Vec<usize>,
}

#[derive(Default)]
pub struct Stream {
    bits: Vec<bool>,
}

fn symbol(number: usize, extra: usize, width: usize) -> Symbol {
    Symbol {
        number,
        extra,
        width,
    }
}

/// Both tables of RFC 1951, 3.2.5. After the first two groups of symbols, each has one more extra bit.
fn in_table(mut value: usize, first: usize, group: usize) -> Symbol {
    let mut place = 0;
    loop {
        let width = usize::saturating_sub(place / group, 1);
        if value < 1 << width {
            return symbol(first + place, value, width);
        }
        value -= 1 << width;
        place += 1;
    }
}

pub fn copy(length: usize, distance: usize) -> Token {
    let length = match length {
        258 => symbol(285, 0, 0),
        _ => in_table(length - 3, 257, 4),
    };
    let distance = in_table(distance - 1, 0, 2);
    Token::Copy { length, distance }
}

/// The content from `place` on, with the longest copy from one of these distances wherever there is one.
pub fn tokens(content: &[u8], mut place: usize, distances: Range<usize>) -> Vec<Token> {
    let mut tokens = Vec::new();
    while place < content.len() {
        let length_at = |distance: usize| {
            let pairs = content[place..].iter().zip(&content[place - distance..]);
            pairs.take(258).take_while(|(a, b)| a == b).count()
        };
        let possible = distances.clone().filter(|&distance| distance <= place);
        match possible
            .map(|distance| (length_at(distance), distance))
            .max()
        {
            Some((length @ 3.., distance)) => {
                tokens.push(copy(length, distance));
                place += length;
            }
            _ => {
                tokens.push(Token::Literal(content[place]));
                place += 1;
            }
        }
    }
    tokens
}

impl Codes {
    /// Complete codes for just the symbols that these tokens use.
    pub fn of(tokens: &[Token]) -> Codes {
        let mut literals = BTreeSet::from([END_OF_PART]);
        let mut distances = BTreeSet::new();
        for token in tokens {
            match *token {
                Token::Literal(byte) => literals.insert(byte.into()),
                Token::Copy { length, distance } => {
                    literals.insert(length.number);
                    distances.insert(distance.number)
                }
            };
        }
        Codes {
            literals: even_lengths(&literals),
            distances: even_lengths(&distances),
        }
    }
}

/// Lengths that differ by at most 1. A single symbol gets one bit.
fn even_lengths(used: &BTreeSet<usize>) -> Vec<usize> {
    let words = used.len().next_power_of_two();
    let longer = words.ilog2() as usize;
    let mut lengths = vec![0; used.last().unwrap_or(&0) + 1];
    for (rank, &symbol) in used.iter().enumerate() {
        let is_shorter = rank < words - used.len();
        lengths[symbol] = longer.saturating_sub(is_shorter.into()).max(1);
    }
    lengths
}

/// Code lengths, with their runs as the symbols 16 to 18.
fn with_runs(lengths: &[usize]) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    let mut place = 0;
    while let Some(&length) = lengths.get(place) {
        let run = lengths[place..]
            .iter()
            .take_while(|&&next| next == length)
            .count();
        let repeats = lengths[..place].last() == Some(&length);
        let (taken, next) = match (length, run) {
            (0, 11..) => (run.min(138), symbol(18, run.min(138) - 11, 7)),
            (0, 3..) => (run, symbol(17, run - 3, 3)),
            (_, 3..) if repeats => (run.min(6), symbol(16, run.min(6) - 3, 2)),
            _ => (1, symbol(length, 0, 0)),
        };
        symbols.push(next);
        place += taken;
    }
    symbols
}

impl Stream {
    pub fn stored(mut self, is_last: bool, content: &[u8]) -> Stream {
        self.begin(is_last, 0);
        self.bits.resize(self.bits.len().next_multiple_of(8), false);
        self.number(content.len(), 16);
        self.number(!content.len(), 16);
        for &byte in content {
            self.number(byte.into(), 8);
        }
        self
    }

    pub fn fixed(mut self, is_last: bool, tokens: &[Token]) -> Stream {
        self.begin(is_last, 1);
        let literals = [&[8; 144][..], &[9; 112], &[7; 24], &[8; 8]].concat();
        let distances = vec![5; 32];
        self.tokens(
            tokens,
            &Codes {
                literals,
                distances,
            },
        );
        self
    }

    pub fn dynamic(mut self, is_last: bool, tokens: &[Token], codes: &Codes) -> Stream {
        self.begin(is_last, 2);
        self.number(codes.literals.len() - 257, 5);
        self.number(codes.distances.len() - 1, 5);
        self.number(ORDER.len() - 4, 4);
        let of_lengths = even_lengths(&BTreeSet::from(ORDER));
        for symbol in ORDER {
            self.number(of_lengths[symbol], 3);
        }
        for symbol in with_runs(&[&codes.literals[..], &codes.distances].concat()) {
            self.symbol(symbol, &of_lengths);
        }
        self.tokens(tokens, codes);
        self
    }

    pub fn bytes(self) -> Vec<u8> {
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte * 2 + u8::from(bit));
        self.bits.chunks(8).map(byte).collect()
    }

    fn begin(&mut self, is_last: bool, kind: usize) {
        self.bits.push(is_last);
        self.number(kind, 2);
    }

    fn number(&mut self, value: usize, width: usize) {
        self.bits
            .extend((0..width).map(|place| value >> place & 1 == 1));
    }

    fn tokens(&mut self, tokens: &[Token], codes: &Codes) {
        for token in tokens {
            match *token {
                Token::Literal(byte) => self.symbol(symbol(byte.into(), 0, 0), &codes.literals),
                Token::Copy { length, distance } => {
                    self.symbol(length, &codes.literals);
                    self.symbol(distance, &codes.distances);
                }
            }
        }
        self.symbol(symbol(END_OF_PART, 0, 0), &codes.literals);
    }

    /// Shorter words come first, and words of one length in the order of their symbols.
    fn symbol(&mut self, symbol: Symbol, lengths: &[usize]) {
        let length = lengths[symbol.number];
        let mut word = 0;
        for (other, &its_length) in lengths.iter().enumerate() {
            if its_length > 0 && (its_length, other) < (length, symbol.number) {
                word += 1 << (length - its_length);
            }
        }
        self.bits
            .extend((0..length).rev().map(|place| word >> place & 1 == 1));
        self.number(symbol.extra, symbol.width);
    }
}
