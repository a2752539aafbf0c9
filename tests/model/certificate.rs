//! What a file says, once it is read.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    Sprouts,
    Brussels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    Normal,
    Misere,
}

/// G6: the result that a claim names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    First,
    Second,
    Nimber(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub game: Game,
    pub play: Play,
    pub position: String,
    pub result: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub position: String,
    pub numbers: Vec<usize>,
    /// The block that holds it, which only a bug looks at.
    pub block: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Certificate {
    pub claims: Vec<Claim>,
    pub small: Option<usize>,
    /// The numbers on each line that begins with `=`.
    pub forms: Vec<Vec<usize>>,
    pub rows: Vec<Row>,
}
