//! A game between a person and a certificate, which takes the winning side.

use super::book::{Book, Described};
use super::situation::Situation;
use super::words;
use crate::checker::{Fault, GameName, Outcome, Play};
use std::io::{self, BufRead, Write};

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
    Undo,
    Quit,
}

/// Asks for one of so many `things` until the answer is one.
fn ask(
    prompt: &str,
    things: &str,
    count: usize,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
) -> io::Result<Wish> {
    loop {
        write!(out, "{prompt}: ")?;
        out.flush()?;
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line)? == 0 {
            return writeln!(out).map(|()| Wish::Quit);
        }
        match String::from_utf8_lossy(&line)
            .trim()
            .to_lowercase()
            .as_str()
        {
            "u" | "undo" => return Ok(Wish::Undo),
            "q" | "quit" => return Ok(Wish::Quit),
            typed => match typed.parse() {
                Ok(number) if (1..=count).contains(&number) => return Ok(Wish::Number(number - 1)),
                _ => writeln!(out, "That is not one of the {things}.")?,
            },
        }
    }
}

/// Has the person choose among the claims, if there are several, and plays that game.
pub fn play(book: &mut Book, input: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<()> {
    let claims = book.claims;
    if claims.len() > 1 {
        for (number, claim) in (1..).zip(claims) {
            writeln!(out, "{number:4}  {claim}")?;
        }
    }
    while book.claims.len() > 1 {
        let prompt = format!("Which game (1 to {}, q to quit)", claims.len());
        match ask(&prompt, "games", claims.len(), input, out)? {
            Wish::Number(chosen) => book.claims = &claims[chosen..=chosen],
            Wish::Undo => writeln!(out, "There is no move to undo.")?,
            Wish::Quit => return Ok(()),
        }
    }
    play_the_claim(book, input, out)
}

fn play_the_claim(book: &mut Book, input: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<()> {
    let start = book.start(book.claim()).map_err(broken)?;
    writeln!(
        out,
        "{}. You move {}.",
        book.claim(),
        if book.moves_first() {
            "second"
        } else {
            "first"
        }
    )?;
    // The situation and the number of moves made, now and before each move of the person.
    let (mut now, mut made, mut history) = (start.clone(), 0, Vec::new());
    let mut certificate_moves = book.moves_first();
    while !now.0.is_empty() {
        let step = if certificate_moves {
            let Some(step) = book.winning_move(&now).map_err(broken)? else {
                break;
            };
            writeln!(out, "\nThe certificate plays: {}", step.words)?;
            step
        } else {
            let mut moves = book.moves(&now).map_err(broken)?;
            writeln!(
                out,
                "\nPosition {}, {}",
                now.text(),
                words::of_size(book.claim().game, now.lives())
            )?;
            (1..).zip(&moves).try_for_each(|(number, step)| {
                writeln!(out, "{number:4}  {}: {}", step.words, step.after.text())
            })?;
            let prompt = format!("Your move (1 to {}, u to undo, q to quit)", moves.len());
            match ask(&prompt, "moves", moves.len(), input, out)? {
                Wish::Number(chosen) => {
                    history.push((now.clone(), made));
                    moves.swap_remove(chosen)
                }
                Wish::Undo => {
                    match history.pop() {
                        Some(earlier) => (now, made) = earlier,
                        None => writeln!(out, "There is no move to undo.")?,
                    }
                    continue;
                }
                Wish::Quit => return Ok(()),
            }
        };
        (now, made, certificate_moves) = (step.after, made + 1, !certificate_moves);
    }
    let (stuck, lives) = (
        if certificate_moves {
            "The certificate"
        } else {
            "You"
        },
        start.lives(),
    );
    let certificate_wins = certificate_moves == (book.claim().play == Play::Misere);
    writeln!(
        out,
        "\n{stuck} cannot move, so {}.",
        if certificate_wins {
            "the certificate wins"
        } else {
            "you win"
        }
    )?;
    if book.claim().game == GameName::Brussels {
        let unused = (lives - made) / 2;
        return writeln!(
            out,
            "moves = size - 2 x handles never cut = {lives} - 2 x {unused} = {made}."
        );
    }
    writeln!(
        out,
        "Survivors, the lives left over: {}. Each move uses up one life, so their number decides the game:",
        lives - made
    )?;
    writeln!(
        out,
        "moves = lives - survivors = {lives} - {} = {made}.",
        lives - made
    )
}
