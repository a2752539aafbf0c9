//! `sprouts archive`, and `solve --archive`.

use crate::support::{Folder, Run};
use serde_json::Value;

fn entries(folder: &Folder) -> Vec<Value> {
    serde_json::from_slice::<Value>(&folder.read("certificates/manifest.json")).unwrap()["entries"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn what_one_thread_solves_is_repeatable() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 5..7,3 --threads 1 --archive certificates")
        .exits(0);
    folder.run("sprouts solve --position 0*3.AB|AB --misere --nimber --threads 1 --archive certificates").exits(0);
    assert_eq!(folder.files(), ["certificates"]);
    assert!(
        entries(&folder)
            .iter()
            .all(|entry| entry["mark"] == "repeatable")
    );
    assert!(
        entries(&folder)[0]["arguments"]
            .as_str()
            .unwrap()
            .starts_with("5..7,3 ")
    );
    let results = folder
        .run("sprouts archive reproduce --json")
        .exits(0)
        .json();
    assert!(results.len() == 5 && results.iter().all(|result| result["same_digest"] == true));
    assert_eq!(
        folder
            .run("sprouts archive reproduce normal-6 7")
            .exits(0)
            .says("the same digest")
            .out
            .lines()
            .count(),
        2
    );
    folder
        .run("sprouts archive reproduce 9")
        .exits(2)
        .complains("no entry");
}

#[test]
fn reproducing_says_why_only_the_claim_is_the_same() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 8 --threads 1 --archive certificates")
        .exits(0);
    let (manifest, digest) = (
        folder.text("certificates/manifest.json"),
        entries(&folder)[0]["digest"].as_str().unwrap().to_string(),
    );
    let other = manifest.replace(&digest, &"0".repeat(64));
    for (manifest, code, words) in [
        (
            other.replace("repeatable", "verify only"),
            0,
            "marked verify only",
        ),
        (
            other.replace("\"revision\": ", "\"revision\": 99"),
            0,
            "the search is now of revision",
        ),
        (other.clone(), 1, "though the entry is marked repeatable"),
        (other.replace("second player", "first player"), 1, "refuted"),
    ] {
        folder.write("certificates/manifest.json", manifest);
        folder
            .run("sprouts archive reproduce 8")
            .exits(code)
            .says(words);
    }
    folder.write(
        "certificates/manifest.json",
        manifest.replace("--threads 1", "--threads 1 -o elsewhere"),
    );
    folder
        .run("sprouts archive reproduce 8")
        .exits(2)
        .complains("recorded arguments");
}

#[test]
fn adding_verifies_first_and_never_rewrites_an_entry() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 6 --threads 2 --archive certificates")
        .exits(0);
    let first = entries(&folder);
    assert_eq!(first[0]["mark"], "verify only");
    folder.write(
        "certificates/README.md",
        format!(
            "My words.\n{}More words.\n",
            folder.text("certificates/README.md")
        ),
    );
    folder.write("bad.sproof", "no");
    folder
        .run("sprouts archive add bad.sproof certificates/normal-6.sproof")
        .exits(1);
    assert_eq!(entries(&folder), first);
    let rows = folder
        .run("sprouts export certificates/normal-6.sproof --format spots")
        .exits(0)
        .out;
    let rows = rows
        .lines()
        .skip(1)
        .chain(["0.0 0"])
        .map(|row| row.split_once(' ').unwrap());
    let table = rows.map(|(land, nimber)| {
        (
            land,
            sprouts_proof::checker::Nimber(nimber.parse().unwrap()),
        )
    });
    let claim = "normal, 6 spots, second player wins".parse().unwrap();
    folder.write(
        "another.sproof",
        sprouts_proof::certificate::Certificate::from_nimbers(claim, table).to_bytes(),
    );
    folder
        .run("sprouts archive add another.sproof")
        .exits(0)
        .says("normal-6-");
    assert_eq!(
        (entries(&folder).len(), &entries(&folder)[0]),
        (2, &first[0])
    );
    let readme = folder.text("certificates/README.md");
    assert!(
        readme.starts_with("My words.")
            && readme.ends_with("More words.\n")
            && readme.matches("[6 spots]").count() == 2
    );
    folder.run("sprouts archive verify").exits(0);
}

#[test]
fn writers_at_the_same_time_lose_no_entry() {
    let folder = Folder::new();
    let writers = ["0..3", "4..6", "0..6 --misere", "2..5 --nimber"];
    let writers = writers.map(|games| {
        folder
            .command(&format!("sprouts solve {games} --archive certificates"))
            .spawn()
            .unwrap()
    });
    writers
        .into_iter()
        .for_each(|writer| drop(Run::of(writer).exits(0)));
    assert_eq!(
        folder
            .run("sprouts archive verify")
            .exits(0)
            .out
            .lines()
            .count(),
        18
    );
}

#[test]
fn a_file_left_by_a_kill_is_taken_over() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 3 --archive certificates")
        .exits(0);
    folder.run("sprouts solve 4 -o certificates").exits(0);
    folder.run("sprouts archive verify").exits(1).says("extra");
    folder
        .run("sprouts archive add certificates/normal-4.sproof")
        .exits(0);
    folder.run("sprouts archive verify").exits(0);
}

#[test]
fn verify_tells_missing_extra_altered_and_swapped_files() {
    let folder = Folder::new();
    folder.run("sprouts solve 2..6 --archive proofs").exits(0);
    let file = |spots: u32| format!("proofs/normal-{spots}.sproof");
    let (three, four) = (folder.read(&file(3)), folder.read(&file(4)));
    std::fs::rename(folder.path(&file(2)), folder.path(&file(9))).unwrap();
    folder.write(&file(3), &four);
    folder.write(&file(4), three);
    folder.write(&file(5), &four[..four.len() - 1]);
    let results = folder
        .run("sprouts archive verify --archive proofs --json")
        .exits(1)
        .json();
    let problems = Vec::from_iter(
        results
            .iter()
            .map(|result| result["problem"].as_str().unwrap_or("none")),
    );
    assert_eq!(
        problems,
        ["extra", "missing", "swapped", "swapped", "altered", "none"]
    );
}

#[test]
fn a_manifest_that_cannot_be_used_is_left_alone() {
    let folder = Folder::new();
    folder
        .run("sprouts archive verify")
        .exits(2)
        .complains("no archive");
    folder
        .run("sprouts solve 2 --archive certificates")
        .exits(0);
    let good = folder.text("certificates/manifest.json");
    for (manifest, code, words) in [
        (
            good.replace("\"version\": 1", "\"version\": 99"),
            3,
            "newer",
        ),
        (good.replace("normal-2.sproof", "../x.sproof"), 2, "entry 1"),
        (good.replace("\"rows\"", "\"rose\""), 2, "line 8"),
        (good[..good.len() / 2].into(), 2, "line"),
    ] {
        folder.write("certificates/manifest.json", &manifest);
        folder
            .run("sprouts solve 3 --archive certificates")
            .exits(code)
            .complains(words);
        assert_eq!(folder.text("certificates/manifest.json"), manifest);
    }
}
