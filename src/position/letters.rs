//! Which corners of a text are one spot: its letters, and the ways in which they can be meant.

use super::land::{Cell, FIRST_LETTER};
use super::scanner::{PositionError, Scanner};
use crate::notation::foreign::Scope;
use crate::notation::lands::letter;

/// One way to mean the long letters `m(k)`, `n(k)` and `Z(k)`.
#[derive(Clone, Copy)]
pub struct Reading {
    /// A region for GLOP, and a land for SPOTS.
    scope_of_n: Scope,
    /// Both programs count from 1, so that `Z(25)` is `Y`. In P2 a letter is its own text.
    counts_from_one: bool,
}

impl Reading {
    /// The readings that a text may have, with that of P2 first.
    ///
    /// No choice between them is a guess. Where two readings differ on which corners are one spot,
    /// one of them joins letters that the other keeps apart, and so they cannot both meet every
    /// letter twice.
    pub fn all_for(text: &str) -> Vec<Reading> {
        let reading = |scope_of_n, counts_from_one| Reading {
            scope_of_n,
            counts_from_one,
        };
        let glop = reading(Scope::Region, true);
        let spots = reading(Scope::Land, true);
        let cannot_be_of_spots = text.contains(|c| matches!(c, '@' | '{' | 'o'..='z'));
        if cannot_be_of_spots {
            vec![reading(Scope::Region, false), glop]
        } else {
            vec![reading(Scope::Land, false), glop, spots]
        }
    }

    /// Reads the rest of the letter whose `first` character the input has just passed.
    fn name(self, input: &mut Scanner, first: char) -> Result<Name, PositionError> {
        let has_first = |scope: &Scope| scope.alphabet().contains(first);
        if let Some(scope) = Scope::ALL.into_iter().find(has_first) {
            let text = first.into();
            return Ok(Name { scope, text });
        }

        let (scope, mark) = match (first, self.scope_of_n) {
            ('m', _) => (Scope::Boundary, 'm'),
            ('n', Scope::Region) => (Scope::Region, 'n'),
            _ => (Scope::Land, 'Z'),
        };
        let index = long_index(input, first)?;
        let place = index.checked_sub(1).filter(|_| self.counts_from_one);
        let short = place.and_then(|place| scope.alphabet().chars().nth(place));
        let text = short.map_or_else(|| format!("{mark}({index})"), String::from);
        Ok(Name { scope, text })
    }
}

/// The `(k)` that follows the `mark` of a long letter.
fn long_index(input: &mut Scanner, mark: char) -> Result<usize, PositionError> {
    let at = input.at - 1;
    let cause = match (input.take('('), input.number(), input.take(')')) {
        (true, Some(index @ ..1_000_000_000), true) => return Ok(index as usize),
        (true, Some(_), true) => "the index of a letter has at most 9 digits".into(),
        (true, Some(_), false) => format!("\"{mark}(\" is not closed"),
        _ => format!("\"{mark}\" needs a number in brackets, as in {mark}(30)"),
    };
    Err(input.error(at, cause))
}

/// Equal for two corners within one scope just when they are one spot.
#[derive(PartialEq)]
struct Name {
    scope: Scope,
    text: String,
}

/// A letter whose scope has not ended yet.
struct Letter<'a> {
    name: Name,
    /// Its first corner: where it is, and how it is written there.
    offset: usize,
    written: &'a str,
    /// Its text in P1.
    plain: String,
    cell: Cell,
    is_met_twice: bool,
}

/// A corner at a letter.
pub struct Corner {
    pub cell: Cell,
    /// The text of the letter in P1.
    pub plain: String,
    /// Whether the letter is met for the first time.
    pub is_first: bool,
}

/// The letters of the land that is being read.
pub struct Letters<'a> {
    reading: Reading,
    in_scope: Vec<Letter<'a>>,
    /// How many the land has had so far.
    count: Cell,
    /// The capitals below this index are taken, or stand for letters that P1 lacks.
    next_capital: usize,
}

impl<'a> Letters<'a> {
    pub fn new(reading: Reading) -> Letters<'a> {
        Letters {
            reading,
            in_scope: Vec::new(),
            count: 0,
            next_capital: 0,
        }
    }

    /// Reads the rest of the letter whose `first` character the input has just passed.
    pub fn read(&mut self, input: &mut Scanner<'a>, first: char) -> Result<Corner, PositionError> {
        let offset = input.at - 1;
        let name = self.reading.name(input, first)?;
        let written = &input.text[offset..input.at];

        if let Some(letter) = self.in_scope.iter_mut().find(|known| known.name == name) {
            if letter.is_met_twice {
                let cause = format!("the letter {written} is met a third time");
                return Err(input.error(offset, cause));
            }
            letter.is_met_twice = true;
            return Ok(Corner {
                cell: letter.cell,
                plain: letter.plain.clone(),
                is_first: false,
            });
        }

        let plain = match name.scope {
            Scope::Region => self.free_capital(input.text),
            Scope::Boundary | Scope::Land => name.text.clone(),
        };
        let cell = FIRST_LETTER + self.count;
        self.count += 1;
        self.in_scope.push(Letter {
            name,
            offset,
            written,
            plain: plain.clone(),
            cell,
            is_met_twice: false,
        });
        Ok(Corner {
            cell,
            plain,
            is_first: true,
        })
    }

    /// A capital that the text does not use under any of its names, even with zeros before the
    /// index.
    fn free_capital(&mut self, text: &str) -> String {
        loop {
            let index = self.next_capital;
            self.next_capital += 1;
            let capital = letter(index, true);
            let is_used = text.contains(capital.trim_start_matches("Z("));
            let is_used_as_long = self.reading.counts_from_one
                && capital.len() == 1
                && text.contains(&format!("{})", index + 1));
            if !is_used && !is_used_as_long {
                return capital;
            }
        }
    }

    /// Ends a boundary, a region or a land, whose letters must each have been met twice.
    pub fn end(&mut self, scope: Scope, input: &Scanner) -> Result<(), PositionError> {
        let is_lone = |letter: &&Letter| letter.name.scope == scope && !letter.is_met_twice;
        if let Some(lone) = self.in_scope.iter().find(is_lone) {
            let place = match scope {
                Scope::Boundary => "boundary",
                Scope::Region => "region",
                Scope::Land => "land",
            };
            let written = lone.written;
            let cause = format!("the letter {written} is met only once in its {place}");
            return Err(input.error(lone.offset, cause));
        }
        self.in_scope.retain(|letter| letter.name.scope != scope);
        if scope == Scope::Land {
            *self = Letters::new(self.reading);
        }
        Ok(())
    }
}
