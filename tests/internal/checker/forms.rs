//! The checker's forms against plain minimax (M1 to M6).

use crate::checker::game::sprouts::Land;
use crate::checker::rules::misere::forms::Forms;
use crate::checker::{Claim, Fault, GameName, Nimber, Outcome, Play};
use crate::internal_tests::support::{land, random_land, unlimited};
use crate::internal_tests::table::Table;
use crate::internal_tests::trees::Trees;
use crate::notation::lands::text;
use fastrand::Rng;

#[test]
fn sums_of_small_lands_are_evaluated_as_minimax_does() {
    let (random, mut trees) = (&mut Rng::with_seed(3), Trees::default());
    for _ in 0..40 {
        let position = text(&Vec::from_iter(
            (0..random.usize(1..4)).map(|_| random_land(6, random)),
        ));
        for result in [
            Outcome::First,
            Outcome::Second,
            Outcome::Nimber(Nimber(random.u32(0..4))),
        ] {
            let claim = Claim {
                game: GameName::Sprouts,
                play: Play::Misere,
                position: position.clone(),
                result,
            };
            let expected = if trees.is_true(&claim) {
                Ok(())
            } else {
                Err(Fault::UnprovedInMisere)
            };
            assert_eq!(
                Table {
                    claim,
                    small: Some(6),
                    lines: Vec::new()
                }
                .verdict(),
                expected,
                "{position} {result:?}"
            );
        }
    }
}

#[test]
fn sets_simplify_as_the_rule_says() {
    let (steps, mut forms) = (&unlimited(), Forms::<Land>::new(&unlimited()).unwrap());
    let [zero, one, two, three] = [0, 1, 2, 3].map(|size| forms.heap(Nimber(size), steps).unwrap());
    let mut simplify = |set: &[_]| forms.simplify(set.to_vec(), steps).unwrap();
    assert_eq!(
        [
            simplify(&[one]),
            simplify(&[one, two]),
            simplify(&[three, zero]),
            simplify(&[zero, one, three, one])
        ],
        [zero, zero, one, two]
    );
    // The proviso keeps these from 0: none of their members is lost.
    let (over_two, over_three) = (simplify(&[two]), simplify(&[three]));
    assert!(
        [zero, one, two, three, over_three]
            .iter()
            .all(|&other| other != over_two)
    );
    assert_eq!(forms.of_land(&land("0*2"), steps), Ok(over_two));
    assert_eq!(
        forms.reduce(vec![three, one, zero, two], steps),
        Ok(vec![two, two])
    );
    assert_eq!(
        forms.reduce(vec![three, over_two], steps),
        Ok(vec![one, two, over_two])
    );
}

#[test]
fn a_set_that_fails_any_one_condition_of_m2_stays_as_it_is() {
    let steps = &unlimited();
    let mut forms = Forms::<Land>::new(steps).unwrap();
    let [zero, one, two, three] = [0, 1, 2, 3].map(|size| forms.heap(Nimber(size), steps).unwrap());
    let over_two = forms.simplify(vec![two], steps).unwrap();
    let over_over_two = forms.simplify(vec![over_two], steps).unwrap();
    let beside_two = forms.simplify(vec![two, three], steps).unwrap();

    let sets = [
        // For H = *2, condition 1: the option *1 is missing.
        vec![zero, three, over_two],
        // For H = *2, condition 2: {{*2}} has no move to it.
        vec![zero, one, over_over_two, beside_two],
        // For H = 0, the proviso: both members are won.
        vec![two, three],
    ];
    for mut set in sets {
        set.sort();
        let form = forms.simplify(set.clone(), steps).unwrap();
        assert_eq!(forms.options(form), set);
    }
}
