//! Tables of claims as they are published, and very long ones.

use crate::support::{Folder, Run, in_repository};
use std::io::Write;

fn audit(flags: &str, text: impl AsRef<[u8]>) -> Run {
    let line = format!("sprouts audit - --time-limit 0 --json {flags}");
    Folder::new().run_with_input(&line, text.as_ref())
}

/// Each claim as its line, position and winner or nimber.
fn claims(run: &Run) -> String {
    let short = |result: &serde_json::Value| {
        let position = result["position"].as_str().unwrap();
        let value = match result["nimber"].as_u64() {
            Some(nimber) => nimber.to_string(),
            None => result["winner"].as_str().unwrap().into(),
        };
        format!("{}:{position} {value}", result["line"])
    };
    Vec::from_iter(run.json().iter().map(short)).join(", ")
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(in_repository("tests/data/claims").join(name)).unwrap()
}

#[test]
fn the_layouts_of_published_tables_are_read() {
    for (name, expected) in [
        (
            "oeis-entry.seq",
            "2:0 first, 2:0*2 second, 2:0*3 second, 2:0*4 second, 2:0*5 first, 2:0*6 first",
        ),
        ("outcome-header.tsv", "2:0*2 second, 3:0*3 first"),
        (
            "paper-table.txt",
            "2:0 second, 2:0*22 first, 3:0*2 second, 3:0*23 first",
        ),
        ("pipes.md", "3:0*2 second, 4:0*3 first"),
        (
            "two-blocks.tsv",
            "2:0*2 second, 2:0*16 first, 3:0*3 first, 3:0*17 first",
        ),
        ("unknown-dash.csv", "2:0*3 first"),
    ] {
        for text in [sample(name), sample(name).replace('\n', "\r\n")] {
            assert_eq!(
                claims(&audit("--normal", text).exits(3)),
                expected,
                "{name}"
            );
        }
    }
    let blocks = audit("--normal", sample("paper-table.txt")).json();
    assert_eq!(
        [&blocks[0]["note"], &blocks[1]["note"]],
        ["C; 2e0", "G; 6e3"]
    );
}

#[test]
fn their_kin_are_read_too() {
    for (text, expected) in [
        (
            "# Results\n\n| Position | **Nimber** |\n|:--|--:|\n| `0.AB\\|AB` | *2 |\n| 0\\*3 | 1 |\n\nSee 0.A|0.A.\n\n| $n$ | result |\n|-|-|\n| 4 | win |\n",
            "5:0.AB|AB 2, 6:0*3 1, 12:0*4 first",
        ),
        ("```csv\nn,out\n---,---\n3,W\n```\n", "4:0*3 first"),
        ("n | out\n--|--\n3 | W\n", "3:0*3 first"),
        (
            "Outcome for n spots\n\n  n  outcome  by\n ---------\n  3  W\n  6  second player  a friend\n",
            "5:0*3 first, 6:0*6 second",
        ),
        (
            "n out n out\n1 L 3 W\n2 L\n",
            "2:0 second, 2:0*3 first, 3:0*2 second",
        ),
        ("position nimber\n0.AB|AB 2\n", "2:0.AB|AB 2"),
        ("n,out,,n,nimber\n,,,3,1\n2,L,,,\n", "2:0*3 1, 3:0*2 second"),
        (
            "Winner by number of spots\nn,out\n3,W\nn,out\n4,W\n",
            "3:0*3 first, 5:0*4 first",
        ),
        // Beside a column's own name, the others are notes.
        ("n,spots,winner,result\n1,3,W,checked\n", "2:0*3 first"),
        ("n,position,nimber\n1,0*3,1\n", "2:0*3 1"),
        ("# n outcome\n3 1\n", "2:0*3 first"),
        (
            "%I A000001\n%S A000001 0,0,\n%T A000001 0,1\n%N A000001 With n spots, the outcome.\n%O A000001 0,4\n",
            "2:! second, 2:0 second, 3:0*2 second, 3:0*3 first",
        ),
    ] {
        assert_eq!(
            claims(&audit("--normal", text).exits(3)),
            expected,
            "{text}"
        );
    }
}

#[test]
fn an_unknown_result_claims_nothing_and_is_counted() {
    let folder = Folder::new();
    folder.write(
        "claims.csv",
        "n,out,nimber\n3,W,?\n66,—,\n67,-,–\n68,unknown,\n",
    );
    let run = folder
        .run("sprouts audit claims.csv --normal --json")
        .exits(0);
    assert_eq!(claims(&run), "2:0*3 first");
    assert_eq!(
        run.err,
        "1 confirmed, 0 refuted, 0 undecided, 5 given as unknown\n"
    );
}

