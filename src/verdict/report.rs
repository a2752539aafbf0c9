//! One result, as a line of text or of JSON.

use super::problem::Exit;
use super::reason::Reason;
use crate::checker::{Claim, Digest, Failure, Fault, Outcome, Verified};
use crate::notation::quoting::printable;
use serde_json::{Value, json};
use std::borrow::Borrow;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// What has become of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The solver has written a certificate, which was not checked.
    Solved,
    /// The checker has verified it.
    Verified,
    /// A certificate or a row breaks a rule. That does not make the claim false.
    Rejected,
    /// Somebody's claim follows from a verified certificate.
    Confirmed,
    /// Somebody's claim contradicts a verified certificate.
    Refuted,
    /// A limit was reached first.
    Undecided,
}

impl Status {
    /// That of a check which has ended in this fault.
    pub(crate) fn of_fault(fault: &Fault) -> Status {
        match fault.rejects() {
            true => Status::Rejected,
            false => Status::Undecided,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Status::Solved => "solved",
            Status::Verified => "verified",
            Status::Rejected => "rejected",
            Status::Confirmed => "confirmed",
            Status::Refuted => "refuted",
            Status::Undecided => "undecided",
        }
    }

    pub(crate) fn exit(self) -> Exit {
        match self {
            Status::Solved | Status::Verified | Status::Confirmed => Exit::Success,
            Status::Rejected | Status::Refuted => Exit::Rejected,
            Status::Undecided => Exit::Undecided,
        }
    }
}

/// One result of a job. It displays as one line. What is not known is `None`.
#[derive(Clone, Debug)]
pub struct Report {
    /// What has become of the claim.
    pub status: Status,
    /// The claim that the result is about.
    pub claim: Option<Claim>,
    /// The rows of the certificate.
    pub rows: Option<usize>,
    /// The length of its file.
    pub bytes: Option<usize>,
    /// Its digest.
    pub digest: Option<Digest>,
    /// Where it is.
    pub file: Option<PathBuf>,
    pub(crate) reason: Option<Reason>,
    /// What it displays as, if not in the usual way.
    pub(crate) words: Option<Reason>,
    /// The processes that shared the check.
    pub(crate) ranks: Option<usize>,
    /// Whether the proved checker gave the verdict, where it was asked for.
    pub(crate) formal: Option<bool>,
    /// How many digits of the digest were compared with an expected one, if not all.
    pub(crate) prefix_compared: Option<usize>,
    /// JSON keys that only some commands have, or that replace a null.
    pub(crate) more: Vec<(&'static str, Value)>,
}

impl Report {
    /// Why it has its status, where that needs saying.
    pub fn reason(&self) -> Option<String> {
        self.reason.as_ref().map(Reason::to_string)
    }

    /// The line of the input that it is about, where there is one.
    pub fn input_line(&self) -> Option<u64> {
        let (_, line) = self.more.iter().find(|(key, _)| *key == "line")?;
        line.as_u64()
    }

    pub(crate) fn new(status: Status) -> Report {
        Report {
            status,
            claim: None,
            rows: None,
            bytes: None,
            digest: None,
            file: None,
            reason: None,
            words: None,
            ranks: None,
            formal: None,
            prefix_compared: None,
            more: Vec::new(),
        }
    }

    /// The result of checking these bytes: a report for each claim if they are verified, and else
    /// one for the file.
    pub(crate) fn of_check(
        result: &Result<impl Borrow<Verified>, Failure>,
        bytes: &[u8],
    ) -> Vec<Report> {
        match result {
            Ok(verified) => Report::of_verified(verified.borrow(), bytes.len()),
            Err(failure) => vec![Report::of_failure(failure, bytes)],
        }
    }

    /// A report for each claim of a file of so many bytes.
    pub(crate) fn of_verified(verified: &Verified, bytes: usize) -> Vec<Report> {
        let file = Report {
            rows: Some(verified.rows()),
            bytes: Some(bytes),
            digest: Some(verified.digest()),
            ..Report::new(Status::Verified)
        };
        file.with("steps", verified.steps())
            .for_each_of(verified.claims())
    }

