//! From a fresh proof to a file: its name, its check, and what becomes of one that fails.

use super::prover::Checked;
use super::{Event, Problem, Report, Resources, Status};
use crate::checker::{Claim, Play, default_budget};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::table::output::{self, Output, bundle_name, default_name};
use crate::table::{Certificate, VerifiedCertificate};
use crate::verdict::report::in_file;
use std::path::{Path, PathBuf, is_separator};

/// From this many rows a check may take long enough to be interrupted.
const SLOW_CHECK: usize = 5000;

/// Where the certificate of each position goes.
pub fn paths(
    target: Option<&Path>,
    play: Play,
    positions: &[Position],
    goal: Goal,
) -> Result<Vec<PathBuf>, Problem> {
    let name =
        |position: &Position| default_name(position.game(), play, &position.to_string(), goal);
    paths_named(
        target,
        positions.iter().map(name).collect(),
        positions.len() == 1,
    )
}

/// Where one certificate of these claims goes.
pub fn path_of_bundle(target: Option<&Path>, claims: &[Claim]) -> Result<PathBuf, Problem> {
    let mut paths = paths_named(target, vec![bundle_name(claims)], true)?;
    Ok(paths.swap_remove(0))
}

/// To the file `target`, or under their `names` into it, if it is a folder. It must be one
/// unless just one file was asked for.
pub fn paths_named(
    target: Option<&Path>,
    names: Vec<String>,
    is_one_file: bool,
) -> Result<Vec<PathBuf>, Problem> {
    let folder = target.unwrap_or(Path::new(""));
    if let Some(target) = target.filter(|target| !target.is_dir()) {
        if is_one_file && !target.to_string_lossy().ends_with(is_separator) {
            return Ok(vec![target.into()]);
        } else if target.exists() || target.extension().is_some_and(|ending| ending == "sproof") {
            let cause = "several certificates need a folder, not a file";
            return Err(Problem::at(target, cause));
        }
        std::fs::create_dir_all(target).map_err(|error| Problem::at(target, error))?;
    }
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

/// Writes a certificate without checking it.
pub fn unchecked(certificate: &Certificate, output: &Output) -> Result<Vec<Report>, Problem> {
    let bytes = certificate.to_bytes();
    output
        .write(&bytes)
        .map_err(|problem| rescue(&bytes, problem))?;
    let file = Report {
        rows: Some(certificate.rows().len()),
        bytes: Some(bytes.len()),
        digest: Some(certificate.digest()),
        file: Some(output.path.clone()),
        ..Report::new(Status::Solved)
    };
    Ok(file.for_each_of(certificate.claims()))
}

/// Writes a certificate to `output` if the checker passes it, and else beside it.
pub fn to_file(
    certificate: &Certificate,
    output: &Output,
    resources: &Resources,
) -> Result<Vec<Report>, Problem> {
    checked(certificate, output, resources, |proof| write(proof, output))
}

pub fn write(proof: &VerifiedCertificate, output: &Output) -> Result<PathBuf, Problem> {
    output.write(proof.bytes())?;
    Ok(output.path.clone())
}

/// Gives a certificate to `keep` if the checker passes it, and else writes it beside `output`.
/// `keep` says where it has put the proof.
pub fn checked(
    certificate: &Certificate,
    output: &Output,
    resources: &Resources,
    keep: impl FnOnce(&VerifiedCertificate) -> Result<PathBuf, Problem>,
) -> Result<Vec<Report>, Problem> {
    let bytes = certificate.to_bytes();
    let aside = output.unverified();
    let rescue = |problem| rescue(&bytes, problem);
    let saved_first = certificate.rows().len() >= SLOW_CHECK;
    if saved_first {
        aside.write(&bytes).map_err(rescue)?;
    }

    let Checked { verdict, reports } = Checked::new(&bytes, resources);
    let Ok(proof) = verdict else {
        if !saved_first {
            aside.write(&bytes).map_err(rescue)?;
        }
        return Ok(in_file(reports, &aside.path));
    };

    let file = keep(&proof).map_err(rescue)?;
    if saved_first {
        std::fs::remove_file(&aside.path).map_err(|error| Problem::at(&aside.path, error))?;
    }
    let steps = proof.verified().steps();
    if steps > default_budget(bytes.len()) {
        resources.tell(Event::NeedsBudget(steps));
    }
    Ok(in_file(reports, &file))
}

fn rescue(bytes: &[u8], problem: Problem) -> Problem {
    output::rescue(bytes, "proof", "sproof", problem)
}
