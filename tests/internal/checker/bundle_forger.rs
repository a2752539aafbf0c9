//! The forger, at work on bundles. Whatever the checker accepts must be true by brute force, and a
//! bundle must fare as its claims do when each has a file of its own.

use super::forger::{assert_damage_is_refused, judge, rows_are_true};
use crate::checker::Outcome::{self, First, Second};
use crate::checker::{self, Claim, Failure, Fault, GameName, Nimber, Place, Play};
use crate::internal_tests::support::one_thread;
use crate::internal_tests::table::{Bundle, Table};
use crate::internal_tests::trees::Trees;
use fastrand::Rng;

const ZERO: Outcome = Outcome::Nimber(Nimber(0));
const ONE: Outcome = Outcome::Nimber(Nimber(1));
const RESULTS: [Outcome; 4] = [First, Second, ZERO, ONE];

fn on(table: &str, results: &[(&str, Outcome)]) -> Bundle {
    Bundle::new(&Table::fixed(table), results)
}

/// Valid bundles of both games and both plays, in the plane and on the torus.
#[rustfmt::skip]
fn two_sided_bundles() -> [Bundle; 7] {
    [
        on("normal-2", &[("0", ZERO), ("0*2", Second), ("22", First), ("2", Second)]),
        on("normal-4-nimber", &[("0*4", ONE), ("0*3", First), ("0*2", Second), ("!", ZERO)]),
        on("misere-2-without-forms", &[("0*2", Second), ("22", ZERO), ("2", First)]),
        on("misere-4", &[("0", ONE), ("0*2", Second), ("0*3", ZERO), ("0*4", Second)]),
        on("torus-2", &[("!@1", Second), ("0*2@1", ZERO), ("AB|AB@1", First)]),
        on("brussels-3", &[("2", First), ("3", Second), ("1", ZERO)]),
        on("brussels-torus-3", &[("3@1", Second), ("!@1", ZERO), ("2+1@1", First)]),
    ]
}

/// The same, on the Klein bottle and with 3 crosscaps.
#[rustfmt::skip]
fn one_sided_bundles() -> [Bundle; 4] {
    [
        on("klein-2", &[("0*2@-2", ONE), ("AB@-1|AB@-1", First)]),
        on("misere-klein-2", &[("0*2@-2", Second), ("!@-2", First)]),
        on("brussels-three-crosscaps-3", &[("3@-3", First), ("2@1+1@-1", ONE)]),
        on("brussels-misere-klein-4", &[("4@-2", First), ("2@-1+2@-1", Second)]),
    ]
}

fn honest_bundles() -> impl Iterator<Item = Bundle> {
    two_sided_bundles().into_iter().chain(one_sided_bundles())
}

/// The claims to slip into a bundle. To try every claim in every bundle takes too long.
fn strangers_to(bundle: &Bundle) -> Vec<Claim> {
    let mut bundles = Vec::from(two_sided_bundles());
    if bundle.table.has_crosscaps() {
        // The torus is the surface that is most easily taken for the Klein bottle.
        bundles.retain(|bundle| bundle.table.claim.position.ends_with("@1"));
        bundles.extend(one_sided_bundles());
    }
    bundles
        .into_iter()
        .flat_map(|bundle| bundle.claims)
        .collect()
}

/// Says whether the bundle is accepted. If it is, each of its claims and rows must be true.
fn accepted(bundle: &Bundle, trees: &mut Trees) -> bool {
    let verdict = judge(&bundle.bytes());
    let expected = expected_failure(bundle);
    assert_eq!(verdict.as_ref().err(), expected.as_ref(), "{bundle:?}");
    let Ok(verified) = verdict else {
        return false;
    };
    assert_eq!(verified.claims(), bundle.claims);
    for claim in &bundle.claims {
        assert!(trees.is_true(claim), "{claim} is false: {bundle:?}");
    }
    let table = bundle
        .table
        .edited(|table| table.claim = bundle.claims[0].clone());
    assert!(rows_are_true(&table, trees), "a row is false: {bundle:?}");
    true
}

/// L2: the first claim that is unlike the first, or else the first failure of a claim by itself.
fn expected_failure(bundle: &Bundle) -> Option<Failure> {
    let claims = &bundle.claims;
    let in_claim = |index: usize, fault| Failure {
        place: Place::AmongClaims(index, claims[index].clone()),
        fault,
    };
    let is_unlike = |claim| kind(claim) != kind(&claims[0]);
    if let Some(index) = claims.iter().position(is_unlike) {
        return Some(in_claim(index, Fault::UnlikeClaim));
    }
    claims.iter().enumerate().find_map(|(index, claim)| {
        let alone = bundle.table.edited(|table| table.claim = claim.clone());
        let failure = checker::check(&alone.bytes(), &one_thread()).err()?;
        match failure.place {
            Place::Claim(_) if claims.len() > 1 => Some(in_claim(index, failure.fault)),
            _ => Some(failure),
        }
    })
}

/// F8: the game, the play and the genus of the surface.
fn kind(claim: &Claim) -> (GameName, Play, i32) {
    let regions = claim.position.split(['+', '|']);
    let suffixes = regions.filter_map(|region| region.split_once('@'));
    let genera = suffixes.map(|(_, genus)| genus.parse::<i32>().unwrap());
    let handles: i32 = genera.clone().filter(|&genus| genus > 0).sum();
    let minus_crosscaps: i32 = genera.filter(|&genus| genus < 0).sum();
    let surface = match minus_crosscaps {
        0 => handles,
        // S4: beside a crosscap, a handle is two more.
        _ => minus_crosscaps - 2 * handles,
    };
    (claim.game, claim.play, surface)
}

