//! Reads situations and their moves against the table of a verified certificate, with no search.

use super::lookup::{self, Lookup, Reading};
use super::situation::{Mover, Piece, Situation};
use crate::certificate::Certificate;
use crate::checker::{Claim, Fault, Limit, Nimber, Outcome};
use crate::position::Position;
use crate::position::game::TooManyMoves;

pub struct Book<'a> {
    pub certificate: &'a Certificate,
    table: Box<dyn Lookup>,
    mover: Mover,
}

/// A move in words, and where it leads.
pub struct Described {
    pub words: String,
    pub after: Situation,
}

/// A move to a situation with the value sought.
pub struct Reply {
    pub step: Described,
    pub rows: Vec<usize>,
}

impl From<TooManyMoves> for Fault {
    fn from(_: TooManyMoves) -> Fault {
        Fault::Limit(Limit::Moves)
    }
}

impl<'a> Book<'a> {
    pub fn new(certificate: &'a Certificate) -> Result<Book<'a>, Fault> {
        let mover = Mover::new(certificate.claim().game, certificate.header.small.map_or(0, |small| small.0));
        Ok(Book { certificate, table: lookup::of(certificate)?, mover })
    }

    fn situation(&self, text: &str) -> Result<Situation, Fault> {
        let position = Position::of_game(self.claim().game, text);
        Ok(Situation::of(&position.or(Err(Fault::Notation("the solver cannot read it")))?))
    }

    pub fn claim(&self) -> &'a Claim {
        self.certificate.claim()
    }

    /// The position of the claim, without any heap.
    pub fn start(&self) -> Result<Situation, Fault> {
        self.situation(&self.claim().position)
    }

    /// The situation that the claim gives a value, and that value; `None` for "the first player wins".
    pub fn claimed(&self) -> Result<(Situation, Option<u32>), Fault> {
        let mut start = self.start()?;
        let value = match (self.claim().result, self.table.forms()) {
            (Outcome::First, _) => None,
            (Outcome::Nimber(Nimber(size @ 1..)), Some(forms)) => {
                start.0.push(Piece::Form(forms.heap(size)?));
                Some(0)
            }
            (Outcome::Nimber(Nimber(nimber)), _) => Some(nimber),
            (Outcome::Second, _) => Some(0),
        };
        Ok((start, value))
    }

    /// A row's situation and value.
    pub fn row(&self, index: usize) -> Result<(Situation, u32), Fault> {
        let row = &self.certificate.rows[index];
        let mut situation = self.situation(&row.position)?;
        let Some(forms) = self.table.forms() else { return Ok((situation, row.numbers[0])) };
        situation.0.extend(forms.of_row(&row.numbers)?.into_iter().map(Piece::Form));
        Ok((situation, 0))
    }

    /// The listed forms that are no heaps, each with its options.
    pub fn definitions(&self) -> Vec<String> {
        self.table.forms().map(|forms| forms.definitions()).unwrap_or_default()
    }

    pub fn read(&mut self, situation: &Situation) -> Result<Option<Reading>, Fault> {
        self.table.read(situation)
    }

    fn form_moves(&self, situation: &Situation) -> Vec<Described> {
        let Some(forms) = self.table.forms() else { return Vec::new() };
        let mut moves = Vec::new();
        for (at, piece) in situation.0.iter().enumerate().filter(|(at, piece)| !situation.0[..*at].contains(piece)) {
            let &Piece::Form(form) = piece else { continue };
            for option in forms.options(form) {
                let left = (!forms.options(option).is_empty()).then_some(Piece::Form(option));
                let words = format!("{} to {}", forms.name(form), forms.name(option));
                moves.push(Described { words, after: situation.with(at, left) });
            }
        }
        moves
    }

    pub fn moves(&mut self, situation: &Situation) -> Result<Vec<Described>, Fault> {
        let in_lands =
            self.mover.steps(situation)?.into_iter().map(|step| Described { words: step.words(), after: step.after });
        Ok(in_lands.chain(self.form_moves(situation)).collect())
    }

    /// A move to a situation that has this value.
    pub fn reply(&mut self, situation: &Situation, value: u32) -> Result<Option<Reply>, Fault> {
        for step in self.form_moves(situation) {
            if let Some(Reading { rows, .. }) = self.read(&step.after)?.filter(|reading| reading.value == value) {
                return Ok(Some(Reply { step, rows }));
            }
        }
        for step in self.mover.steps(situation)? {
            if let Some(Reading { rows, .. }) = self.read(&step.after)?.filter(|reading| reading.value == value) {
                return Ok(Some(Reply { step: Described { words: step.words(), after: step.after }, rows }));
            }
        }
        Ok(None)
    }

    /// Who wins, if the table shows it.
    pub fn winner(&mut self, situation: &Situation) -> Result<Option<Outcome>, Fault> {
        Ok(match self.read(situation)? {
            Some(reading) => Some(Outcome::Nimber(Nimber(reading.value)).winner()),
            None => self.reply(situation, 0)?.map(|_| Outcome::First),
        })
    }

    /// A piece's nimber or form, where the table gives it one.
    pub fn label(&mut self, piece: &Piece) -> Result<Option<String>, Fault> {
        self.table.label(piece)
    }
}
