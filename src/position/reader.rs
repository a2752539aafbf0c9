//! Reads a position of Sprouts as people and other programs write it.

use super::Position;
use super::draft::Draft;
use super::land::{Cell, Land, ONE, TWO};
use super::letters::{Letters, Reading};
use super::scanner::{PositionError, Scanner};
use crate::checker::game::surface::surface_of;
use crate::checker::{GameName, Limit, Surface};
use crate::notation::foreign::Scope;

/// A region as it was written: not simplified, but without its dead spots.
#[derive(Default)]
struct WrittenRegion {
    untouched: u16,
    genus: i8,
    boundaries: Vec<Vec<Cell>>,
}

struct Reader<'a> {
    input: Scanner<'a>,
    /// The older notation ends each thing where the newer one separates them.
    is_older: bool,
    letters: Letters<'a>,
    /// The position in the newer notation, and the separator owed before its next boundary.
    plain: String,
    separator: Option<char>,
    /// The suffixes of the regions that hold no live spot.
    lost_genera: String,
    /// Those of the land so far.
    lives: u64,
}

/// Takes the reading of the letters under which the text is well-formed. If there is none, the
/// mistake is that of the reading which has got furthest.
pub fn read(text: &str) -> Result<Position, PositionError> {
    let mut mistakes = Vec::new();
    for reading in Reading::all_for(text) {
        let mut reader = Reader::new(text, reading);
        match reader.position() {
            Ok(position) => return Ok(position),
            Err(mistake) => mistakes.push((reader.input.at, mistake)),
        }
    }
    // Of equal ones `max_by_key` takes the last, and we want the first.
    let furthest = (mistakes.into_iter().rev()).max_by_key(|(at, mistake)| (*at, mistake.column()));
    let (_, mistake) = furthest.expect("every text has a reading");
    Err(mistake)
}

