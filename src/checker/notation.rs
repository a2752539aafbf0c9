//! P1, P2: reads a position. No character is skipped.

use super::fault::require;
use super::limits::{Limit, Steps};
use super::simplify::simplify;
use super::sprouts::{Boundary, Land, Name, Region, Spot, UNNAMED};
use super::{Fault, surface};

/// The lands of the position `text`.
pub fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
    let mut lands = Vec::new();
    for part in surface::parts(text)? {
        steps.spend(32 + part.len().saturating_mul(8 + part.len().min(1 << 14) / 16))?;
        let mut reader = Reader::default();
        let regions = part.split('|').map(|text| reader.region(text)).collect::<Result<_, _>>()?;
        let twice = reader.letters.iter().all(|letter| letter.met == 2);
        require(twice, Fault::Notation("a letter is met only once"))?;
        lands.extend(simplify(regions));
    }
    Ok(lands)
}

/// A number in decimal digits, without a sign or a needless 0. Too many digits give the largest.
pub fn number(text: &str) -> Option<u32> {
    let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (digits && (text == "0" || !text.starts_with('0'))).then(|| text.parse().unwrap_or(u32::MAX))
}

/// Reads the text between two `+`.
#[derive(Default)]
struct Reader<'a> {
    letters: Vec<Letter<'a>>,
    boundaries: usize,
    lives: u64,
}

struct Letter<'a> {
    text: &'a str,
    /// The boundary that a small letter belongs to.
    scope: Option<usize>,
    met: u8,
}

impl<'a> Reader<'a> {
    fn region(&mut self, text: &'a str) -> Result<Region, Fault> {
        let (text, genus) = surface::split_genus(text)?;
        let mut region = Region { genus, ..Region::default() };
        for text in text.split('.') {
            match if text == "0" { Some("1") } else { text.strip_prefix("0*") } {
                Some(count) => {
                    let count = number(count).filter(|&count| count > 0);
                    let count = count.ok_or(Fault::Notation("`0*` needs a count from 1 up"))?;
                    self.add_lives(3 * u64::from(count))?;
                    region.untouched += u16::try_from(count).or(Err(Fault::Limit(Limit::Lives)))?;
                }
                None => region.boundaries.push(self.boundary(text)?),
            }
        }
        Ok(region)
    }

    fn boundary(&mut self, mut text: &'a str) -> Result<Boundary, Fault> {
        require(!text.is_empty(), Fault::Notation("a boundary is empty"))?;
        self.boundaries += 1;
        let mut boundary = Vec::new();
        while let Some(first) = text.bytes().next() {
            let length = match first {
                b'1' | b'2' | b'a'..=b'l' | b'A'..=b'Y' => 1,
                b'm' | b'Z' => {
                    let index = text[1..].strip_prefix('(').and_then(|rest| rest.split_once(')'));
                    let index = index.filter(|(index, _)| index.len() < 10 && number(index).is_some());
                    index.ok_or(Fault::Notation("`m` and `Z` need a number in brackets"))?.0.len() + 3
                }
                b'0' => return Err(Fault::Notation("a `0` shares its boundary")),
                _ => return Err(Fault::Notation("a character is unknown")),
            };
            let (token, rest) = text.split_at(length);
            boundary.push(match first {
                b'1' => self.add_lives(2).map(|()| Spot { lives: 2, name: UNNAMED })?,
                b'2' => self.add_lives(1).map(|()| Spot { lives: 1, name: UNNAMED })?,
                _ => self.letter(token, first.is_ascii_lowercase().then_some(self.boundaries))?,
            });
            text = rest;
        }
        Ok(boundary)
    }

    fn letter(&mut self, text: &'a str, scope: Option<usize>) -> Result<Spot, Fault> {
        let known = self.letters.iter().position(|l| l.scope == scope && l.text == text);
        let index = known.unwrap_or(self.letters.len());
        if known.is_none() {
            self.add_lives(1)?;
            self.letters.push(Letter { text, scope, met: 0 });
        }
        self.letters[index].met += 1;
        require(self.letters[index].met <= 2, Fault::Notation("a letter is met three times"))?;
        Ok(Spot { lives: 1, name: Name::try_from(index + 1).or(Err(Fault::Limit(Limit::Lives)))? })
    }

    /// This limit keeps every later count of spots, lives and names far from overflow.
    fn add_lives(&mut self, lives: u64) -> Result<(), Fault> {
        self.lives += lives;
        Limit::Lives.admit(self.lives)
    }
}
