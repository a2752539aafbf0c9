//! A family of positions in one search.

use crate::support::Folder;
use serde_json::json;

const LOOPS: &str = "sprouts table 0*n.AB|0*m.AB";

#[test]
fn each_format_shows_the_same_cells() {
    let folder = Folder::new();
    let mut shown = String::new();
    for flags in [
        "",
        "--winners --misere",
        "--format markdown",
        "--format latex",
        "--format csv",
    ] {
        let run = folder
            .run(&format!("{LOOPS} --n 0..3 --m 0,2 {flags}"))
            .exits(0);
        shown += &format!(
            "# {flags}\n{}\n",
            run.complains("verified: 8 of 8 cells").out
        );
    }
    for family in [
        "0*n --n 3,1,3",
        "0*n@1 --n 0..2",
        "n*m --n 3..4 --m 0..2 --game brussels",
    ] {
        let run = folder.run(&format!("sprouts table {family}")).exits(0);
        shown += &format!("# {family}\n{}\n", run.out);
    }
    insta::assert_snapshot!(shown);
    assert!(folder.files().is_empty());
}

#[test]
fn the_cells_agree_with_the_published_estimates_but_for_those_that_are_refuted() {
    let folder = Folder::new();
    for (flag, column) in [("", 1), ("--misere", 2)] {
        let cells = folder
            .run(&format!("{LOOPS} --n 0..2 --m 0..7 {flag} --json"))
            .exits(0)
            .json();
        let mut compared = 0;
        for line in include_str!("../data/loop-estimates.csv").lines().skip(1) {
            let estimate = Vec::from_iter(line.split(','));
            let Some(cell) = cells.iter().find(|cell| cell["position"] == estimate[0]) else {
                continue;
            };
            let is_refuted = (estimate[0], flag) == ("0.AB|0*7.AB", "--misere");
            let agrees = estimate[column].parse().ok() == cell["nimber"].as_u64();
            assert_eq!(agrees, !is_refuted, "{line}");
            compared += 1;
        }
        assert_eq!(compared, 21);
        assert_eq!((&cells[9]["n"], &cells[9]["m"]), (&json!(1), &json!(1)));
    }
}

#[test]
fn an_audit_confirms_the_csv_by_the_proof() {
    for family in [
        "0*n.2+0*m --n 0..4 --m 0..3",
        "0*n.A|0*m.A --n 0..3 --m 1..5 --misere --winners",
        "0*n.1.0*m --n 0..3 --m 0..4 --genus 1",
        "4*n.m --n 0..4 --m 1..4 --game brussels --misere",
    ] {
        let folder = Folder::new();
        folder
            .run(&format!("sprouts table {family} -o t.csv --proof t.sproof"))
            .exits(0);
        folder.run("sprouts-check t.sproof").exits(0);
        let audit = folder.run("sprouts audit t.csv --archive t.sproof --time-limit 0 --json");
        let findings = audit
            .exits(0)
            .complains("20 confirmed, 0 refuted, 0 undecided")
            .json();
        assert!(findings.iter().all(|finding| finding["file"] == "t.sproof"));
    }
}

#[test]
fn a_cell_that_is_not_settled_says_so_and_the_others_are_proved() {
    let folder = Folder::new();
    let table = "sprouts table 0*n --n 99,2,3 --time-limit 1 --checkpoint work --proof t.sproof";
    let run = folder
        .run(table)
        .exits(3)
        .says("99       ?\n 2       0\n 3       1\n? is not settled");
    run.complains("verified: 2 of 3 cells")
        .complains("99 spots: the time limit was reached");
    assert_eq!(
        folder
            .run("sprouts-check t.sproof")
            .exits(0)
            .out
            .lines()
            .count(),
        2
    );

    // The same command goes on, and its CSV claims nothing of that cell.
    folder.run(&format!("{table} -o t.csv")).exits(3);
    let audit = folder.run("sprouts audit t.csv").exits(0);
    audit.complains("2 confirmed, 0 refuted, 0 undecided, 1 given as unknown");
    let cells = folder.run(&format!("{table} --json")).exits(3).json();
    assert_eq!(
        (&cells[0]["status"], &cells[0]["n"]),
        (&json!("undecided"), &json!(99))
    );
}

#[test]
fn no_cell_has_a_value_unless_the_checker_has_passed_it() {
    let run = Folder::new()
        .run("sprouts table 0*n --n 5..6 --budget 100")
        .exits(3);
    run.says("5       ?\n6       ?\n")
        .complains("the budget of steps is spent");
}

#[test]
fn a_bad_family_is_refused_before_any_search() {
    let folder = Folder::new();
    folder.write("there", "");
    for (family, words) in [
        (
            "0*n.AB|0*m.AB --n 1..99",
            "the letter m has no range; n takes one from --n",
        ),
        ("0*k --n 1..99", "the letter k has no range"),
        (
            "0*n --n 1..99 --m 1..3",
            "m has a range, but stands for no count",
        ),
        ("0*99 --n 1..3", "it has no letter in place of a count"),
        (
            "0*n@m --n 1..99 --m 1..2",
            "a letter cannot stand for a genus",
        ),
        (
            "0*n+0*m --n 0..100 --m 1..100",
            "its 10100 cells are past the limit of 10000",
        ),
        ("0*n.0*m --n 99,1000 --m 0..1", "n = 1000, m = 1: "),
        ("0*n.A --n 99", "n = 99: "),
        ("0*n@1+0*99 --n 0..1", "a bundle has one game and surface"),
        ("0*n --n 99..1", "runs backwards"),
        ("0*n --n 99 --proof there", "the file exists"),
        ("0*n --n 99 -o there", "the file exists"),
        ("0*n --n 99 -o x --proof x", "need different names"),
    ] {
        folder
            .run(&format!("sprouts table {family}"))
            .exits(2)
            .complains(words);
    }
    assert_eq!(folder.files(), ["there"]);
}
