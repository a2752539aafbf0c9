//! What the tables say of a land's *cousins*: the same land with some periods fewer untouched spots
//! in one region. Cousins nearly always have one nimber, and their proofs share many rows.

use super::folded::couple_key;
use crate::guide::features::PERIOD;
use crate::guide::opinion::{Opinion, VALUES};
use crate::position::game::Part;
use crate::position::hashing::Key;
use crate::search::numbers::Numbers;
use crate::search::tables::Tables;

/// A cousin has up to so many periods fewer.
const MOST_PERIODS: u16 = 3;
/// The logarithms of how much likelier a cousin's nimber is, and how much less likely one that the
/// cousin does not have.
const FOR_ITS_NIMBER: f32 = 10.0;
const AGAINST_OTHERS: f32 = 6.0;

/// The keys of the cousins, nearest first. Each keeps a period of spots, as fewer are irregular.
#[inline]
fn keys(land: &Part) -> impl Iterator<Item = Key> {
    (1..=MOST_PERIODS).flat_map(move |periods| {
        let taken = periods * PERIOD;
        let regions = 0..land.untouched.len();
        regions
            .filter(move |&region| u16::from(land.untouched[region]) >= taken + PERIOD)
            .map(move |region| land.key_with_fewer(region, taken))
    })
}

/// The network's opinion of a land, in the light of its cousins; and the nimber of the nearest
/// that has a row.
#[inline]
pub fn consult(land: &Part, opinion: Opinion, tables: &Tables) -> (Opinion, Option<u8>) {
    let mut evidence = [0.0; VALUES];
    for key in keys(land) {
        if let Some(nimber) = tables.row(key) {
            evidence[(nimber as usize).min(VALUES - 1)] += FOR_ITS_NIMBER;
            return (opinion.given(evidence), Some(nimber as u8));
        }
        // The last value stands for many nimbers, so no one search rules it out.
        for (heap, weight) in (0..).zip(&mut evidence[..VALUES - 1]) {
            let numbers = tables.numbers(couple_key(key, heap));
            if numbers.is_some_and(Numbers::won) {
                *weight = -AGAINST_OTHERS;
            }
        }
    }
    if evidence == [0.0; VALUES] {
        return (opinion, None);
    }
    (opinion.given(evidence), None)
}
