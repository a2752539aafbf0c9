//! The repository's own archive. `.ci/run` replays its moves; here the rest is compared.

use crate::support::{Folder, in_repository};
use sprouts_proof::certificate::Certificate;

#[test]
fn the_files_have_the_digests_of_the_manifest_and_the_published_winners() {
    let manifest: serde_json::Value = serde_json::from_slice(
        &std::fs::read(in_repository("certificates/manifest.json")).unwrap(),
    )
    .unwrap();
    let entries = manifest["entries"].as_array().unwrap();
    let mut compared = 0;
    for entry in entries {
        let bytes =
            std::fs::read(in_repository("certificates").join(entry["file"].as_str().unwrap()))
                .unwrap();
        let certificate = Certificate::from_bytes(&bytes).unwrap();
        let claim = certificate.claim();
        assert_eq!(
            (&entry["digest"], &entry["claim"]),
            (
                &certificate.digest().to_string().into(),
                &claim.to_string().into()
            )
        );
        let plain = (claim.game, claim.genus()) == (sprouts_proof::checker::GameName::Sprouts, 0);
        let start = format!(
            "{},{},",
            claim.spots().filter(|_| plain).unwrap_or(0),
            claim.play
        );
        if let Some(published) = include_str!("../data/published.csv")
            .lines()
            .find_map(|line| line.strip_prefix(&start))
        {
            assert_eq!(
                serde_json::json!(claim.result.winner()),
                published.split(',').next().unwrap(),
                "{claim}"
            );
            compared += 1;
        }
    }
    let files = std::fs::read_dir(in_repository("certificates")).unwrap();
    assert_eq!(
        files
            .filter(|file| file
                .as_ref()
                .unwrap()
                .path()
                .extension()
                .is_some_and(|ending| ending == "sproof"))
            .count(),
        entries.len()
    );
    assert!(
        compared >= 44,
        "only {compared} published results are archived"
    );
}

#[test]
fn the_table_of_results_is_not_stale() {
    let folder = Folder::new();
    folder.copy_in(&in_repository("certificates"));
    folder.run("sprouts archive describe --archive .").exits(0);
    for name in folder.files().iter().filter(|name| !name.starts_with('.')) {
        let kept = std::fs::read(in_repository("certificates").join(name));
        assert!(
            kept.is_ok_and(|kept| kept == folder.read(name)),
            "{name} is stale: run `sprouts archive describe`"
        );
    }
}
