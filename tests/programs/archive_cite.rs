//! `sprouts archive cite`, and `CITATION.cff`.

use crate::archive_samples::{add_bundle, column, manifest, solve_into, write_manifest};
use crate::support::Folder;
use serde_json::json;
use std::collections::BTreeSet;

const CITATION: &str = include_str!("../../CITATION.cff");
const AUTHOR: &str = "The sprouts-proof project";

fn first_digest(folder: &Folder) -> String {
    let manifest = manifest(folder, "certificates");
    manifest["entries"][0]["digest"].as_str().unwrap().into()
}

fn cite(folder: &Folder, arguments: &str) -> String {
    let run = folder.run(&format!("sprouts archive cite {arguments}"));
    run.exits(0).out
}

#[test]
fn an_entry_is_cited_with_its_claim_and_its_whole_digest() {
    let folder = Folder::new();
    solve_into(&folder, "certificates", "6");
    let digest = first_digest(&folder);
    let short = &digest[..8];
    let claim = "Sprouts in the plane, normal play, 6 spots, second player wins";
    let text = format!("{AUTHOR}. {claim}. Certificate normal-6.sproof. Digest {digest}.");
    let bibtex = [
        &format!("@misc{{sprouts-normal-6-{short},"),
        &format!("  author = {{{{{AUTHOR}}}}},"),
        &format!("  title = {{{{{claim}}}}},"),
        "  howpublished = {Certificate \\texttt{normal-6.sproof}},",
        &format!("  note = {{Digest \\texttt{{{digest}}}}}"),
        "}",
    ];
    let bibtex = bibtex.join("\n");

    let all_names = format!("6 normal-6 certificates/normal-6.sproof {short}");
    for names in ["6", "normal-6", short, &all_names, "--position 0.0*5"] {
        assert_eq!(cite(&folder, names), format!("{text}\n\n{bibtex}\n"));
    }
    assert_eq!(cite(&folder, "6 --format text"), format!("{text}\n"));
    assert_eq!(cite(&folder, "6 --format bibtex"), format!("{bibtex}\n"));
    let objects = folder.run("sprouts archive cite 6 --json").exits(0).json();
    for (key, value) in [
        ("status", "undecided"),
        ("claim", claim),
        ("digest", &digest),
        ("text", &text),
        ("bibtex", &bibtex),
    ] {
        assert_eq!(column(&objects, key), [value]);
    }
}

#[test]
fn a_bundle_is_cited_for_the_claims_that_are_named() {
    let folder = Folder::new();
    add_bundle(&folder, "certificates", "0 0*2 0*3 0*4 0*5 0*6 0.AB|AB");
    let digest = first_digest(&folder);
    let mut keys = BTreeSet::new();
    for (names, title) in [
        ("3", "play, 3 spots, first player wins."),
        (
            "3 2",
            "play: 2 spots, second player wins; 3 spots, first player wins.",
        ),
        (
            &digest,
            "play: first player wins with 3 to 5 spots; \
             second player wins with 1, 2, 6 spots; the result of 1 other position.",
        ),
        (
            &format!("{digest} --position AB|AB.0"),
            "play, position 0.AB|AB, first player wins.",
        ),
    ] {
        let run = folder.run(&format!("sprouts archive cite {names} --json"));
        let run = run.exits(0).says(title).says("a bundle of 7 claims");
        assert_eq!(column(&run.json(), "digest"), [&digest]);
        assert!(keys.insert(run.json()[0]["key"].to_string()));
    }
}

#[test]
fn flags_narrow_and_keys_stay_unique() {
    let folder = Folder::new();
    for games in ["3", "3 --misere", "3 --genus 1"] {
        solve_into(&folder, "certificates", games);
    }
    // An entry that stands twice, as a merge in git can leave it.
    let mut doubled = manifest(&folder, "certificates");
    let mut twin = doubled["entries"][0].clone();
    twin["file"] = json!("twin.sproof");
    doubled["entries"].as_array_mut().unwrap().push(twin);
    write_manifest(&folder, "certificates", &doubled);
    let proof = folder.read("certificates/normal-3.sproof");
    folder.write("certificates/twin.sproof", proof);

    for (flags, count) in [("", 4), ("--misere", 1), ("--normal", 3), ("--genus 1", 1)] {
        let run = folder.run(&format!("sprouts archive cite 3 --json {flags}"));
        let objects = run.exits(0).json();
        let keys = BTreeSet::from_iter(column(&objects, "key"));
        assert_eq!((objects.len(), keys.len()), (count, count), "{flags}");
    }
}

#[test]
fn positions_and_names_stay_text_in_latex() {
    let folder = Folder::new();
    solve_into(&folder, "certificates", "--position 0*2.AB@1|AB");
    let mut renamed = manifest(&folder, "certificates");
    let file = &mut renamed["entries"][0]["file"];
    let proof = folder.read(&format!("certificates/{}", file.as_str().unwrap()));
    folder.write("certificates/a_b--c.sproof", proof);
    *file = json!("a_b--c.sproof");
    write_manifest(&folder, "certificates", &renamed);

    let run = folder.run("sprouts archive cite a_b--c").exits(0);
    run.says("position 0*2.AB@1|AB, ")
        .says(r"position \texttt{0*2.AB{@}1\textbar{}AB}, ")
        .says(r"\texttt{a\_b-{}-c.sproof}");
}

#[test]
fn what_is_not_there_is_not_cited() {
    let folder = Folder::new();
    solve_into(&folder, "certificates", "2..6");
    let digest = first_digest(&folder);
    std::fs::remove_file(folder.path("certificates/normal-3.sproof")).unwrap();
    let other_proof = folder.read("certificates/normal-2.sproof");
    folder.write("certificates/normal-4.sproof", other_proof);
    folder.write("certificates/normal-5.sproof", "no");
    let mut altered = manifest(&folder, "certificates");
    altered["entries"][4]["claim"] = json!("normal, 6 spots, first player wins");
    write_manifest(&folder, "certificates", &altered);

    for (arguments, code, words) in [
        ("2 9", 2, "no entry \"9\""),
        (&digest[..7], 2, "no entry"),
        ("0..2", 2, "no entry for 0..1"),
        ("2 --misere", 2, "no claim of \"2\""),
        ("--position 0*9", 2, "no such claim"),
        ("--position 0.A", 2, "0.A"),
        ("", 2, "ENTRY"),
        ("2 --format text --json", 2, "cannot be used with"),
        ("2 3", 1, "missing"),
        ("4", 1, "swapped"),
        ("5", 1, "altered"),
        ("6", 1, "altered"),
    ] {
        let run = folder.run(&format!("sprouts archive cite {arguments}"));
        assert_eq!(run.exits(code).complains(words).out, "");
    }
}

#[test]
fn the_citation_file_agrees_with_the_package() {
    let value = |key| CITATION.lines().find_map(|line| line.strip_prefix(key));
    assert_eq!(value("cff-version: "), Some("1.2.0"));
    assert_eq!(value("title: "), Some(env!("CARGO_PKG_NAME")));
    assert_eq!(value("version: "), Some(env!("CARGO_PKG_VERSION")));
    assert_eq!(value("license: "), Some(env!("CARGO_PKG_LICENSE")));
    assert_eq!(value("  - name: "), Some(AUTHOR));
}
