//! What the leader and a member say to each other.

use super::facts::News;
use crate::checker::{GameName, Lives, Play};
use crate::position::land::Land;
use crate::table::{Table, rows};
use serde::{Deserialize, Serialize};

/// The game, the play and the size of small lands.
pub type Subject = (GameName, Play, Lives);

#[derive(Serialize, Deserialize)]
pub struct Task {
    pub subject: Subject,
    pub news: Vec<News>,
    /// The nodes, as a rule packs them.
    pub lands: Vec<Vec<Land>>,
    #[serde(with = "rows::Fields")]
    pub rest: Table,
    /// For each node, the `lose` and the `win` at which to leave it, and its `patience`.
    pub limits: Vec<[f32; 3]>,
    /// The most expansions of each thread, for all the nodes together.
    pub budget: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Findings {
    pub news: News,
    /// The journal of the new rows, whose text the checkpoint needs.
    #[serde(with = "rows::Fields")]
    pub rows: Table,
    /// For each node that the budget reached.
    pub expansions: Vec<u64>,
    pub threads: u64,
    pub seconds: f64,
}
