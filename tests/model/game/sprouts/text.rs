//! P1, P2: positions as text.

use super::{Boundary, Position, Region, Spot};
use crate::bugs::Bug::{self, *};
use crate::game::text::{MOST_COPIES, genus_suffix, parts, pieces, split_genus};
use crate::numbers::{Number, count, decimal};
use crate::verdict::{Checked, Stop, afford, require};
use std::collections::BTreeMap;

const MALFORMED: Stop = Stop::Rejected("P2");

/// The position as it is written, not yet simplified.
pub fn read(text: &str, bug: Bug) -> Checked<Position> {
    let mut reader = Reader {
        position: Position::default(),
        letters: BTreeMap::new(),
        parts_read: 0,
        boundaries_read: 0,
        bug,
    };
    for part in parts(text, bug)? {
        reader.part(part)?;
    }
    for &(_, times) in reader.letters.values() {
        require(times >= 2 || bug == LetterOnce, "P2")?;
        require(times <= 2 || bug == LetterThrice, "P2")?;
    }
    Ok(reader.position)
}

/// The text of a small land. Every letter is a capital, which P2 allows.
pub fn write(land: &Position) -> String {
    let mut letters = BTreeMap::new();
    let mut symbol = |spot: Spot| match land.lives[spot] {
        3 => '0',
        2 => '1',
        _ if land.is_met_twice(spot) => {
            let unused = char::from(b'A' + letters.len() as u8);
            *letters.entry(spot).or_insert(unused)
        }
        _ => '2',
    };
    let mut regions = Vec::new();
    for region in &land.regions {
        let mut boundaries = Vec::new();
        for boundary in &region.boundaries {
            boundaries.push(String::from_iter(boundary.iter().map(|&spot| symbol(spot))));
        }
        regions.push(boundaries.join(".") + &genus_suffix(region.genus));
    }
    regions.join("|")
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    Boundary(usize),
    Part(usize),
    Text,
}

/// The first character of a letter, and its index if it has one.
type Letter = (char, Option<usize>);

struct Reader {
    position: Position,
    /// The spot of each letter, and how often it has been met.
    letters: BTreeMap<(Scope, Letter), (Spot, usize)>,
    parts_read: usize,
    boundaries_read: usize,
    bug: Bug,
}

impl Reader {
    fn part(&mut self, text: &str) -> Checked {
        let first = self.position.regions.len();
        for region in pieces(text, '|', self.bug == EmptyRegion) {
            let region = self.region(region)?;
            self.position.regions.push(region);
        }
        if self.bug == GenusOfWholePart {
            let regions = &mut self.position.regions[first..];
            let most = regions.iter().map(|region| region.genus).max();
            for region in regions {
                region.genus = most.unwrap_or(0);
            }
        }
        self.parts_read += 1;
        Ok(())
    }

    fn region(&mut self, text: &str) -> Checked<Region> {
        let (text, genus) = split_genus(text, self.bug)?;
        require(!text.is_empty(), "P2")?;
        let mut boundaries = Vec::new();
        for piece in pieces(&text, '.', self.bug == EmptyBoundary) {
            let (boundary, copies) = match piece.split_once('*') {
                Some((boundary, copies)) => {
                    require(boundary == "0" || self.bug == CountAfterAnyBoundary, "P2")?;
                    (boundary, count(copies, Number::Spots, self.bug)?)
                }
                None => (piece, 1),
            };
            require(piece != "0*1" || self.bug != CountOfOneRefused, "P2")?;
            for _ in 0..afford(copies, MOST_COPIES)? {
                boundaries.push(self.boundary(boundary)?);
            }
        }
        let region = Region { genus, boundaries };

        // In the plane, a drawing never has a spot on two boundaries of one region.
        let on_two = |spot: &Spot| {
            region
                .boundaries
                .iter()
                .filter(|b| b.contains(spot))
                .count()
                > 1
        };
        let has_no_drawing = genus == 0 && region.spots().iter().any(on_two);
        require(!has_no_drawing || self.bug != DrawingDemanded, "G1")?;
        Ok(region)
    }

    fn boundary(&mut self, mut text: &str) -> Checked<Boundary> {
        if text == "0" {
            let lives = if self.bug == UntouchedHasTwoLives {
                2
            } else {
                3
            };
            return Ok(vec![self.position.add_spot(lives)]);
        }
        require(!text.is_empty(), "P2")?;
        let mut boundary = Vec::new();
        while let Some(symbol) = text.chars().next() {
            text = &text[symbol.len_utf8()..];
            let spot = match (symbol, self.bug) {
                ('1', DigitIsLives) => self.position.add_spot(1),
                ('2', DigitIsLives) => self.position.add_spot(2),
                ('1', _) => self.position.add_spot(2),
                ('2', _) => self.position.add_spot(1),
                ('a'..='l' | 'A'..='Y', _) => self.letter((symbol, None)),
                ('m' | 'Z', LetterWithoutIndex) if !text.starts_with('(') => {
                    self.letter((symbol, None))
                }
                ('m' | 'Z', _) | ('n', LettersOfOtherPrograms) => {
                    let index = self.index(&mut text)?;
                    self.letter((symbol, Some(index)))
                }
                ('n'..='z', SmallLettersPastL) => self.letter((symbol, None)),
                ('0', ZeroSharesBoundary) => self.position.add_spot(3),
                ('3', DeadSpotRead) => self.position.add_spot(0),
                (_, UnknownCharacterSkipped) => continue,
                _ => return Err(MALFORMED),
            };
            boundary.push(spot);
        }
        self.boundaries_read += 1;
        Ok(boundary)
    }

    /// Takes `(index)` from the front of the text.
    fn index(&self, text: &mut &str) -> Checked<usize> {
        require(self.bug != LongLettersRefused, "P2")?;
        let opened = text.strip_prefix('(').ok_or(MALFORMED)?;
        let (digits, rest) = match opened.split_once(')') {
            Some(split) => split,
            None if self.bug == IndexNotClosed => (opened, ""),
            None => return Err(MALFORMED),
        };
        require(digits.len() <= 9 || self.bug == IndexTooLong, "P2")?;
        *text = rest;
        decimal(digits, Number::LetterIndex, self.bug)
    }

    /// P2: the spot that a letter stands for here.
    fn letter(&mut self, letter: Letter) -> Spot {
        let scope = match (letter.0.is_lowercase(), self.bug) {
            (true, SmallLetterOfPart) => Scope::Part(self.parts_read),
            (true, _) => Scope::Boundary(self.boundaries_read),
            (false, CapitalOfWholeText) => Scope::Text,
            (false, _) => Scope::Part(self.parts_read),
        };
        let letter = match letter {
            ('Z', Some(index @ 0..25)) if self.bug == IndexNamesLetter => {
                (char::from(b'A' + index as u8), None)
            }
            _ => letter,
        };
        let key = (scope, letter);
        let new_spot = || (self.position.add_spot(1), 0);
        let (spot, times) = match self.letters.remove(&key) {
            Some((_, 2)) if self.bug == LetterUsedAgain => None,
            known => known,
        }
        .unwrap_or_else(new_spot);
        self.letters.insert(key, (spot, times + 1));
        spot
    }
}
