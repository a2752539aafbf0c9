//! The wording of every fault.

use super::claims::briefly;
use super::reason::{Advice, Reason};
use crate::checker::file::header::VERSION_OF_MANY;
use crate::checker::game::{Game, brussels, sprouts};
use crate::checker::limits::Steps;
use crate::checker::{Failure, Fault, GameName, Limit, Move, Nimber, Place};
use crate::notation::lands;
use crate::notation::quoting::shortened;
use std::fmt::{self, Display};

impl Fault {
    /// Whether the certificate is wrong. If not, the check was given up and decides nothing.
    pub fn rejects(&self) -> bool {
        !matches!(
            self,
            Fault::Newer(_) | Fault::Limit(_) | Fault::Budget | Fault::NoThread
        )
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
            Fault::NoClaim | Fault::UnlikeClaim => "F8",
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
                write!(
                    out,
                    "format version {version} is newer than this program, which reads up to {VERSION_OF_MANY}"
                )
            }
            Fault::Truncated => write!(out, "the file ends early: it is truncated or damaged"),
            Fault::Encoding => write!(out, "the file is not encoded as a certificate must be"),
            Fault::Block => write!(out, "a block of rows is not one whole DEFLATE stream"),
            Fault::Line => write!(out, "a line of the table is malformed"),
            Fault::Digest => {
                write!(
                    out,
                    "the digest does not match the content: the file was altered"
                )
            }
            Fault::WrongPlay => write!(out, "the table is not one for the kind of play claimed"),
            Fault::NoClaim => write!(out, "the file has no claim"),
            Fault::UnlikeClaim => {
                write!(out, "its game, surface or play is not that of claim 1")
            }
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
                write!(
                    out,
                    "a form is named that does not come earlier in the list"
                )
            }
            Fault::SmallLandInRow => write!(out, "a small land stands where its form should"),
            Fault::NoMove => write!(out, "a state without a move is a win, not a loss"),
            Fault::NotWonInForm(Some(from), Some(to)) => {
                write!(out, "the move from form {from} to form {to} has no answer")
            }
            Fault::NotWonInForm(..) => write!(out, "a move in one of its forms has no answer"),
            Fault::Limit(limit) => write!(out, "{limit}"),
            Fault::Budget => write!(out, "the budget of steps is spent"),
            Fault::NoThread => {
                write!(out, "the system would not start a thread")
            }
        }
    }
}

impl Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let most = self.most();
        match self {
            Limit::Lives => write!(out, "past the limit of {most} lives a land"),
            Limit::Genus => write!(out, "past the limit of {most} handles or crosscaps"),
            Limit::Moves => write!(out, "past the limit of {most} moves a land"),
            Limit::Nimber => write!(out, "past the limit of nimber {most}"),
            Limit::SmallLives => write!(out, "past the limit of {most} lives a small land"),
            Limit::Depth => write!(out, "past the limit of depth {most} for a form"),
            Limit::Parts => write!(out, "past the limit of {most} parts a state"),
            Limit::BlockBytes => write!(out, "past the limit of {most} bytes a block"),
            Limit::Claims => write!(out, "past the limit of {most} claims a file"),
            Limit::Lands => write!(out, "past the limit of {most} lands a table"),
        }
    }
}

impl From<&Fault> for Reason {
    fn from(fault: &Fault) -> Reason {
        let advice = match fault {
            Fault::Budget => Some(Advice::LargerBudget),
            Fault::NoThread => Some(Advice::FewerThreads),
            _ => None,
        };
        Reason::advised(fault, advice)
    }
}

impl Failure {
    /// The fault and its rule, without the place.
    pub(crate) fn cause(&self) -> Reason {
        let option = match (&self.fault, &self.place) {
            (Fault::Unanswered(step) | Fault::NotWon(step), Place::Row(_, position)) => {
                text_after(position, *step)
            }
            _ => None,
        };
        let cause = match option {
            Some(option) => format!("the move to {} has no answer", shortened(&option)).into(),
            None => Reason::from(&self.fault),
        };
        cause.then(format_args!(" [rule {}]", self.fault.rule()))
    }
}

impl From<&Failure> for Reason {
    fn from(failure: &Failure) -> Reason {
        let place = match &failure.place {
            Place::File => String::new(),
            Place::Claim(position) => format!("the claim about {}: ", shortened(position)),
            Place::AmongClaims(index, claim) => {
                format!("claim {}, {}: ", index + 1, briefly(claim))
            }
            Place::Row(index, position) => format!("row {}, {}: ", index + 1, shortened(position)),
        };
        failure.cause().behind(place)
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Reason::from(self).fmt(out)
    }
}

impl std::error::Error for Failure {}

/// What a move leaves of `position`.
fn text_after(position: &str, step: Move) -> Option<String> {
    match step.game {
        GameName::Sprouts => Some(lands::text(&replay::<sprouts::Land>(position, step)?)),
        GameName::Brussels => {
            let text =
                |land: brussels::Land| lands::brussels_text(&land.boundaries, land.genus.into());
            Some(lands::sum(replay(position, step)?.into_iter().map(text)))
        }
    }
}

fn replay<G: Game>(position: &str, step: Move) -> Option<Vec<G>> {
    // The check has replayed these very moves within its budget.
    let steps = &Steps::new(u64::MAX);
    let mut lands = G::read(position, steps).ok()?;
    let land = lands.get(step.land)?.clone();
    let mut left = step.option;
    let replayed = land.any_option(steps, &mut |option| {
        if left == 0 {
            lands.splice(step.land..=step.land, option.to_vec());
            return Ok(true);
        }
        left -= 1;
        Ok(false)
    });
    (replayed == Ok(true)).then_some(lands)
}
