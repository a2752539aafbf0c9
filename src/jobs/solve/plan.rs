//! The certificates that a job of solving is to write, and those that an earlier run has written.

use super::Solve;
use crate::archive::Archive;
use crate::checker::{Claim, Limit, Nimber, Outcome};
use crate::jobs::{Problem, Report, Resources, delivery};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::table::output::{Output, same_destination};
use crate::verdict::files::read_certificate;
use crate::verdict::report::in_file;
use std::path::{Path, PathBuf};
use std::slice;

/// What is to be done about one certificate.
pub enum Plan<'a> {
    /// Without an output, it is only verified.
    Solve(&'a [Position], Option<Output>),
    /// An earlier run of the same job has written it.
    Finished(Vec<Report>),
}

impl Solve {
    pub(super) fn plans(
        &self,
        archive: Option<&Archive>,
        resources: &Resources,
    ) -> Result<Vec<Plan<'_>>, Problem> {
        let target = self.output.as_deref().or(self.archive.as_deref());
        if self.bundle && !self.positions.is_empty() {
            let claims = self.claims_of_bundle()?;
            if self.needs_no_file && target.is_none() {
                return Ok(vec![Plan::Solve(&self.positions, None)]);
            }
            let path = delivery::path_of_bundle(target, &claims)?;
            return Ok(vec![self.plan(
                &self.positions,
                &path,
                archive,
                resources,
            )?]);
        }
        let paths = delivery::paths(target, self.play, &self.positions, self.goal)?;
        let plan = |(position, path): (_, &PathBuf)| {
            self.plan(slice::from_ref(position), path, archive, resources)
        };
        self.positions.iter().zip(&paths).map(plan).collect()
    }

    /// Claims of the kind that are asked for, to name a bundle by. Fails unless one can hold them.
    fn claims_of_bundle(&self) -> Result<Vec<Claim>, Problem> {
        Limit::Claims
            .admit(self.positions.len())
            .map_err(|fault| Problem::new(&fault))?;
        let first = &self.positions[0];
        let is_unlike = |other: &&Position| other.variant() != first.variant();
        if let Some(other) = self.positions.iter().find(is_unlike) {
            let (ours, theirs) = (first.variant(), other.variant());
            return Err(Problem::new(format!(
                "{first} is of {ours}, and {other} of {theirs}; a bundle has one game and surface"
            )));
        }
        let result = match self.goal {
            Goal::Winner => Outcome::First,
            Goal::Nimber => Outcome::Nimber(Nimber(0)),
        };
        let claim = |position: &Position| position.claim(self.play, result);
        Ok(self.positions.iter().map(claim).collect())
    }

    fn plan<'a>(
        &self,
        positions: &'a [Position],
        path: &Path,
        archive: Option<&Archive>,
        resources: &Resources,
    ) -> Result<Plan<'a>, Problem> {
        if let Some(checkpoint) = &self.checkpoint
            && same_destination(checkpoint, path)
        {
            let cause = "the checkpoint and the certificate need different names";
            return Err(Problem::at(path, cause));
        }
        // With an archive alone, the path only gives its name to a proof that does not pass.
        let mut replace = self.replace || !self.writes_files();
        let earlier = self.earlier_file(positions, path, archive);
        if let Some(file) = earlier.filter(|file| self.checkpoint.is_some() && file.is_file()) {
            let bytes = read_certificate(&file)?;
            if let Ok(proof) = resources.check_own(&bytes) {
                if self.are_all_asked(proof.claims(), positions) {
                    return Ok(Plan::Finished(in_file(proof.reports(), &file)));
                }
                // The earlier run has settled only some, which the checkpoint gives again.
                replace |= self.are_some_asked(proof.claims(), positions);
            }
        }
        Ok(Plan::Solve(positions, Some(Output::new(path, replace)?)))
    }

    /// Where an earlier run would have left the certificate.
    fn earlier_file(
        &self,
        positions: &[Position],
        path: &Path,
        archive: Option<&Archive>,
    ) -> Option<PathBuf> {
        let Some(archive) = archive.filter(|_| !self.writes_files()) else {
            return Some(path.into());
        };
        let mut entries = archive.entries().iter();
        let entry = entries.find(|entry| self.are_all_asked(entry.claims(), positions))?;
        Some(archive.path(entry))
    }

    fn is_asked(&self, claim: &Claim, position: &Position) -> bool {
        *claim == position.claim(self.play, claim.result) && Goal::of(claim.result) == self.goal
    }

    fn are_all_asked(&self, claims: &[Claim], positions: &[Position]) -> bool {
        let mut pairs = claims.iter().zip(positions);
        claims.len() == positions.len()
            && pairs.all(|(claim, position)| self.is_asked(claim, position))
    }

    /// Whether these are the claims of some of the positions, in their order.
    fn are_some_asked(&self, claims: &[Claim], positions: &[Position]) -> bool {
        let mut later = positions.iter();
        claims
            .iter()
            .all(|claim| later.any(|position| self.is_asked(claim, position)))
    }
}
