//! A certificate, with no search, against every opponent and against random ones.

use super::support::{one_thread, proved, solver};
use crate::checker::{Lives, Play};
use crate::explain::book::Book;
use crate::explain::lengths::{self, Lengths};
use crate::explain::situation::{Piece, Situation};
use crate::internal_tests::support::random_land;
use crate::notation::lands::text;
use crate::position::Position;
use crate::solver::{Goal, Settings, Solver};
use crate::table::{Certificate, VerifiedCertificate};
use fastrand::Rng;
use std::collections::HashSet;

/// The situation at the person's turn, after the certificate's if that is due. `None` if it has
/// won.
fn after_certificate(book: &mut Book, situation: Situation, its_turn: bool) -> Option<Situation> {
    let stuck_wins = book.claim().play == Play::Misere;
    let situation = match its_turn.then(|| book.winning_move(&situation).unwrap()) {
        None => situation,
        Some(Some(step)) => step.after,
        Some(None) => {
            assert!(stuck_wins, "the certificate cannot move");
            return None;
        }
    };
    assert!(
        !(situation.0.is_empty() && stuck_wins),
        "the certificate made the last move"
    );
    Some(situation).filter(|situation| !situation.0.is_empty())
}

fn verified(certificate: &Certificate) -> VerifiedCertificate {
    VerifiedCertificate::check(&certificate.to_bytes(), &Default::default()).unwrap()
}

fn beats_every_line(certificate: &Certificate) {
    let proof = verified(certificate);
    let book = &mut Book::new(&proof).unwrap();
    let (start, first) = (book.start(book.claim()).unwrap(), book.moves_first());
    let (mut waiting, mut seen) = (
        Vec::from_iter(after_certificate(book, start, first)),
        HashSet::new(),
    );
    while let Some(situation) = waiting.pop() {
        let mut pieces = Vec::from_iter(
            situation
                .0
                .iter()
                .map(|piece: &Piece| Situation(vec![piece.clone()]).text()),
        );
        pieces.sort();
        if seen.insert(pieces) {
            for step in book.moves(&situation).unwrap() {
                waiting.extend(after_certificate(book, step.after, true));
            }
        }
    }
}

fn solvers() -> impl Iterator<Item = Solver> {
    let misere = [0, 4, 7].map(|small| {
        Solver::new(
            Play::Misere,
            Settings {
                small: Some(Lives(small)),
                ..one_thread()
            },
        )
    });
    [solver(Play::Normal)].into_iter().chain(misere)
}

#[test]
fn a_certificate_beats_every_line_of_play() {
    let random = &mut Rng::with_seed(8);
    let sums =
        Vec::from_iter((0..20).map(|_| text(&[5, 6, 4].map(|lives| random_land(lives, random)))));
    for mut solver in solvers() {
        for position in (1..=5)
            .map(|spots| format!("0*{spots}"))
            .chain(sums.clone())
            .chain(["0*3+0*3".into(), "!".into()])
        {
            for goal in [Goal::Winner, Goal::Nimber] {
                beats_every_line(&proved(&mut solver, &position, goal));
            }
        }
    }
}

#[test]
fn a_certificate_beats_a_thousand_random_opponents_with_twelve_spots() {
    let random = &mut Rng::with_seed(9);
    for play in [Play::Normal, Play::Misere] {
        let proof = verified(&proved(&mut solver(play), "0*12", Goal::Winner));
        let book = &mut Book::new(&proof).unwrap();
        for _ in 0..1000 {
            let (mut situation, mut its_turn) =
                (book.start(book.claim()).unwrap(), book.moves_first());
            while let Some(now) = after_certificate(book, situation, its_turn) {
                (situation, its_turn) = (
                    random.choice(book.moves(&now).unwrap()).unwrap().after,
                    true,
                );
            }
        }
    }
}

#[test]
fn games_last_from_2n_to_3n_minus_1_moves() {
    for spots in 1..=7 {
        let expected = Lengths {
            shortest: 2 * spots,
            longest: 3 * spots - 1,
            exact: spots <= 5,
        };
        assert_eq!(
            lengths::of(Position::spots(spots).unwrap().simplified()),
            expected
        );
    }
}