    pub(crate) fn of_failure(failure: &Failure, bytes: &[u8]) -> Report {
        let reason = match bytes {
            [] => "the file is empty [rule F1]".into(),
            _ => Reason::from(failure),
        };
        let report = Report {
            bytes: Some(bytes.len()),
            ..Report::new(Status::of_fault(&failure.fault))
        };
        report.because(reason).with("rule", failure.fault.rule())
    }

    /// What this says of a file, once for each of its claims.
    pub(crate) fn for_each_of(&self, claims: &[Claim]) -> Vec<Report> {
        let of_claim = |claim: &Claim| Report {
            claim: Some(claim.clone()),
            ..self.clone()
        };
        claims.iter().map(of_claim).collect()
    }

    pub(crate) fn because(mut self, reason: impl Into<Reason>) -> Report {
        self.reason = Some(reason.into());
        self
    }

    pub(crate) fn in_file(mut self, file: impl Into<PathBuf>) -> Report {
        self.file = Some(file.into());
        self
    }

    /// The same, as the verdict of the proved checker.
    #[cfg(feature = "solver")]
    pub(crate) fn by_proved_checker(mut self) -> Report {
        self.formal = Some(true);
        self
    }

    /// The same, with one more key in its JSON.
    pub(crate) fn with(mut self, key: &'static str, value: impl serde::Serialize) -> Report {
        self.more.push((key, json!(value)));
        self
    }

    /// As the programs print it.
    pub(crate) fn to_json(&self) -> Value {
        let claim = self.claim.as_ref();
        let mut object = json!({
            "status": self.status.word(),
            "game": claim.map(|claim| claim.game),
            "genus": claim.map(|claim| claim.surface().signed_genus()),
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
            "reason": self.reason.as_ref().map(Reason::with_flags),
        });
        if let Some(ranks) = self.ranks {
            object["ranks"] = ranks.into();
        }
        if let Some(formal) = self.formal {
            object["formal"] = formal.into();
        }
        if let Some(digits) = self.prefix_compared {
            object["prefix_compared"] = digits.into();
        }
        for (key, value) in &self.more {
            object[key] = value.clone();
        }
        object
    }

    /// The status, the claim or the reason, and the details in brackets.
    pub(crate) fn line(&self) -> Reason {
        if let Some(words) = &self.words {
            return words.clone();
        }
        let statement = match (self.reason.clone(), &self.claim) {
            (Some(reason), Some(claim)) => reason.then(format_args!(", but it proves {claim}")),
            (Some(reason), None) => reason,
            (None, Some(claim)) => claim.to_string().into(),
            (None, None) => Reason::default(),
        };
        let mut line = statement.behind(format_args!("{}: ", self.status.word()));
        let details = self.details();
        if !details.is_empty() {
            line = line.then(format_args!(" ({details})"));
        }
        line.escaped(printable)
    }

    /// What is known of the certificate.
    pub(crate) fn details(&self) -> String {
        let counted = |count: usize, noun: &str| match count {
            1 => format!("1 {noun}"),
            _ => format!("{count} {noun}s"),
        };
        let file = self.file.as_ref().map(|file| file.to_string_lossy().into());
        let rows = self.rows.map(|rows| counted(rows, "row"));
        let ranks = self.ranks.map(|ranks| counted(ranks, "rank"));
        let ranks = ranks.map(|ranks| format!("checked on {ranks}"));
        let formal = (self.formal == Some(true)).then(|| "by the proved checker".into());
        let digest = self.digest.map(|digest| format!("digest {digest}"));
        let prefix = self
            .prefix_compared
            .map(|digits| format!("only a prefix of {digits} digits was compared"));
        let known = [file, rows, ranks, formal, digest, prefix]
            .into_iter()
            .flatten();
        Vec::from_iter(known).join(", ")
    }
}

/// The same reports, each in this file.
pub fn in_file(reports: Vec<Report>, file: &Path) -> Vec<Report> {
    let placed = reports.into_iter().map(|report| report.in_file(file));
    placed.collect()
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.line().fmt(out)
    }
}
