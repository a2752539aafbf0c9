//! The reader of certificates, and the checker behind it.
#![no_main]

use serde_bytes::{ByteBuf, Bytes};
use sprouts_proof::certificate::Certificate;
use sprouts_proof::checker::{self, Settings};

fn check(bytes: &[u8]) {
    let mut settings = Settings::default();
    (settings.threads, settings.budget) = (1.try_into().ok(), Some(300_000));
    match checker::check(bytes, &settings) {
        Ok(verified) => assert_eq!(
            Certificate::from_bytes(bytes).unwrap().claims(),
            verified.claims()
        ),
        Err(failure) => assert!(failure.to_string().contains("[rule ")),
    }
}

/// A fuzzer cannot guess a digest. This takes a file with one stored block, as in `spec/vectors`,
/// and gives its header and content a right one. The header may be of either version.
fn resealed(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut rest = bytes.get(15..)?;
    ciborium::from_reader::<ciborium::Value, _>(&mut rest).ok()?;
    let start = &bytes[..bytes.len() - rest.len()];
    let heads = if rest.get(1) == Some(&0x58) {
        8
    } else if rest.get(1) == Some(&0x59) {
        9
    } else {
        7
    };
    let content = rest.get(heads..rest.len().checked_sub(34)?)?;
    let mut file = start.to_vec();
    ciborium::into_writer(
        &vec![ByteBuf::from(miniz_oxide::deflate::compress_to_vec(
            content, 0,
        ))],
        &mut file,
    )
    .ok()?;
    ciborium::into_writer(
        Bytes::new(blake3::hash(&[start, content].concat()).as_bytes()),
        &mut file,
    )
    .ok()?;
    Some(file)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    if let Some(file) = resealed(bytes) {
        check(&file);
    }
});
