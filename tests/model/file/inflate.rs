//! F4: DEFLATE, as RFC 1951 has it. What the RFC calls a block is here a part of a stream.

use crate::bugs::Bug::{self, *};
use crate::verdict::{Checked, Stop, require};

const MALFORMED: Stop = Stop::Rejected("F4");
const END_OF_PART: usize = 256;
const LONGEST_CODE: usize = 15;

/// The order in which a dynamic part gives the lengths of its code for code lengths.
const ORDER: [usize; 19] = [
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
];

/// The content of a block. `before` is that of the block before it, which only a bug looks at.
///
/// Every stream that F4 lets a checker refuse is refused, so a file that passes opens anywhere.
pub fn inflate(block: &[u8], before: &[u8], bug: Bug) -> Checked<Vec<u8>> {
    let stream = match block {
        [0x78, _, stream @ .., _, _, _, _] if bug == ZlibWrapper => stream,
        _ => block,
    };
    let window = if bug == WindowOutlastsBlock {
        before
    } else {
        &[]
    };
    let mut inflater = Inflater {
        stream,
        bits_read: 0,
        output: window.to_vec(),
        bug,
    };
    inflater.parts()?;
    require(inflater.is_at_end() || bug == BytesAfterStream, "F4")?;
    Ok(inflater.output.split_off(window.len()))
}

/// A Huffman code: for each length, the symbols that have it, in order.
struct Code(Vec<Vec<usize>>);

impl Code {
    fn new(lengths: &[usize]) -> Code {
        let mut symbols = vec![Vec::new(); LONGEST_CODE + 1];
        for (symbol, &length) in lengths.iter().enumerate() {
            symbols[length].push(symbol);
        }
        Code(symbols)
    }

    /// A code whose words use up all strings of bits, and no more.
    fn complete(lengths: &[usize], bug: Bug) -> Checked<Code> {
        let used = lengths.iter().filter(|&&length| length > 0);
        let taken: usize = used.map(|length| 1 << (LONGEST_CODE - length)).sum();
        let all = 1 << LONGEST_CODE;
        require(taken >= all || bug == ReadsEveryStream, "F4")?;
        require(taken <= all || bug == TooManyCodeWords, "F4")?;
        Ok(Code::new(lengths))
    }

    /// RFC 1951, 3.2.7: a code for distances may also be one word of one bit, or have no word.
    fn for_distances(lengths: &[usize], bug: Bug) -> Checked<Code> {
        match lengths.iter().sum() {
            0 if bug != NoDistanceRefused => Ok(Code::new(lengths)),
            1 if bug != OneDistanceRefused => Ok(Code::new(lengths)),
            _ => Code::complete(lengths, bug),
        }
    }
}

struct Inflater<'a> {
    stream: &'a [u8],
    bits_read: usize,
    output: Vec<u8>,
    bug: Bug,
}

