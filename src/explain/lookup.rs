//! Finds situations in the table of a verified certificate. Rows are found with the checker's exact
//! sameness, so a table from any program will do.

use super::names::Names;
use super::situation::{Piece, Situation};
use crate::certificate::Certificate;
use crate::checker::forms::{FormId, by_number};
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::misere::Rule;
use crate::checker::normal::{Listed, one_land};
use crate::checker::{Fault, GameName, Lives, brussels, sprouts};
use crate::position::hashing::KeyMap;
use crate::position::land::Land;
use std::collections::HashMap;
use std::marker::PhantomData;

/// What the table says of a situation by itself.
pub struct Reading {
    /// Its value (N3a). In misère play 0 if it is shown lost, and 1 if it is evaluated as won.
    pub value: u32,
    pub rows: Vec<usize>,
}

/// A table of any game and play.
pub trait Lookup {
    fn read(&mut self, situation: &Situation) -> Result<Option<Reading>, Fault>;

    /// A piece's nimber or form, where the table gives it one.
    fn label(&mut self, piece: &Piece) -> Result<Option<String>, Fault>;

    /// `None` in normal play.
    fn forms(&self) -> Option<&dyn KnownForms>;
}

/// The forms of a table of misère play.
pub trait KnownForms {
    fn heap(&self, size: u32) -> Result<FormId, Fault>;

    /// The forms that a row names by these numbers, as its state holds them.
    fn of_row(&self, numbers: &[u32]) -> Result<Vec<FormId>, Fault>;

    fn options(&self, form: FormId) -> Vec<FormId>;

    fn name(&self, form: FormId) -> String;

    fn definitions(&self) -> Vec<String>;
}

pub fn of(certificate: &Certificate) -> Result<Box<dyn Lookup>, Fault> {
    fn of_game<G: Game + 'static>(certificate: &Certificate) -> Result<Box<dyn Lookup>, Fault> {
        Ok(match certificate.header.small {
            None => Box::new(Nimbers::<G>::new(certificate)?),
            Some(small) => Box::new(LostStates::<G>::new(certificate, small)?),
        })
    }
    match certificate.claim().game {
        GameName::Sprouts => of_game::<sprouts::Land>(certificate),
        GameName::Brussels => of_game::<brussels::Land>(certificate),
    }
}

/// The certificate has been verified, and only what is asked for is read.
fn unlimited() -> Steps {
    Steps::new(u64::MAX)
}

fn for_checker<G: Game>(land: &Land) -> Result<G, Fault> {
    one_land(&land.to_string(), &unlimited())
}

struct Nimbers<G> {
    listed: Listed,
    /// The row, or none, of each land met.
    found: KeyMap<Option<usize>>,
    game: PhantomData<G>,
}

impl<G: Game> Nimbers<G> {
    fn new(certificate: &Certificate) -> Result<Self, Fault> {
        let mut listed = Listed::default();
        certificate.rows().try_for_each(|(land, nimber)| listed.push::<G>(land, nimber, &unlimited()))?;
        Ok(Nimbers { listed, found: KeyMap::default(), game: PhantomData })
    }

    fn row(&mut self, land: &Land) -> Result<Option<usize>, Fault> {
        if let Some(&known) = self.found.get(&land.key()) {
            return Ok(known);
        }
        let row = self.listed.find(&for_checker::<G>(land)?, &unlimited())?;
        Ok(*self.found.entry(land.key()).or_insert(row))
    }
}

impl<G: Game> Lookup for Nimbers<G> {
    fn read(&mut self, situation: &Situation) -> Result<Option<Reading>, Fault> {
        let (mut rows, mut unlisted) = (Vec::new(), Vec::new());
        for land in situation.lands() {
            match self.row(land)? {
                Some(row) => rows.push(row),
                None => unlisted.push(land),
            }
        }
        if unlisted.len() % 2 == 1 {
            return Ok(None);
        }
        let mut open = unlisted.into_iter().map(for_checker::<G>).collect::<Result<Vec<_>, _>>()?;
        while let Some(land) = open.pop() {
            let Some(twin) = open.iter().position(|other| other.same(&land, &unlimited()) == Ok(true)) else {
                return Ok(None);
            };
            open.swap_remove(twin);
        }
        let value = rows.iter().fold(0, |xor, &row| xor ^ self.listed.rows[row].1.0);
        rows.sort_unstable();
        rows.dedup();
        Ok(Some(Reading { value, rows }))
    }

