//! P1, P2: reads a position, from the top of the grammar down. No character is skipped.

use super::simplify::Simplifier;
use super::{Land, Name, Position, Spot};
use crate::checker::fault::require;
use crate::checker::game::{count, number, surface};
use crate::checker::limits::{Limit, Steps};
use crate::checker::{Fault, prices};

/// P1: a position is `!`, or parts between `+`. P2: it stands for the lands that they simplify to.
pub fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
    if surface::is_empty_position(text)? {
        return Ok(Vec::new());
    }
    let mut lands = Vec::new();
    for part in text.split('+') {
        steps.spend(prices::reading(part.len()))?;
        let position = Reader::default().part(part)?;
        lands.extend_from_slice(Simplifier::new().lands(&position));
    }
    Ok(lands)
}

/// What has been read of one part.
#[derive(Default)]
struct Reader<'a> {
    letters: Vec<Letter<'a>>,
    boundaries: usize,
    lives: u64,
}

struct Letter<'a> {
    text: &'a str,
    scope: Scope,
    times_met: u8,
}

/// P2: where a letter has its meaning.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// A small letter belongs to the boundary with this number.
    Boundary(usize),
    /// A capital belongs to its part.
    Part,
}

impl<'a> Reader<'a> {
    /// P1: a part is regions between `|`.
    fn part(mut self, text: &'a str) -> Result<Position, Fault> {
        let mut position = Position::new();
        for region in text.split('|') {
            self.region(region, &mut position)?;
        }
        let all_twice = self.letters.iter().all(|letter| letter.times_met == 2);
        require(all_twice, Fault::Notation("a letter is met only once"))?;
        Ok(position)
    }

    /// P1: a region is boundaries between `.`, and perhaps a genus (S3).
    fn region(&mut self, text: &'a str, position: &mut Position) -> Result<(), Fault> {
        let (text, genus) = surface::split_genus(text)?;
        let mut untouched = 0;
        for boundary in text.split('.') {
            if boundary == "0" {
                untouched += self.untouched(1)?;
            } else if let Some(spots) = boundary.strip_prefix("0*") {
                let spots = count(spots, "`0*` needs a count from 1 up")?;
                untouched += self.untouched(spots)?;
            } else {
                position.add_boundary(&self.boundary(boundary)?);
            }
        }
        position.end_region(untouched, genus);
        Ok(())
    }

    /// So many untouched spots, if their lives are within the limit.
    fn untouched(&mut self, spots: u32) -> Result<u16, Fault> {
        self.add_lives(3 * u64::from(spots))?;
        u16::try_from(spots).or(Err(Fault::Limit(Limit::Lives)))
    }

    /// P1: any other boundary is one spot or more.
    fn boundary(&mut self, mut text: &'a str) -> Result<Vec<Spot>, Fault> {
        require(!text.is_empty(), Fault::Notation("a boundary is empty"))?;
        self.boundaries += 1;
        let mut boundary = Vec::new();
        while !text.is_empty() {
            let (spot, rest) = text.split_at(length_of_spot(text)?);
            boundary.push(self.spot(spot)?);
            text = rest;
        }
        Ok(boundary)
    }

    /// P1: `1` has 2 lives, `2` has 1, and any other spot is a letter.
    fn spot(&mut self, text: &'a str) -> Result<Spot, Fault> {
        let lives = match text {
            "1" => 2,
            "2" => 1,
            _ => return self.letter(text),
        };
        self.add_lives(lives.into())?;
        Ok(Spot::unnamed(lives))
    }

    /// P2: a letter is met twice in its scope, and these two corners are one spot with 1 life.
    fn letter(&mut self, text: &'a str) -> Result<Spot, Fault> {
        let is_small = text.starts_with(|first: char| first.is_ascii_lowercase());
        let scope = match is_small {
            true => Scope::Boundary(self.boundaries),
            false => Scope::Part,
        };
        let is_it = |letter: &Letter| letter.scope == scope && letter.text == text;
        let index = match self.letters.iter().position(is_it) {
            Some(index) => index,
            None => self.new_letter(text, scope)?,
        };

        let letter = &mut self.letters[index];
        letter.times_met += 1;
        let too_often = Fault::Notation("a letter is met three times");
        require(letter.times_met <= 2, too_often)?;

        // The name 0 means that there is none.
        let name = Name::try_from(index + 1).or(Err(Fault::Limit(Limit::Lives)))?;
        Ok(Spot { lives: 1, name })
    }

    /// Adds a letter to the list, and says where it stands there.
    fn new_letter(&mut self, text: &'a str, scope: Scope) -> Result<usize, Fault> {
        self.add_lives(1)?;
        let index = self.letters.len();
        self.letters.push(Letter {
            text,
            scope,
            times_met: 0,
        });
        Ok(index)
    }

    /// L1. This limit keeps every later count of spots, lives and names far from overflow.
    fn add_lives(&mut self, lives: u64) -> Result<(), Fault> {
        self.lives += lives;
        Limit::Lives.admit(self.lives)
    }
}

/// P1: the bytes of the spot that a text begins with.
fn length_of_spot(text: &str) -> Result<usize, Fault> {
    match text.as_bytes().first() {
        Some(b'1' | b'2' | b'a'..=b'l' | b'A'..=b'Y') => Ok(1),
        Some(b'm' | b'Z') => {
            let no_index = Fault::Notation("`m` and `Z` need a number in brackets");
            let index = index_in_brackets(&text[1..]).ok_or(no_index)?;
            Ok("m()".len() + index.len())
        }
        Some(b'0') => Err(Fault::Notation("a `0` shares its boundary")),
        _ => Err(Fault::Notation("a character is unknown")),
    }
}

/// P1: the index, of at most 9 digits, between the brackets that a text begins with.
fn index_in_brackets(text: &str) -> Option<&str> {
    let (index, _) = text.strip_prefix('(')?.split_once(')')?;
    let is_index = index.len() <= 9 && number(index).is_some();
    is_index.then_some(index)
}
