//! One result as a line of text or of JSON, and the exit code of many.

use super::faults;
use super::problem::{Exit, Problem, printable, tell};
use crate::checker::{Claim, Digest, Failure, Outcome, Verified};
use serde_json::{Value, json};
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "solver"), allow(dead_code))]
pub enum Status {
    Solved,
    Verified,
    Rejected,
    Confirmed,
    Refuted,
    Undecided,
}

impl Status {
    pub fn word(self) -> &'static str {
        match self {
            Status::Solved => "solved",
            Status::Verified => "verified",
            Status::Rejected => "rejected",
            Status::Confirmed => "confirmed",
            Status::Refuted => "refuted",
            Status::Undecided => "undecided",
        }
    }

    pub fn exit(self) -> Exit {
        match self {
            Status::Solved | Status::Verified | Status::Confirmed => Exit::Success,
            Status::Rejected | Status::Refuted => Exit::Rejected,
            Status::Undecided => Exit::Undecided,
        }
    }
}

/// One result.
#[derive(Clone, Debug)]
pub struct Report {
    pub status: Status,
    pub claim: Option<Claim>,
    pub rows: Option<usize>,
    pub bytes: Option<usize>,
    pub digest: Option<Digest>,
    pub file: Option<PathBuf>,
    pub reason: Option<String>,
    /// The processes that shared the check.
    pub ranks: Option<usize>,
    /// JSON keys that only some commands have, or that replace a null.
    pub more: Vec<(&'static str, Value)>,
}

impl Report {
    pub fn new(status: Status) -> Report {
        let (claim, rows, bytes, digest, file, reason, ranks, more) = Default::default();
        Report { status, claim, rows, bytes, digest, file, reason, ranks, more }
    }

    pub fn of_check(result: &Result<Verified, Failure>, bytes: &[u8]) -> Report {
        let report = match result {
            Ok(verified) => Report {
                claim: Some(verified.claim().clone()),
                rows: Some(verified.rows()),
                digest: Some(verified.digest()),
                more: vec![("steps", verified.steps().into())],
                ..Report::new(Status::Verified)
            },
            Err(failure) => Report {
                reason: Some(if bytes.is_empty() { faults::EMPTY.into() } else { failure.to_string() }),
                more: vec![("rule", failure.fault.rule().into())],
                ..Report::new(if failure.fault.rejects() { Status::Rejected } else { Status::Undecided })
            },
        };
        Report { bytes: Some(bytes.len()), ..report }
    }

    #[cfg(feature = "solver")]
    pub fn because(self, reason: impl Display) -> Report {
        Report { reason: Some(reason.to_string()), ..self }
    }

    pub fn to_json(&self) -> Value {
        let claim = self.claim.as_ref();
        let mut object = json!({
            "status": self.status.word(),
            "game": claim.map(|claim| claim.game),
            "genus": claim.map(Claim::genus),
            "play": claim.map(|claim| claim.play),
            "position": claim.map(|claim| &claim.position),
            "winner": claim.map(|claim| claim.result.winner()),
            "nimber": claim.and_then(|claim| match claim.result {
                Outcome::Nimber(nimber) => Some(nimber),
                Outcome::First | Outcome::Second => None,
            }),
            "claim": claim.map(Claim::to_string),
            "rows": self.rows,
            "bytes": self.bytes,
            "digest": self.digest.map(|digest| digest.to_string()),
            "file": self.file.as_ref().map(|file| file.to_string_lossy()),
            "reason": self.reason,
        });
        self.ranks.into_iter().for_each(|ranks| object["ranks"] = ranks.into());
        self.more.iter().for_each(|(key, value)| object[key] = value.clone());
        object
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let file = self.file.as_ref().map(|file| file.to_string_lossy().into_owned());
        let claim = self.claim.as_ref().map(Claim::to_string);
        let statement = match (&self.reason, claim) {
            (Some(reason), Some(claim)) => format!("{reason}, but it proves {claim}"),
            (reason, claim) => reason.clone().or(claim).unwrap_or_default(),
        };
        let rows = self.rows.map(|rows| format!("{rows} row{}", if rows == 1 { "" } else { "s" }));
        let ranks = self.ranks.map(|ranks| format!("checked on {ranks} rank{}", if ranks == 1 { "" } else { "s" }));
        let details = [file, rows, ranks, self.digest.map(|digest| format!("digest {digest}"))];
        let details = details.into_iter().flatten().collect::<Vec<_>>().join(", ");
        write!(out, "{}: {}", self.status.word(), printable(&statement))?;
        if details.is_empty() { Ok(()) } else { write!(out, " ({})", printable(&details)) }
    }
}

/// Prints results and problems, and keeps the exit code.
pub struct Reporter {
    json: bool,
    exit: Exit,
    closed: bool,
}

impl Reporter {
    pub fn new(json: bool) -> Reporter {
        Reporter { json, exit: Exit::Success, closed: false }
    }

    pub fn print(&mut self, report: &Report) {
        self.print_as(report, report);
    }

    /// Prints a result in these words, unless JSON is asked for.
    pub fn print_as(&mut self, report: &Report, words: impl Display) {
        self.exit = self.exit.max(report.status.exit());
        let line = if self.json { report.to_json().to_string() } else { words.to_string() };
        match writeln!(io::stdout(), "{line}") {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.closed = true,
            Err(error) => self.complain(&Problem::new(format_args!("standard output: {error}"))),
        }
    }

    pub fn print_or_complain(&mut self, result: Result<Report, Problem>) {
        match result {
            Ok(report) => self.print(&report),
            Err(problem) => self.complain(&problem),
        }
    }

    pub fn complain(&mut self, problem: &Problem) {
        self.exit = self.exit.max(problem.exit);
        tell(format_args!("error: {}", problem.message));
    }

    /// To be asked before more work. If the pipe is closed, that work stays undecided.
    pub fn nobody_listens(&mut self) -> bool {
        if self.closed {
            self.exit = self.exit.max(Exit::Undecided);
        }
        self.closed
    }

    pub fn exit(&self) -> Exit {
        self.exit
    }
}
