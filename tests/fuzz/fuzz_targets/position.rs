//! The two readers of positions, which must agree, in both games.
#![no_main]

use sprouts_proof::checker::{Claim, GameName};
use sprouts_proof::position::Position;

/// The words of a claim go through the checker's reader.
fn checker_reads(game: GameName, text: &str) -> bool {
    format!("{game}, normal, position {text}, nimber 0")
        .parse::<Claim>()
        .is_ok_and(|claim| claim.position == text)
}

fn compare(game: GameName, text: &str) {
    match Position::of_game(game, text) {
        Ok(position) => {
            let written = position.to_string();
            assert!(checker_reads(game, &written), "{written}");
            // In Brussels Sprouts, equal neighbours are written as one.
            let may_change = game == GameName::Brussels || !checker_reads(game, text);
            assert!(
                written == text || may_change,
                "a plain text is rewritten as {written}"
            );
            assert_eq!(
                Position::of_game(game, &written).unwrap().to_string(),
                written
            );
        }
        Err(error) => {
            assert!(!checker_reads(game, text), "{error}");
            assert!(error.to_string().ends_with('^') && error.column() <= text.chars().count() + 1);
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    compare(GameName::Sprouts, text);
    compare(GameName::Brussels, text);
});
