//! F3: the one encoding of an item.

use crate::bugs::Bug::{self, *};
use crate::verdict::{Checked, Stop, require};

pub const MALFORMED: Stop = Stop::Rejected("F3");

/// The additional information that stands for an indefinite length, and the byte that ends one.
const INDEFINITE: u8 = 31;
const BREAK: u8 = 0xff;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Unsigned(u64),
    Bytes(Vec<u8>),
    Text(String),
    Array(Vec<Item>),
    Map(Vec<(Item, Item)>),
    True,
    Null,
}

pub struct Reader<'a> {
    pub rest: &'a [u8],
    pub bug: Bug,
}

impl<'a> Reader<'a> {
    pub fn item(&mut self) -> Checked<Item> {
        let first = self.take(1)?[0];
        let (major, information) = (first >> 5, first & 31);
        match major {
            0 => Ok(Item::Unsigned(self.argument(information, LongIntegers)?)),
            2 => Ok(Item::Bytes(self.string(information)?)),
            3 => {
                let text = String::from_utf8(self.string(information)?);
                text.map(Item::Text).or(Err(MALFORMED))
            }
            4 => Ok(Item::Array(self.list(information, Self::item)?)),
            5 => Ok(Item::Map(self.list(information, Self::pair)?)),
            6 if self.bug == TagsSkipped => {
                self.argument(information, LongIntegers)?;
                self.item()
            }
            7 if information == 21 => Ok(Item::True),
            7 if information == 22 => Ok(Item::Null),
            7 if information == 23 && self.bug == UndefinedForNull => Ok(Item::Null),
            _ => Err(MALFORMED),
        }
    }

    fn take(&mut self, length: u64) -> Checked<&'a [u8]> {
        let length = usize::try_from(length).or(Err(MALFORMED))?;
        let (taken, rest) = self.rest.split_at_checked(length).ok_or(MALFORMED)?;
        self.rest = rest;
        Ok(taken)
    }

    /// An integer or a length, in its shortest form unless the checker has the `lenient` bug.
    fn argument(&mut self, information: u8, lenient: Bug) -> Checked<u64> {
        let (bytes, least) = match information {
            0..24 => return Ok(information.into()),
            24 => (1, 24),
            25 => (2, 1 << 8),
            26 => (4, 1 << 16),
            27 => (8, 1 << 32),
            _ => return Err(MALFORMED),
        };
        let digits = self.take(bytes)?.iter();
        let value = digits.fold(0, |value, &byte| value << 8 | u64::from(byte));
        require(value >= least || self.bug == lenient, "F3")?;
        Ok(value)
    }

    fn string(&mut self, information: u8) -> Checked<Vec<u8>> {
        if information == INDEFINITE && self.bug == IndefiniteStrings {
            return Ok(self.until_break(Self::chunk)?.concat());
        }
        let length = self.argument(information, LongStringLengths)?;
        Ok(self.take(length)?.to_vec())
    }

    fn chunk(&mut self) -> Checked<Vec<u8>> {
        let first = self.take(1)?[0];
        self.string(first & 31)
    }

    fn pair(&mut self) -> Checked<(Item, Item)> {
        Ok((self.item()?, self.item()?))
    }

    fn list<T>(&mut self, information: u8, read: fn(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        if information == INDEFINITE && self.bug == IndefiniteLists {
            return self.until_break(read);
        }
        let length = self.argument(information, LongListLengths)?;
        (0..length).map(|_| read(self)).collect()
    }

    fn until_break<T>(&mut self, read: fn(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        let mut entries = Vec::new();
        while self.rest.first() != Some(&BREAK) {
            entries.push(read(self)?);
        }
        self.take(1)?;
        Ok(entries)
    }
}

/// The shortest head of an item with this major type, and this integer or length.
fn head(major: u8, argument: u64) -> Vec<u8> {
    let (information, bytes) = match argument {
        0..24 => (argument as u8, 0),
        24..=0xff => (24, 1),
        0x100..=0xffff => (25, 2),
        0x1_0000..=0xffff_ffff => (26, 4),
        _ => (27, 8),
    };
    let digits = &argument.to_be_bytes()[8 - bytes..];
    [&[major << 5 | information], digits].concat()
}

impl Item {
    /// The bytes of the item. Only a bug needs them, to hash something other than the file.
    pub fn encoded(&self) -> Vec<u8> {
        let (major, length, body) = match self {
            Item::Unsigned(value) => return head(0, *value),
            Item::True => return head(7, 21),
            Item::Null => return head(7, 22),
            Item::Bytes(bytes) => (2, bytes.len(), bytes.clone()),
            Item::Text(text) => (3, text.len(), text.clone().into_bytes()),
            Item::Array(items) => {
                let body = items.iter().flat_map(Item::encoded);
                (4, items.len(), body.collect())
            }
            Item::Map(pairs) => {
                let items = pairs.iter().flat_map(|(key, value)| [key, value]);
                (5, pairs.len(), items.flat_map(Item::encoded).collect())
            }
        };
        [head(major, length as u64), body].concat()
    }

    pub fn text(self, bug: Bug) -> Checked<String> {
        match self {
            Item::Text(text) => Ok(text),
            Item::Bytes(bytes) if bug == BytesForText => {
                String::from_utf8(bytes).or(Err(MALFORMED))
            }
            _ => Err(MALFORMED),
        }
    }

    pub fn bytes(self, bug: Bug) -> Checked<Vec<u8>> {
        match self {
            Item::Bytes(bytes) => Ok(bytes),
            Item::Array(items) if bug == ArrayForBytes => {
                let byte = |item| match item {
                    Item::Unsigned(value) => u8::try_from(value).or(Err(MALFORMED)),
                    _ => Err(MALFORMED),
                };
                items.into_iter().map(byte).collect()
            }
            _ => Err(MALFORMED),
        }
    }

    /// The values of a map that has exactly these keys, in this order.
    pub fn fields<const N: usize>(self, keys: [&str; N], bug: Bug) -> Checked<[Item; N]> {
        let Item::Map(pairs) = self else {
            return Err(MALFORMED);
        };
        let mut values = [const { Item::Null }; N];
        let mut places = Vec::new();
        for (key, value) in pairs {
            let key = key.text(bug)?;
            let Some(place) = keys.iter().position(|&known| known == key) else {
                require(bug == SurplusKeys, "F3")?;
                continue;
            };
            if places.contains(&place) {
                require(bug == KeyTwice, "F3")?;
                continue;
            }
            values[place] = value;
            places.push(place);
        }
        require(places.is_sorted() || bug == KeysInAnyOrder, "F3")?;
        require(places.len() == N || bug == MissingKeyIsNull, "F3")?;
        Ok(values)
    }
}
