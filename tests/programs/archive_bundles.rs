//! Bundles in an archive: their names, the manifest, and the pages.

use crate::archive_samples::{add_bundle, bundle_of, column, manifest, solve_into, write_manifest};
use crate::support::Folder;
use serde_json::{Value, json};
use sprouts_proof::checker::GameName::{Brussels, Sprouts};
use sprouts_proof::checker::Play::{Misere, Normal};
use sprouts_proof::checker::{Claim, Outcome};
use sprouts_proof::solver::Goal::{Nimber, Winner};
use sprouts_proof::table::{Certificate, Table};

#[test]
fn a_manifest_is_of_version_2_only_while_it_has_a_bundle() {
    let folder = Folder::new();
    solve_into(&folder, ".", "3");
    let before = folder.text("manifest.json");
    assert_eq!(manifest(&folder, ".")["version"], 1);

    add_bundle(&folder, ".", "0*2 0*3 0*4");
    let mut after = manifest(&folder, ".");
    assert_eq!(after["version"], 2);
    let entries = after["entries"].as_array_mut().unwrap();
    assert_eq!(entries[0]["claims"].as_array().unwrap().len(), 3);
    assert_eq!(entries[0].get("claim"), None);
    assert_eq!(entries[1].get("claims"), None);
    let results = folder.run("sprouts archive verify . --json").exits(0);
    let positions = ["0*2", "0*3", "0*4", "0*3"];
    assert_eq!(column(&results.json(), "position"), positions);

    // With both entries withdrawn, the next add writes version 1 again.
    entries.clear();
    write_manifest(&folder, ".", &after);
    solve_into(&folder, ".", "3");
    assert_eq!(folder.text("manifest.json"), before);
}

#[test]
fn a_bundle_is_named_by_its_range_or_by_a_hash() {
    let folder = Folder::new();
    #[rustfmt::skip]
    let cases = [
        (Sprouts, Normal, Winner, "0 0*2 0*3", "normal-1-to-3.sproof"),
        (Sprouts, Misere, Nimber, "0*2 0*3", "misere-2-to-3-nimber.sproof"),
        (Sprouts, Normal, Nimber, "0@1 0*2@1", "normal-1-to-2-genus-1-nimber.sproof"),
        (Brussels, Normal, Winner, "4 4*2", "brussels-normal-1-to-2.sproof"),
        (Sprouts, Normal, Winner, "0*4", "normal-4.sproof"),
        (Sprouts, Normal, Winner, "0 0*3", "normal-bundle-"),
        (Sprouts, Normal, Winner, "0*3 0*2", "normal-bundle-"),
        (Sprouts, Normal, Winner, "0 0 0*3", "normal-bundle-"),
        (Sprouts, Normal, Winner, "0 0.AB|AB 0*3", "normal-bundle-"),
    ];
    for (game, play, goal, positions, name) in cases {
        let bundle = bundle_of(game, play, goal, positions);
        let added = folder.run_with_input("sprouts archive add -", &bundle);
        added.exits(0).says(name);
    }
    folder.run("sprouts archive verify").exits(0);
}

#[test]
fn an_entry_without_clear_claims_is_named() {
    let folder = Folder::new();
    solve_into(&folder, ".", "1");
    add_bundle(&folder, ".", "0*2 0*3");
    let good = manifest(&folder, ".");
    let (claim, misere) = (
        "normal, 2 spots, second player wins",
        "misere, 3 spots, second player wins",
    );
    for (pointer, key, value, words) in [
        ("/entries/1", "claim", json!(claim), "it has both"),
        ("/entries/1", "claims", Value::Null, "it has neither"),
        ("/entries/1", "claims", json!([]), "is empty"),
        ("/entries/1", "claims", json!([claim, misere]), "claim 2"),
        ("", "version", json!(1), "needs a manifest of version 2"),
    ] {
        let mut bad = good.clone();
        bad.pointer_mut(pointer).unwrap()[key] = value;
        write_manifest(&folder, ".", &bad);
        let run = folder.run("sprouts archive verify .").exits(2);
        run.complains("entry 2, normal-2-to-3.sproof: ")
            .complains(words);
    }
}

