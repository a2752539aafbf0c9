//! Reads situations against the table of a verified certificate, with no search. Rows are found
//! with the checker's exact sameness, so a table from any program will do.

use super::names::Names;
use super::situation::{Mover, Piece, Situation};
use crate::certificate::Certificate;
use crate::checker::forms::{FormId, by_number};
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::normal::{Listed, one_land};
use crate::checker::sprouts::Land as CheckerLand;
use crate::checker::{Claim, Fault, Limit, Nimber, Outcome, misere};
use crate::position::game::TooManyMoves;
use crate::position::hashing::KeyMap;
use crate::position::land::Land;
use std::collections::HashMap;

enum Table {
    /// With the row, or none, of each land met.
    Normal(Listed, KeyMap<Option<usize>>),
    /// With the row of each listed state.
    Misere(Box<misere::Rule<CheckerLand>>, HashMap<(Vec<usize>, Vec<FormId>), usize>),
}

pub struct Book<'a> {
    pub certificate: &'a Certificate,
    table: Table,
    mover: Mover,
    steps: Steps,
}

/// What the table says of a situation by itself.
pub struct Reading {
    /// Its value (N3a). In misère play 0 if it is shown lost, and 1 if it is evaluated as won.
    pub value: u32,
    pub rows: Vec<usize>,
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

fn situation(text: &str) -> Result<Situation, Fault> {
    Ok(Situation::of(&text.parse().or(Err(Fault::Notation("the solver cannot read it")))?))
}

impl<'a> Book<'a> {
    pub fn new(certificate: &'a Certificate) -> Result<Book<'a>, Fault> {
        // The certificate has been verified, and only what is asked for is read.
        let (steps, small) = (Steps::new(u64::MAX), certificate.header.small);
        let table = match small {
            None => {
                let mut listed = Listed::default();
                certificate.rows().try_for_each(|(land, nimber)| listed.push::<CheckerLand>(land, nimber, &steps))?;
                Table::Normal(listed, KeyMap::default())
            }
            Some(small) => {
                let (mut rule, mut rows) = (misere::Rule::new(small, &certificate.forms, &steps)?, HashMap::new());
                for (index, row) in certificate.rows.iter().enumerate() {
                    let state = rule.row(row, &steps)?;
                    rule.listed.insert(state.clone(), &steps)?;
                    rows.extend(rule.listed.numbers(&state.0, &steps)?.map(|lands| ((lands, state.1), index)));
                }
                Table::Misere(Box::new(rule), rows)
            }
        };
        Ok(Book { certificate, table, mover: Mover::new(small.map_or(0, |small| small.0)), steps })
    }

    pub fn claim(&self) -> &'a Claim {
        self.certificate.claim()
    }

    /// The position of the claim, without any heap.
    pub fn start(&self) -> Result<Situation, Fault> {
        situation(&self.claim().position)
    }

