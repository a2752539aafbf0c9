//! Finding who wins a position, and each of its moves.

use super::stock::Stock;
use super::umpire::Umpire;
use super::{Event, Listener, Problem, Report, Resources, open_verified};
use crate::archive::certificates_in_all;
use crate::checker::{Outcome, Play};
use crate::explain::situation::{Mover, Situation};
use crate::position::Position;
use crate::table::VerifiedCertificate;
use crate::verdict::problem::past_limit;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Finds who wins a position and each of its moves, always from a table that the checker has
/// verified.
///
/// ```
/// use sprouts_proof::checker::{Outcome, Play};
/// use sprouts_proof::jobs::{Moves, Resources};
/// use sprouts_proof::position::Position;
///
/// let mut judged = Vec::new();
/// Moves::new(Position::spots(1)?, Play::Normal).run(&Resources::default(), &mut judged)?;
/// assert_eq!(judged.remove(0)?.winner(), Some(Outcome::Second));
///
/// let only_move = judged.remove(0)?;
/// assert_eq!(only_move.after_move.as_deref(), Some("loop on a spot"));
/// assert_eq!(only_move.winner(), Some(Outcome::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moves {
    /// The position.
    pub position: Position,
    /// The kind of play.
    pub play: Play,
    /// Certificates to read the winners from, where they tell.
    pub known: Vec<PathBuf>,
    /// Folders of certificates to cut proofs out of, before any search.
    pub folders: Vec<PathBuf>,
    /// The time to search, shared among the moves: 10 seconds unless changed.
    pub time_limit: Duration,
}

/// What is found of the position, or of one that a move leads to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judged {
    /// The move in words; `None` for the position of the job.
    pub after_move: Option<String>,
    /// The position that is judged.
    pub position: Position,
    /// The proof of its winner, or why there is none.
    pub report: Report,
    /// How many moves are judged after it.
    pub moves_to_come: usize,
}

impl Judged {
    /// Who wins the position that is judged, if that is decided. A move wins if this is the second.
    pub fn winner(&self) -> Option<Outcome> {
        let claim = self.report.claim.as_ref()?;
        Some(claim.result.winner())
    }
}

impl Moves {
    /// The job of judging this position.
    pub fn new(position: Position, play: Play) -> Moves {
        Moves {
            position,
            play,
            known: Vec::new(),
            folders: Vec::new(),
            time_limit: Duration::from_secs(10),
        }
    }

    /// Judges the position, and then each move.
    pub fn run(
        &self,
        resources: &Resources,
        listener: &mut dyn Listener<Judged>,
    ) -> Result<(), Problem> {
        let proofs = self.known.iter().map(|path| self.open(path, resources));
        let proofs = proofs.collect::<Result<Vec<_>, _>>()?;
        let mut umpire = Umpire::new(self.play, &self.position, self.time_limit, resources);
        let moves = self.moves()?;
        let after_moves = moves.iter().map(|(_, position)| position);
        let positions = Vec::from_iter([&self.position].into_iter().chain(after_moves));
        for proof in proofs {
            umpire.read(proof, &positions)?;
        }
        let warn = |problem| resources.tell(Event::NotUsed(&problem));
        let files = certificates_in_all(&self.folders)?;
        umpire.look_up(&mut Stock::new(&files, resources, &warn)?, &positions);

        // The position itself may take half of the time.
        listener.hear(Ok(Judged {
            after_move: None,
            position: self.position.clone(),
            report: umpire.ruling(&self.position, 2).report,
            moves_to_come: moves.len(),
        }));
        for (done, (words, position)) in moves.iter().enumerate() {
            if !listener.wants_more() {
                break;
            }
            listener.hear(Ok(Judged {
                after_move: Some(words.clone()),
                position: position.clone(),
                report: umpire.ruling(position, moves.len() - done).report,
                moves_to_come: moves.len() - done - 1,
            }));
        }
        Ok(())
    }

    /// Each move in words, and the position after it.
    fn moves(&self) -> Result<Vec<(String, Position)>, Problem> {
        let game = self.position.game();
        let steps = Mover::new(game, 0).steps(&Situation::of(&self.position));
        let mut moves = Vec::new();
        for step in steps.map_err(|too_many| past_limit(too_many.into()))? {
            let position = Position::of_game(game, &step.after.text());
            let position = position.map_err(|error| Problem::new(error.to_string()))?;
            moves.push((step.words(), position));
        }
        Ok(moves)
    }

    fn open(&self, path: &Path, resources: &Resources) -> Result<VerifiedCertificate, Problem> {
        let proof = open_verified(path, resources)?;
        if proof.claim().play != self.play {
            return Err(Problem::at(
                path,
                format!("this is not a certificate of {} play", self.play),
            ));
        }
        // Moves lower the genus, so a proof also holds positions of the simpler surfaces.
        let (theirs, ours) = (proof.claim().variant(), self.position.variant());
        if theirs.game != ours.game || !theirs.surface.leads_to(ours.surface) {
            return Err(Problem::at(
                path,
                format!("this is a certificate of {theirs}, not of {ours}"),
            ));
        }
        Ok(proof)
    }
}
