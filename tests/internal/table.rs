//! Certificates as editable text, and a writer of their files that shares nothing with the
//! product's. It always gives the right digest, as a forger would.

use super::support::one_thread;
use crate::checker::{self, Claim, Fault, Outcome};
use serde_bytes::Bytes;

#[derive(Clone, Debug)]
pub struct Table {
    pub claim: Claim,
    pub small: Option<u32>,
    pub lines: Vec<String>,
}

pub fn cbor(item: &impl serde::Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(item, &mut bytes).unwrap();
    bytes
}

/// DEFLATE without compression, which no library can change.
pub fn stored(content: &[u8]) -> Vec<u8> {
    let length = u16::try_from(content.len()).unwrap();
    [
        &[1][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        content,
    ]
    .concat()
}

pub fn compressed(content: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(content, 9)
}

pub fn seal(start: &[u8], contents: &[&[u8]], deflate: impl Fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
    let digest = blake3::hash(&[start, &contents.concat()].concat());
    let blocks = Vec::from_iter(
        contents
            .iter()
            .map(|content| serde_bytes::ByteBuf::from(deflate(content))),
    );
    [start, &cbor(&blocks), &cbor(&Bytes::new(digest.as_bytes()))].concat()
}

pub fn verdict(bytes: &[u8]) -> Result<(), Fault> {
    checker::check(bytes, &one_thread())
        .map(drop)
        .map_err(|failure| failure.fault)
}

impl Table {
    pub fn new(claim: &str, small: Option<u32>, lines: &[&str]) -> Table {
        Table {
            claim: claim.parse().unwrap(),
            small,
            lines: lines.iter().map(|&line| line.into()).collect(),
        }
    }

    /// One of `tests/data/tables`.
    pub fn fixed(name: &str) -> Table {
        let text = std::fs::read_to_string(format!(
            "{}/tests/data/tables/{name}.txt",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        Table::parse(&text)
    }

    /// The claim, perhaps `small` and its number, and then the lines.
    pub fn parse(text: &str) -> Table {
        let lines = Vec::from_iter(text.lines());
        let small = lines
            .get(1)
            .and_then(|line| line.strip_prefix("small "))
            .map(|lives| lives.parse().unwrap());
        Table::new(lines[0], small, &lines[1 + usize::from(small.is_some())..])
    }

    pub fn edited(&self, edit: impl FnOnce(&mut Table)) -> Table {
        let mut table = self.clone();
        edit(&mut table);
        table
    }

    /// Whether its claim or a row has a negative genus.
    pub fn has_crosscaps(&self) -> bool {
        let mut texts = self.lines.iter().chain([&self.claim.position]);
        texts.any(|text| text.contains("@-"))
    }

    /// F2: of version 1 if that can state the table, and else of version 2 with a list of one.
    pub fn start(&self) -> Vec<u8> {
        if !self.has_crosscaps() {
            return self.start_in_version_1();
        }
        let list_of_one = Bundle {
            claims: vec![self.claim.clone()],
            table: self.clone(),
        };
        list_of_one.start()
    }

    fn start_in_version_1(&self) -> Vec<u8> {
        let header = [
            &[0xa2][..],
            &cbor(&"claim"),
            &cbor(&self.claim),
            &cbor(&"small"),
            &cbor(&self.small),
        ];
        [cbor(&"sprouts-proof"), cbor(&1), header.concat()].concat()
    }

    pub fn content(&self) -> Vec<u8> {
        let (mut content, mut previous) = (Vec::new(), "");
        for line in &self.lines {
            let kept = line
                .bytes()
                .zip(previous.bytes())
                .take(255)
                .take_while(|(a, b)| a == b)
                .count();
            content.extend([&[kept as u8], &line.as_bytes()[kept..], b"\n"].concat());
            previous = line;
        }
        content
    }

    pub fn bytes(&self) -> Vec<u8> {
        seal(&self.start(), &[&self.content()], stored)
    }

    /// Even if the table has crosscaps, which version 1 forbids.
    pub fn bytes_in_version_1(&self) -> Vec<u8> {
        seal(&self.start_in_version_1(), &[&self.content()], stored)
    }

    pub fn compressed(&self) -> Vec<u8> {
        seal(&self.start(), &[&self.content()], compressed)
    }

    pub fn verdict(&self) -> Result<(), Fault> {
        verdict(&self.bytes())
    }
}

/// A certificate of version 2. It has the lines and the `small` of its table, but not its claim.
#[derive(Clone, Debug)]
pub struct Bundle {
    pub claims: Vec<Claim>,
    pub table: Table,
}

impl Bundle {
    /// The claims have these positions and results, and the game and the play of the table.
    pub fn new(table: &Table, results: &[(&str, Outcome)]) -> Bundle {
        let claim = |&(position, result): &(&str, Outcome)| Claim {
            position: position.into(),
            result,
            ..table.claim.clone()
        };
        Bundle {
            claims: results.iter().map(claim).collect(),
            table: table.clone(),
        }
    }

    pub fn edited(&self, edit: impl FnOnce(&mut Bundle)) -> Bundle {
        let mut bundle = self.clone();
        edit(&mut bundle);
        bundle
    }

    pub fn start(&self) -> Vec<u8> {
        let header = [
            &[0xa2][..],
            &cbor(&"claims"),
            &cbor(&self.claims),
            &cbor(&"small"),
            &cbor(&self.table.small),
        ];
        [cbor(&"sprouts-proof"), cbor(&2), header.concat()].concat()
    }

    pub fn bytes(&self) -> Vec<u8> {
        seal(&self.start(), &[&self.table.content()], stored)
    }

    pub fn compressed(&self) -> Vec<u8> {
        seal(&self.start(), &[&self.table.content()], compressed)
    }
}