    /// The situation that the claim gives a value, and that value; `None` for "the first player wins".
    pub fn claimed(&self) -> Result<(Situation, Option<u32>), Fault> {
        let mut start = self.start()?;
        let value = match (self.claim().result, &self.table) {
            (Outcome::First, _) => None,
            (Outcome::Nimber(Nimber(size @ 1..)), Table::Misere(rule, _)) => {
                start.0.push(Piece::Form(rule.forms().heap(size, &self.steps)?));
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
        let mut situation = situation(&row.position)?;
        let Table::Misere(rule, _) = &self.table else { return Ok((situation, row.numbers[0])) };
        let forms = rule.forms().reduce(by_number(&rule.named, &row.numbers)?, &self.steps)?;
        situation.0.extend(forms.into_iter().map(Piece::Form));
        Ok((situation, 0))
    }

    /// `None` in normal play.
    pub fn names(&self) -> Option<Names<'_>> {
        if let Table::Misere(rule, _) = &self.table { Some(Names(rule)) } else { None }
    }

    fn checker_land(&self, land: &Land) -> Result<CheckerLand, Fault> {
        one_land(&land.to_string(), &self.steps)
    }

    fn row_of_land(&mut self, land: &Land) -> Result<Option<usize>, Fault> {
        let Table::Normal(listed, found) = &mut self.table else { return Ok(None) };
        if let Some(&known) = found.get(&land.key()) {
            return Ok(known);
        }
        let row = listed.find(&one_land::<CheckerLand>(&land.to_string(), &self.steps)?, &self.steps)?;
        Ok(*found.entry(land.key()).or_insert(row))
    }

    /// `None` for a large land, and in normal play.
    fn form_of(&self, piece: &Piece) -> Result<Option<FormId>, Fault> {
        let (rule, lands) = match (&self.table, piece) {
            (_, Piece::Form(form)) => return Ok(Some(*form)),
            (Table::Misere(rule, _), Piece::Lands(lands)) if u32::from(lands[0].lives) <= rule.small.0 => (rule, lands),
            _ => return Ok(None),
        };
        let mut forms = rule.forms();
        let zero = forms.heap(0, &self.steps)?;
        let add = |sum, land| {
            forms.of_land(self.checker_land(land)?, &self.steps).and_then(|form| forms.sum(sum, form, &self.steps))
        };
        lands.iter().try_fold(zero, add).map(Some)
    }

    pub fn read(&mut self, situation: &Situation) -> Result<Option<Reading>, Fault> {
        let Table::Misere(rule, rows) = &self.table else { return self.read_normal(situation) };
        let is_large = |land: &&Land| u32::from(land.lives) > rule.small.0;
        let large =
            situation.lands().filter(is_large).map(|land| self.checker_land(land)).collect::<Result<Vec<_>, _>>()?;
        let Some(numbers) = rule.listed.numbers(&large, &self.steps)? else { return Ok(None) };
        let forms = situation.0.iter().filter_map(|piece| self.form_of(piece).transpose()).collect::<Result<_, _>>()?;
        let forms = rule.forms().reduce(forms, &self.steps)?;
        if large.is_empty() {
            return Ok(Some(Reading {
                value: u32::from(!rule.forms().is_lost(forms, &self.steps)?),
                rows: Vec::new(),
            }));
        }
        Ok(rows.get(&(numbers, forms)).map(|&row| Reading { value: 0, rows: vec![row] }))
    }

    fn read_normal(&mut self, situation: &Situation) -> Result<Option<Reading>, Fault> {
        let (mut rows, mut unlisted) = (Vec::new(), Vec::new());
        for land in situation.lands() {
            match self.row_of_land(land)? {
                Some(row) => rows.push(row),
                None => unlisted.push(land),
            }
        }
        if unlisted.len() % 2 == 1 {
            return Ok(None);
        }
        let mut open = unlisted.into_iter().map(|land| self.checker_land(land)).collect::<Result<Vec<_>, _>>()?;
        while let Some(land) = open.pop() {
            let Some(twin) = open.iter().position(|other| other.same(&land, &self.steps) == Ok(true)) else {
                return Ok(None);
            };
            open.swap_remove(twin);
        }
        let value = rows.iter().fold(0, |xor, &row| xor ^ self.certificate.rows[row].numbers[0]);
        rows.sort_unstable();
        rows.dedup();
        Ok(Some(Reading { value, rows }))
    }

    fn form_moves(&self, situation: &Situation) -> Vec<Described> {
        let Table::Misere(rule, _) = &self.table else { return Vec::new() };
        let mut moves = Vec::new();
        for (at, piece) in situation.0.iter().enumerate().filter(|(at, piece)| !situation.0[..*at].contains(piece)) {
            let &Piece::Form(form) = piece else { continue };
            let options = rule.forms().options(form).to_vec();
            for option in options {
                let left = (!rule.forms().options(option).is_empty()).then_some(Piece::Form(option));
                moves.push(Described {
                    words: format!("{} to {}", Names(rule).name(form), Names(rule).name(option)),
                    after: situation.with(at, left),
                });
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
        if let Piece::Lands(lands) = piece
            && let Some(row) = self.row_of_land(&lands[0])?
        {
            return Ok(Some(format!("*{}", self.certificate.rows[row].numbers[0])));
        }
        Ok(self.form_of(piece)?.zip(self.names()).map(|(form, names)| names.name(form)))
    }
}
