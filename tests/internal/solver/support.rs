//! Short ways to solve, build and check.

use crate::certificate::Certificate;
use crate::checker::{self, Claim, Failure, GameName, Nimber, Outcome, Play, Verified};
use crate::guide::estimates::Estimates;
use crate::internal_tests::support;
use crate::position::Position;
use crate::position::game::{Part, generator};
use crate::proof::Graph;
use crate::solver::{Goal, Settings, Solver};

pub fn normal(position: &str, result: Outcome, table: &[(&str, u32)]) -> Certificate {
    let claim = Claim {
        game: GameName::Sprouts,
        play: Play::Normal,
        position: position.into(),
        result,
    };
    Certificate::from_nimbers(
        claim,
        table.iter().map(|&(land, nimber)| (land, Nimber(nimber))),
    )
}

pub fn check(certificate: &Certificate) -> Result<Verified, Failure> {
    checker::check(&certificate.to_bytes(), &support::one_thread())
}

pub fn one_thread() -> Settings {
    Settings {
        threads: 1.try_into().ok(),
        ..Settings::default()
    }
}

pub fn solver(play: Play) -> Solver {
    Solver::new(play, one_thread())
}

/// Solves, and insists that the checker agrees.
pub fn proved(solver: &mut Solver, position: &str, goal: Goal) -> Certificate {
    let certificate = solver.solve(&position.parse().unwrap(), goal).unwrap();
    let verified = check(&certificate).unwrap_or_else(|failure| panic!("{position}: {failure}"));
    assert_eq!(
        (verified.claim(), verified.digest()),
        (certificate.claim(), certificate.digest())
    );
    certificate
}

/// The fields of each line of a CSV file below its header.
pub fn records(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|line| line.split(',').collect())
}

pub fn winner(word: &str) -> Outcome {
    serde_json::from_value(word.into()).unwrap()
}

/// A land as the search of normal play sees it.
pub fn priced_part(text: &str) -> Part {
    let position: Position = text.parse().unwrap();
    let costs = Estimates::built_in(Play::Normal).tuning.costs;
    generator(position.game(), costs, 1 << 20).part(&position.simplified()[0])
}

/// For each row its needs, for each of those its ways, and for each of those its rows.
pub fn graph(rows: &[&[&[&[u32]]]]) -> Graph {
    let mut graph = Graph::default();
    for needs in rows {
        for ways in *needs {
            graph.add_need_with(&Vec::from_iter(ways.iter().map(|&way| way.into())));
        }
        graph.end_row();
    }
    graph
}
