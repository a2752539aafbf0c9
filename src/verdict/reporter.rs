//! Printing results and problems, and the exit code of many.

use super::problem::{Exit, Problem};
use super::report::Report;
use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints results and problems, and keeps the exit code.
pub struct Reporter {
    json: bool,
    exit: Exit,
    closed: bool,
}

impl Reporter {
    pub fn new(json: bool) -> Reporter {
        Reporter {
            json,
            exit: Exit::Success,
            closed: false,
        }
    }

    pub fn print(&mut self, report: &Report) {
        self.print_as(report, report.line().with_flags());
    }

    /// Prints a result in these words, unless JSON is asked for.
    pub fn print_as(&mut self, report: &Report, words: impl Display) {
        self.exit = self.exit.max(report.status.exit());
        match self.json {
            true => self.print_line(report.to_json()),
            false => self.print_line(words),
        }
    }

    /// Prints a line that has no bearing on the exit code.
    pub fn print_line(&mut self, line: impl Display) {
        match writeln!(io::stdout(), "{line}") {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.closed = true,
            Err(error) => self.complain(&Problem::new(format!("standard output: {error}"))),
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
        tell(format_args!("error: {}", problem.reason.with_flags()));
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
