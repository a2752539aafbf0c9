//! The table that grows, shrinks and forgets in place.

use crate::search::shared_map::SharedMap;
use std::collections::BTreeMap;

#[test]
fn rebuilding_keeps_exactly_what_is_to_be_kept() {
    let (random, mut map, mut expected) = (
        &mut fastrand::Rng::with_seed(7),
        SharedMap::with_slots(64),
        BTreeMap::new(),
    );
    for _ in 0..300 {
        while map.room() > 0 {
            // Some keys crowd the end of the table, so that they wrap round.
            let (key, value) = (
                random.u64(..)
                    | if random.u8(..) < 30 {
                        0xff << 56 | 1
                    } else {
                        1
                    },
                random.u64(1..),
            );
            map.len += usize::from(map.set(key, |_| value));
            expected.insert(key, value);
        }
        let divisor = random.u64(2..9);
        expected.retain(|_, value| *value % divisor != 0);
        map.rebuild(2 * expected.len() + random.usize(1..400), |_, value| {
            value % divisor != 0
        });
        assert!(
            expected
                .iter()
                .all(|(&key, &value)| map.get(key) == Some(value))
        );
        assert_eq!(
            (map.len, map.entries().count()),
            (expected.len(), expected.len())
        );
    }
}

#[test]
fn forgetting_makes_room_every_time() {
    let (mut tables, mut random) = (
        crate::search::tables::Tables::new(),
        fastrand::Rng::with_seed(2),
    );
    for _ in 0..12 {
        while !tables.open.is_crowded() {
            let numbers = crate::search::numbers::Numbers::new(1.0, 1.0);
            tables.open.len += usize::from(tables.store(random.u64(..), numbers, 1));
        }
        tables.make_room(3 << 20).unwrap();
        assert!(
            tables.open.len * 100 < tables.open.slots() * 26,
            "{} of {}",
            tables.open.len,
            tables.open.slots()
        );
    }
}

#[test]
fn numbers_and_work_come_back_from_a_word_nearly_as_they_were() {
    use crate::search::numbers::Numbers;
    for settled in [Numbers::WON, Numbers::LOST] {
        assert_eq!(Numbers::unpack(settled.pack(0)), settled);
    }
    let word = Numbers::new(1e19, 1e-6).pack(1_000_000);
    let Numbers { lose, win, .. } = Numbers::unpack(word);
    assert!((0.9999e19..=1e19).contains(&lose) && (0.9999e-6..=1e-6).contains(&win));
    assert!((995_000..=1_000_000).contains(&Numbers::work(word)));
    assert_eq!(Numbers::work(0), 0);
}