#[test]
fn verify_compares_every_claim_of_a_bundle() {
    let folder = Folder::new();
    add_bundle(&folder, ".", "0*2 0*3 0*4");
    let good = manifest(&folder, ".");
    let claims = good["entries"][0]["claims"].as_array().unwrap();
    let false_claim = "normal, 4 spots, second player wins";
    for (key, value, words) in [
        (
            "claims",
            json!([claims[0], claims[1], false_claim]),
            "as claim 3 the manifest has",
        ),
        (
            "claims",
            json!([claims[0], claims[2], claims[1]]),
            "as claim 2 the manifest has",
        ),
        (
            "claims",
            json!(claims[..2]),
            "a bundle of 2 claims, and the file a bundle of 3",
        ),
        ("rows", json!(1), "a bundle of 3 claims in 1 rows"),
    ] {
        let mut bad = good.clone();
        bad["entries"][0][key] = value;
        write_manifest(&folder, ".", &bad);
        folder.run("sprouts archive describe --archive .").exits(0);
        let run = folder.run("sprouts archive verify .").exits(1).says(words);
        assert!(!run.out.contains("verified"), "{run:?}");
    }
    std::fs::remove_file(folder.path("normal-2-to-4.sproof")).unwrap();
    let run = folder.run("sprouts archive verify .").exits(1);
    run.says("missing: no file for a bundle of 3 claims");
}

#[test]
fn the_pages_show_each_claim_of_a_bundle_but_no_rows_of_its_own() {
    let folder = Folder::new();
    solve_into(&folder, ".", "3,4");
    let plain_chart = folder.text("results.svg");
    assert!(!plain_chart.contains("bundle") && !folder.text("README.md").contains("hared"));

    add_bundle(&folder, ".", "0*5 0*2 0*3");
    let page = folder.text("README.md");
    let lines = page.lines().filter_map(|line| line.strip_prefix("| ["));
    let shown = lines.map(|line| (&line[..1], line.matches("| shared ").count()));
    let expected = [("2", 2), ("3", 0), ("3", 2), ("4", 0), ("5", 2)];
    assert_eq!(Vec::from_iter(shown), expected);
    assert!(page.contains("Shared rows and bytes are those of a whole bundle"));

    let chart = folder.text("results.svg");
    let in_lane = Vec::from_iter(chart.lines().filter(|line| line.contains("in a bundle")));
    assert_eq!(in_lane.len(), 2);
    assert!(in_lane[0].contains("2 spots") && in_lane[1].contains("5 spots"));
    // The proofs that have rows of their own are drawn as before.
    let is_drawn = |line: &&str| line.starts_with("<circle") || line.starts_with("<polyline");
    let mut drawn = plain_chart.lines().filter(is_drawn);
    assert!(drawn.all(|line| chart.contains(line)));
    folder.run("sprouts archive verify .").exits(0);
}

#[test]
fn without_a_bundle_the_page_keeps_the_order_of_the_manifest() {
    let folder = Folder::new();
    solve_into(&folder, ".", "2,3");
    let mut reordered = manifest(&folder, ".");
    reordered["entries"].as_array_mut().unwrap().reverse();
    write_manifest(&folder, ".", &reordered);
    folder.run("sprouts archive describe --archive .").exits(0);
    let page = folder.text("README.md");
    assert!(page.find("[3 spots]").unwrap() < page.find("[2 spots]").unwrap());
}

#[test]
fn every_command_takes_a_bundle_of_ten_thousand_claims() {
    // Equal lands cancel, so these need no row.
    let mut claims = Vec::new();
    for one in 1..=100 {
        claims.extend((1..=100).map(|other| Claim {
            game: Sprouts,
            play: Normal,
            position: format!("0*{one}+0*{one}+0*{other}+0*{other}"),
            result: Outcome::Second,
        }));
    }
    let bundle = Certificate::bundle(claims, &Table::default()).unwrap();
    let folder = Folder::new();
    folder.write("many.sproof", bundle.to_bytes());
    for (command, lines) in [
        ("add many.sproof --archive other", 10_000),
        ("merge other", 10_000),
        ("merge other", 10_000),
        ("verify", 10_000),
        ("list --json", 10_000),
        ("list --json --position 0*7+0*9+0*7+0*9", 2),
    ] {
        let run = folder.run(&format!("sprouts archive {command}")).exits(0);
        assert_eq!(run.out.lines().count(), lines, "{command}");
    }
    let run = folder.run(&format!("sprouts archive cite {}", bundle.digest()));
    run.exits(0).says("the results of 10000 positions");
}
