//! From a fresh proof to a file: its name, its check, and what becomes of one that fails.

use super::progress;
use crate::certificate::Certificate;
use crate::certificate::output::Output;
use crate::checker::{Play, default_budget};
use crate::position::Position;
use crate::solver::Goal;
use crate::verdict::Effort;
use crate::verdict::claims::spots_of;
use crate::verdict::report::{Problem, Report, Status, tell};
use std::path::{Path, PathBuf, is_separator};

/// From this many rows a check may take long enough to be interrupted.
const SLOW_CHECK: usize = 5000;

/// A name that every system allows, which the text of a position would not be.
pub fn default_name(play: Play, position: &str, goal: Goal) -> String {
    let subject = match spots_of(position) {
        Some(spots) => spots.to_string(),
        None => format!("position-{}", &blake3::hash(position.as_bytes()).to_hex()[..12]),
    };
    format!("{play}-{subject}{}.sproof", if goal == Goal::Nimber { "-nimber" } else { "" })
}

/// Where each certificate goes: to the file `target`, or into it if it is or must be a folder.
pub fn paths(
    target: Option<&Path>,
    play: Play,
    positions: &[Position],
    goal: Goal,
) -> Result<Vec<PathBuf>, Problem> {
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
        .map(|position| folder.join(default_name(play, &position.to_string(), goal)))
        .collect())
}

/// Writes a certificate without checking it.
pub fn unchecked(certificate: &Certificate, output: &Output) -> Result<Report, Problem> {
    let bytes = certificate.to_bytes();
    write_or_rescue(&bytes, output)?;
    Ok(Report {
        claim: Some(certificate.claim().clone()),
        rows: Some(certificate.rows().len()),
        bytes: Some(bytes.len()),
        digest: Some(certificate.digest()),
        file: Some(output.path.clone()),
        ..Report::new(Status::Solved)
    })
}

/// Writes a certificate under its own name if the checker passes it, and else under another.
pub fn checked(
    certificate: &Certificate,
    output: &Output,
    effort: Effort,
) -> Result<Report, Problem> {
    let (bytes, aside) = (certificate.to_bytes(), output.unverified());
    let saved_first = certificate.rows().len() >= SLOW_CHECK;
    if saved_first {
        write_or_rescue(&bytes, &aside)?;
    }
    // The budget guards against strangers' files, and this one is ours.
    let result = progress::check(
        &bytes,
        Effort { budget: effort.budget.or(Some(u64::MAX)), ..effort }.settings(),
    );
    let kept = match &result {
        Ok(verified) => {
            write_or_rescue(&bytes, output)?;
            if saved_first {
                std::fs::remove_file(&aside.path)
                    .map_err(|error| Problem::at(&aside.path, error))?;
            }
            if verified.steps() > default_budget(bytes.len()) {
                tell(format_args!(
                    "note: checking this certificate again needs --budget {}",
                    verified.steps()
                ));
            }
            output
        }
        Err(_) if saved_first => &aside,
        Err(_) => write_or_rescue(&bytes, &aside).map(|()| &aside)?,
    };
    Ok(Report { file: Some(kept.path.clone()), ..Report::of_check(&result, &bytes) })
}

/// A proof may have taken days: if it cannot go where it should, try the temporary folder.
fn write_or_rescue(bytes: &[u8], output: &Output) -> Result<(), Problem> {
    output.write(bytes).map_err(|mut problem| {
        let name = format!("rescued-{}.sproof", &blake3::hash(bytes).to_hex()[..12]);
        let path = std::env::temp_dir().join(name);
        if Output::new(&path, true).and_then(|rescue| rescue.write(bytes)).is_ok() {
            problem.message += &format!("; the proof is kept as {}", path.display());
        }
        problem
    })
}
