//! What keeps a job from being done, and the exit codes.

use super::reason::Reason;
use crate::checker::Fault;
use crate::notation::quoting::printable;
use std::fmt::{self, Display};
use std::path::Path;
use std::process::ExitCode;

pub const EXIT_CODES: &str = "Exit codes:
  0  all that was asked is solved or verified
  1  a certificate is rejected, or a claim refuted
  2  wrong usage, or input that cannot be read
  3  undecided: a limit was reached, or the format is newer than this program";

/// How a program ends. Of several results, the greatest decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success,
    Undecided,
    BadInput,
    Rejected,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Exit::Success => 0,
            Exit::Rejected => 1,
            Exit::BadInput => 2,
            Exit::Undecided => 3,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        exit.code().into()
    }
}

/// Something that keeps a job from doing what was asked. It displays as the place and the cause.
///
/// Unless it [`is_rejection`](Problem::is_rejection) or [`is_undecided`](Problem::is_undecided),
/// the request is wrong, or a file cannot be read or written.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) reason: Reason,
    pub(crate) exit: Exit,
}

impl Problem {
    /// Whether a certificate or a table has broken a rule.
    pub fn is_rejection(&self) -> bool {
        self.exit == Exit::Rejected
    }

    /// Whether a limit was reached, or a format is newer than this release.
    pub fn is_undecided(&self) -> bool {
        self.exit == Exit::Undecided
    }

    /// Bad input.
    pub(crate) fn new(reason: impl Into<Reason>) -> Problem {
        Problem {
            reason: reason.into(),
            exit: Exit::BadInput,
        }
    }

    pub(crate) fn at(path: &Path, cause: impl Into<Reason>) -> Problem {
        let path = printable(&path.to_string_lossy());
        Problem::new(cause.into().behind(format_args!("{path}: ")))
    }

    pub(crate) fn on_line(path: &Path, line: u64, cause: impl Into<Reason>) -> Problem {
        Problem::at(path, cause.into().behind(format_args!("line {line}: ")))
    }

    /// The same, with another exit than that for bad input.
    pub(crate) fn ending(self, exit: Exit) -> Problem {
        Problem { exit, ..self }
    }
}

/// Once a certificate is verified, reading it can only run into a limit.
pub fn past_limit(fault: Fault) -> Problem {
    Problem::new(&fault).ending(Exit::Undecided)
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.reason.fmt(out)
    }
}

impl std::error::Error for Problem {}
