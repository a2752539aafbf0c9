//! An expansion that is interrupted, or whose recipes do not fit the cache.

use crate::checker::GameName;
use crate::position::Position;
use crate::position::game::{Game, Options, Unlisted, generator};
use crate::position::pricing::Unpriced;
use crate::position::pulse::{Alarm, Interruption, Pulse};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// It rings at the look after so many.
struct Countdown(AtomicUsize);

impl Alarm for Countdown {
    fn check(&self) -> Result<(), Interruption> {
        match self.0.fetch_sub(1, Relaxed) {
            0 => Err(Interruption::Stopped),
            _ => Ok(()),
        }
    }
}

fn keys(
    game: &mut dyn Game,
    position: &Position,
    pulse: &mut Pulse,
) -> Result<Vec<Vec<u64>>, Unlisted> {
    let options = Options::of(game, &position.simplified()[0], pulse)?;
    let keys = options
        .iter()
        .map(|(_, parts)| parts.iter().map(|part| part.key).collect());
    Ok(keys.collect())
}

fn long_boundary() -> Position {
    format!("0*2.{}2{}", "1".repeat(150), "12".repeat(20))
        .parse()
        .unwrap()
}

#[test]
fn an_expansion_ends_at_the_alarm_and_spoils_no_later_one() {
    let crosses = Position::of_game(GameName::Brussels, "31.29.28.26.23.21.19.17.13.11.7").unwrap();
    for position in [long_boundary(), crosses] {
        let new_game = || generator(position.game(), Unpriced, 1 << 30);
        let whole = keys(&mut *new_game(), &position, &mut Pulse::default()).unwrap();
        // In Sprouts the first look comes while the moves are listed, and the last when they are made.
        for looks in [0, 4] {
            let mut game = new_game();
            let mut pulse = Pulse::new(Arc::new(Countdown(looks.into())));
            let cut_short = keys(&mut *game, &position, &mut pulse);
            assert!(
                matches!(cut_short, Err(Unlisted::Interrupted(_))),
                "{position}"
            );
            assert!(keys(&mut *game, &position, &mut Pulse::default()).unwrap() == whole);
        }
    }
}

#[test]
fn a_cache_that_overflows_changes_no_option() {
    let position = long_boundary();
    let [none, ample] = [0, 1 << 30].map(|cache| {
        let mut game = generator(GameName::Sprouts, Unpriced, cache);
        keys(&mut *game, &position, &mut Pulse::default()).unwrap()
    });
    assert!(none.len() > 10_000 && none == ample);
}
