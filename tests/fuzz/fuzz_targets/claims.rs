//! The reader of claims, and the reports that repeat their text.
#![no_main]

use sprouts_proof::checker::Play;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let play = [None, Some(Play::Normal), Some(Play::Misere)][bytes.len() % 3];
    if let Some([csv, markdown]) = sprouts_proof::published::reports_of_claims(bytes, play) {
        assert_eq!(csv.lines().count(), markdown.lines().count());
        for record in csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(csv.as_bytes())
            .records()
        {
            assert!(
                record
                    .unwrap()
                    .iter()
                    .all(|cell| !cell.starts_with(['=', '+', '-', '@', '\t'])),
                "{csv}"
            );
        }
        for line in markdown.lines() {
            assert_eq!(
                line.replace("\\\\", "")
                    .replace("\\|", "")
                    .matches('|')
                    .count(),
                11,
                "{line}"
            );
        }
    }
});
