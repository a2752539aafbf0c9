//! F4: our files hold no stream that a checker may refuse. The model refuses every such stream.

use crate::bugs::Bug::Sound;
use crate::{file, in_repository};
use std::fs;

#[test]
fn the_model_reads_every_file_of_the_archive() {
    let mut files = 0;
    for entry in fs::read_dir(in_repository("certificates")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "sproof") {
            let read = file::read(&fs::read(&path).unwrap(), Sound);
            assert_eq!(read.err(), None, "{path:?}");
            files += 1;
        }
    }
    assert!(files > 0);
}

#[cfg(feature = "solver")]
#[test]
fn the_model_reads_whatever_our_writer_makes() {
    use sprouts_proof::certificate::Certificate;
    use sprouts_proof::checker::{Claim, Nimber};

    let claim: Claim = "normal, 0 spots, second player wins".parse().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    // Few letters and few rows give codes of few words, which are the ones that can be incomplete.
    for letters in [1, 2, 3, 25] {
        for count in [0, 1, 2, 3, 10, 100, 3000] {
            for length in [1, 5, 40, 300] {
                let mut text = || {
                    String::from_iter((0..length).map(|_| char::from(b'A' + random.u8(..letters))))
                };
                let rows = Vec::from_iter((0..count).map(|_| (text(), Nimber(0))));
                let bytes = Certificate::from_nimbers(claim.clone(), rows).to_bytes();
                let read = file::read(&bytes, Sound);
                assert_eq!(
                    read.err(),
                    None,
                    "{count} rows of {length} of {letters} letters"
                );
            }
        }
    }
}
