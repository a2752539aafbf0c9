//! Having the proved checker, `sprouts-formal`, judge a proof.

use super::{Event, Problem, Report, Resources, Status};
use crate::checker::Claim;
use crate::notation::quoting::shortened;
use crate::notation::variant::Variant;
use crate::table::{Certificate, VerifiedCertificate, formal};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek};
use std::iter;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

const HOW_TO_BUILD: &str = "to build it, install Lean 4 and run `lake build` in spec/formal of \
    the sources of sprouts-proof; then put spec/formal/.lake/build/bin on the PATH, or name the \
    program that is there";

/// The checker that is proved sound in Lean. It is a program of its own, built from `spec/formal`.
///
/// ```no_run
/// use sprouts_proof::jobs::{self, FormalChecker, Resources, Status};
///
/// let (checker, resources) = (FormalChecker::on_path()?, Resources::default());
/// let proof = jobs::open_verified("normal-12.sproof".as_ref(), &resources)?;
/// assert_eq!(checker.judge(&proof, &resources)[0].status, Status::Verified);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FormalChecker {
    program: PathBuf,
}

/// How a run of the proved checker has ended.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// It has printed just the claims of the certificate, and then ended well.
    Proved,
    /// It has given this status, for this reason.
    Refused(Status, String),
    /// It has given no verdict, as this says.
    Failed(String),
}

impl FormalChecker {
    /// The `sprouts-formal` on the PATH.
    pub fn on_path() -> Result<FormalChecker, Problem> {
        FormalChecker::at("sprouts-formal".as_ref())
    }

    /// This program. It fails, and says how to build one, if that cannot be started.
    pub fn at(program: &Path) -> Result<FormalChecker, Problem> {
        if let Err(error) = Command::new(program).arg("--help").output() {
            let cause = format!("the proved checker cannot be started: {error}; {HOW_TO_BUILD}");
            return Err(Problem::at(program, cause));
        }
        let program = program.into();
        Ok(FormalChecker { program })
    }

    /// A game and surface of the certificate that it does not cover. A table may hold rows of
    /// other surfaces than that of its claims.
    pub(crate) fn uncovered(certificate: &Certificate) -> Option<Variant> {
        let claim = certificate.claim();
        let of_row = |(position, _)| Variant::of(claim.game, position);
        let mut variants = iter::once(claim.variant()).chain(certificate.rows().map(of_row));
        variants.find(|&variant| variant != Variant::PLAIN)
    }

    /// Its verdict: a report for each claim if it proves them, and else one for the file.
    ///
    /// It takes a proof that the ordinary checker has passed, since only that one has a budget.
    pub fn judge(&self, proof: &VerifiedCertificate, resources: &Resources) -> Vec<Report> {
        let reports = proof.reports();
        let refusal = |status, reason: String| Report {
            status,
            claim: None,
            formal: Some(false),
            ..reports[0].clone().because(reason)
        };
        if let Some(theirs) = FormalChecker::uncovered(proof.certificate()) {
            let ours = Variant::PLAIN;
            let reason = format!("the proved checker covers only {ours}, and not {theirs}");
            return vec![refusal(Status::Undecided, reason)];
        }
        match self.run(proof.certificate(), resources) {
            Answer::Proved => reports.into_iter().map(Report::by_proved_checker).collect(),
            Answer::Refused(status, reason) => vec![refusal(status, reason).by_proved_checker()],
            Answer::Failed(cause) => {
                let reason = format!("the proved checker gave no verdict: {cause}");
                vec![refusal(Status::Undecided, reason)]
            }
        }
    }

    /// The same for the bytes of a file, which the ordinary checker sees first.
    pub(crate) fn judge_file(&self, bytes: &[u8], resources: &Resources) -> Vec<Report> {
        match resources.check(bytes) {
            Ok(proof) => self.judge(&proof, resources),
            Err(failure) => vec![Report {
                formal: Some(false),
                ..Report::of_failure(&failure, bytes)
            }],
        }
    }

    /// Puts any certificate to it.
    pub(crate) fn run(&self, certificate: &Certificate, resources: &Resources) -> Answer {
        resources.tell(Event::CheckingFormally);
        let ending = self.converse(certificate, resources);
        resources.tell(Event::CheckEnded);
        match ending {
            Ok((status, lines)) => answer(certificate.claims(), status, &lines),
            Err(error) => Answer::Failed(error.to_string()),
        }
    }

    /// How the program has ended, and the lines that it has printed beside its progress.
    fn converse(
        &self,
        certificate: &Certificate,
        resources: &Resources,
    ) -> io::Result<(ExitStatus, Vec<String>)> {
        let threads = resources.thread_count().to_string();
        let mut child = Command::new(&self.program)
            .args(["--progress", "--threads", &threads])
            .stdin(text_in_file(certificate)?)
            .stdout(Stdio::piped())
            .spawn()?;
        let output = child.stdout.take().expect("it is piped");
        let lines = follow(output, certificate.table().len(), resources);
        if lines.is_err() {
            child.kill()?;
        }
        Ok((child.wait()?, lines?))
    }
}

/// A file without a name. Unlike a pipe, it cannot fill up while the program's output does.
fn text_in_file(certificate: &Certificate) -> io::Result<File> {
    let mut out = BufWriter::new(tempfile::tempfile()?);
    formal::write(certificate, &mut out)?;
    let mut file = out.into_inner()?;
    file.rewind()?;
    Ok(file)
}

/// Tells the progress through a table of so many rows, and gives the other lines.
fn follow(output: impl Read, rows: usize, resources: &Resources) -> io::Result<Vec<String>> {
    let mut others = Vec::new();
    let mut told = 0;
    for line in BufReader::new(output).lines() {
        let line = line?;
        match rows_checked(&line, rows) {
            Some(checked) => {
                resources.tell(Event::Checked(checked.saturating_sub(told), rows));
                told = checked;
            }
            None => others.push(line),
        }
    }
    Ok(others)
}

/// `checked 3 40` says that 3 of 40 batches have passed.
fn rows_checked(line: &str, rows: usize) -> Option<usize> {
    let (done, all) = line.strip_prefix("checked ")?.split_once(' ')?;
    rows.checked_mul(done.parse().ok()?)?
        .checked_div(all.parse().ok()?)
}

/// A verdict needs both its words and its exit code.
fn answer(claims: &[Claim], status: ExitStatus, lines: &[String]) -> Answer {
    let proved = |claim| format!("proved {}", formal::claim_text(claim));
    let has_every_claim = claims.iter().map(proved).eq(lines.iter().cloned());
    let words = lines.first().and_then(|line| line.split_once(' '));
    match (status.code(), words) {
        (Some(0), _) if has_every_claim => Answer::Proved,
        (Some(0), _) => {
            let printed = shortened(&lines.join("; "));
            Answer::Failed(format!(
                "it printed {printed:?}, and not the claims of the file"
            ))
        }
        (Some(1), Some(("rejected", reason))) => Answer::Refused(Status::Rejected, reason.into()),
        (Some(3), Some(("undecided", reason))) => Answer::Refused(Status::Undecided, reason.into()),
        _ => Answer::Failed(format!("it ended with {status}")),
    }
}
