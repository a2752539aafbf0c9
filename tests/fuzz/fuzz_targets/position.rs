//! The two readers of positions, which must agree.
#![no_main]

use sprouts_proof::checker::Claim;
use sprouts_proof::position::Position;

/// The words of a claim go through the checker's reader.
fn checker_reads(text: &str) -> bool {
    format!("normal, position {text}, nimber 0").parse::<Claim>().is_ok_and(|claim| claim.position == text)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Position>() {
        Ok(position) => {
            let written = position.to_string();
            assert!(checker_reads(&written), "{written}");
            assert!(written == text || !checker_reads(text), "a plain text is rewritten as {written}");
            assert_eq!(written.parse::<Position>().unwrap().to_string(), written);
            // This simplifies it and orders its lands.
            sprouts_proof::solver::small_size(&position);
        }
        Err(error) => {
            assert!(!checker_reads(text), "{error}");
            assert!(error.to_string().ends_with('^') && error.column() <= text.chars().count() + 1);
        }
    }
});
