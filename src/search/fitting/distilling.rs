//! Pools the rows of many searches, and works out what each costs and which the claims would use.

use super::lessons::Lessons;
use super::{Fitting, Harvest};
use crate::checker::{Claim, Lives};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::proof::Graph;
use crate::proof::weighing::weigh;
use crate::search::solver::Engine;
use crate::search::threads::on_deep_stack;
use crate::search::{JointProof, Prove, SolveError, picked};
use crate::table::Certificate;

/// One proof of all their claims, if there are any.
pub fn joined(proofs: &[Certificate]) -> Result<Option<Certificate>, SolveError> {
    let Some(first) = proofs.first() else {
        return Ok(None);
    };
    let mut table = first.table().with_lines([]);
    let mut claims = Vec::<Claim>::new();
    for proof in proofs {
        let fits = table.join(proof.table());
        fits.map_err(|error| SolveError::Unusable(error.to_string()))?;
        for claim in proof.claims() {
            if !claims.contains(claim) {
                claims.push(claim.clone());
            }
        }
    }
    Ok(Certificate::bundle(claims, &table.with_needed_forms()))
}

impl Fitting {
    /// The new proof has the rows that those of the claims use.
    pub fn distil(&self, proofs: &[Certificate]) -> Result<Harvest, SolveError> {
        let all = joined(proofs)?.ok_or(SolveError::Unusable("no proof is given".into()))?;
        let claims = all.claims().to_vec();
        let mut pool = self.solver(self.estimates.clone(), None);
        pool.learn(all)?;

        let mut positions = Vec::new();
        let whole = &mut JointProof::default();
        for claim in &claims {
            let position = Position::of_game(claim.game, &claim.position);
            let position = position.map_err(|error| SolveError::Unusable(error.to_string()))?;
            // This fills any gap between the rows as they were written and as the solver knows them.
            pool.solve_into(whole, &position, Goal::of(claim.result))?;
            positions.push(position);
        }
        let lands = positions.iter().map(Position::simplified);
        let results = Vec::from_iter(lands.zip(claims.iter().map(|claim| claim.result)));

        let mut worths = Vec::new();
        let mut pick_all = |graph: &Graph| {
            worths = weigh(graph);
            Ok(vec![true; worths.len()])
        };
        let engine = pool.engine(Lives(0))?;
        let rows = on_deep_stack(
            || with_search!(&mut *engine, search => search.prove_by(&results, &mut pick_all)),
        )?;
        let used = picked(&rows, worths.iter().map(|worth| worth.used > 0).collect());
        eprintln!(
            "{} claims use {} of {} rows",
            claims.len(),
            used.len(),
            rows.len()
        );

        let lessons =
            with_search!(engine, search => Lessons::of_rows(search.rule(), rows, &worths))?;
        Ok(Harvest {
            lessons: lessons.to_bytes(),
            proof: Certificate::bundle(claims, &used.with_needed_forms()),
        })
    }
}
