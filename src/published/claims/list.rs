//! The claims of a file as they are read, within the limits.

use super::Asked;
use crate::verdict::reason::Reason;

pub const MOST_CLAIMS: usize = 1_000_000;
/// A land takes far more memory than its text, and one sum can have a thousand.
const MOST_LANDS: usize = 4_000_000;

#[derive(Default)]
pub struct ClaimList {
    pub claims: Vec<Asked>,
    /// How many results the file gives as unknown.
    pub unknown: usize,
    /// The lines of text beside the table, with why each is taken for that.
    pub passed_over: Vec<(u64, &'static str)>,
    lands: usize,
}

pub fn past_limit(most: usize, what: &str) -> Reason {
    format!("a file may hold at most {most} {what}; split it").into()
}

impl ClaimList {
    pub fn push(&mut self, asked: Asked) -> Result<(), Reason> {
        self.lands += asked.position.simplified().len();
        if self.claims.len() == MOST_CLAIMS {
            return Err(past_limit(MOST_CLAIMS, "claims"));
        } else if self.lands > MOST_LANDS {
            return Err(past_limit(MOST_LANDS, "lands in its claims"));
        }
        self.claims.push(asked);
        Ok(())
    }
}