impl Inflater<'_> {
    fn is_at_end(&self) -> bool {
        self.bits_read.div_ceil(8) == self.stream.len()
    }

    /// A number of so many bits, the lowest first.
    fn bits(&mut self, count: usize) -> Checked<usize> {
        let mut value = 0;
        for place in 0..count {
            let byte = self.stream.get(self.bits_read / 8).ok_or(MALFORMED)?;
            let bit = byte >> (self.bits_read % 8) & 1;
            value |= usize::from(bit) << place;
            self.bits_read += 1;
        }
        Ok(value)
    }

    fn symbol(&mut self, code: &Code) -> Checked<usize> {
        // The words of one length are consecutive numbers, from `first` on.
        let (mut word, mut first) = (0, 0);
        for symbols in &code.0[1..] {
            word = word * 2 + self.bits(1)?;
            if let Some(&symbol) = symbols.get(word - first) {
                return Ok(symbol);
            }
            first = (first + symbols.len()) * 2;
        }
        Err(MALFORMED)
    }

    fn parts(&mut self) -> Checked {
        loop {
            let is_last = self.bits(1)? == 1;
            let kind = self.bits(2)?;
            require(kind == 0 || self.bug != OnlyStoredParts, "F4")?;
            match kind {
                0 => self.stored_part()?,
                1 if self.bug != NoFixedParts => self.fixed_part()?,
                2 if self.bug != NoDynamicParts => self.dynamic_part()?,
                3 if self.bug == ReservedPartIsStored => self.stored_part()?,
                _ => return Err(MALFORMED),
            }
            if is_last || self.bug == StreamNeedNotEnd && self.is_at_end() {
                return Ok(());
            }
            require(self.bug != OnlyOnePart, "F4")?;
        }
    }

    fn stored_part(&mut self) -> Checked {
        self.bits_read = self.bits_read.next_multiple_of(8);
        let length = self.bits(16)?;
        let complement = self.bits(16)?;
        let agree = length ^ complement == 0xffff;
        require(agree || self.bug == StoredLengthUnchecked, "F4")?;
        for _ in 0..length {
            let byte = self.bits(8)?;
            self.output.push(byte as u8);
        }
        Ok(())
    }

    fn fixed_part(&mut self) -> Checked {
        let literals = [&[8; 144][..], &[9; 112], &[7; 24], &[8; 8]].concat();
        self.coded_part(&Code::new(&literals), &Code::new(&[5; 32]))
    }

    fn dynamic_part(&mut self) -> Checked {
        let literal_count = self.bits(5)? + 257;
        let distance_count = self.bits(5)? + 1;
        let length_count = self.bits(4)? + 4;
        require(literal_count <= 286, "F4")?;
        require(distance_count <= 30 || self.bug == ReadsEveryStream, "F4")?;

        let mut of_lengths = [0; ORDER.len()];
        for &symbol in &ORDER[..length_count] {
            of_lengths[symbol] = self.bits(3)?;
        }
        let code = Code::complete(&of_lengths, self.bug)?;
        let lengths = if self.bug == RunsStopAtDistances {
            let literals = self.code_lengths(&code, literal_count)?;
            [literals, self.code_lengths(&code, distance_count)?].concat()
        } else {
            self.code_lengths(&code, literal_count + distance_count)?
        };

        let (literals, distances) = lengths.split_at(literal_count);
        let literals = Code::complete(literals, self.bug)?;
        let distances = Code::for_distances(distances, self.bug)?;
        self.coded_part(&literals, &distances)
    }

    fn code_lengths(&mut self, code: &Code, count: usize) -> Checked<Vec<usize>> {
        let mut lengths = Vec::new();
        while lengths.len() < count {
            let (length, times) = match self.symbol(code)? {
                16 => (*lengths.last().ok_or(MALFORMED)?, 3 + self.bits(2)?),
                17 => (0, 3 + self.bits(3)?),
                18 => (0, 11 + self.bits(7)?),
                length => (length, 1),
            };
            lengths.extend(vec![length; times]);
        }
        require(lengths.len() == count, "F4")?;
        Ok(lengths)
    }

    fn coded_part(&mut self, literals: &Code, distances: &Code) -> Checked {
        loop {
            match self.symbol(literals)? {
                literal @ 0..END_OF_PART => self.output.push(literal as u8),
                END_OF_PART => return Ok(()),
                symbol => {
                    let length = self.length(symbol - 257)?;
                    let symbol = self.symbol(distances)?;
                    let distance = self.distance(symbol)?;
                    self.copy(length, distance)?;
                }
            }
        }
    }

    /// The first table of RFC 1951, 3.2.5: after the first eight, four codes share each width.
    fn length(&mut self, code: usize) -> Checked<usize> {
        match code {
            0..8 => Ok(3 + code),
            8..28 => {
                let width = code / 4 - 1;
                let length = 3 + ((4 + code % 4) << width) + self.bits(width)?;
                require(length < 258 || self.bug == ReadsEveryStream, "F4")?;
                Ok(length)
            }
            28 => Ok(258),
            _ => Err(MALFORMED),
        }
    }

    /// The second table: after the first four, two codes share each width.
    fn distance(&mut self, code: usize) -> Checked<usize> {
        match code {
            0..4 => Ok(1 + code),
            4..30 => {
                let width = code / 2 - 1;
                Ok(1 + ((2 + code % 2) << width) + self.bits(width)?)
            }
            _ => Err(MALFORMED),
        }
    }

    fn copy(&mut self, length: usize, distance: usize) -> Checked {
        require(length <= distance || self.bug != CopiesCannotOverlap, "F4")?;
        let start = self.output.len().checked_sub(distance).ok_or(MALFORMED)?;
        for place in start..start + length {
            self.output.push(self.output[place]);
        }
        Ok(())
    }
}
