//! A valid database as large as one likes, to measure `sprouts import` on.

use crate::checker::GameName;
use crate::position::Position;
use crate::position::game::{Game, generator};
use crate::position::hashing::KeyMap;
use crate::position::land::Land;
use crate::position::pricing::Unpriced;
use crate::published::database::{self, Records};
use std::fmt::Write;

/// Lists every land below this one before the land itself, so any start of the list is valid.
fn list(
    land: &Land,
    game: &mut dyn Game,
    known: &mut KeyMap<u32>,
    most: usize,
    text: &mut String,
) -> Option<u32> {
    let options = game.options(land).unwrap();
    let mut reached = 0_u64;
    for (step, parts) in options.iter() {
        let mut xor = 0;
        for part in parts {
            xor ^= match known.get(&part.key) {
                Some(&nimber) => nimber,
                None => list(&game.play(land, step, part), game, known, most, text)?,
            };
        }
        reached |= 1 << xor;
    }
    writeln!(text, "{land} {}", reached.trailing_ones()).unwrap();
    known.insert(land.key(), reached.trailing_ones());
    (known.len() < most).then_some(reached.trailing_ones())
}

/// With `LARGE_TABLE` set to a file name, a table of a million rows is also written there.
#[test]
fn a_table_of_all_lands_holds() {
    let table = |rows| {
        let mut text = String::from("[Positions+Nimber]\n");
        let start = &Position::spots(8).unwrap().simplified()[0].clone();
        list(
            start,
            &mut *generator(GameName::Sprouts, Unpriced, 1 << 26),
            &mut KeyMap::default(),
            rows,
            &mut text,
        );
        text
    };
    let text = table(3000);
    let Ok(Records::Nimbers(database)) =
        database::read(Box::new(text.as_bytes()), "table".as_ref(), None)
    else {
        panic!()
    };
    assert_eq!(
        (
            database.lines.len(),
            database.examine(None, &Default::default()).unwrap().len()
        ),
        (3000, 0)
    );
    if let Some(path) = std::env::var_os("LARGE_TABLE") {
        std::fs::write(path, table(1_000_000)).unwrap();
    }
}
