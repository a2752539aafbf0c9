//! Reads claims: a `table` with a header, or a sequence of the `oeis`.
//!
//! In a table, `layout` divides the lines into `cells`, the `header` names them, and each `row`
//! adds its claims to the `list`.

mod cells;
mod header;
mod layout;
mod list;
mod oeis;
mod row;
mod table;

pub use cells::whole_number;
pub use list::ClaimList;

use super::input::{self, Text};
use crate::checker::{Claim, GameName, Outcome, Play};
use crate::position::Position;
use crate::position::hashing::Key;
use crate::verdict::claims::result_in_words;
use crate::verdict::follows::result_follows;
use crate::verdict::problem::Problem;
use crate::verdict::reason::Reason;
use std::collections::HashMap;
use std::path::Path;

/// The whole text is in memory while it is read. These leave room for a million claims.
const MOST_BYTES: usize = 128 << 20;
const MOST_LINES: u64 = 3_000_000;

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

/// The game, the play, and the keys of the lands in order.
pub type Subject = (GameName, Play, Vec<Key>);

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

    /// Equal for two claims about one game, however it is spelled.
    pub(crate) fn subject(&self) -> Subject {
        let lands = self.position.simplified().iter();
        let mut keys = Vec::from_iter(lands.map(|land| land.key()));
        keys.sort_unstable();
        (self.position.game(), self.play, keys)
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
pub fn read(text: Text, path: &Path, play: Option<Play>) -> Result<ClaimList, Problem> {
    let text = whole_text(text, path)?;
    let read = oeis::entry(&text, play)
        .or_else(|| table::read(&text, play))
        .unwrap_or_else(|| oeis::b_file(&text, play));
    let read = read.and_then(|list| no_contradiction(&list.claims).map(|()| list));
    let list = read.map_err(|(line, cause)| Problem::on_line(path, line, cause))?;
    match (list.claims.len(), list.unknown) {
        (0, 0) => Err(Problem::at(path, "the file holds no claim")),
        (0, _) => Err(Problem::at(
            path,
            "the file holds no claim: every result is unknown",
        )),
        _ => Ok(list),
    }
}

/// With a line feed after each line.
fn whole_text(text: Text, path: &Path) -> Result<String, Problem> {
    let mut whole = String::new();
    input::each_line(text, path, |number, line| {
        if number > MOST_LINES || whole.len() + line.len() > MOST_BYTES {
            let megabytes = MOST_BYTES >> 20;
            let what = format!("claims, in {MOST_LINES} lines and {megabytes} MiB of text");
            let cause = list::past_limit(list::MOST_CLAIMS, &what);
            return Err(Problem::on_line(path, number, cause));
        }
        // Files that were joined end to end have a byte-order mark in the middle.
        whole.push_str(line.trim_start_matches('\u{feff}'));
        whole.push('\n');
        Ok(())
    })?;
    Ok(whole)
}

fn numbered(text: &str) -> impl Iterator<Item = (u64, &str)> {
    (1..).zip(text.lines())
}

/// A line, and what is wrong with it.
type Mistake = (u64, Reason);

fn no_contradiction(claims: &[Asked]) -> Result<(), Mistake> {
    // The strongest claim so far about each position.
    let mut strongest: HashMap<_, &Asked> = HashMap::new();
    for asked in claims {
        let earlier = strongest.entry(asked.subject()).or_insert(asked);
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
