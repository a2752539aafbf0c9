//! The smaller game that a long search settles first.

use crate::checker::GameName;
use crate::position::Position;
use crate::search::working_up::smaller_game;

#[test]
fn the_fullest_region_of_the_largest_land_loses_six_spots() {
    for (game, smaller) in [
        ("0*33", "0*27"),
        ("0*11.A|0*14.A", "0*11.A|0*8.A"),
        ("0*20.22+0*9", "0*14.22+0*9"),
        ("0*20@1", "0*14@1"),
    ] {
        let [game, smaller] = [game, smaller].map(|text| text.parse::<Position>().unwrap());
        assert_eq!(
            smaller_game(game.simplified()).unwrap(),
            smaller.simplified()
        );
    }
}

#[test]
fn some_games_have_no_smaller_one() {
    for text in ["0*17", "0*6.A|0*6.AB|0*6.BC|0*6.C", "1a1a"] {
        let game: Position = text.parse().unwrap();
        assert_eq!(smaller_game(game.simplified()), None, "{text}");
    }
    let crosses = Position::of_game(GameName::Brussels, "4*40").unwrap();
    assert_eq!(smaller_game(crosses.simplified()), None);
}
