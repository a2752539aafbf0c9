//! Answering a question from the rows of an archive.

use super::prover::unsolved;
use super::stock::Stock;
use super::{Event, Problem, Report, Resources, delivery};
use crate::archive::certificates_in_all;
use crate::checker::{Outcome, Play};
use crate::notation::goal::Goal;
use crate::notation::quoting::{printable, shortened};
use crate::position::Position;
use crate::position::pairs::unpaired;
use crate::table::VerifiedCertificate;
use crate::table::output::Output;
use crate::verdict::claims::result_in_words;
use std::path::PathBuf;

/// Finds who wins a position, and its nimber where that follows, from the rows of certificates. It
/// does not search. It cuts out the one proof that it needs, and has the checker verify that.
///
/// ```
/// use sprouts_proof::checker::{Nimber, Outcome, Play};
/// use sprouts_proof::jobs::{Lookup, Resources, Solve, Status};
/// use sprouts_proof::position::Position;
///
/// let (folder, resources) = (tempfile::tempdir()?, Resources::default());
/// let mut solve = Solve::new(vec![Position::spots(2)?, Position::spots(6)?], Play::Normal);
/// solve.archive = Some(folder.path().into());
/// solve.run(&resources, &mut Vec::new())?;
///
/// let lookup = |position| Lookup::new(position, Play::Normal, folder.path()).run(&resources);
/// let sum = lookup("0*2+0*6".parse()?)?;
/// assert_eq!(sum.claim.map(|claim| claim.result), Some(Outcome::Nimber(Nimber(0))));
/// assert_eq!(lookup("0*2+0*9".parse()?)?.status, Status::Undecided);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lookup {
    /// The position, which may be a sum.
    pub position: Position,
    /// The kind of play.
    pub play: Play,
    /// Archives, other folders of certificates, or certificates.
    pub folders: Vec<PathBuf>,
    /// A file to keep the proof in, or a folder for the usual name.
    pub output: Option<PathBuf>,
    /// Whether an existing file is replaced.
    pub replace: bool,
}

impl Lookup {
    /// The job of looking this position up in one folder.
    pub fn new(position: Position, play: Play, folder: impl Into<PathBuf>) -> Lookup {
        Lookup {
            position,
            play,
            folders: vec![folder.into()],
            output: None,
            replace: false,
        }
    }

    /// The report is verified, or else undecided with the lands that are missing as its reason.
    pub fn run(&self, resources: &Resources) -> Result<Report, Problem> {
        let warn = |problem| resources.tell(Event::NotUsed(&problem));
        let mut stock = Stock::new(&certificates_in_all(&self.folders)?, resources, &warn)?;
        let goals = [Goal::Nimber, Goal::Winner];
        match stock.prove(&self.position, self.play, &goals, |_| true) {
            Ok(Some(proof)) => self.found(&proof),
            Ok(None) => self.not_found(&mut stock),
            Err(limit) if limit.is_undecided() => {
                Ok(unsolved(self.play, &self.position, limit.reason))
            }
            Err(problem) => Err(problem),
        }
    }

    fn found(&self, proof: &VerifiedCertificate) -> Result<Report, Problem> {
        let mut report = proof.reports().swap_remove(0);
        if let Some(target) = &self.output {
            let path = delivery::path_of_bundle(Some(target), proof.claims())?;
            report = report.in_file(delivery::write(proof, &Output::new(&path, self.replace)?)?);
        }
        let claim = proof.claim();
        if let Outcome::Nimber(_) = claim.result {
            let winner = result_in_words(self.play, claim.result.winner());
            let line = format!("verified: {claim}, so the {winner} ({})", report.details());
            report.words = Some(printable(&line).into());
        }
        Ok(report)
    }

    fn not_found(&self, stock: &mut Stock) -> Result<Report, Problem> {
        let lands = self.position.lands();
        let mut missing = Vec::new();
        let (cause, between) = match self.play {
            Play::Normal => {
                for land in unpaired(lands, Position::eq) {
                    if !stock.has_value(&land, Play::Normal)? {
                        missing.push(land.to_string());
                    }
                }
                ("the archive has no row for", ", ")
            }
            // Here a row is about a whole sum, so no one land is at fault.
            Play::Misere => {
                missing.extend(lands.iter().map(Position::to_string));
                ("the archive has no row that decides", " + ")
            }
        };
        let names = Vec::from_iter(missing.iter().map(|land| shortened(land)));
        let reason = format!("{cause} {}", names.join(between));
        Ok(unsolved(self.play, &self.position, reason).with("missing", missing))
    }
}
