//! Exit codes, and what goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};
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

/// Something that keeps a command from doing what was asked.
#[derive(Debug)]
pub struct Problem {
    pub message: String,
    pub exit: Exit,
}

impl Problem {
    pub fn new(message: impl Display) -> Problem {
        Problem { message: message.to_string(), exit: Exit::BadInput }
    }

    #[cfg(feature = "solver")]
    pub fn on_line(path: &Path, line: u64, cause: impl Display) -> Problem {
        Problem::at(path, format_args!("line {line}: {cause}"))
    }

    pub fn at(path: &Path, cause: impl Display) -> Problem {
        Problem::new(format_args!("{}: {cause}", printable(&path.to_string_lossy())))
    }
}

/// Text from outside, made unable to end a line or to steer a terminal.
pub fn printable(text: &str) -> String {
    let plain = |c: char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if plain(c) { c.to_string() } else { c.escape_default().to_string() }).collect()
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
