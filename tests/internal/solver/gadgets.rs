//! Rewritten lands against the checker's forms, and the proofs of searches that rewrite.

use super::support::{check, one_thread, proved};
use crate::checker::rules::misere::forms::Forms;
use crate::checker::{Lives, Play};
use crate::internal_tests::support::{lands, random_game, random_land, unlimited};
use crate::notation::lands::text;
use crate::position::Position;
use crate::position::game::{Game, rewriting_generator};
use crate::position::land::Land;
use crate::position::pricing::Unpriced;
use crate::solver::{Goal, Settings, Solver, shrink};
use fastrand::Rng;

fn rewriting() -> Box<dyn Game> {
    rewriting_generator(Unpriced, 1 << 20)
}

fn land(text: &str) -> Land {
    text.parse::<Position>().unwrap().simplified()[0].clone()
}

fn keys(lands: &[Land]) -> Vec<u64> {
    let mut keys = Vec::from_iter(lands.iter().map(Land::key));
    keys.sort_unstable();
    keys
}

fn rewritten_keys(text: &str) -> Vec<u64> {
    let land = land(text);
    keys(&rewriting().rewritten(&land).unwrap_or(vec![land]))
}

/// Its small lands are large enough for it to rewrite.
fn solver(threads: usize) -> Solver {
    let settings = Settings {
        small: Some(Lives(11)),
        threads: threads.try_into().ok(),
        ..Settings::default()
    };
    Solver::new(Play::Misere, settings)
}

#[test]
fn equal_gadgets_end_alike_and_others_do_not() {
    assert_eq!(rewritten_keys("0*5.A|0.A"), rewritten_keys("0*5.A|A2"));
    assert_eq!(rewritten_keys("0*5.AB|0.AB"), rewritten_keys("0*5.AB|AB2"));
    assert_ne!(rewritten_keys("0*5.AB|0.AB"), rewritten_keys("0*5.AB|AB"));

    let beside_star = [land("0*5.A|A2"), land("22")];
    assert_eq!(rewritten_keys("0*5.A|A1"), keys(&beside_star));
}

#[test]
fn a_region_with_a_handle_is_no_gadget() {
    assert!(rewriting().rewritten(&land("0*5.A|0.A")).is_some());
    assert!(rewriting().rewritten(&land("0*5.A|0.A@1")).is_none());
}

/// Games with one form are equal beside anything, in either play.
#[test]
fn a_rewritten_land_has_the_form_of_the_plain_one() {
    let (random, game) = (&mut Rng::with_seed(4), &mut *rewriting());
    let mut forms = Forms::new(&unlimited()).unwrap();
    let mut form_of = |text: &str| forms.of_position(&lands(text), &unlimited()).unwrap();
    let mut changed = 0;
    for _ in 0..300 {
        let plain = text(&[random_land(10, random)]);
        let Some(rewritten) = game.rewritten(&land(&plain)) else {
            continue;
        };
        let rewritten = Vec::from_iter(rewritten.iter().map(Land::to_string)).join("+");
        assert_eq!(
            form_of(&plain),
            form_of(&rewritten),
            "{plain} and {rewritten}"
        );
        changed += 1;
    }
    assert!(changed > 30, "{changed}");
}

/// A recipe serves lands that differ in their untouched spots, which rewriting can tell apart.
#[test]
fn the_options_from_recipes_are_the_plain_ones_rewritten() {
    let (random, game) = (&mut Rng::with_seed(5), &mut *rewriting());
    let games = (3..=9).flat_map(|spots| random_game(&format!("0*{spots}"), random));
    let alike = ["0*3.A|0*2.A", "0*3.A|0.A", "0*2.A|0*2.A", "0*4.AB|0*3.AB"];
    for met in games.chain(alike.into_iter().flat_map(lands)) {
        let met = land(&text(&[met]));
        let options = game.options(&met).unwrap();
        let mut afresh = rewriting_generator(Unpriced, 0);
        for (step, parts) in options.iter() {
            for part in parts {
                assert_eq!(game.play(&met, step, part).key(), part.key, "{met}");
                assert_eq!(afresh.play(&met, step, part).key(), part.key, "{met}");
            }
        }
    }
}

#[test]
fn an_unfolded_proof_verifies_on_any_number_of_threads() {
    for threads in [1, 3] {
        let mut solver = solver(threads);
        for (position, goal) in [("0*9", Goal::Winner), ("0*7.AB|0.AB+0*4", Goal::Nimber)] {
            let mut plain = Solver::new(Play::Misere, one_thread());
            assert_eq!(
                proved(&mut solver, position, goal).claim(),
                proved(&mut plain, position, goal).claim()
            );
        }
    }
}

#[test]
fn a_checkpoint_keeps_the_rewritten_rows() {
    let folder = tempfile::tempdir().unwrap();
    let mut settings = one_thread();
    settings.small = Some(Lives(11));
    settings.checkpoint = Some(folder.path().join("work"));
    let [cold, resumed] = [(); 2].map(|()| {
        let mut solver = Solver::new(Play::Misere, settings.clone());
        proved(&mut solver, "0*9", Goal::Winner);
        solver.save().unwrap();
        solver.progress().expansions
    });
    assert!(5 * resumed < cold, "{cold} and then {resumed}");
}

#[test]
fn an_unfolded_proof_can_be_used_and_shrunk() {
    let mut cold = solver(1);
    let proof = proved(&mut cold, "0*9", Goal::Winner);

    let mut warm = solver(1);
    warm.learn(proof.clone()).unwrap();
    proved(&mut warm, "0*9", Goal::Winner);
    assert!(5 * warm.progress().expansions < cold.progress().expansions);

    let shrunk = shrink(&proof, 1, &one_thread()).unwrap();
    assert_eq!(check(&shrunk).unwrap().claim(), proof.claim());
    assert!(shrunk.table().len() < proof.table().len());
}
