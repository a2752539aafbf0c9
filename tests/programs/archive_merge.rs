//! `sprouts archive merge`

use crate::archive_samples::{add_bundle, column, manifest, solve_into, write_manifest};
use crate::support::Folder;
use serde_json::{Value, json};

fn files_of(folder: &Folder, archive: &str) -> Vec<String> {
    let manifest = manifest(folder, archive);
    let files = column(manifest["entries"].as_array().unwrap(), "file");
    files.into_iter().map(String::from).collect()
}

fn rename_entry(folder: &Folder, archive: &str, old: &str, new: &str) {
    let path = |name| folder.path(archive).join(name);
    std::fs::rename(path(old), path(new)).unwrap();
    let name = format!("{archive}/manifest.json");
    folder.write(&name, folder.text(&name).replace(old, new));
}

#[test]
fn entries_keep_their_marks_arguments_and_revisions() {
    let folder = Folder::new();
    solve_into(&folder, "other", "3..5");
    solve_into(&folder, "other", "--position 0.AB|AB --misere --nimber");
    add_bundle(&folder, "other", "0 0*2");
    let mut theirs = manifest(&folder, "other");
    theirs["entries"][1]["revision"] = json!(99);
    write_manifest(&folder, "other", &theirs);

    let results = folder.run("sprouts archive merge other --json").exits(0);
    assert_eq!(column(&results.json(), "status"), ["verified"; 6]);
    assert_eq!(column(&results.json(), "merged"), ["taken"; 6]);
    assert_eq!(manifest(&folder, "certificates"), theirs);
    folder.run("sprouts archive verify").exits(0);
    let again = folder.run("sprouts archive reproduce").exits(0);
    assert_eq!(again.out.matches("the same digest").count(), 4);
}

#[test]
fn an_entry_that_is_there_is_neither_checked_nor_rewritten() {
    let folder = Folder::new();
    solve_into(&folder, "other", "6");
    folder.run("sprouts archive add other").exits(0);
    let before = folder.text("certificates/manifest.json");

    // With this budget no check could pass.
    let line = "sprouts archive merge other --budget 1";
    let run = folder.run(line).exits(0).says("already there");
    assert!(!run.out.contains("verified"));
    let results = folder.run(&format!("{line} --json")).exits(0).json();
    assert_eq!(column(&results, "merged"), ["already there"]);
    assert_eq!(column(&results, "status"), ["undecided"]);

    // A file that was lost comes back, but only after a check.
    std::fs::remove_file(folder.path("certificates/normal-6.sproof")).unwrap();
    folder.run(line).exits(3).says("undecided");
    folder.run("sprouts archive merge other").exits(0);
    folder.run("sprouts archive verify").exits(0);
    assert_eq!(folder.text("certificates/manifest.json"), before);
}

#[test]
fn a_name_is_kept_where_it_is_free() {
    let folder = Folder::new();
    solve_into(&folder, "certificates", "2");
    solve_into(&folder, "other", "3,4");
    rename_entry(
        &folder,
        "certificates",
        "normal-2.sproof",
        "Normal-3.sproof",
    );
    rename_entry(&folder, "other", "normal-4.sproof", "my_four.sproof");
    folder.run("sprouts archive merge other").exits(0);

    let theirs = manifest(&folder, "other");
    let digest = theirs["entries"][0]["digest"].as_str().unwrap();
    let renamed = format!("normal-3-{}.sproof", &digest[..8]);
    let expected = ["Normal-3.sproof", &renamed, "my_four.sproof"];
    assert_eq!(files_of(&folder, "certificates"), expected);
    folder.run("sprouts archive verify").exits(0);
}

#[test]
fn a_bad_entry_is_left_and_the_others_are_taken() {
    let folder = Folder::new();
    solve_into(&folder, "other", "1..9");
    let mut theirs = manifest(&folder, "other");
    let entries = &mut theirs["entries"];
    std::fs::remove_file(folder.path("other/normal-1.sproof")).unwrap();
    folder.write("other/normal-2.sproof", "no");
    entries[2]["claim"] = json!("normal, 3 spots, second player wins");
    entries[3]["bytes"] = json!(1);
    entries[4]["digest"] = json!("0".repeat(64));
    entries[5]["arguments"] = json!("6 --memory 1 --threads 1 -o elsewhere");
    entries[6]["arguments"] = entries[8]["arguments"].clone();
    entries[7]["arguments"] = Value::Null;
    write_manifest(&folder, "other", &theirs);

    let run = folder.run("sprouts archive merge other --json").exits(1);
    let run = run.says("cannot be read").says("records no arguments");
    let results = run.says("do not ask for what it claims").json();
    let problems = [
        &["missing"][..],
        &["altered"; 4],
        &["unrepeatable"; 3],
        &["null"],
    ];
    assert_eq!(column(&results, "problem"), problems.concat());
    assert_eq!(column(&results[..8], "merged"), ["not taken"; 8]);
    assert_eq!(files_of(&folder, "certificates"), ["normal-9.sproof"]);
    folder.run("sprouts archive verify").exits(0);
    folder.run("sprouts archive reproduce").exits(0);
}

#[test]
fn what_cannot_be_merged_leaves_the_target_alone() {
    let folder = Folder::new();
    solve_into(&folder, "ours", "2");
    let before = folder.text("ours/manifest.json");
    for (name, version) in [("newer", 3), ("empty", 1)] {
        std::fs::create_dir(folder.path(name)).unwrap();
        write_manifest(&folder, name, &json!({"version": version, "entries": []}));
    }
    for (other, code, words) in [
        ("nowhere", 2, "nowhere: this is no archive"),
        (".", 2, "it has no manifest.json"),
        ("ours/manifest.json", 2, "a file, not a folder"),
        ("newer", 3, "version 3 is newer"),
        ("empty", 2, "nothing to merge"),
    ] {
        for target in ["ours", "new"] {
            let run = folder.run(&format!("sprouts archive merge {other} --archive {target}"));
            run.exits(code).complains(words);
        }
    }
    let run = folder.run("sprouts archive merge ./empty/../ours --archive ours");
    run.exits(2).complains("into itself");
    let run = folder.run("sprouts archive merge ours --archive newer");
    run.exits(3).complains("version 3 is newer");

    assert_eq!(folder.files(), ["empty", "newer", "ours"]);
    assert_eq!(folder.text("ours/manifest.json"), before);
    assert_eq!(std::fs::read_dir(folder.path("newer")).unwrap().count(), 1);
}