#[test]
fn claims_may_be_swapped_repeated_or_dropped() {
    let trees = &mut Trees::default();
    for bundle in honest_bundles() {
        assert!(accepted(&bundle, trees));
        for index in 0..bundle.claims.len() {
            let swapped = bundle.edited(|bundle| bundle.claims.swap(0, index));
            let repeated = bundle.edited(|bundle| bundle.claims.extend_from_within(index..));
            let dropped = bundle.edited(|bundle| drop(bundle.claims.remove(index)));
            for changed in [swapped, repeated, dropped] {
                assert!(accepted(&changed, trees), "{changed:?}");
            }
        }
    }
}

#[test]
fn a_changed_result_passes_only_if_it_is_true() {
    let trees = &mut Trees::default();
    for bundle in honest_bundles() {
        let mut rejected = 0;
        for index in 0..bundle.claims.len() {
            for result in RESULTS {
                let changed = bundle.edited(|bundle| bundle.claims[index].result = result);
                rejected += usize::from(!accepted(&changed, trees));
            }
        }
        // Of the four results, a position has at most one winner and one nimber.
        assert!(rejected >= 2 * bundle.claims.len(), "{bundle:?}");
    }
}

#[test]
fn a_rejection_names_the_first_false_claim() {
    for bundle in honest_bundles() {
        let mut forged = bundle.clone();
        // From the back, so that the claims after the newest false one are false too.
        for (index, claim) in bundle.claims.iter().enumerate().rev() {
            forged.claims[index].result = match claim.result {
                Second | ZERO => First,
                _ => Second,
            };
            let failure = judge(&forged.bytes()).unwrap_err();
            let named = forged.claims[index].clone();
            assert_eq!(failure.place, Place::AmongClaims(index, named));
            assert!(failure.fault.rejects());
        }
    }
}

#[test]
fn a_claim_of_another_game_or_play_is_rejected_wherever_it_stands() {
    let trees = &mut Trees::default();
    for bundle in honest_bundles() {
        for (index, claim) in bundle.claims.iter().enumerate() {
            let other_game = match claim.game {
                GameName::Sprouts => GameName::Brussels,
                GameName::Brussels => GameName::Sprouts,
            };
            let other_play = match claim.play {
                Play::Normal => Play::Misere,
                Play::Misere => Play::Normal,
            };
            let of_other_game = bundle.edited(|bundle| bundle.claims[index].game = other_game);
            let of_other_play = bundle.edited(|bundle| bundle.claims[index].play = other_play);
            assert!(!accepted(&of_other_game, trees));
            assert!(!accepted(&of_other_play, trees));
        }
    }
}

#[test]
fn a_claim_from_another_bundle_passes_only_if_it_is_true() {
    let trees = &mut Trees::default();
    for bundle in honest_bundles() {
        let mut verdicts = Vec::new();
        for stranger in strangers_to(&bundle) {
            for index in 0..=bundle.claims.len() {
                let grown = bundle.edited(|bundle| bundle.claims.insert(index, stranger.clone()));
                verdicts.push(accepted(&grown, trees));
            }
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false));
    }
}

#[test]
fn mixed_claims_on_any_table_prove_nothing_false() {
    let (random, trees) = (&mut Rng::with_seed(2), &mut Trees::default());
    for bundle in honest_bundles() {
        let known = strangers_to(&bundle);
        let mut verdicts = Vec::new();
        for _ in 0..100 {
            let mut mixed = bundle.clone();
            random.shuffle(&mut mixed.claims);
            mixed.claims.truncate(random.usize(0..3));
            for _ in 0..random.usize(1..3) {
                let mut claim = random.choice(&known).unwrap().clone();
                // Most strangers are disguised, so that they get past F8 and meet the table.
                if random.u8(0..4) > 0 {
                    claim.game = bundle.table.claim.game;
                    claim.play = bundle.table.claim.play;
                }
                let index = random.usize(0..=mixed.claims.len());
                mixed.claims.insert(index, claim);
            }
            verdicts.push(accepted(&mixed, trees));
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false));
    }
}

#[test]
fn a_changed_or_removed_row_proves_nothing_false() {
    let trees = &mut Trees::default();
    for bundle in honest_bundles() {
        let lines = &bundle.table.lines;
        let mut removals_rejected = 0;
        for (index, line) in lines.iter().enumerate() {
            let without = bundle.edited(|bundle| drop(bundle.table.lines.remove(index)));
            removals_rejected += usize::from(!accepted(&without, trees));

            let position = line.split(' ').next().unwrap();
            for numbers in ["", " 0", " 1", " 2"] {
                let changed = format!("{position}{numbers}");
                let instead = bundle.edited(|bundle| bundle.table.lines[index] = changed.clone());
                let beside = bundle.edited(|bundle| bundle.table.lines.push(changed));
                // Either may pass, since the new row may be true. `accepted` holds it to that.
                accepted(&instead, trees);
                accepted(&beside, trees);
            }
        }
        assert!(2 * removals_rejected > lines.len(), "{bundle:?}");
    }
}

#[test]
fn damage_to_the_bytes_is_refused_or_changes_nothing() {
    let [normal, _, misere, ..] = two_sided_bundles();
    assert_damage_is_refused(&normal.compressed());
    assert_damage_is_refused(&misere.compressed());
}