    fn label(&mut self, piece: &Piece) -> Result<Option<String>, Fault> {
        let Piece::Lands(lands) = piece else { return Ok(None) };
        Ok(self.row(&lands[0])?.map(|row| format!("*{}", self.listed.rows[row].1.0)))
    }

    fn forms(&self) -> Option<&dyn KnownForms> {
        None
    }
}

struct LostStates<G> {
    rule: Rule<G>,
    /// The row of each listed state.
    rows: HashMap<(Vec<usize>, Vec<FormId>), usize>,
}

impl<G: Game> LostStates<G> {
    fn new(certificate: &Certificate, small: Lives) -> Result<Self, Fault> {
        let steps = &unlimited();
        let (mut rule, mut rows) = (Rule::new(small, &certificate.forms, steps)?, HashMap::new());
        for (index, row) in certificate.rows.iter().enumerate() {
            let state = rule.row(row, steps)?;
            rule.listed.insert(state.clone(), steps)?;
            rows.extend(rule.listed.numbers(&state.0, steps)?.map(|lands| ((lands, state.1), index)));
        }
        Ok(LostStates { rule, rows })
    }

    fn is_large(&self, land: &Land) -> bool {
        u32::from(land.lives) > self.rule.small.0
    }

    /// `None` for a large land.
    fn form_of(&self, piece: &Piece) -> Result<Option<FormId>, Fault> {
        let lands = match piece {
            Piece::Form(form) => return Ok(Some(*form)),
            Piece::Lands(lands) if self.is_large(&lands[0]) => return Ok(None),
            Piece::Lands(lands) => lands,
        };
        let (mut forms, steps) = (self.rule.forms(), &unlimited());
        let zero = forms.heap(0, steps)?;
        let add = |sum, land| forms.of_land(for_checker(land)?, steps).and_then(|form| forms.sum(sum, form, steps));
        lands.iter().try_fold(zero, add).map(Some)
    }
}

impl<G: Game> Lookup for LostStates<G> {
    fn read(&mut self, situation: &Situation) -> Result<Option<Reading>, Fault> {
        let (rule, steps) = (&self.rule, &unlimited());
        let large =
            situation.lands().filter(|land| self.is_large(land)).map(for_checker).collect::<Result<Vec<_>, _>>()?;
        let Some(numbers) = rule.listed.numbers(&large, steps)? else { return Ok(None) };
        let forms = situation.0.iter().filter_map(|piece| self.form_of(piece).transpose()).collect::<Result<_, _>>()?;
        let forms = rule.forms().reduce(forms, steps)?;
        if large.is_empty() {
            return Ok(Some(Reading { value: u32::from(!rule.forms().is_lost(forms, steps)?), rows: Vec::new() }));
        }
        Ok(self.rows.get(&(numbers, forms)).map(|&row| Reading { value: 0, rows: vec![row] }))
    }

    fn label(&mut self, piece: &Piece) -> Result<Option<String>, Fault> {
        Ok(self.form_of(piece)?.map(|form| self.name(form)))
    }

    fn forms(&self) -> Option<&dyn KnownForms> {
        Some(self)
    }
}

impl<G: Game> KnownForms for LostStates<G> {
    fn heap(&self, size: u32) -> Result<FormId, Fault> {
        self.rule.forms().heap(size, &unlimited())
    }

    fn of_row(&self, numbers: &[u32]) -> Result<Vec<FormId>, Fault> {
        self.rule.forms().reduce(by_number(&self.rule.named, numbers)?, &unlimited())
    }

    fn options(&self, form: FormId) -> Vec<FormId> {
        self.rule.forms().options(form).to_vec()
    }

    fn name(&self, form: FormId) -> String {
        Names(&self.rule).name(form)
    }

    fn definitions(&self) -> Vec<String> {
        Names(&self.rule).definitions()
    }
}
