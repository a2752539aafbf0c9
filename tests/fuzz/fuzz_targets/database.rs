//! The reader of GLOP's and SPOTS's databases.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_ne!(
        sprouts_proof::published::count_database(bytes),
        Some(0),
        "an empty database is accepted"
    );
});
