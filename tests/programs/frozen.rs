//! Files of every released format version must go on opening. Never change `tests/frozen`.

use crate::support::{Folder, in_repository};

fn folder_of(version: &str) -> Folder {
    let folder = Folder::new();
    folder.copy_in(&in_repository(&format!("tests/frozen/{version}")));
    folder
}

#[test]
fn the_archive_of_version_1_verifies_with_its_digests_and_takes_a_new_entry() {
    let folder = folder_of("version-1");
    let before = folder.run("sprouts archive verify .").exits(0).out;
    insta::assert_snapshot!(before.replace('\\', "/"));
    folder.run("sprouts solve 2 --archive .").exits(0);
    let after = folder.run("sprouts archive verify .").exits(0).out;
    assert!(before.lines().all(|line| after.contains(line)));
}

#[test]
fn the_checkpoints_of_version_1_give_their_rows() {
    let folder = folder_of("version-1");
    for line in [
        "9 --checkpoint normal.checkpoint",
        "9 --misere --checkpoint misere.checkpoint",
    ] {
        let result = &folder
            .run(&format!("sprouts solve {line} -o new/ --json"))
            .exits(0)
            .json()[0];
        assert!(result["expansions"].as_u64().unwrap() < 100, "{result}");
    }
}

#[test]
fn the_files_of_version_1_for_the_other_games_open() {
    let folder = folder_of("version-1-other-games");
    insta::assert_snapshot!(
        folder
            .run("sprouts archive verify .")
            .exits(0)
            .out
            .replace('\\', "/")
    );
    for line in [
        "7 --genus 1 --checkpoint torus.checkpoint",
        "4 --game brussels --checkpoint brussels.checkpoint",
    ] {
        let result = &folder
            .run(&format!("sprouts solve {line} -o new/ --json"))
            .exits(0)
            .json()[0];
        assert!(result["expansions"].as_u64().unwrap() < 30, "{result}");
    }
}

#[test]
fn the_archive_of_version_2_verifies_with_its_digests_and_takes_a_new_entry() {
    let folder = folder_of("version-2");
    let before = folder.run("sprouts archive verify .").exits(0).out;
    insta::assert_snapshot!(before.replace('\\', "/"));
    folder.run("sprouts solve 9 --archive .").exits(0);
    let after = folder.run("sprouts archive verify .").exits(0).out;
    assert!(before.lines().all(|line| after.contains(line)));
}

#[test]
fn the_files_for_surfaces_with_one_side_open() {
    let folder = folder_of("version-2-one-sided");
    let verified = folder.run("sprouts archive verify .").exits(0).out;
    insta::assert_snapshot!(verified.replace('\\', "/"));
    let resumed = "sprouts solve 6 --genus -2 --checkpoint klein.checkpoint -o new/ --json";
    let result = &folder.run(resumed).exits(0).json()[0];
    assert!(result["expansions"].as_u64() < Some(30), "{result}");
}

#[test]
fn a_manifest_is_written_again_byte_for_byte() {
    for version in [
        "version-1",
        "version-1-other-games",
        "version-2",
        "version-2-one-sided",
    ] {
        let folder = folder_of(version);
        folder.run("sprouts archive merge . --archive new").exits(0);
        assert_eq!(
            folder.text("new/manifest.json"),
            folder.text("manifest.json")
        );
    }
}
