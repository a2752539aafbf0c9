//! The solver and the checker against other people's results.

use super::support::{proved, records, solver, winner};
use crate::checker::{Nimber, Outcome, Play};
use crate::solver::Goal;

#[test]
fn every_known_nimber_is_proved() {
    let mut count = 0;
    for record in records(include_str!("../data/nimbers.csv")) {
        let nimber = Outcome::Nimber(Nimber(record[1].parse().unwrap()));
        for (goal, expected) in [(Goal::Nimber, nimber), (Goal::Winner, nimber.winner())] {
            assert_eq!(
                proved(&mut solver(Play::Normal), record[0], goal).claim().result,
                expected,
                "{record:?}"
            );
        }
        count += 1;
    }
    assert_eq!(count, 1500);
}

#[test]
fn the_winners_of_normal_play_are_the_published_ones() {
    let mut solver = solver(Play::Normal);
    let published =
        records(include_str!("../data/published.csv")).filter(|record| record[1] == "normal");
    for record in published.take(13) {
        let certificate = proved(&mut solver, &format!("0*{}", record[0]), Goal::Winner);
        assert_eq!(certificate.claim().result, winner(record[2]), "{record:?}");
    }
}

#[test]
fn equal_lands_cancel_without_a_row() {
    let certificate = proved(&mut solver(Play::Normal), "0*900+0*900", Goal::Nimber);
    assert_eq!(
        (certificate.claim().result, certificate.rows().len()),
        (Outcome::Nimber(Nimber(0)), 0)
    );
}
