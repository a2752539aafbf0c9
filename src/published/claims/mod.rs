//! Reads claims: a table with a header, or an OEIS b-file.

mod cells;
mod table;

pub use cells::whole_number;

use super::input::{self, Text};
use crate::checker::{Claim, Outcome, Play};
use crate::position::Position;
use crate::position::setup::Setup;
use crate::verdict::claims::result_in_words;
use crate::verdict::follows::result_follows;
use crate::verdict::problem::Problem;
use crate::verdict::reason::{Advice, Reason};
use std::collections::HashMap;
use std::path::Path;

/// A claim that somebody has made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Asked {
    /// Where it stands in the input; 0 if it comes from no file.
    pub line: u64,
    /// The kind of play.
    pub play: Play,
    /// The position that it is about.
    pub position: Position,
    /// What it says.
    pub result: Outcome,
    /// The other cells of its row, such as a source.
    pub note: String,
}

pub struct Claims {
    pub claims: Vec<Asked>,
    /// The lines above the header that were taken for a title.
    pub titles: Vec<u64>,
}

impl Asked {
    /// A claim without a note.
    pub fn new(line: u64, play: Play, position: Position, result: Outcome) -> Asked {
        Asked {
            line,
            play,
            position,
            result,
            note: String::new(),
        }
    }

    /// As a certificate would state it.
    pub fn claim(&self) -> Claim {
        self.position.claim(self.play, self.result)
    }

    /// What the two mod-6 conjectures say. In misère play 1 and 4 spots are its known exceptions.
    pub(crate) fn conjectured(play: Play, position: Position, spots: u32) -> Asked {
        let first = match play {
            Play::Normal => matches!(spots % 6, 3..=5),
            Play::Misere => matches!(spots % 6, 0 | 4 | 5) != matches!(spots, 1 | 4),
        };
        Asked::new(
            0,
            play,
            position,
            if first {
                Outcome::First
            } else {
                Outcome::Second
            },
        )
    }
}

/// `play` is that of the claims whose row does not say.
pub fn read(text: Text, path: &Path, play: Option<Play>) -> Result<Claims, Problem> {
    let mut lines = Vec::new();
    input::each_line(text, path, |_, line| {
        lines.push(line.to_string());
        Ok(())
    })?;
    let read = table::read(&lines, play).unwrap_or_else(|| b_file(&lines, play));
    let read = read.and_then(|read| no_contradiction(&read.claims).map(|()| read));
    let read = read.map_err(|(line, cause)| Problem::on_line(path, line, cause))?;
    if read.claims.is_empty() {
        Err(Problem::at(path, "the file holds no claim"))
    } else {
        Ok(read)
    }
}

/// A line, and what is wrong with it.
type Mistake = (u64, Reason);

/// Lines of n and a(n), which is 1 if the first player wins with n spots and 0 if not.
fn b_file(lines: &[String], play: Option<Play>) -> Result<Claims, Mistake> {
    let mut claims = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let mistake = |cause: &str| (number, Reason::from(cause));
        match line
            .split('#')
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .collect::<Vec<_>>()[..]
        {
            [] => {}
            [spots, term] if whole_number(spots).is_ok() => {
                let result = match whole_number(term) {
                    Ok(1) => Outcome::First,
                    Ok(0) => Outcome::Second,
                    _ => {
                        return Err(mistake(
                            "a term of a b-file is 1 if the first player wins, and else 0",
                        ));
                    }
                };
                let no_play = || {
                    Reason::advised(
                        "a b-file does not say which play it is of",
                        Advice::NamePlay,
                    )
                };
                let play = play.ok_or_else(|| (number, no_play()))?;
                claims.push(Asked::new(
                    number,
                    play,
                    cells::start(&Setup::default(), Some(spots))
                        .map_err(|cause| (number, cause.into()))?,
                    result,
                ));
            }
            _ if claims.is_empty() => {
                return Err(mistake(
                    "this is no b-file, and no line is a header with a column spots or position, and one winner, nimber or misere_grundy",
                ));
            }
            _ => {
                return Err(mistake(
                    "a line of a b-file is a number of spots and a term",
                ));
            }
        }
    }
    Ok(Claims {
        claims,
        titles: Vec::new(),
    })
}

fn no_contradiction(claims: &[Asked]) -> Result<(), Mistake> {
    // The strongest claim so far about each position.
    let mut strongest: HashMap<_, &Asked> = HashMap::new();
    for asked in claims {
        let mut lands: Vec<_> = asked
            .position
            .simplified()
            .iter()
            .map(|land| land.key())
            .collect();
        lands.sort_unstable();
        let earlier = strongest
            .entry((asked.position.game(), asked.play, lands))
            .or_insert(asked);
        match result_follows(earlier.result, asked.result) {
            Some(true) => {}
            None => *earlier = asked,
            Some(false) => {
                let [here, there] =
                    [asked, earlier].map(|claim| result_in_words(claim.play, claim.result));
                return Err((
                    asked.line,
                    format!(
                        "\"{here}\" contradicts \"{there}\" on line {}, about the same game",
                        earlier.line
                    )
                    .into(),
                ));
            }
        }
    }
    Ok(())
}
