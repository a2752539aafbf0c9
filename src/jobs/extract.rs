//! Cutting certificates that stand alone out of a larger one.

use super::listener::tell_all;
use super::prover::unsolved;
use super::{Listener, Problem, Report, Resources, delivery};
use crate::checker::limits::Steps;
use crate::checker::{Claim, Fault, default_budget};
use crate::cut::{self, Pool};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::table::VerifiedCertificate;
use crate::table::output::{Output, bundle_name};
use crate::verdict::follows::same_subject;
use crate::verdict::problem::past_limit;
use std::path::PathBuf;

/// Writes certificates for some of the claims of a proof, or for other positions that its rows
/// decide. Each has only the rows that it needs, and is verified.
///
/// ```
/// use sprouts_proof::checker::{Outcome, Play};
/// use sprouts_proof::jobs::{self, Extract, Resources};
/// use sprouts_proof::position::Position;
/// use sprouts_proof::solver::Goal;
///
/// let (folder, resources) = (tempfile::tempdir()?, Resources::default());
/// let proof = jobs::prove(&"0*6+0*7".parse()?, Play::Normal, Goal::Nimber, &resources)?;
///
/// let mut job = Extract::new(vec![Position::spots(6)?]);
/// job.output = Some(folder.path().into());
/// job.run(&proof, &resources, &mut Vec::new())?;
///
/// let six = jobs::open_verified(&folder.path().join("normal-6.sproof"), &resources)?;
/// assert_eq!(six.claim().result, Outcome::Second);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Extract {
    /// The positions, of the game of the proof.
    pub positions: Vec<Position>,
    /// What to claim of each. If `None`, what the proof claims of it, or else the winner.
    pub goal: Option<Goal>,
    /// Whether all the claims go into one certificate.
    pub bundle: bool,
    /// The file to write, or a folder for the usual names; the current folder if `None`.
    pub output: Option<PathBuf>,
    /// Whether existing files are replaced.
    pub replace: bool,
}

impl Extract {
    /// The job of cutting out a certificate for each of these positions.
    pub fn new(positions: Vec<Position>) -> Extract {
        Extract {
            positions,
            goal: None,
            bundle: false,
            output: None,
            replace: false,
        }
    }

    /// Gives one report for each position: first for those that the rows do not decide.
    pub fn run(
        &self,
        proof: &VerifiedCertificate,
        resources: &Resources,
        listener: &mut dyn Listener<Report>,
    ) -> Result<(), Problem> {
        let (game, play) = (proof.claim().game, proof.claim().play);
        if let Some(other) = self.positions.iter().find(|other| other.game() != game) {
            let cause = format!(
                "the proof is of {game}, and {other} a position of {}",
                other.game()
            );
            return Err(Problem::new(cause));
        }
        let table = proof.certificate().table();
        let unlimited = &Steps::new(u64::MAX);
        let mut pool = cut::pool(game, table.small()).map_err(past_limit)?;
        pool.add(table, unlimited).map_err(past_limit)?;

        let mut claims = Vec::new();
        for position in &self.positions {
            match self.claim_of(position, proof, &*pool, resources) {
                Ok(Some(claim)) => claims.push(claim),
                Ok(None) => listener.hear(Ok(unsolved(play, position, self.lacking()))),
                Err(fault) => listener.hear(Ok(unsolved(play, position, &fault))),
            }
        }
        let claims_a_file = if self.bundle { claims.len().max(1) } else { 1 };
        let groups = Vec::from_iter(claims.chunks(claims_a_file));
        for (claims, output) in groups.iter().zip(self.outputs(&groups)?) {
            if !listener.wants_more() {
                break;
            }
            let certificate = resources
                .cut(&*pool, claims.to_vec(), unlimited)
                .map_err(past_limit)?;
            tell_all(
                listener,
                delivery::to_file(&certificate, &output, resources),
            );
        }
        Ok(())
    }

    fn claim_of(
        &self,
        position: &Position,
        proof: &VerifiedCertificate,
        pool: &dyn Pool,
        resources: &Resources,
    ) -> Result<Option<Claim>, Fault> {
        let asked = position.claim(proof.claim().play, proof.claim().result);
        let is_wanted = |own: &&Claim| {
            self.goal.is_none_or(|goal| goal == Goal::of(own.result)) && same_subject(own, &asked)
        };
        // A nimber says more than a winner.
        let own = proof.claims().iter().filter(is_wanted);
        if let Some(own) = own.min_by_key(|own| Goal::of(own.result) == Goal::Winner) {
            return Ok(Some(own.clone()));
        }
        let steps = &Steps::new(resources.budget.unwrap_or(default_budget(0)));
        let result = pool.result(&asked.position, self.goal.unwrap_or(Goal::Winner), steps)?;
        Ok(result.map(|result| Claim { result, ..asked }))
    }

    fn lacking(&self) -> &'static str {
        match self.goal {
            Some(Goal::Nimber) => "the rows of the certificate do not give its value",
            _ => "the rows of the certificate do not decide it",
        }
    }

    /// Where each group of claims goes. All are tried before any is written.
    fn outputs(&self, groups: &[&[Claim]]) -> Result<Vec<Output>, Problem> {
        let is_one_file = self.bundle || self.positions.len() == 1;
        let names = groups.iter().map(|claims| bundle_name(claims)).collect();
        let paths = delivery::paths_named(self.output.as_deref(), names, is_one_file)?;
        paths
            .iter()
            .map(|path| Output::new(path, self.replace))
            .collect()
    }
}
