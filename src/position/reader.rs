//! Reads a position as people and other programs write it, and points at any mistake.

use super::Position;
use super::land::{Cell, FIRST_LETTER, ONE, TWO};
use crate::checker::Limit;
use std::fmt;

/// A mistake in the text of a position. It displays as the cause, the text, and a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError {
    text: String,
    offset: usize,
    cause: String,
}

impl PositionError {
    /// The place of the mistake, in characters from 1.
    pub fn column(&self) -> usize {
        self.text[..self.offset].chars().count() + 1
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let column = self.column();
        let skipped = column.saturating_sub(50);
        let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let shown: String = self.text.chars().skip(skipped).take(76).map(visible).collect();
        let pointer = column - skipped;
        write!(out, "character {column} of the position: {}\n  {shown}\n  {:>pointer$}", self.cause, "^")
    }
}

impl std::error::Error for PositionError {}

/// A region as it was written: not simplified, but without its dead spots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrittenRegion {
    pub untouched: u16,
    pub boundaries: Vec<Vec<Cell>>,
}

struct Letter {
    name: String,
    offset: usize,
    cell: Cell,
    met: u8,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// The position in the newer notation, and the separator owed before its next boundary.
    plain: String,
    separator: Option<char>,
    small_letters: Vec<Letter>,
    capitals: Vec<Letter>,
    letters: Cell,
    lives: u64,
}

pub fn read(text: &str) -> Result<Position, PositionError> {
    let mut reader = Reader { text, ..Reader::default() };
    let mut parts = Vec::new();
    if text != "!" {
        // The older notation ends each thing where the newer one separates them.
        let older = text.contains(['}', ']']);
        loop {
            parts.push(reader.land(older)?);
            let more = match older {
                true => reader.take(']') && !matches!(reader.peek(), None | Some('!')),
                false => reader.take('+'),
            };
            if !more {
                break;
            }
        }
        if older {
            reader.take('!');
        }
        if let Some(surplus) = reader.peek() {
            return Err(reader.unknown(surplus));
        }
    }
    let text = if reader.plain.is_empty() { "!".into() } else { reader.plain };
    Ok(Position { text, parts })
}