#[test]
fn what_these_layouts_leave_unclear_is_refused() {
    let two_values = "line 2: the cell \"1/0\" holds two values: put that of normal play in a column \
        nimber, and that of misère play in a column misere_grundy";
    for (text, words) in [
        (&*sample("two-values.csv"), two_values),
        (
            "n,out\n3,W/L\n",
            "line 2: the cell \"W/L\" holds two winners",
        ),
        ("n,out\n3,?\n", "every result is unknown"),
        (
            "n,out,n,out\n3,W,4,maybe\n",
            "line 2: block 2: the winner \"maybe\"",
        ),
        (
            "n nimber misere_grundy\n3 1 0\n4 1\n",
            "line 3: the row has 2 words",
        ),
        (
            "n out by n out by\n1 L C 3 W G\n2 L 4 W G\n",
            "line 3: the row has 5 words",
        ),
        (
            "| position | nimber |\n|-|-|\n| 12|0.AB|AB | 2 |\n",
            "line 3: the row has 4 cells",
        ),
        ("%S A164950 1,0\n", "line 1: the entry has no line %O"),
        ("%S A164951 2,10\n%O A164951 1,1\n", "line 1: a term"),
        (
            "%S A164950 1\n%O A164950 1,1\n%S A164951 1\n",
            "line 3: a file may hold only one",
        ),
    ] {
        assert_eq!(audit("--normal", text).exits(2).complains(words).out, "");
    }
    audit("", sample("oeis-entry.seq"))
        .exits(2)
        .complains("--misere");
}

#[test]
fn a_game_is_searched_and_checked_once_however_often_it_is_claimed() {
    use sprouts_proof::jobs::{Audit, Event, Resources, Status};
    use std::sync::{Arc, Mutex};

    let folder = Folder::new();
    let rows = "0*6,L,\n0.0.0.0.0.0,,0\n0*900,L,\n0*3,W,\n0*3,,1\n".repeat(20);
    folder.write("claims.csv", format!("position,winner,nimber\n{rows}"));
    let work = Arc::new(Mutex::new(Vec::new()));
    let (mut resources, log) = (Resources::default(), work.clone());
    resources.watcher = Some(Arc::new(move |event| match event {
        Event::Solving(position, _) => log.lock().unwrap().push(position.to_string()),
        Event::Checking => log.lock().unwrap().push("check".into()),
        _ => {}
    }));

    let play = Some(sprouts_proof::checker::Play::Normal);
    let mut job = Audit::of_file(&folder.path("claims.csv"), play, &resources).unwrap();
    job.time_limit = std::time::Duration::from_secs(2);
    let mut findings = Vec::new();
    job.run(&resources, &mut findings).unwrap();

    // A winner does not tell the nimber of 3 spots.
    let expected = ["0*6", "check", "0*900", "0*3", "check", "0*3", "check"];
    assert_eq!(*work.lock().unwrap(), expected);
    let is_confirmed = |finding: &&Result<_, _>| {
        finding
            .as_ref()
            .is_ok_and(|found: &sprouts_proof::jobs::Finding| found.status() == Status::Confirmed)
    };
    assert_eq!(
        (findings.len(), findings.iter().filter(is_confirmed).count()),
        (100, 80)
    );
}

/// A gzipped file of a head and so many copies of a text.
fn gzipped(head: &str, text: &str, copies: usize) -> Vec<u8> {
    let member = |text: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    };
    [member(head), member(text).repeat(copies)].concat()
}

#[test]
fn a_file_past_the_limits_is_refused() {
    let thousand = |line: &str| line.repeat(1000);
    let sum = format!("{}22,0\n", thousand("22+"));
    let limit = "a file may hold at most 1000000 claims";
    for (command, file, words) in [
        (
            "audit",
            gzipped("spots,nimber\n", &thousand("3,1\n"), 20_000),
            limit,
        ),
        (
            "audit",
            gzipped("spots,nimber\n", &thousand("3,1\n"), 1001),
            "line 1000002",
        ),
        (
            "audit",
            gzipped("", &format!("{}\n", thousand(&thousand("x"))), 200),
            "128 MiB",
        ),
        (
            "audit",
            gzipped("position,nimber\n", &sum, 5000),
            "4000000 lands",
        ),
        (
            "import",
            gzipped("[WinLoss:Losing_Position]\n", &thousand("0\n"), 20_000),
            limit,
        ),
    ] {
        let run = Folder::new().run_with_input(&format!("sprouts {command} -"), &file);
        assert_eq!(run.exits(2).complains(words).out, "");
    }
}

#[test]
fn an_import_tells_its_progress() {
    use sprouts_proof::jobs::{Event, Import, Resources};
    use std::sync::{Arc, Mutex};

    let folder = Folder::new();
    let database = format!("[Positions+Nimber]\n22 1{}", "\n".repeat(250_000));
    folder.write("table.spr", &database);
    let steps = Arc::new(Mutex::new(Vec::new()));
    let (mut resources, log) = (Resources::default(), steps.clone());
    resources.watcher = Some(Arc::new(move |event| {
        if let Event::Read(bytes) = event {
            log.lock().unwrap().push(bytes);
        }
    }));
    let job = Import::new(folder.path("table.spr"));
    job.run(&resources, &mut Vec::new()).unwrap();

    let steps = steps.lock().unwrap();
    assert!(steps.len() > 3);
    assert_eq!(steps.iter().sum::<usize>(), database.len());
}
