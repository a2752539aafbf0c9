//! `sprouts archive`, and `solve --archive`.

use crate::support::{Folder, Run};
use serde_json::Value;
use sprouts_proof::solver::SEARCH_REVISION;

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
        (
            other.replace(
                &format!("\"revision\": {SEARCH_REVISION}"),
                "\"revision\": 2",
            ),
            0,
            "not 2, whose digests commit 5870abf gives",
        ),
        (
            other.replace(
                &format!("\"revision\": {SEARCH_REVISION}"),
                "\"revision\": 3",
            ),
            0,
            "not 3, whose digests commit bcee18d gives",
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
        (
            good.replace("\"version\": 1", "\"version\": 1.0"),
            2,
            "the version is 1.0",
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

#[test]
fn a_legacy_code_page_is_refused_in_the_manifest_and_harmless_in_the_page() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 2 --threads 1 --archive .")
        .exits(0);
    let page = [b"Mis\xe8re play.\n", &folder.read("README.md")[..]].concat();
    folder.write("README.md", page);
    folder.run("sprouts archive verify .").exits(0);

    // The manifest is written again, so a byte that is misread would be lost.
    let good = folder.text("manifest.json");
    let (before, after) = good.split_once("--threads").unwrap();
    let manifest = [before.as_bytes(), b"\xe8 --threads", after.as_bytes()].concat();
    folder.write("manifest.json", &manifest);
    folder
        .run("sprouts solve 3 --archive .")
        .exits(2)
        .complains("manifest.json")
        .complains("UTF-8");
    assert_eq!(folder.read("manifest.json"), manifest);
}

#[test]
fn verify_compares_the_page_and_the_chart() {
    let folder = Folder::new();
    folder.run("sprouts solve 2,3 --archive .").exits(0);
    let (page, chart) = (folder.text("README.md"), folder.text("results.svg"));
    let row = page
        .lines()
        .find(|line| line.contains("[3 spots]"))
        .unwrap();
    let begin = page.lines().find(|line| line.starts_with("<!--")).unwrap();

    for (name, text, words) in [
        (
            "README.md",
            page.replace("first player", "second player"),
            "line 12 should be",
        ),
        (
            "README.md",
            page.replace("normal play", "misere play"),
            "line 7 should be",
        ),
        (
            "README.md",
            page.replace(row, ""),
            "the results lack \"| [3 spots]",
        ),
        (
            "README.md",
            page.replace(row, &format!("{row}\n{row}")),
            "line 13 is of no entry",
        ),
        ("README.md", page.replace(begin, ""), "have lost the line"),
        (
            "README.md",
            page.replace("End of", ""),
            "have lost the line",
        ),
        ("README.md", page.repeat(2), "stand twice"),
        (
            "results.svg",
            chart.replace("normal first", "normal second"),
            "the chart is not",
        ),
        ("results.svg", "<svg/>".into(), "the chart is not"),
    ] {
        folder.write(name, text);
        let results = folder
            .run("sprouts archive verify . --json")
            .exits(1)
            .json();
        assert_eq!(
            (results.len(), &results[0]["problem"]),
            (3, &"stale".into())
        );
        assert!(results[0]["file"].as_str().unwrap().ends_with(name));
        assert!(
            results[0]["reason"].as_str().unwrap().contains(words),
            "{results:?}"
        );
        folder.write("README.md", &page);
        folder.write("results.svg", &chart);
    }

    std::fs::remove_file(folder.path("results.svg")).unwrap();
    folder
        .run("sprouts archive verify .")
        .exits(1)
        .says("missing: README.md shows this chart");
    folder.run("sprouts archive describe --archive .").exits(0);

    // What an editor or git may do to them says nothing new.
    let padded = page.replace(" |", "    |").replace("---|", " ------ |");
    folder.write(
        "README.md",
        format!("\u{feff}My words.\n{padded}").replace('\n', "\r\n"),
    );
    folder.write("results.svg", chart.replace('\n', "\r\n"));
    folder.run("sprouts archive verify .").exits(0);
}

#[test]
fn reproducing_shows_the_entry_and_another_proof_each_by_its_name() {
    let folder = Folder::new();
    folder.run("sprouts solve 9 --threads 1").exits(0);
    let new = folder
        .run("sprouts inspect normal-9.sproof --json")
        .json()
        .remove(0);
    folder
        .run("sprouts shrink normal-9.sproof --threads 1")
        .exits(0);
    folder
        .run("sprouts archive add normal-9-shrunk.sproof")
        .exits(0);
    let old = entries(&folder).remove(0);
    assert_ne!(old["rows"], new["rows"]);

    let details = |proof: &Value| {
        format!(
            "{} rows, digest {}",
            proof["rows"],
            proof["digest"].as_str().unwrap()
        )
    };
    let line = "sprouts archive reproduce 9 --threads 1";
    folder
        .run(line)
        .exits(0)
        .says("(the entry: certificates")
        .says(&format!(
            "normal-9.sproof, {}; the new proof: {})",
            details(&old),
            details(&new)
        ));
    let both = folder
        .run(&format!("{line} --json"))
        .exits(0)
        .json()
        .remove(0);
    for key in ["rows", "bytes", "digest"] {
        assert_eq!(
            (&both[key], &both[format!("entry_{key}")]),
            (&new[key], &old[key])
        );
    }
}

#[test]
fn a_first_search_that_ends_undecided_leaves_an_empty_archive() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 200 --time-limit 0 --archive mine")
        .exits(3);
    folder
        .run("sprouts archive describe --archive mine")
        .exits(0);
    folder
        .run("sprouts audit --conjecture 3 --archive mine")
        .exits(0);
    folder
        .run("sprouts archive verify mine")
        .exits(2)
        .complains("no entry yet");
    folder
        .run("sprouts solve 3 --use mine --archive mine")
        .exits(0);
    folder.run("sprouts archive verify mine").exits(0);
}

#[test]
fn no_lock_is_left_to_be_committed() {
    let folder = Folder::new();
    folder.run("sprouts solve 2 --archive .").exits(0);
    let files = [
        "README.md",
        "manifest.json",
        "normal-2.sproof",
        "results.svg",
    ];
    assert_eq!(folder.files(), files);

    // As a kill leaves it.
    folder.write(".lock", "");
    folder.run("sprouts archive describe --archive .").exits(0);
    assert_eq!(folder.files(), files);
}
