//! Confirming or refuting claims.

use super::prover::Prover;
use super::resources::deadline;
use super::stock::Stock;
use super::{Asked, Event, Finding, Listener, Problem, Resources};
use crate::archive::{Archive, certificates_in_all};
use crate::checker::{GameName, Outcome, Play};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::published::audit::{Earlier, Evidence};
use crate::published::claims;
use crate::published::shelf::Shelf;
use crate::search::{Settings, small_size};
use crate::table::VerifiedCertificate;
use crate::verdict::follows::result_follows;
use crate::verdict::reason::Reason;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Decides claims by verified certificates: those that are at hand, those that can be cut out of
/// their rows, or else new ones.
///
/// ```
/// use sprouts_proof::jobs::{Audit, Resources, Status};
///
/// let (folder, resources) = (tempfile::tempdir()?, Resources::default());
/// let file = folder.path().join("claims.csv");
/// std::fs::write(&file, "spots,play,winner\n3,normal,first\n6,normal,first\n")?;
///
/// let mut findings = Vec::new();
/// Audit::of_file(&file, None, &resources)?.run(&resources, &mut findings)?;
/// assert_eq!(findings.remove(0)?.status(), Status::Confirmed);
/// assert_eq!(findings.remove(0)?.status(), Status::Refuted);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Audit {
    /// The claims, in the order in which they are decided.
    pub claims: Vec<Asked>,
    /// How many results their file gives as unknown. Those claim nothing.
    pub unknown: usize,
    /// Folders to look for certificates and rows in.
    pub folders: Vec<PathBuf>,
    /// An archive to add the new certificates to.
    pub keep: Option<PathBuf>,
    /// The time to search for each claim: 10 seconds unless changed.
    pub time_limit: Duration,
}

impl Audit {
    /// The job of deciding these claims.
    pub fn new(claims: Vec<Asked>) -> Audit {
        Audit {
            claims,
            unknown: 0,
            folders: Vec::new(),
            keep: None,
            time_limit: Duration::from_secs(10),
        }
    }

    /// Of the claims in a table with a header, or in a sequence of the OEIS; `-` is standard input.
    /// `play` is that of the claims that do not say.
    pub fn of_file(
        path: &Path,
        play: Option<Play>,
        resources: &Resources,
    ) -> Result<Audit, Problem> {
        let list = resources.reading(path, |text| claims::read(text, path, play))?;
        for (line, why) in list.passed_over {
            resources.tell(Event::Title(&Problem::on_line(path, line, why)));
        }
        Ok(Audit {
            unknown: list.unknown,
            ..Audit::new(list.claims)
        })
    }

    /// Of what the mod-6 conjecture of one play, or of both, says for these numbers of spots.
    pub fn of_conjectures(spots: &[u32], play: Option<Play>) -> Result<Audit, Problem> {
        let mut claims = Vec::new();
        for play in play.map_or(vec![Play::Normal, Play::Misere], |play| vec![play]) {
            for &spots in spots {
                let position =
                    Position::spots(spots).map_err(|error| Problem::new(error.to_string()))?;
                claims.push(Asked::conjectured(play, position, spots));
            }
        }
        Ok(Audit::new(claims))
    }

    /// Gives one finding for each claim. A game is searched once, however often it is asked about.
    pub fn run(
        &self,
        resources: &Resources,
        listener: &mut dyn Listener<Finding>,
    ) -> Result<(), Problem> {
        let mut keep = self.keep.as_deref().map(Archive::create).transpose()?;
        let warned = RefCell::new(HashSet::new());
        // The shelf and the stock may both stumble on a file.
        let warn = |problem: Problem| {
            if warned.borrow_mut().insert(problem.to_string()) {
                resources.tell(Event::NotUsed(&problem));
            }
        };
        let files = certificates_in_all(&self.folders)?;
        let mut shelf = Shelf::new(&files, &warn)?;
        let mut stock = Stock::new(&files, resources, &warn)?;

        let mut provers = self.provers(resources);
        let mut earlier = Earlier::default();
        for asked in &self.claims {
            if !listener.wants_more() {
                break;
            }
            let finding = |evidence| Finding {
                asked: asked.clone(),
                evidence,
            };
            if let Some(evidence) = earlier.evidence(asked) {
                listener.hear(Ok(finding(evidence)));
                continue;
            }
            let evidence = match shelf.evidence(&asked.claim(), |bytes| resources.check(bytes))? {
                Some(evidence) => Ok(evidence),
                None => {
                    let prover = provers
                        .get_mut(&kind(asked))
                        .expect("each kind has a prover");
                    let proof = match look_up(&mut stock, asked) {
                        Some(proof) => Ok(proof),
                        None => self.prove(prover, asked),
                    };
                    kept(proof, keep.as_mut())?
                }
            };
            earlier.add(finding(evidence.clone()));
            listener.hear(Ok(finding(evidence)));
        }
        Ok(())
    }

    /// One for each game and kind of play that is asked about. They share the memory.
    fn provers<'a>(&self, resources: &'a Resources) -> BTreeMap<(GameName, Play), Prover<'a>> {
        let mut small_sizes = BTreeMap::new();
        for asked in &self.claims {
            let small = small_sizes.entry(kind(asked)).or_insert(None);
            *small = Some(small_size(&asked.position)).max(*small);
        }
        let memory = resources.search_settings(None).memory / small_sizes.len().max(1);
        let mut provers = BTreeMap::new();
        for ((game, play), small) in small_sizes {
            let settings = Settings {
                memory,
                ..resources.search_settings(small)
            };
            provers.insert((game, play), Prover::new(play, settings, resources));
        }
        provers
    }

    /// A new certificate that the checker has verified, or why there is none.
    fn prove(&self, prover: &mut Prover, asked: &Asked) -> Result<VerifiedCertificate, Problem> {
        prover.solver.set_deadline(deadline(Some(self.time_limit)));
        prover
            .prove(&asked.position, Goal::of(asked.result))?
            .passed()
    }
}

/// A proof from the rows at hand that decides a claim. The winner may do so for a nimber.
fn look_up(stock: &mut Stock, asked: &Asked) -> Option<VerifiedCertificate> {
    let decides = |result: Outcome| result_follows(result, asked.result).is_some();
    let goals: &[Goal] = match Goal::of(asked.result) {
        Goal::Winner => &[Goal::Winner],
        // The winner may still settle a value that the rows do not give.
        Goal::Nimber => &[Goal::Nimber, Goal::Winner],
    };
    stock.prove_or_warn(&asked.position, asked.play, goals, decides)
}

/// The evidence of a new proof, which goes into the archive if there is one; or why there is none.
fn kept(
    proof: Result<VerifiedCertificate, Problem>,
    archive: Option<&mut Archive>,
) -> Result<Result<Evidence, Reason>, Problem> {
    let proof = match proof {
        Ok(proof) => proof,
        Err(problem) => return Ok(Err(problem.reason)),
    };
    let file = archive.map(|archive| archive.add(&proof)).transpose()?;
    Ok(Ok(Evidence::new(&proof, 0, file)))
}

fn kind(asked: &Asked) -> (GameName, Play) {
    (asked.position.game(), asked.play)
}
