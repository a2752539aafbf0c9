//! A game between a person and a certificate, which takes the winning side.

use super::book::{Book, Described};
use super::drawn::position_after;
use super::situation::Situation;
use super::words;
use crate::checker::{Fault, GameName, Outcome, Play};
use crate::drawing::{Move, Record, Start};
use crate::notation::quoting::printable;
use std::io::{self, BufRead, Write};
use std::slice;

fn broken(fault: Fault) -> io::Error {
    io::Error::other(fault.to_string())
}

impl Book<'_> {
    /// The certificate's move, to a situation that the table shows lost. `None` if no move is left.
    pub(crate) fn winning_move(
        &mut self,
        situation: &Situation,
    ) -> Result<Option<Described>, Fault> {
        match self.move_to_loss(situation)? {
            None if !situation.0.is_empty() => Err(Fault::Unproved),
            step => Ok(step),
        }
    }

    pub(crate) fn moves_first(&self) -> bool {
        self.claim().result.winner() == Outcome::First
    }
}

enum Wish {
    /// Counted from 0.
    Number(usize),
    /// What looks like a move in the players' notation.
    Written(String),
    Undo,
    Quit,
}

/// The person's side of the talk.
struct Terminal<'a> {
    input: &'a mut dyn BufRead,
    out: &'a mut dyn Write,
}

impl Terminal<'_> {
    /// Asks for one of so many `things` until the answer is one.
    fn ask(&mut self, prompt: &str, things: &str, count: usize) -> io::Result<Wish> {
        loop {
            write!(self.out, "{prompt}: ")?;
            self.out.flush()?;
            let mut line = Vec::new();
            if self.input.read_until(b'\n', &mut line)? == 0 {
                return writeln!(self.out).map(|()| Wish::Quit);
            }
            let typed = String::from_utf8_lossy(&line).trim().to_lowercase();
            match (typed.as_str(), typed.parse()) {
                ("u" | "undo", _) => return Ok(Wish::Undo),
                ("q" | "quit", _) => return Ok(Wish::Quit),
                (_, Ok(number)) if (1..=count).contains(&number) => {
                    return Ok(Wish::Number(number - 1));
                }
                _ if typed.contains('(') => return Ok(Wish::Written(typed)),
                _ => writeln!(self.out, "That is not one of the {things}.")?,
            }
        }
    }
}

