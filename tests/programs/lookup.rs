//! Answers from the rows of an archive, with no search.

use crate::support::{Folder, in_repository};
use serde_json::json;
use sprouts_proof::certificate::Certificate;
use sprouts_proof::checker::Nimber;

/// An archive `certificates` with some small proofs of the repository's own.
fn with_archive() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("certificates")).unwrap();
    for name in [
        "normal-3",
        "normal-8",
        "normal-13",
        "normal-7-genus-1",
        "brussels-normal-4",
    ] {
        let name = format!("certificates/{name}.sproof");
        folder.write(&name, std::fs::read(in_repository(&name)).unwrap());
    }
    folder
}

/// The positions and results of one of the tables that other programs have computed.
fn known(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    table.lines().skip(1).map(|line| {
        let mut cells = line.split(',');
        (cells.next().unwrap(), cells.next_back().unwrap())
    })
}

#[test]
fn a_row_of_the_repositorys_archive_is_cut_out_verified_and_kept() {
    let folder = Folder::new();
    let archive = in_repository("certificates");
    let line = format!(
        "sprouts lookup --position 0*6.2 --archive \"{}\"",
        archive.display()
    );
    folder
        .run(&line)
        .exits(0)
        .says("position 0*6.2, nimber 0, so the second player wins");
    assert!(folder.files().is_empty());

    let kept = &folder
        .run(&format!("{line} -o x.sproof --json"))
        .exits(0)
        .json()[0];
    let checked = &folder.run("sprouts-check x.sproof --json").exits(0).json()[0];
    assert_eq!(kept, checked);
    folder
        .run(&format!("{line} -o x.sproof"))
        .exits(2)
        .complains("the file exists");
}

#[test]
fn sums_other_spellings_and_other_games_are_found() {
    let folder = with_archive();
    for (what, winner, nimber) in [
        ("8", "second", json!(0)),
        ("--position 0.0*7+22", "first", json!(1)),
        ("--position BA.0|AB.0+0*50+0*50", "second", json!(0)),
        ("--position 0*50+0*50", "second", json!(0)),
        ("7 --genus 1", "second", json!(0)),
        ("4 --game brussels", "second", json!(0)),
    ] {
        let found = &folder
            .run(&format!("sprouts lookup {what} --json"))
            .exits(0)
            .json()[0];
        assert_eq!(
            (&found["winner"], &found["nimber"]),
            (&json!(winner), &nimber),
            "{what}"
        );
    }
    // Here 3 spots have no row, but a winning move.
    let line = "sprouts lookup --position 0*3+0 --archive certificates/normal-3.sproof --json";
    let found = &folder.run(line).exits(0).json()[0];
    assert_eq!(
        (&found["winner"], &found["nimber"]),
        (&json!("first"), &json!(null))
    );
}

#[test]
fn the_lands_that_are_missing_are_named() {
    let folder = with_archive();
    let line = "sprouts lookup --position 0*20+0*8+0*30+0*21.2+0*30 -o x.sproof";
    folder
        .run(line)
        .exits(3)
        .says("the archive has no row for 0*20, 0*21.2\n");
    let found = &folder.run(&format!("{line} --json")).exits(3).json()[0];
    assert_eq!(found["missing"], json!(["0*20", "0*21.2"]));
    assert!(!folder.path("x.sproof").exists());

    folder
        .run("sprouts lookup 8 --misere")
        .exits(3)
        .says("no row that decides 0*8");
    folder
        .run("sprouts lookup 8 --archive nowhere")
        .exits(2)
        .complains("nowhere");
    folder
        .run("sprouts lookup --position 0.A")
        .exits(2)
        .complains("the letter A");
}

#[test]
fn whatever_it_finds_agrees_with_other_programs() {
    let folder = with_archive();
    let mut found = 0;
    for (position, nimber) in known(include_str!("../data/nimbers.csv")).take(100) {
        let run = folder.run(&format!("sprouts lookup --position {position} --json"));
        let result = &run.json()[0];
        if run.code == Some(0) {
            assert_eq!(result["winner"] == "second", nimber == "0", "{position}");
            assert!(result["nimber"].is_null() || result["nimber"].as_u64() == nimber.parse().ok());
            found += 1;
        }
    }
    assert!((10..100).contains(&found), "{found}");

    folder
        .run("sprouts solve 1..9 --misere --small 5 --bundle -o misere.sproof")
        .exits(0);
    let mut found = 0;
    for (position, winner) in known(include_str!("../data/misere-winners.csv")).take(100) {
        let line = format!("sprouts lookup --position {position} --misere --archive . --json");
        let run = folder.run(&line);
        if run.code == Some(0) {
            assert_eq!(run.json()[0]["winner"], winner, "{position}");
            found += 1;
        }
    }
    assert!((10..100).contains(&found), "{found}");
}

#[test]
fn a_false_row_or_a_damaged_file_gives_no_wrong_answer() {
    let folder = with_archive();
    let claim = "normal, position 0*4.2, nimber 7".parse().unwrap();
    let forged = Certificate::from_nimbers(claim, [("0*4.2", Nimber(7))]);
    folder.write("certificates/forged.sproof", forged.to_bytes());
    folder.write("certificates/cut-off.sproof", &forged.to_bytes()[..110]);

    let run = folder
        .run("sprouts lookup --position 0*4.2 -o x.sproof")
        .exits(1);
    let run = run
        .complains("the archive's rows are no proof")
        .complains("[rule N4");
    assert!(run.out.is_empty() && !folder.path("x.sproof").exists());
    folder
        .run("sprouts lookup 8")
        .exits(0)
        .complains("cut-off.sproof: not used");

    // An audit goes on to search.
    folder.write("claims.csv", "position,nimber\n0*4.2,7\n");
    let audit = folder.run("sprouts audit claims.csv --archive certificates");
    assert_eq!(
        audit
            .exits(1)
            .says("refuted")
            .err
            .matches("cut-off")
            .count(),
        1
    );
}

#[test]
fn a_sum_that_is_too_dear_to_play_out_is_undecided() {
    let folder = Folder::new();
    folder.run("sprouts solve 4 --misere --small 9").exits(0);
    let sum = ["0*3", "0*2.2", "0*2.1", "0.1a1a", "0*2.22"]
        .repeat(4)
        .join("+");
    let line = format!("sprouts lookup --position {sum} --misere --archive . --budget 500000");
    folder
        .run(&line)
        .exits(3)
        .says("the budget of steps is spent; allow more with --budget");
}

#[test]
fn audit_and_moves_ask_the_rows_before_they_search() {
    let folder = with_archive();
    folder.write("claims.csv", "position,nimber\n0*13+0*8,0\n0*13+22,0\n");
    let audit = "sprouts audit claims.csv --time-limit 0";
    folder
        .run(audit)
        .exits(3)
        .complains("0 confirmed, 0 refuted, 2 undecided");
    let run = folder.run(&format!("{audit} --archive certificates --keep kept"));
    run.exits(1)
        .complains("1 confirmed, 1 refuted, 0 undecided");
    assert_eq!(
        folder
            .run("sprouts-check kept")
            .exits(0)
            .out
            .lines()
            .count(),
        2
    );

    let moves = "sprouts moves 13 --time-limit 0";
    folder.run(moves).exits(3);
    let run = folder.run(&format!("{moves} --archive certificates"));
    run.exits(0).says("winner   the other player");
}
