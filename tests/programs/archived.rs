//! The certificates in the repository. `.ci/run` verifies them; here their claims are compared.

use crate::support::in_repository;
use sprouts_proof::certificate::Certificate;

#[test]
fn the_archived_winners_are_the_published_ones() {
    let mut compared = 0;
    for line in include_str!("../data/published.csv").lines().skip(1) {
        let [spots, play, winner, ..] = line.split(',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        if let Ok(bytes) =
            std::fs::read(in_repository(&format!("certificates/{play}-{spots}.sproof")))
        {
            let expected = format!("{play} play, {spots} spots, {winner} player wins");
            assert_eq!(
                Certificate::from_bytes(&bytes).unwrap().claim(),
                &expected.parse().unwrap()
            );
            compared += 1;
        }
    }
    assert!(compared >= 25, "only {compared} certificates were found");
}
