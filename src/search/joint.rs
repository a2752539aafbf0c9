//! One proof of several claims, which grows by a claim at a time.

use super::Proved;
use crate::checker::Claim;
use crate::position::hashing::KeySet;
use crate::table::{Certificate, Table};
use std::sync::Arc;

/// Claims of one solver, and the rows that they need. It is whole after each claim, so a search
/// that ends early loses none.
#[derive(Default)]
pub struct JointProof {
    claims: Vec<Claim>,
    table: Table,
    /// Those of the rows. Later claims answer their moves by these where they can.
    pub(super) keys: Arc<KeySet>,
}

impl JointProof {
    pub(super) fn add(&mut self, claim: Claim, proved: Proved) {
        if self.claims.is_empty() {
            self.table = proved.rows;
        } else {
            self.table.append(&proved.rows);
        }
        self.claims.push(claim);
        Arc::make_mut(&mut self.keys).extend(proved.keys);
    }

    /// `None` if it has no claim.
    pub fn certificate(self) -> Option<Certificate> {
        Certificate::bundle(self.claims, &self.table.with_needed_forms())
    }
}