fn simplify(regions: &[WrittenRegion], draft: &mut Draft, lands: &mut Vec<Land>) {
    let boundaries = regions.iter().flat_map(|region| &region.boundaries);
    draft.clear(boundaries.map(Vec::len).sum());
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

impl<'a> Reader<'a> {
    fn new(text: &'a str, reading: Reading) -> Reader<'a> {
        Reader {
            input: Scanner { text, at: 0 },
            is_older: text.contains(['{', '}', ']']),
            letters: Letters::new(reading),
            plain: String::new(),
            separator: None,
            lost_genera: String::new(),
            lives: 0,
        }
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

    fn mistake_here(&self, cause: &str) -> PositionError {
        self.input.error(self.input.at, cause)
    }

    fn position(&mut self) -> Result<Position, PositionError> {
        let mut lands = Vec::new();
        if self.input.take('!') {
            self.lost_genera = Surface::of_genus(self.input.genus()?.into()).suffix();
        } else {
            let mut draft = Draft::default();
            simplify(&self.land()?, &mut draft, &mut lands);
            while self.another_land() {
                simplify(&self.land()?, &mut draft, &mut lands);
            }
            if self.is_older {
                self.input.take('!');
            }
        }
        self.input.end()?;

        let mut text = std::mem::take(&mut self.plain);
        if text.is_empty() {
            let most = i64::from(Limit::Genus.most());
            let genus = surface_of(&self.lost_genera).signed_genus();
            text = format!("!{}", Surface::of_genus(genus.clamp(-most, most)).suffix());
        }
        let game = GameName::Sprouts;
        Ok(Position { game, text, lands })
    }

    fn another_land(&mut self) -> bool {
        if self.is_older {
            self.input.take(']') && !matches!(self.input.peek(), None | Some('!'))
        } else {
            self.input.take('+')
        }
    }

    fn land(&mut self) -> Result<Vec<WrittenRegion>, PositionError> {
        self.lives = 0;
        let mut regions = vec![self.region()?];
        while self.another_region() {
            regions.push(self.region()?);
        }
        self.letters.end(Scope::Land, &self.input)?;
        self.separate('+');
        Ok(regions)
    }

    fn another_region(&mut self) -> bool {
        if self.is_older {
            !matches!(self.input.peek(), None | Some(']' | '!'))
        } else {
            self.input.take('|')
        }
    }

    fn region(&mut self) -> Result<WrittenRegion, PositionError> {
        let written_before = self.plain.len();
        let mut region = WrittenRegion::default();
        self.boundary(&mut region)?;
        while self.another_boundary()? {
            self.boundary(&mut region)?;
        }

        region.genus = if self.input.take('{') {
            self.input.genus_number()?
        } else {
            self.input.genus()?
        };
        if self.is_older && !self.input.take('}') {
            return Err(self.mistake_here("in the older notation a region ends with \"}\""));
        }
        let suffix = Surface::of_genus(region.genus.into()).suffix();
        if self.plain.len() > written_before {
            self.plain += &suffix;
        } else {
            self.lost_genera += &suffix;
        }
        self.letters.end(Scope::Region, &self.input)?;
        self.separate('|');
        Ok(region)
    }

    fn another_boundary(&mut self) -> Result<bool, PositionError> {
        let has_dot = self.input.take('.');
        match (self.is_older, has_dot) {
            (false, _) => Ok(has_dot),
            (true, true) => Ok(!matches!(self.input.peek(), Some('@' | '{' | '}'))),
            (true, false) => {
                Err(self.mistake_here("in the older notation a boundary ends with \".\""))
            }
        }
    }

    fn boundary(&mut self, region: &mut WrittenRegion) -> Result<(), PositionError> {
        let start = self.input.at;
        let mut spots = Vec::new();
        let is_inside = |next: &char| !".|+@{}]!".contains(*next);
        while let Some(character) = self.input.peek().filter(is_inside) {
            let at = self.input.at;
            if !matches!(character, '0'..='3' | 'a'..='z' | 'A'..='Z') {
                return Err(self.input.unknown(character));
            }
            self.input.at += 1;
            match character {
                '0' => region.untouched += self.untouched(at, start)?,
                '1' => {
                    self.add_lives(at, 2)?;
                    self.write("1");
                    spots.push(ONE);
                }
                '2' => {
                    self.add_lives(at, 1)?;
                    self.write("2");
                    spots.push(TWO);
                }
                '3' => {}
                _ => spots.push(self.letter(at, character)?),
            }
        }
        if self.input.at == start {
            return Err(self.mistake_here("a spot is missing here (the empty position is \"!\")"));
        }
        self.letters.end(Scope::Boundary, &self.input)?;
        region.boundaries.push(spots);
        if self.separator.is_none() {
            self.separate('.');
        }
        Ok(())
    }

    /// Reads the rest of `0` or `0*n`, and gives the number of its spots.
    fn untouched(&mut self, at: usize, boundary_start: usize) -> Result<u16, PositionError> {
        let (count, plain) = if self.input.take('*') {
            let cause = "\"0*\" needs a number of spots, from 1 up";
            let count = self.input.count(cause)?;
            (count, format!("0*{count}"))
        } else {
            (1, "0".into())
        };
        let is_followed = self.input.peek().is_some_and(|c| c.is_ascii_alphanumeric());
        if at > boundary_start || is_followed {
            let cause = "a 0 is a boundary of its own: set it apart with \".\"";
            return Err(self.input.error(at, cause));
        }
        self.add_lives(at, count.saturating_mul(3))?;
        self.write(&plain);
        Ok(count as u16)
    }

    fn letter(&mut self, at: usize, first: char) -> Result<Cell, PositionError> {
        let corner = self.letters.read(&mut self.input, first)?;
        if corner.is_first {
            self.add_lives(at, 1)?;
        }
        self.write(&corner.plain);
        Ok(corner.cell)
    }

    fn add_lives(&mut self, at: usize, lives: u64) -> Result<(), PositionError> {
        self.lives = self.lives.saturating_add(lives);
        let (most, spots) = (Limit::Lives.most(), Position::MOST_SPOTS);
        if self.lives > most.into() {
            let cause = format!("the limit is {most} lives a land ({spots} spots)");
            return Err(self.input.error(at, cause));
        }
        Ok(())
    }
}
