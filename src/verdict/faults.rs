//! The wording of every fault.

use super::lands;
use crate::checker::file::VERSION;
use crate::checker::{Failure, Fault, Limit, Nimber, Place};
use std::fmt::{self, Display};

pub const EMPTY: &str = "the file is empty [rule F1]";

impl Fault {
    /// Whether the certificate is wrong. If not, the check was given up and decides nothing.
    pub fn rejects(&self) -> bool {
        !matches!(self, Fault::Newer(_) | Fault::Limit(_) | Fault::Budget | Fault::NoThread)
    }

    /// The number of the rule in the specification.
    pub fn rule(&self) -> &'static str {
        match self {
            Fault::Foreign => "F1",
            Fault::Newer(_) => "F2",
            Fault::Truncated | Fault::Encoding => "F3",
            Fault::Block => "F4",
            Fault::Line => "F5",
            Fault::Digest => "F6",
            Fault::WrongPlay => "F7",
            Fault::Notation(_) => "P2",
            Fault::NotARow => "N1",
            Fault::ValueNotReached(_) => "N4a",
            Fault::Unanswered(_) => "N4b",
            Fault::Unproved => "N6",
            Fault::UnknownForm | Fault::SmallLandInRow => "M5",
            Fault::NoMove => "M7a",
            Fault::NotWon(_) | Fault::NotWonInForm(..) => "M7b",
            Fault::UnprovedInMisere => "M9",
            Fault::Limit(_) => "L1",
            Fault::Budget | Fault::NoThread => "L2",
        }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Foreign => write!(out, "not a certificate: the magic string is missing"),
            Fault::Newer(version) => {
                write!(out, "format version {version} is newer than this program, which reads up to {VERSION}")
            }
            Fault::Truncated => write!(out, "the file ends early: it is truncated or damaged"),
            Fault::Encoding => write!(out, "the file is not encoded as a certificate must be"),
            Fault::Block => write!(out, "a block of rows is not one whole DEFLATE stream"),
            Fault::Line => write!(out, "a line of the table is malformed"),
            Fault::Digest => {
                write!(out, "the digest does not match the content: the file was altered")
            }
            Fault::WrongPlay => write!(out, "the table is not one for the kind of play claimed"),
            Fault::Notation(cause) => write!(out, "the position is not well formed: {cause}"),
            Fault::NotARow => write!(out, "a row must be exactly one land and its nimber"),
            Fault::ValueNotReached(Nimber(n)) => {
                write!(out, "no move leads to the lower value {n}")
            }
            Fault::Unanswered(_) | Fault::NotWon(_) => write!(out, "a move has no answer"),
            Fault::Unproved | Fault::UnprovedInMisere => {
                write!(out, "the table does not give the claimed result")
            }
            Fault::UnknownForm => {
                write!(out, "a form is named that does not come earlier in the list")
            }
            Fault::SmallLandInRow => write!(out, "a small land stands where its form should"),
            Fault::NoMove => write!(out, "a state without a move is a win, not a loss"),
            Fault::NotWonInForm(Some(from), Some(to)) => {
                write!(out, "the move from form {from} to form {to} has no answer")
            }
            Fault::NotWonInForm(..) => write!(out, "a move in one of its forms has no answer"),
            Fault::Limit(limit) => write!(out, "{limit}"),
            Fault::Budget => write!(out, "the budget of steps is spent; allow more with --budget"),
            Fault::NoThread => {
                write!(out, "the system would not start a thread; try fewer --threads")
            }
        }
    }
}

impl Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let most = self.most();
        match self {
            Limit::Lives => write!(out, "past the limit of {most} lives a land"),
            Limit::Genus => write!(out, "past the limit of genus {most}"),
            Limit::Moves => write!(out, "past the limit of {most} moves a land"),
            Limit::Nimber => write!(out, "past the limit of nimber {most}"),
            Limit::SmallLives => write!(out, "past the limit of {most} lives a small land"),
            Limit::Depth => write!(out, "past the limit of depth {most} for a form"),
            Limit::Parts => write!(out, "past the limit of {most} parts a state"),
            Limit::BlockBytes => write!(out, "past the limit of {most} bytes a block"),
        }
    }
}

/// The start of a text that may be as long as a forger likes.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

impl Failure {
    /// The fault and its rule, without the place.
    pub(crate) fn cause(&self) -> String {
        let option = match (&self.fault, &self.place) {
            (Fault::Unanswered(step) | Fault::NotWon(step), Place::Row(_, position)) => lands::after(position, *step),
            _ => None,
        };
        let rule = self.fault.rule();
        match option {
            Some(option) => {
                format!("the move to {} has no answer [rule {rule}]", shortened(&option))
            }
            None => format!("{} [rule {rule}]", self.fault),
        }
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Place::File => {}
            Place::Claim(position) => write!(out, "the claim about {}: ", shortened(position))?,
            Place::Row(index, position) => write!(out, "row {}, {}: ", index + 1, shortened(position))?,
        }
        out.write_str(&self.cause())
    }
}

impl std::error::Error for Failure {}
