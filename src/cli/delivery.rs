//! From a fresh proof to a file: its name, its check, and what becomes of one that fails.

use super::progress;
use crate::certificate::Certificate;
use crate::certificate::output::{Output, default_name};
use crate::checker::{Play, Verified, default_budget};
use crate::position::Position;
use crate::solver::Goal;
use crate::verdict::Effort;
use crate::verdict::problem::{Problem, tell};
use crate::verdict::report::{Report, Status};
use std::path::{Path, PathBuf, is_separator};

/// From this many rows a check may take long enough to be interrupted.
const SLOW_CHECK: usize = 5000;

/// Where each certificate goes: to the file `target`, or into it if it is or must be a folder.
pub fn paths(target: Option<&Path>, play: Play, positions: &[Position], goal: Goal) -> Result<Vec<PathBuf>, Problem> {
    let folder = target.unwrap_or(Path::new(""));
    if let Some(target) = target.filter(|target| !target.is_dir()) {
        if positions.len() == 1 && !target.to_string_lossy().ends_with(is_separator) {
            return Ok(vec![target.into()]);
        } else if target.exists() || target.extension().is_some_and(|ending| ending == "sproof") {
            return Err(Problem::at(target, "several certificates need a folder, not a file"));
        }
        std::fs::create_dir_all(target).map_err(|error| Problem::at(target, error))?;
    }
    Ok(positions
        .iter()
        .map(|position| folder.join(default_name(position.game(), play, &position.to_string(), goal)))
        .collect())
}

/// Writes a certificate without checking it.
pub fn unchecked(certificate: &Certificate, output: &Output) -> Result<Report, Problem> {
    let bytes = certificate.to_bytes();
    output.write(&bytes).map_err(|problem| rescue(&bytes, problem))?;
    Ok(Report {
        claim: Some(certificate.claim().clone()),
        rows: Some(certificate.rows().len()),
        bytes: Some(bytes.len()),
        digest: Some(certificate.digest()),
        file: Some(output.path.clone()),
        ..Report::new(Status::Solved)
    })
}

/// Puts a verified certificate where it belongs, and says where that is.
pub type Keep<'a> = dyn FnMut(&[u8], &Verified) -> Result<PathBuf, Problem> + 'a;

pub fn to_file(output: &Output) -> impl FnMut(&[u8], &Verified) -> Result<PathBuf, Problem> {
    |bytes, _| output.write(bytes).map(|()| output.path.clone())
}

/// Gives a certificate to `keep` if the checker passes it, and else writes it beside `output`.
pub fn checked(certificate: &Certificate, output: &Output, effort: Effort, keep: &mut Keep) -> Result<Report, Problem> {
    let (bytes, aside) = (certificate.to_bytes(), output.unverified());
    let rescue = |problem| rescue(&bytes, problem);
    let saved_first = certificate.rows().len() >= SLOW_CHECK;
    if saved_first {
        aside.write(&bytes).map_err(rescue)?;
    }
    let result = progress::check(&bytes, effort.for_own_proof());
    let file = match &result {
        Ok(verified) => {
            let file = keep(&bytes, verified).map_err(rescue)?;
            if saved_first {
                std::fs::remove_file(&aside.path).map_err(|error| Problem::at(&aside.path, error))?;
            }
            if verified.steps() > default_budget(bytes.len()) {
                tell(format_args!("note: checking this certificate again needs --budget {}", verified.steps()));
            }
            file
        }
        Err(_) if saved_first => aside.path,
        Err(_) => aside.write(&bytes).map(|()| aside.path).map_err(rescue)?,
    };
    Ok(Report { file: Some(file), ..Report::of_check(&result, &bytes) })
}

impl Effort {
    /// The budget guards against strangers' files, so ours have none unless the user sets one.
    pub fn for_own_proof(self) -> crate::checker::Settings {
        Effort { budget: self.budget.or(Some(u64::MAX)), ..self }.settings()
    }
}

/// A proof may have taken days: if it cannot go where it should, try the temporary folder.
fn rescue(bytes: &[u8], mut problem: Problem) -> Problem {
    let path = std::env::temp_dir().join(format!("rescued-{}.sproof", &blake3::hash(bytes).to_hex()[..12]));
    if Output::new(&path, true).and_then(|output| output.write(bytes)).is_ok() {
        problem.message += &format!("; the proof is kept as {}", path.display());
    }
    problem
}
