//! The steps that fit a guide.

use super::support::{check, graph, proved, solver};
use crate::checker::Play;
use crate::guide::Guide;
use crate::guide::estimates::Estimates;
use crate::guide::features::Features;
use crate::position::Position;
use crate::proof::weighing::weigh;
use crate::solver::Goal;
use crate::solver::fitting::Fitting;
use crate::table::Value;
use std::time::Duration;

const TUNING: &str = include_str!("../../../src/guide/fitted/normal.json");

#[test]
fn a_row_costs_the_rows_of_its_cheapest_proof_each_once() {
    let graph = graph(&[
        &[&[&[1]]],
        // Row 5 comes with row 2, and so meets the second need too.
        &[&[&[2], &[3], &[7]], &[&[6], &[5]]],
        &[&[&[5]]],
        &[&[&[4]]],
        &[&[&[5]], &[&[6]]],
        &[],
        &[],
        // Nothing meets its need.
        &[&[]],
    ]);
    let worths = weigh(&graph);
    let costs = Vec::from_iter(worths.iter().map(|worth| worth.cost));
    assert_eq!(
        costs,
        [Some(3), Some(2), Some(4), Some(3), Some(1), Some(1), None]
    );
    let uses = Vec::from_iter(worths.iter().map(|worth| worth.used));
    assert_eq!(uses, [1, 1, 0, 0, 1, 0, 0]);
}

#[test]
fn practice_and_distilling_give_proofs_that_verify() {
    for play in [Play::Normal, Play::Misere] {
        let fitting = Fitting::new(play, 4..=7);
        let first = fitting.practise(Duration::from_millis(200), None).unwrap();
        let second = fitting
            .practise(Duration::from_millis(200), first.proof.as_ref())
            .unwrap();
        let proofs = [first.proof.unwrap(), second.proof.unwrap()];
        let distilled = fitting.distil(&proofs).unwrap();

        let proof = distilled.proof.unwrap();
        check(&proof).unwrap();
        let mut claims = proofs.iter().flat_map(|proof| proof.claims());
        assert!(claims.all(|claim| proof.claims().contains(claim)));
        let network = fitting
            .train([first.lessons, distilled.lessons], 64, 1)
            .unwrap();
        assert!(Estimates::new(TUNING, network.into()).is_ok());
    }
}

#[test]
fn a_new_network_learns_the_nimbers_of_a_proof() {
    let fitting = Fitting::new(Play::Normal, 1..=1);
    let proof = proved(&mut solver(Play::Normal), "0*12", Goal::Winner);
    let lessons = fitting
        .distil(std::slice::from_ref(&proof))
        .unwrap()
        .lessons;
    let network = fitting.train([lessons], 4096, 100).unwrap();

    let guide = Estimates::new(TUNING, network.into()).unwrap();
    let right = proof.table().rows().filter(|row| {
        let position: Position = row.position.parse().unwrap();
        let mut features = Features::default();
        features.add_land(&position.simplified()[0]);
        let guess = guide.opinion(&features).ranked_values()[0];
        matches!(row.value, Value::Nimber(nimber) if nimber.0 == guess)
    });
    assert!(10 * right.count() > 8 * proof.table().rows().len());
}

#[test]
fn a_position_that_is_left_out_is_not_practised() {
    let mut fitting = Fitting::new(Play::Normal, 3..=3);
    let has_start = |fitting: &Fitting| {
        let proof = fitting
            .practise(Duration::from_millis(500), None)
            .unwrap()
            .proof
            .unwrap();
        proof.claims().iter().any(|claim| claim.position == "0*3")
    };
    assert!(has_start(&fitting));
    fitting.left_out.push("0.0.0".parse().unwrap());
    assert!(!has_start(&fitting));
}

#[test]
fn what_holds_no_lessons_is_refused_by_its_number() {
    let fitting = Fitting::new(Play::Normal, 3..=3);
    let good = fitting
        .practise(Duration::from_millis(10), None)
        .unwrap()
        .lessons;
    let refusal = fitting
        .train([good, b"lessons".to_vec()], 64, 1)
        .unwrap_err();
    assert_eq!(refusal.to_string(), "file 2 holds no lessons");
}