/// Has the person choose among the claims, if there are several, and plays that game.
pub fn play(book: &mut Book, input: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<()> {
    let mut terminal = Terminal { input, out };
    let claims = book.claims;
    if claims.len() > 1 {
        for (number, claim) in (1..).zip(claims) {
            writeln!(terminal.out, "{number:4}  {claim}")?;
        }
    }
    while book.claims.len() > 1 {
        let prompt = format!("Which game (1 to {}, q to quit)", claims.len());
        match terminal.ask(&prompt, "games", claims.len())? {
            Wish::Number(chosen) => book.claims = &claims[chosen..=chosen],
            Wish::Written(_) => writeln!(terminal.out, "That is not one of the games.")?,
            Wish::Undo => writeln!(terminal.out, "There is no move to undo.")?,
            Wish::Quit => return Ok(()),
        }
    }
    let claim = book.claim();
    let mut duel = Duel {
        situations: vec![book.start(claim).map_err(broken)?],
        record: Start::of_claim(claim).map(|start| Record::new(start, claim.play)),
        book,
        terminal,
    };
    duel.play()
}

struct Duel<'a, 'b> {
    book: &'a mut Book<'b>,
    terminal: Terminal<'a>,
    /// At the start, and after each move.
    situations: Vec<Situation>,
    /// Only a game from the start in the plane is sure to have a drawing.
    record: Option<Record>,
}

impl Duel<'_, '_> {
    fn play(&mut self) -> io::Result<()> {
        let turn = if self.book.moves_first() {
            "second"
        } else {
            "first"
        };
        writeln!(self.terminal.out, "{}. You move {turn}.", self.book.claim())?;
        let mut goes_on = true;
        while goes_on && !self.now().0.is_empty() {
            match self.is_certificates_turn() {
                true => self.answer()?,
                false => goes_on = self.take_persons_turn()?,
            }
        }
        if goes_on {
            self.tell_the_end()?;
        }
        match &self.record {
            Some(record) => writeln!(self.terminal.out, "The record: {record}"),
            None => Ok(()),
        }
    }

    fn made(&self) -> usize {
        self.situations.len() - 1
    }

    fn now(&self) -> &Situation {
        &self.situations[self.made()]
    }

    fn is_certificates_turn(&self) -> bool {
        self.made().is_multiple_of(2) == self.book.moves_first()
    }

    /// The line of each move, if the game is drawn.
    fn lines_of(&self, steps: &[Described]) -> Vec<Option<Move>> {
        let Some(drawing) = self.record.as_ref().map(Record::now) else {
            return vec![None; steps.len()];
        };
        let options = steps
            .iter()
            .map(|step| position_after(step, drawing.game()));
        drawing.moves_to(&Vec::from_iter(options))
    }

    /// In the players' notation.
    fn written(&self, line: Option<&Move>) -> Option<String> {
        Some(self.record.as_ref()?.now().spell(line?).to_string())
    }

    fn make(&mut self, after: Situation, line: Option<Move>) {
        self.situations.push(after);
        match self.record.as_mut().zip(line) {
            Some((record, line)) => record.push(line),
            None => self.record = None,
        }
    }

    fn answer(&mut self) -> io::Result<()> {
        let step = self.book.winning_move(&self.now().clone());
        let step = step
            .and_then(|step| step.ok_or(Fault::Unproved))
            .map_err(broken)?;
        let line = self.lines_of(slice::from_ref(&step)).remove(0);
        writeln!(self.terminal.out, "\nThe certificate plays: {}", step.words)?;
        if let Some(written) = self.written(line.as_ref()) {
            writeln!(self.terminal.out, "That is written {written}")?;
        }
        self.make(step.after, line);
        Ok(())
    }

    /// Says whether the person wants to go on.
    fn take_persons_turn(&mut self) -> io::Result<bool> {
        let now = self.now().clone();
        let mut steps = self.book.moves(&now).map_err(broken)?;
        let mut lines = self.lines_of(&steps);
        let size = words::of_size(self.book.claim().game, now.lives());
        writeln!(self.terminal.out, "\nPosition {}, {size}", now.text())?;
        for (number, (step, line)) in (1..).zip(steps.iter().zip(&lines)) {
            let written = self.written(line.as_ref());
            let written = written.map_or(String::new(), |text| format!(", written {text}"));
            let after = step.after.text();
            writeln!(
                self.terminal.out,
                "{number:4}  {}: {after}{written}",
                step.words
            )?;
        }

        let or_written = if self.record.is_some() {
            " or written out"
        } else {
            ""
        };
        let prompt = format!(
            "Your move (1 to {}{or_written}, u to undo, q to quit)",
            steps.len()
        );
        loop {
            match self.terminal.ask(&prompt, "moves", steps.len())? {
                Wish::Number(chosen) => {
                    self.make(steps.swap_remove(chosen).after, lines.swap_remove(chosen))
                }
                Wish::Written(text) => {
                    if let Err(cause) = self.make_written(&text) {
                        writeln!(self.terminal.out, "That is no move: {}.", printable(&cause))?;
                        continue;
                    }
                }
                Wish::Undo => self.undo()?,
                Wish::Quit => return Ok(false),
            }
            return Ok(true);
        }
    }

    fn make_written(&mut self, text: &str) -> Result<(), String> {
        let no_numbers = "only a game from the start in the plane has numbered spots";
        let record = self.record.as_ref().ok_or(no_numbers)?;
        let line = record.read_move(text)?;
        let after = self
            .book
            .follow(&self.now().clone(), &record.now().after(&line));
        let after = after.and_then(|after| after.ok_or(Fault::Unproved));
        self.make(after.map_err(|fault| fault.to_string())?, Some(line));
        Ok(())
    }

    /// Takes back the person's last move, and the answer to it.
    fn undo(&mut self) -> io::Result<()> {
        let Some(made) = self.made().checked_sub(2) else {
            return writeln!(self.terminal.out, "There is no move to undo.");
        };
        self.situations.truncate(made + 1);
        if let Some(record) = &mut self.record {
            record.truncate(made);
        }
        Ok(())
    }

    fn tell_the_end(&mut self) -> io::Result<()> {
        let (claim, is_stuck) = (self.book.claim(), self.is_certificates_turn());
        let (lives, made) = (self.situations[0].lives(), self.made() as u32);
        let out = &mut self.terminal.out;
        let stuck = if is_stuck { "The certificate" } else { "You" };
        let result = match is_stuck == (claim.play == Play::Misere) {
            true => "the certificate wins",
            false => "you win",
        };
        writeln!(out, "\n{stuck} cannot move, so {result}.")?;

        let left = lives - made;
        if claim.game == GameName::Brussels && claim.surface().has_one_side() {
            return writeln!(
                out,
                "moves = size - crosscaps never used, with 2 for a handle = {lives} - {left} = {made}."
            );
        }
        if claim.game == GameName::Brussels {
            let unused = left / 2;
            return writeln!(
                out,
                "moves = size - 2 x handles never cut = {lives} - 2 x {unused} = {made}."
            );
        }
        writeln!(
            out,
            "Survivors, the lives left over: {left}. Each move uses up one life, so their number decides the game:"
        )?;
        writeln!(
            out,
            "moves = lives - survivors = {lives} - {left} = {made}."
        )
    }
}
