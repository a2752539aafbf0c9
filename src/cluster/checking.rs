//! One check, shared among the ranks by rule N7.

use super::link;
use crate::checker::threads::Share;
use crate::checker::{self, Claim, Digest, Settings};
use crate::verdict::files::read_certificate;
use crate::verdict::reason::Reason;
use crate::verdict::report::{Report, Status};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What one rank has found.
#[derive(Serialize, Deserialize)]
enum ShareResult {
    /// The claims and this many rows have passed.
    Passed {
        proof: Proof,
        checked: usize,
        steps: u64,
    },
    Failed {
        reason: String,
        rule: String,
        rejects: bool,
    },
    /// It has not seen the bytes that rank 0 has, for this reason.
    OtherFile(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Proof {
    claims: Vec<Claim>,
    digest: [u8; 32],
    rows: usize,
}

/// A path, and the hash of the bytes that rank 0 has found there.
type Request = (OsString, [u8; 32]);

fn check_own_share(bytes: &[u8], settings: &Settings) -> ShareResult {
    let checked = Arc::new(AtomicUsize::new(0));
    let (mut settings, counter) = (settings.clone(), checked.clone());
    settings.progress = Some(Arc::new(move |rows, _| {
        counter.fetch_add(rows, Relaxed);
    }));
    match checker::check_share(
        bytes,
        Share {
            index: link::rank(),
            count: link::ranks(),
        },
        &settings,
    ) {
        Ok(share) => ShareResult::Passed {
            proof: Proof {
                claims: share.claims,
                digest: share.digest.0,
                rows: share.rows,
            },
            checked: checked.load(Relaxed),
            steps: share.steps,
        },
        Err(failure) => ShareResult::Failed {
            reason: Reason::from(&failure).with_flags(),
            rule: failure.fault.rule().into(),
            rejects: failure.fault.rejects(),
        },
    }
}

/// The part of every rank but 0. Each reads the file for itself.
pub fn answer(request: &[u8], settings: &Settings) -> Vec<u8> {
    let (path, hash): Request = link::decode(request);
    link::encode(&match read_certificate(Path::new(&path)) {
        Ok(bytes) if blake3::hash(&bytes) == hash => check_own_share(&bytes, settings),
        Ok(_) => ShareResult::OtherFile("sees another file under this name".into()),
        Err(problem) => ShareResult::OtherFile(format!("cannot read {problem}")),
    })
}

/// The part of rank 0, which has read `bytes` from `path`.
pub fn lead(path: &Path, bytes: &[u8], settings: &Settings) -> Vec<Report> {
    let request: Request = (path.into(), blake3::hash(bytes).into());
    (1..link::ranks()).for_each(|rank| link::send(rank, &link::encode(&request)));
    let mut results = vec![(0, check_own_share(bytes, settings))];
    results.extend(
        (1..link::ranks())
            .map(|_| link::receive())
            .map(|(rank, result)| (rank, link::decode(&result))),
    );
    // One bad row decides, whatever kept another rank from finishing.
    results.sort_by_key(|(rank, result)| {
        (
            !matches!(result, ShareResult::Failed { rejects: true, .. }),
            *rank,
        )
    });
    let mut reports = verdict(results);
    for report in &mut reports {
        report.bytes = Some(bytes.len());
    }
    reports
}

/// A report for each claim if the file is verified, and else one.
fn verdict(results: Vec<(usize, ShareResult)>) -> Vec<Report> {
    let (ranks, undecided) = (results.len(), Report::new(Status::Undecided));
    let (mut proofs, mut all_checked, mut all_steps) = (Vec::new(), 0, 0_u64);
    for (rank, result) in results {
        match result {
            ShareResult::Passed {
                proof,
                checked,
                steps,
            } => {
                proofs.push(proof);
                (all_checked, all_steps) = (all_checked + checked, all_steps.saturating_add(steps));
            }
            ShareResult::Failed {
                reason,
                rule,
                rejects,
            } => {
                let status = if rejects {
                    Status::Rejected
                } else {
                    Status::Undecided
                };
                let report = Report::new(status).with("rule", rule);
                return vec![report.because(format!("rank {rank}: {reason}"))];
            }
            ShareResult::OtherFile(reason) => {
                return vec![undecided.because(format!("rank {rank} {reason}"))];
            }
        }
    }
    let agreed = proofs
        .first()
        .filter(|&first| proofs.iter().all(|proof| proof == first) && first.rows == all_checked);
    let Some(Proof {
        claims,
        digest,
        rows,
    }) = agreed.cloned()
    else {
        let reason = "the shares of the ranks do not add up to one proof [rule N7]";
        return vec![undecided.because(reason)];
    };
    let file = Report {
        rows: Some(rows),
        digest: Some(Digest(digest)),
        ranks: Some(ranks),
        more: vec![("steps", all_steps.into())],
        ..Report::new(Status::Verified)
    };
    file.for_each_of(&claims)
}
