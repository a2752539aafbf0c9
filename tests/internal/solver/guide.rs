//! The built-in guide.

use super::support::priced_part;
use crate::checker::Play;
use crate::guide::Guide;
use crate::guide::estimates::Estimates;
use crate::guide::features::Features;
use crate::position::Position;
use crate::table::{Certificate, Value};
use fearless_simd::Level;
use std::sync::Arc;

fn features(position: &Position) -> Features {
    let mut features = Features::default();
    for land in position.simplified() {
        features.add_land(land);
    }
    features
}

#[test]
fn the_outputs_are_the_same_with_and_without_the_best_vector_instructions() {
    let start: Position = "0*14.1a1a.AB|0*3.A2B".parse().unwrap();
    for play in [Play::Normal, Play::Misere] {
        let best = Estimates::built_in(play).network;
        let mut plain = Arc::into_inner(Estimates::built_in(play).network).unwrap();
        plain.level = Level::baseline();
        for option in start.options().unwrap() {
            let features = features(&option);
            let [one, other] = [&*best, &plain].map(|network| network.outputs(&features));
            assert_eq!(one.map(f32::to_bits), other.map(f32::to_bits), "{option}");
        }
    }
}

#[test]
fn the_order_and_the_letters_of_a_text_change_no_opinion() {
    let guide = Estimates::built_in(Play::Normal);
    let opinion = |text: &str| guide.opinion(&features(&text.parse().unwrap()));
    assert_eq!(
        opinion("0*9.AB.1a1a|0*2.A2B"),
        opinion("0*2.C2D|b1b1.DC.0*9")
    );
    assert_ne!(
        opinion("0*9.AB.1a1a|0*2.A2B"),
        opinion("0*10.AB.1a1a|0*2.A2B")
    );
}

#[test]
fn large_counts_are_shown_less_some_periods() {
    let shown = |text: &str| {
        let position: Position = text.parse().unwrap();
        let mut features = Features::default();
        features.add_land_in_small(&position.simplified()[0]);
        features.all().to_vec()
    };
    for (land, small) in [
        ("0*36.1A|0*29.A", "0*12.1A|0*17.A"),
        ("0*18.1A|0*3.A", "0*12.1A|0*3.A"),
        ("0*17.1A|0*11.A", "0*17.1A|0*11.A"),
    ] {
        let expected = features(&small.parse().unwrap());
        assert_eq!(shown(land), expected.all(), "{land}");
    }
}

#[test]
fn a_large_land_looks_cheaper_if_its_spots_are_split_evenly() {
    let loss = |text| priced_part(text).cost[0];
    assert!(loss("0*27.A|0*27.A") < loss("0*33.A|0*21.A"));
    assert!(loss("0*33.A|0*21.A") < loss("0*45.A|0*9.A"));
}

/// The guide is trained on no game as large as this one.
#[test]
fn it_guesses_most_nimbers_of_a_large_proof() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/certificates/normal-46.sproof");
    let proof = Certificate::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let guide = Estimates::built_in(Play::Normal);
    let right = proof.table().rows().filter(|row| {
        let opinion = guide.opinion(&features(&row.position.parse().unwrap()));
        let guess = opinion.ranked_values()[0];
        matches!(row.value, Value::Nimber(nimber) if nimber.0 == guess)
    });
    assert!(10 * right.count() > 8 * proof.table().rows().len());
}

#[test]
fn a_network_of_a_wrong_length_is_refused() {
    let tuning = include_str!("../../../src/guide/fitted/normal.json");
    for length in [0, 100, 10_001] {
        let refusal = Estimates::new(tuning, vec![0; length].into()).err();
        assert_eq!(refusal.unwrap(), "the network has a wrong length");
    }
}
