//! Finding a smaller proof of the same claim.

use super::resources::deadline;
use super::{Event, Problem, Report, Resources, delivery, open_verified};
use crate::search::{self, Settings};
use crate::table::output::Output;
use crate::verdict::files::is_standard_input;
use std::path::PathBuf;
use std::time::Duration;

/// Verifies a certificate, and writes a verified one of the same claim with no more rows.
///
/// ```
/// use sprouts_proof::checker::Play;
/// use sprouts_proof::jobs::{self, Resources, Shrink};
/// use sprouts_proof::position::Position;
/// use sprouts_proof::solver::Goal;
///
/// let (folder, resources) = (tempfile::tempdir()?, Resources::default());
/// let proof = jobs::prove(&Position::spots(8)?, Play::Normal, Goal::Winner, &resources)?;
/// std::fs::write(folder.path().join("8.sproof"), proof.bytes())?;
///
/// let shrunk = Shrink::new(folder.path().join("8.sproof")).run(&resources)?;
/// assert_eq!(shrunk.reports[0].file, Some(folder.path().join("8-shrunk.sproof")));
/// assert!(shrunk.rows_after <= shrunk.rows_before);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shrink {
    /// The certificate, which is left as it is.
    pub file: PathBuf,
    /// The file to write; `NAME-shrunk.sproof` if `None`.
    pub output: Option<PathBuf>,
    /// Whether an existing file is replaced.
    pub replace: bool,
    /// Rounds of three more searches: 2 unless changed. 0 only chooses among the rows that are
    /// there.
    pub rounds: u32,
    /// When to stop searching, and write the best table so far.
    pub time_limit: Option<Duration>,
}

/// What shrinking has come to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shrunk {
    /// The check of the new certificate: a report for each claim, or one for its failure.
    pub reports: Vec<Report>,
    /// The rows of the old one.
    pub rows_before: usize,
    /// The rows of the new one.
    pub rows_after: usize,
}

impl Shrink {
    /// The job of shrinking this certificate.
    pub fn new(file: impl Into<PathBuf>) -> Shrink {
        Shrink {
            file: file.into(),
            output: None,
            replace: false,
            rounds: 2,
            time_limit: None,
        }
    }

    /// Does the job.
    pub fn run(&self, resources: &Resources) -> Result<Shrunk, Problem> {
        if is_standard_input(&self.file) && self.output.is_none() {
            let cause = "standard input has no name to make one from, so name the output";
            return Err(Problem::new(cause));
        }
        let output = Output::new(&self.output_path(), self.replace)?;
        let proof = open_verified(&self.file, resources)?;
        let settings = Settings {
            deadline: deadline(self.time_limit),
            ..resources.search_settings(None)
        };
        let shrink = || search::shrink(proof.certificate(), self.rounds, &settings);
        let smaller = resources.searching(Event::Shrinking, shrink)?;

        let reports = delivery::to_file(&smaller, &output, resources)?;
        let rows_before = proof.verified().rows();
        let compared = |report: Report| report.with("rows_before", rows_before);
        Ok(Shrunk {
            reports: reports.into_iter().map(compared).collect(),
            rows_before,
            rows_after: smaller.rows().len(),
        })
    }

    fn output_path(&self) -> PathBuf {
        let mut name = self.file.file_stem().unwrap_or_default().to_os_string();
        name.push("-shrunk.sproof");
        self.output
            .clone()
            .unwrap_or(self.file.with_file_name(name))
    }
}
