//! The solver on surfaces with one side, against the checker's moves and GLOP's results.

use super::generators::{assert_same_options, generator, land};
use super::support::{check, proved, records, solver};
use crate::checker::{Nimber, Outcome, Play};
use crate::internal_tests::support::{lands, random_game};
use crate::internal_tests::trees::Trees;
use crate::notation::lands::text;
use crate::position::Position;
use crate::position::moves::Layout;
use crate::solver::Goal;
use fastrand::Rng;

#[test]
fn the_two_generators_agree_along_random_games() {
    let (random, game) = (&mut Rng::with_seed(18), &mut *generator());
    let starts = (2..=8).flat_map(|spots| (1..=5).map(move |k| format!("0*{spots}@-{k}")));
    // Random play soon uses the crosscaps up, so these begin with boundaries that have a direction.
    let odd = [
        "12A.12B.112C@-1|1A2B1C",
        "0.12A.12B.1122@-2|AB",
        "12A.12B.11@-3|0.AB@1",
        "1a1a.1a1a.122.122@-4",
        "0*2.ABC.12D@-1|ABC.1D2@-2",
        "1AB.2BA.12abab@-2",
        "ABC.1D2E@-1|ABC|DE",
        "1ab2ab.1ab2ba.0@-1",
        "0*2@-63",
    ];
    for start in starts.chain(odd.map(String::from)) {
        for met in random_game(&start, random) {
            assert_same_options(game, &met);
        }
    }
}

#[test]
fn the_two_generators_count_moves_alike() {
    let random = &mut Rng::with_seed(2);
    for genus in [-63, -3, -2, -1, 1, 4] {
        for met in random_game(&format!("0*4.122.12A.A2@{genus}"), random) {
            let written = text(std::slice::from_ref(&met));
            let (ours, mut layout) = (land(&written), Layout::default());
            layout.read(&ours);
            let counted = layout.count_moves(&ours.cells);
            assert_eq!(counted, met.count_moves() as u64, "{written}");
        }
    }
}

#[test]
fn few_lives_can_have_too_many_moves() {
    let letters = "A.A.B.B.C.C.D.D.E.E.F.F.G.G.H.H.I.I.J.J.K.K.1";
    for text in ["2.2.2.2.2.2.2.2.2.2.2.2.2.2.1@-63", letters] {
        assert!(lands(text)[0].count_moves() > 1 << 20);
        let options = text.parse::<Position>().unwrap().options();
        assert!(options.is_err_and(|problem| problem.to_string().contains("moves a land")));
    }
}

#[test]
fn many_boundaries_without_a_closed_line_have_their_joins() {
    let text = ["2"; 40].join(".") + "@-1";
    assert_same_options(&mut *generator(), &lands(&text)[0]);
}

#[test]
fn a_reversed_boundary_gives_the_same_key_only_among_crosscaps() {
    let key = |text: &str| land(text).key();
    assert_eq!(key("12A.12B@-1|AB"), key("12A.21B@-1|AB"));
    assert_ne!(key("12A.12B@1|AB"), key("12A.21B@1|AB"));
    assert_ne!(key("0*3@-1"), key("0*3@1"));
    assert_ne!(key("0*3@-2"), key("0*3@1"));
}

#[test]
fn the_nimbers_of_glop_are_proved() {
    let lands = records(include_str!("../../data/one-sided-nimbers.csv"));
    let lands = lands.map(|record| (record[0].to_string(), record[1]));
    let starts = records(include_str!("../../data/surface-nimbers.csv"));
    let starts = starts.map(|record| (format!("0*{}@{}", record[2], record[1]), record[3]));
    let known = Vec::from_iter(lands.chain(starts));
    assert_eq!(known.len(), 120 + 41);
    for (position, nimber) in known {
        let certificate = proved(&mut solver(Play::Normal), &position, Goal::Nimber);
        let nimber = Outcome::Nimber(Nimber(nimber.parse().unwrap()));
        assert_eq!(certificate.claim().result, nimber, "{position}");
    }
}

#[test]
fn misere_results_are_those_of_minimax() {
    let mut trees = Trees::default();
    for position in ["0*2@-1", "0*3@-1", "0*3@-2", "0*2.2@-3", "0.A@-1|0*2.A@1"] {
        for goal in [Goal::Winner, Goal::Nimber] {
            let certificate = proved(&mut solver(Play::Misere), position, goal);
            assert!(trees.is_true(certificate.claim()), "{position}");
        }
    }
}

/// The version follows the magic string.
#[test]
fn a_crosscap_in_a_claim_or_a_row_needs_version_2() {
    let version = |position: &str, rows: &[(&str, u32)]| {
        let certificate = super::support::normal(position, Outcome::Second, rows);
        assert!(check(&certificate).is_ok(), "{position}");
        certificate.to_bytes()[14]
    };
    assert_eq!(version("!@1", &[("0@1", 0)]), 1);
    assert_eq!(version("!@-1", &[]), 2);
    assert_eq!(version("!", &[("0@-1", 0)]), 2);
}
