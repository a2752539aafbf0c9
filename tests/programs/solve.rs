//! `sprouts solve`

use crate::support::{Folder, Run};
use serde_json::json;

#[test]
fn a_game_is_solved_written_and_verified() {
    let folder = Folder::new();
    let solved = folder
        .run("sprouts solve 7")
        .exits(0)
        .says("verified: ")
        .says("7 spots, second player wins");
    assert_eq!(
        (solved.err.as_str(), folder.files()),
        ("", vec!["normal-7.sproof".into()])
    );
    assert_eq!(
        folder.run("sprouts-check normal-7.sproof").exits(0).out,
        solved.out
    );
    assert_eq!(
        folder.run("sprouts verify normal-7.sproof").exits(0).out,
        solved.out
    );
}

#[test]
fn lists_and_ranges_go_into_a_folder() {
    let folder = Folder::new();
    let results = folder
        .run("sprouts solve 0..3,5 2 -o proofs --json")
        .exits(0)
        .json();
    let winners = Vec::from_iter(
        results
            .iter()
            .map(|result| (result["position"].clone(), result["winner"].clone())),
    );
    let expected = [
        ("!", "second"),
        ("0", "second"),
        ("0*2", "second"),
        ("0*3", "first"),
        ("0*5", "first"),
    ];
    assert_eq!(json!(winners), json!(expected));
    assert_eq!(
        folder
            .run("sprouts-check proofs")
            .exits(0)
            .out
            .lines()
            .count(),
        5
    );
    folder
        .run("sprouts solve 1..2 -o one.sproof")
        .exits(2)
        .complains("need a folder");
}

#[test]
fn json_has_every_promised_key() {
    let folder = Folder::new();
    let run = folder
        .run("sprouts solve --position 0*2+0*2.12 --nimber --no-verify -o x.sproof --json")
        .exits(0);
    let result = &run.json()[0];
    let expected = json!({"status": "solved", "game": "sprouts", "play": "normal", "position": "0*2+0*2.12",
        "winner": "first", "nimber": 3, "bytes": folder.read("x.sproof").len(), "file": "x.sproof"});
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&result[key], value, "{key}"));
    let checked = &folder.run("sprouts-check x.sproof --json").exits(0).json()[0];
    assert_eq!(
        (&checked["digest"], &checked["rows"]),
        (&result["digest"], &result["rows"])
    );
}

#[test]
fn misere_play_has_its_own_names_and_exports() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 5 --misere --nimber --small 4")
        .exits(0)
        .says("misere play, 5 spots, Grundy value");
    folder
        .run("sprouts inspect misere-5-nimber.sproof")
        .exits(0)
        .says("for lands of up to 4 lives");
    folder
        .run("sprouts export misere-5-nimber.sproof --format spots")
        .exits(2)
        .complains("misère");
    let table = folder
        .run("sprouts export misere-5-nimber.sproof --format json")
        .exits(0)
        .out;
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&table).unwrap()["forms"][1],
        json!([0])
    );
}

#[test]
fn a_bare_number_counts_spots_and_other_notations_are_rewritten() {
    let folder = Folder::new();
    for (written, claimed) in [
        ("12", "12"),
        ("0.0.AB.}AB.}]!", "0.0.AB|AB"),
        ("0*2.}]1a1a.}]!", "0*2+1a1a"),
        ("3.13n(30)|3|n(30)2.3+3", "1Z(30)|Z(30)2"),
        ("33", "!"),
    ] {
        let run = folder
            .run(&format!("sprouts solve --position {written} --json"))
            .exits(0);
        assert_eq!(run.json()[0]["position"], claimed);
    }
    folder
        .run("sprouts solve 0*4")
        .exits(2)
        .complains("--position");
}

#[test]
fn mistakes_are_pointed_at() {
    let folder = Folder::new();
    let positions = [
        "0*2.1a1",
        "AB|AB|A",
        "0*2.1x",
        "1m(3",
        "1m",
        "0.10",
        "0*2A|A",
        "A|A+A",
        "1..2",
        "",
        "0*",
        "0*0",
        "12 12",
        "0.1}]!",
        "1!",
        "0*4000000000",
        "0*999.1.1",
        "1é",
    ];
    let errors = positions.map(|text| {
        folder
            .run(&format!("sprouts solve --position \"{text}\""))
            .exits(2)
            .err
    });
    insta::assert_snapshot!(errors.concat());
    for spots in [
        "1000000",
        "0..99999999999",
        "1001",
        "99999999999999999999999",
    ] {
        folder
            .run(&format!("sprouts solve {spots}"))
            .exits(2)
            .complains("3000 lives a land");
    }
    folder
        .run("sprouts solve 5..3")
        .exits(2)
        .complains("backwards");
    assert!(folder.files().is_empty());
}

#[test]
fn a_land_with_too_many_moves_is_undecided() {
    let position = ["1"; 40].join(".");
    Folder::new()
        .run(&format!("sprouts solve --position {position}"))
        .exits(3)
        .says("1048576 moves");
}

#[test]
fn every_output_is_checked_before_the_search() {
    let folder = Folder::new();
    folder.write("normal-3.sproof", "mine");
    folder
        .run("sprouts solve 900,3")
        .exits(2)
        .complains("normal-3.sproof")
        .complains("--force");
    folder
        .run("sprouts solve 900 -o missing/x.sproof")
        .exits(2)
        .complains("folder does not exist");
    assert_eq!(folder.text("normal-3.sproof"), "mine");
    folder.run("sprouts solve 3 --force").exits(0);
    folder.run("sprouts-check normal-3.sproof").exits(0);
}

#[test]
fn a_proof_that_does_not_pass_is_kept_under_another_name() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 6 --budget 10")
        .exits(3)
        .says("normal-6.sproof.unverified");
    folder.run("sprouts solve 6 --budget 10").exits(3);
    assert_eq!(
        folder.files(),
        ["normal-6.sproof.2.unverified", "normal-6.sproof.unverified"]
    );
    folder
        .run("sprouts-check normal-6.sproof.unverified")
        .exits(0);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    folder.run("sprouts solve 3").exits(0);
    for (line, code) in [
        ("sprouts solve 4,900", 3),
        ("sprouts-check normal-3.sproof normal-3.sproof", 3),
        ("sprouts export normal-3.sproof --format json", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            Run::of(folder.command(line).stdout(writer).spawn().unwrap())
                .exits(code)
                .err,
            ""
        );
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_part_of_a_certificate() {
    let folder = Folder::new();
    // With the signal ignored, a limit of no bytes makes every write fail as a full disk does.
    let line = format!(
        "sh -c \"trap '' XFSZ; ulimit -f 0; exec '{}' solve 5\"",
        crate::support::SPROUTS
    );
    folder
        .run(&line)
        .exits(2)
        .complains("normal-5.sproof: cannot be written");
    assert!(folder.files().is_empty());
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_the_finished_certificates_only() {
    let folder = Folder::new();
    folder
        .interrupt_after_first_line("sprouts solve 2,200", libc::SIGINT)
        .exits(3);
    assert_eq!(folder.files(), ["normal-2.sproof"]);
}
