//! Short ways to read, solve, build and check.

use crate::certificate::Certificate;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::sprouts::Land;
use crate::checker::{self, Claim, Failure, GameName, Nimber, Outcome, Play, Settings, Verified};
use crate::solver::{self, Goal, Solver};

pub fn unlimited() -> Steps {
    Steps::new(u64::MAX)
}

/// The checker's lands of a position.
pub fn lands(text: &str) -> Vec<Land> {
    Land::read(text, &unlimited()).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

pub fn land(text: &str) -> Land {
    let [land] = lands(text).try_into().unwrap_or_else(|_| panic!("{text} is not one land"));
    land
}

/// The checker's options of a land.
pub fn options<G: Game>(land: &G) -> Vec<Vec<G>> {
    let mut options = Vec::new();
    let visited = land.any_option(&unlimited(), &mut |option| {
        options.push(option);
        Ok(false)
    });
    assert_eq!(visited, Ok(false));
    options
}

pub fn claim(play: Play, position: &str, result: Outcome) -> Claim {
    Claim { game: GameName::Sprouts, play, position: position.into(), result }
}

pub fn normal(position: &str, result: Outcome, table: &[(&str, u32)]) -> Certificate {
    let table = table.iter().map(|&(land, nimber)| (land, Nimber(nimber)));
    Certificate::from_nimbers(claim(Play::Normal, position, result), table)
}

pub fn one_thread() -> Settings {
    Settings { threads: 1.try_into().ok(), ..Settings::default() }
}

pub fn check(certificate: &Certificate) -> Result<Verified, Failure> {
    checker::check(&certificate.to_bytes(), &one_thread())
}

pub fn solver(play: Play) -> Solver {
    Solver::new(play, solver::Settings { threads: 1.try_into().ok(), ..Default::default() })
}

/// Solves, and insists that the checker agrees.
pub fn proved(solver: &mut Solver, position: &str, goal: Goal) -> Certificate {
    let certificate = solver.solve(&position.parse().unwrap(), goal).unwrap();
    let verified = check(&certificate).unwrap_or_else(|failure| panic!("{position}: {failure}"));
    assert_eq!((verified.claim(), verified.digest()), (certificate.claim(), certificate.digest()));
    certificate
}

/// The fields of each line of a CSV file below its header.
pub fn records(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|line| line.split(',').collect())
}

pub fn winner(word: &str) -> Outcome {
    serde_json::from_value(word.into()).unwrap()
}
