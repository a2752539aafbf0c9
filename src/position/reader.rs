//! Reads a position of Sprouts as people and other programs write it.

use super::Position;
use super::draft::Draft;
use super::land::{Cell, FIRST_LETTER, Land, ONE, TWO};
use super::scanner::{PositionError, Scanner};
use crate::checker::{GameName, Limit};
use crate::notation::lands::letter;
use crate::notation::variant::genus_suffix;

/// A region as it was written: not simplified, but without its dead spots.
#[derive(Default)]
struct WrittenRegion {
    untouched: u16,
    genus: u8,
    boundaries: Vec<Vec<Cell>>,
}

struct Letter {
    name: String,
    /// Its name in the newer notation.
    plain: String,
    offset: usize,
    cell: Cell,
    met: u8,
}

#[derive(Default)]
struct Reader<'a> {
    input: Scanner<'a>,
    /// There GLOP has letters for a spot on two boundaries of one region.
    on_surface: bool,
    /// The position in the newer notation, and the separator owed before its next boundary.
    plain: String,
    separator: Option<char>,
    small_letters: Vec<Letter>,
    region_letters: Vec<Letter>,
    capitals: Vec<Letter>,
    /// The capitals below this index are taken, or stand for letters of regions.
    next_capital: usize,
    /// The handles of the regions that hold no live spot.
    lost_handles: u32,
    letters: Cell,
    lives: u64,
}

pub fn read(text: &str) -> Result<Position, PositionError> {
    let on_surface = text.contains(|c| matches!(c, '@' | 'o'..='z'));
    let mut reader = Reader {
        input: Scanner { text, at: 0 },
        on_surface,
        ..Reader::default()
    };
    let (mut draft, mut lands) = (Draft::default(), Vec::new());
    if reader.input.take('!') {
        reader.lost_handles = reader.input.genus()?.into();
    } else {
        // The older notation ends each thing where the newer one separates them.
        let older = text.contains(['}', ']']);
        loop {
            simplify(&reader.land(older)?, &mut draft, &mut lands);
            let more = match older {
                true => reader.input.take(']') && !matches!(reader.input.peek(), None | Some('!')),
                false => reader.input.take('+'),
            };
            if !more {
                break;
            }
        }
        if older {
            reader.input.take('!');
        }
    }
    reader.input.end()?;
    let empty = || {
        format!(
            "!{}",
            genus_suffix(reader.lost_handles.min(Limit::Genus.most()))
        )
    };
    let text = if reader.plain.is_empty() {
        empty()
    } else {
        reader.plain
    };
    Ok(Position {
        game: GameName::Sprouts,
        text,
        lands,
    })
}

fn simplify(regions: &[WrittenRegion], draft: &mut Draft, lands: &mut Vec<Land>) {
    draft.clear(
        regions
            .iter()
            .flat_map(|region| &region.boundaries)
            .map(Vec::len)
            .sum(),
    );
    for region in regions {
        for boundary in &region.boundaries {
            draft.extend(boundary);
            draft.end_boundary();
        }
        draft.end_region(region.untouched, region.genus, 0);
    }
    draft.order();
    lands.extend(draft.lands().map(|land| land.to_land()));
}

