//! Why a check ends without a verdict of "verified". The wording is outside the checker.

use super::{Claim, GameName, Limit, Nimber};

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The part of the certificate that is at fault.
    pub place: Place,
    /// What is wrong with it.
    pub fault: Fault,
}

/// A part of a certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The encoding or the header.
    File,
    /// The only claim, with the text of its position.
    Claim(String),
    /// One of several claims, counted from 0.
    AmongClaims(usize, Claim),
    /// A row, counted from 0, with the text of its position.
    Row(usize, String),
}

/// A move from a row: option number `option`, from 0, of the land `land` of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) game: GameName,
    pub(crate) land: usize,
    pub(crate) option: usize,
}

/// The rule that a certificate breaks, or the limit that stops its check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// F1: the magic string is missing.
    Foreign,
    /// F2: the file has this later format version. Nothing is decided.
    Newer(u64),
    /// F3: the file ends early.
    Truncated,
    /// F3: the bytes are not the one encoding of a certificate.
    Encoding,
    /// F4: a block is not one whole DEFLATE stream.
    Block,
    /// F5: a line of a block is malformed.
    Line,
    /// F6: the digest is not that of the content.
    Digest,
    /// F7: the table is one for the other kind of play.
    WrongPlay,
    /// F8: the list of claims is empty.
    NoClaim,
    /// F8: a claim is of another game, surface or play than the first.
    UnlikeClaim,
    /// P1, P2, S3, B5: a position is not well formed, for this reason.
    Notation(&'static str),
    /// N1: a row is not one land and one nimber.
    NotARow,
    /// N4a: no option has this lower value.
    ValueNotReached(Nimber),
    /// N4b: this move has no answer in the table.
    Unanswered(Move),
    /// N6: the table does not give the claimed result.
    Unproved,
    /// M5: a form or a row names a form that is not listed before it.
    UnknownForm,
    /// M5: a row holds a small land, where its form should stand.
    SmallLandInRow,
    /// M7a: the state of a row has no move.
    NoMove,
    /// M7b: the state after this move in a land is not shown won.
    NotWon(Move),
    /// M7b: the state after a move from one form to another is not shown won. The two come with
    /// their numbers in the list, if they are in it.
    NotWonInForm(Option<usize>, Option<usize>),
    /// M9: the table does not give the claimed result.
    UnprovedInMisere,
    /// L1: a limit is passed. Nothing is decided.
    Limit(Limit),
    /// L2: the budget of steps is spent. Nothing is decided.
    Budget,
    /// The system would not start a thread. Nothing is decided.
    NoThread,
}

impl Fault {
    pub(crate) fn in_file(self) -> Failure {
        self.at(Place::File)
    }

    pub(crate) fn in_claim(self, index: usize, claims: &[Claim]) -> Failure {
        match claims {
            [only] => self.at(Place::Claim(only.position.clone())),
            _ => self.at(Place::AmongClaims(index, claims[index].clone())),
        }
    }

    pub(crate) fn in_row(self, index: usize, position: &str) -> Failure {
        self.at(Place::Row(index, position.into()))
    }

    fn at(self, place: Place) -> Failure {
        Failure { place, fault: self }
    }
}

/// Fails with `fault` unless `holds`.
pub fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