impl Reader<'_> {
    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn error(&self, offset: usize, cause: impl Into<String>) -> PositionError {
        PositionError { text: self.text.into(), offset, cause: cause.into() }
    }

    fn unknown(&self, character: char) -> PositionError {
        self.error(self.at, format!("{character:?} has no meaning here"))
    }

    /// Owes `separator`, unless a wider one is owed or nothing is written yet.
    fn separate(&mut self, separator: char) {
        if !self.plain.is_empty() && (separator == '+' || self.separator != Some('+')) {
            self.separator = Some(separator);
        }
    }

    fn write(&mut self, token: &str) {
        self.plain.extend(self.separator.take());
        self.plain.push_str(token);
    }

    fn land(&mut self, older: bool) -> Result<Vec<WrittenRegion>, PositionError> {
        (self.lives, self.letters) = (0, 0);
        let mut regions = vec![self.region(older)?];
        while if older { !matches!(self.peek(), None | Some(']' | '!')) } else { self.take('|') } {
            regions.push(self.region(older)?);
        }
        let capitals = std::mem::take(&mut self.capitals);
        self.all_met_twice(&capitals, "its land")?;
        self.separate('+');
        Ok(regions)
    }

    fn region(&mut self, older: bool) -> Result<WrittenRegion, PositionError> {
        let mut region = WrittenRegion::default();
        loop {
            self.boundary(&mut region)?;
            let dot = self.take('.');
            if older && !dot {
                return Err(self.error(self.at, "in the older notation a boundary ends with \".\""));
            }
            if !dot || older && self.take('}') {
                self.separate('|');
                return Ok(region);
            }
        }
    }

    fn boundary(&mut self, region: &mut WrittenRegion) -> Result<(), PositionError> {
        let (start, mut spots) = (self.at, Vec::new());
        let ends = |next: Option<char>| matches!(next, None | Some('.' | '|' | '+' | '}' | ']' | '!'));
        while let Some(character) = self.peek().filter(|&next| !ends(Some(next))) {
            let at = self.at;
            if !matches!(character, '0'..='3' | 'a'..='n' | 'A'..='Z') {
                return Err(self.unknown(character));
            }
            self.at += 1;
            match character {
                '0' => {
                    let count = if self.take('*') { self.count()? } else { 1 };
                    if at > start || self.peek().is_some_and(|next| next.is_ascii_alphanumeric()) {
                        return Err(self.error(at, "a 0 is a boundary of its own: set it apart with \".\""));
                    }
                    self.add_lives(at, count.saturating_mul(3))?;
                    region.untouched += count as u16;
                    self.write(&if self.at == at + 1 { "0".into() } else { format!("0*{count}") });
                }
                '1' | '2' => {
                    self.add_lives(at, if character == '1' { 2 } else { 1 })?;
                    spots.push(if character == '1' { ONE } else { TWO });
                    self.write(&self.text[at..=at]);
                }
                '3' => {}
                _ => spots.push(self.letter(at, character)?),
            }
        }
        if self.at == start {
            return Err(self.error(start, "a spot is missing here (the empty position is \"!\")"));
        }
        let small_letters = std::mem::take(&mut self.small_letters);
        self.all_met_twice(&small_letters, "its boundary")?;
        region.boundaries.push(spots);
        if self.separator.is_none() {
            self.separate('.');
        }
        Ok(())
    }

    /// Digits; too many of them give the largest number.
    fn number(&mut self) -> Option<u64> {
        let digits = self.text[self.at..].bytes().take_while(u8::is_ascii_digit).count();
        self.at += digits;
        (digits > 0).then(|| self.text[self.at - digits..self.at].parse().unwrap_or(u64::MAX))
    }

    fn count(&mut self) -> Result<u64, PositionError> {
        let at = self.at;
        let count = self.number().filter(|&count| count > 0);
        count.ok_or_else(|| self.error(at, "\"0*\" needs a number of spots, from 1 up"))
    }

    fn letter(&mut self, at: usize, character: char) -> Result<Cell, PositionError> {
        let name = match character {
            'm' | 'n' | 'Z' => match (self.take('('), self.number(), self.take(')')) {
                (true, Some(index @ ..1_000_000_000), true) => {
                    format!("{}({index})", if character == 'm' { 'm' } else { 'Z' })
                }
                (true, Some(_), true) => {
                    return Err(self.error(at, "the index of a letter has at most 9 digits"));
                }
                (true, Some(_), false) => {
                    return Err(self.error(at, format!("\"{character}(\" is not closed")));
                }
                _ => {
                    return Err(
                        self.error(at, format!("\"{character}\" needs a number in brackets, as in {character}(30)"))
                    );
                }
            },
            _ => character.into(),
        };
        self.write(&name);
        let small = name.starts_with(char::is_lowercase);
        let scope = if small { &mut self.small_letters } else { &mut self.capitals };
        match scope.iter_mut().find(|letter| letter.name == name) {
            Some(letter) if letter.met == 1 => {
                letter.met = 2;
                Ok(letter.cell)
            }
            Some(_) => Err(self.error(at, format!("the letter {name} is met a third time"))),
            None => {
                let cell = FIRST_LETTER + self.letters;
                scope.push(Letter { name, offset: at, cell, met: 1 });
                self.letters += 1;
                self.add_lives(at, 1).map(|()| cell)
            }
        }
    }

    fn all_met_twice(&self, letters: &[Letter], scope: &str) -> Result<(), PositionError> {
        letters.iter().find(|letter| letter.met == 1).map_or(Ok(()), |Letter { name, offset, .. }| {
            Err(self.error(*offset, format!("the letter {name} is met only once in {scope}")))
        })
    }

    fn add_lives(&mut self, at: usize, lives: u64) -> Result<(), PositionError> {
        self.lives = self.lives.saturating_add(lives);
        let (most, spots) = (Limit::Lives.most(), Position::MOST_SPOTS);
        if self.lives > most.into() {
            return Err(self.error(at, format!("the limit is {most} lives a land ({spots} spots)")));
        }
        Ok(())
    }
}