impl Reader<'_> {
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
        (self.lives, self.letters, self.next_capital) = (0, 0, 0);
        let mut regions = vec![self.region(older)?];
        while if older {
            !matches!(self.input.peek(), None | Some(']' | '!'))
        } else {
            self.input.take('|')
        } {
            regions.push(self.region(older)?);
        }
        let capitals = std::mem::take(&mut self.capitals);
        self.all_met_twice(&capitals, "its land")?;
        self.separate('+');
        Ok(regions)
    }

    fn region(&mut self, older: bool) -> Result<WrittenRegion, PositionError> {
        let (mut region, written) = (WrittenRegion::default(), self.plain.len());
        loop {
            self.boundary(&mut region)?;
            let dot = self.input.take('.');
            if older && !dot {
                return Err(self.input.error(
                    self.input.at,
                    "in the older notation a boundary ends with \".\"",
                ));
            }
            if !dot || older && matches!(self.input.peek(), Some('@' | '}')) {
                region.genus = self.input.genus()?;
                if older && !self.input.take('}') {
                    return Err(self.input.error(
                        self.input.at,
                        "in the older notation a region ends with \"}\"",
                    ));
                }
                match self.plain.len() > written {
                    true => self.plain += &genus_suffix(region.genus.into()),
                    false => {
                        self.lost_handles = self.lost_handles.saturating_add(region.genus.into())
                    }
                }
                let letters = std::mem::take(&mut self.region_letters);
                self.all_met_twice(&letters, "its region")?;
                self.separate('|');
                return Ok(region);
            }
        }
    }

    fn boundary(&mut self, region: &mut WrittenRegion) -> Result<(), PositionError> {
        let (start, mut spots) = (self.input.at, Vec::new());
        let ends = |next: Option<char>| {
            matches!(next, None | Some('.' | '|' | '+' | '}' | ']' | '!' | '@'))
        };
        while let Some(character) = self.input.peek().filter(|&next| !ends(Some(next))) {
            let at = self.input.at;
            if !matches!(character, '0'..='3' | 'a'..='z' | 'A'..='Z') {
                return Err(self.input.unknown(character));
            }
            self.input.at += 1;
            match character {
                '0' => {
                    let count = if self.input.take('*') {
                        self.input
                            .count("\"0*\" needs a number of spots, from 1 up")?
                    } else {
                        1
                    };
                    if at > start
                        || self
                            .input
                            .peek()
                            .is_some_and(|next| next.is_ascii_alphanumeric())
                    {
                        return Err(self
                            .input
                            .error(at, "a 0 is a boundary of its own: set it apart with \".\""));
                    }
                    self.add_lives(at, count.saturating_mul(3))?;
                    region.untouched += count as u16;
                    self.write(&if self.input.at == at + 1 {
                        "0".into()
                    } else {
                        format!("0*{count}")
                    });
                }
                '1' | '2' => {
                    self.add_lives(at, if character == '1' { 2 } else { 1 })?;
                    spots.push(if character == '1' { ONE } else { TWO });
                    self.write(&self.input.text[at..=at]);
                }
                '3' => {}
                _ => spots.push(self.letter(at, character)?),
            }
        }
        if self.input.at == start {
            return Err(self.input.error(
                start,
                "a spot is missing here (the empty position is \"!\")",
            ));
        }
        let small_letters = std::mem::take(&mut self.small_letters);
        self.all_met_twice(&small_letters, "its boundary")?;
        region.boundaries.push(spots);
        if self.separator.is_none() {
            self.separate('.');
        }
        Ok(())
    }

    fn letter(&mut self, at: usize, character: char) -> Result<Cell, PositionError> {
        let name = match character {
            'm' | 'n' | 'Z' => match (
                self.input.take('('),
                self.input.number(),
                self.input.take(')'),
            ) {
                (true, Some(index @ ..1_000_000_000), true) => {
                    format!(
                        "{}({index})",
                        if character == 'n' && !self.on_surface {
                            'Z'
                        } else {
                            character
                        }
                    )
                }
                (true, Some(_), true) => {
                    return Err(self
                        .input
                        .error(at, "the index of a letter has at most 9 digits"));
                }
                (true, Some(_), false) => {
                    return Err(self
                        .input
                        .error(at, format!("\"{character}(\" is not closed")));
                }
                _ => {
                    return Err(self.input.error(
                        at,
                        format!(
                            "\"{character}\" needs a number in brackets, as in {character}(30)"
                        ),
                    ));
                }
            },
            _ => character.into(),
        };
        let of_region = name.starts_with(|c| matches!(c, 'n'..='z'));
        let (cell, plain) = match self
            .scope(&name)
            .iter_mut()
            .find(|letter| letter.name == name)
        {
            Some(letter) if letter.met == 1 => {
                letter.met = 2;
                (letter.cell, letter.plain.clone())
            }
            Some(_) => {
                return Err(self
                    .input
                    .error(at, format!("the letter {name} is met a third time")));
            }
            None => {
                self.add_lives(at, 1)?;
                let (cell, plain) = (
                    FIRST_LETTER + self.letters,
                    if of_region {
                        self.free_capital()
                    } else {
                        name.clone()
                    },
                );
                self.letters += 1;
                self.scope(&name).push(Letter {
                    name,
                    plain: plain.clone(),
                    offset: at,
                    cell,
                    met: 1,
                });
                (cell, plain)
            }
        };
        self.write(&plain);
        Ok(cell)
    }

    fn scope(&mut self, name: &str) -> &mut Vec<Letter> {
        match name.chars().next() {
            Some('a'..='m') => &mut self.small_letters,
            Some('n'..='z') => &mut self.region_letters,
            _ => &mut self.capitals,
        }
    }

    /// A capital that the text does not use, even with zeros before its index.
    fn free_capital(&mut self) -> String {
        loop {
            let name = letter(self.next_capital, true);
            self.next_capital += 1;
            if !self.input.text.contains(name.trim_start_matches("Z(")) {
                return name;
            }
        }
    }

    fn all_met_twice(&self, letters: &[Letter], scope: &str) -> Result<(), PositionError> {
        letters.iter().find(|letter| letter.met == 1).map_or(
            Ok(()),
            |Letter { name, offset, .. }| {
                Err(self.input.error(
                    *offset,
                    format!("the letter {name} is met only once in {scope}"),
                ))
            },
        )
    }

    fn add_lives(&mut self, at: usize, lives: u64) -> Result<(), PositionError> {
        self.lives = self.lives.saturating_add(lives);
        let (most, spots) = (Limit::Lives.most(), Position::MOST_SPOTS);
        if self.lives > most.into() {
            return Err(self.input.error(
                at,
                format!("the limit is {most} lives a land ({spots} spots)"),
            ));
        }
        Ok(())
    }
}
