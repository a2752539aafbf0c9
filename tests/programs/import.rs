//! `sprouts import`

use crate::support::{Folder, in_repository, utf16};
use sprouts_proof::position::Position;
use std::io::Write;

/// A database that gives 6 spots their nimber.
fn database() -> Vec<String> {
    let table = std::fs::read_to_string(in_repository("tests/data/tables/normal-6.txt")).unwrap();
    ["[Positions+Nimber]"]
        .into_iter()
        .chain(table.lines().skip(1))
        .map(String::from)
        .collect()
}

fn folder_with(lines: &[String]) -> Folder {
    let folder = Folder::new();
    folder.write("table.spr", lines.join("\n") + "\n");
    folder
}

fn line_of(lines: &[String], record: &str) -> usize {
    1 + lines.iter().position(|line| line == record).unwrap()
}

#[test]
fn every_way_of_saving_a_database_gives_one_certificate() {
    let (lines, folder) = (database(), Folder::new());
    let clean = lines.join("\n") + "\n";
    let older = |line: &String| match line.split_once(' ') {
        Some((land, nimber)) => format!("{}.}}]! {nimber}", land.replace('|', ".}")),
        None => line.clone(),
    };
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(clean.as_bytes()).unwrap();
    let digests = [
        clean.clone().into_bytes(),
        gzip.finish().unwrap(),
        format!("\u{feff}{}", lines.join("\r\n\r\n").replace(' ', "\t")).into_bytes(),
        lines.join("\r").into_bytes(),
        utf16(&clean),
        clean.repeat(2).into_bytes(),
        lines
            .iter()
            .map(older)
            .collect::<Vec<_>>()
            .join("\n")
            .into_bytes(),
    ]
    .map(|bytes| {
        folder
            .run_with_input("sprouts import -", &bytes)
            .exits(0)
            .says("every row holds");
        folder
            .run_with_input("sprouts import - --spots 6 --force --json", &bytes)
            .exits(0)
            .json()[0]["digest"]
            .clone()
    });
    assert!(
        digests
            .iter()
            .all(|digest| digest.is_string() && *digest == digests[0])
    );
    folder
        .run("sprouts-check normal-6.sproof --expect \"normal, 6 spots, second player wins\"")
        .exits(0);
}

#[test]
fn a_changed_nimber_is_unsupported_at_its_line_and_false_once_refuted() {
    let mut lines = database();
    let line = line_of(&lines, "0*2.2 1");
    lines[line - 1] = "0*2.2 3".into();
    let folder = folder_with(&lines);
    let run = folder.run("sprouts import table.spr").exits(1);
    assert!(
        run.out
            .starts_with(&format!("unsupported: line {line}, 0*2.2 3: "))
            && !run.out.contains("false"),
        "{run:?}"
    );
    folder
        .run("sprouts import table.spr --spots 6")
        .exits(1)
        .says(&format!("line {line},"));
    assert_eq!(folder.files(), ["table.spr"]);
    let results = folder
        .run("sprouts import table.spr --complete --json")
        .exits(1)
        .json();
    assert_eq!(
        (results.len(), &results[0]["row"], &results[0]["line"]),
        (2, &"false".into(), &line.into())
    );
    folder
        .run("sprouts import table.spr --spots 6 --complete")
        .exits(1)
        .says("its nimber is 1")
        .says("verified: ");
}

#[test]
fn a_removed_row_is_missed_by_one_that_needed_it_and_can_be_found_again() {
    let mut lines = database();
    lines.remove(line_of(&lines, "0*2 0") - 1);
    let folder = folder_with(&lines);
    let first = &folder
        .run("sprouts import table.spr --json")
        .exits(1)
        .json()[0];
    assert!(
        lines[first["line"].as_u64().unwrap() as usize - 1]
            .starts_with(first["position"].as_str().unwrap())
    );
    assert_eq!(first["row"], "unsupported");
    folder
        .run("sprouts import table.spr --complete")
        .exits(0)
        .says("every row is true");
    folder
        .run("sprouts import table.spr --spots 6 --complete")
        .exits(0)
        .says("6 spots, second player wins");
}

#[test]
fn a_claim_needs_only_its_own_rows() {
    let folder = folder_with(&[database(), vec!["0*9 5".into()]].concat());
    folder.run("sprouts import table.spr").exits(1);
    folder
        .run("sprouts import table.spr --spots 2,6 -o proofs")
        .exits(0);
    folder
        .run("sprouts import table.spr --position 0*2.2+0 --nimber -o x.sproof")
        .exits(0)
        .says("nimber 1");
    folder
        .run("sprouts import table.spr --spots 8")
        .exits(3)
        .says("--complete");
    folder
        .run("sprouts import table.spr --spots 8 --complete")
        .exits(0);
}

/// A database that gives 2 spots on the projective plane their nimber.
fn projective_database() -> Vec<String> {
    let rows = [
        "0*2@-1 1", "0.2 1", "0.abab 0", "12 0", "1a2a 1", "22 1", "222 0",
    ];
    let lines = ["[Positions+Nimber]"].into_iter().chain(rows);
    lines.map(String::from).collect()
}

#[test]
fn a_claim_on_a_surface_is_cut_out_however_the_surface_is_named() {
    let folder = folder_with(&projective_database());
    let whole = folder.run("sprouts import table.spr");
    whole.exits(0).says("every row holds");

    for claim in [
        "--spots 2 --genus -1",
        "--spots 2 --surface projective-plane",
        "--position 0*2@-1",
        "--position 0*2 --genus -1",
    ] {
        let import = format!("sprouts import table.spr {claim} --nimber -o x.sproof --force");
        let run = folder.run(&import).exits(0);
        run.says("on the projective plane, normal play, 2 spots, nimber 1");
    }
}

#[test]
fn a_database_gives_no_result_on_another_surface_unless_it_is_completed() {
    let folder = folder_with(&projective_database());
    let import = "sprouts import table.spr --spots 2 --surface torus";
    folder.run(import).exits(3).says("--complete");

    let completed = folder.run(&format!("{import} --complete")).exits(0);
    completed.says("on the torus, normal play, 2 spots, second player wins");
}

#[test]
fn a_surface_without_a_claim_is_refused() {
    let folder = folder_with(&projective_database());
    for flag in ["--genus -1", "--surface torus"] {
        let run = folder.run(&format!("sprouts import table.spr {flag}"));
        run.exits(2).complains("--spots");
    }
}

#[test]
fn one_database_is_mended_on_several_surfaces() {
    let mut lines = projective_database();
    // The first has the nimber that it has in the plane.
    lines.extend(["0*2@-2 0", "0*3@1 1", "0*3@-3 1"].map(String::from));
    let folder = folder_with(&lines);
    let run = folder.run("sprouts import table.spr --complete").exits(1);
    run.says("false: line 9, 0*2@-2 0: its nimber is 1")
        .says("false rows: 1; all the others are true");
}

#[test]
fn losing_positions_are_audited_each_on_its_own_surface() {
    let list = b"[WinLoss:Losing_Position]\n0*2@1\n0*2@-1\n0.abab@-1\n";
    let run = Folder::new().run_with_input("sprouts import - --json", list);
    let results = run.exits(1).json();
    let statuses = Vec::from_iter(results.iter().map(|result| &result["status"]));
    assert_eq!(statuses[..3], ["confirmed", "refuted", "confirmed"]);
}

#[test]
fn lists_of_losing_positions_are_audited() {
    let folder = Folder::new();
    folder
        .run_with_input(
            "sprouts import -",
            b"[WinLoss:Losing_Position]\n0.0.}]!\n0*3\n",
        )
        .exits(1)
        .says("confirmed")
        .says("refuted");
    folder
        .run_with_input(
            "sprouts import -",
            &b"[WinLoss_Misere:Losing_Position]\n0*3\n".repeat(2),
        )
        .exits(0);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    let folder = Folder::new();
    for (text, code, words) in [
        ("", 2, "no record"),
        ("[Positions+Nimber]\n", 2, "no record"),
        ("0 0\n", 2, "line 1: \"0 0\" is not the header"),
        (
            "[Position+Rct]\n0 1\n",
            2,
            "[Position+Rct] is one of GLOP's files of misère forms",
        ),
        (
            "[Position+CT]\n! 0\n",
            2,
            "[Position+CT] is one of GLOP's files of whole game trees",
        ),
        (
            "[CT+CTs_children]\n0 \n",
            2,
            "[CT+CTs_children] is one of GLOP's files of whole game trees",
        ),
        (
            "[Position+FTI]\n",
            2,
            "[Position+FTI] is one of GLOP's files of whole game trees",
        ),
        (
            "[Positions+Score]\n",
            2,
            "files of scores in Dots and Boxes",
        ),
        (
            "[Positions+Nimber]\n0 0\n[WinLoss:Losing_Position]\n0\n",
            2,
            "line 3: [WinLoss:Losing_Position] begins a database of another kind",
        ),
        (
            "[Positions+Nimber]\n0.0.{-}]! 1\n",
            2,
            "line 2: character 6 of the position: a genus is",
        ),
        (
            "[Positions+Nimber]\n0 0\n\n2x2 1\n",
            2,
            "line 4: character 2",
        ),
        ("[Positions+Nimber]\n22\n", 2, "line 2: a record is"),
        ("[Positions+Nimber]\n22 -1\n", 2, "line 2: the nimber"),
        (
            "[Positions+Nimber]\n22+22 0\n",
            2,
            "line 2: a row must be exactly one land",
        ),
        (
            "[Positions+Nimber]\n22 4000000000\n",
            3,
            "line 2: past the limit",
        ),
        ("PK\x03\x04", 2, "unzip -p"),
    ] {
        folder
            .run_with_input("sprouts import -", text.as_bytes())
            .exits(code)
            .complains(words);
    }
    folder
        .run_with_input("sprouts import -", b"\x1f\x8b\x08\0\0")
        .exits(2);
}

fn plain(text: &str) -> String {
    match text.parse::<Position>() {
        Ok(position) => position.to_string(),
        Err(error) => format!("{}: {}", error.column(), error.cause()),
    }
}

#[test]
fn the_older_notation_marks_a_genus_with_a_brace() {
    for (older, newer) in [
        ("0.0.{1}]!", "0.0@1"),
        ("0.0.{-2}]!", "0.0@-2"),
        ("0.0.{0}]!", "0.0"),
        ("0.A.{12}1A.}]0.0.{2}]!", "0.A@12|1A+0.0@2"),
        ("0.z.z.{1}]!", "0.A.A@1"),
        ("0.0.@1}]!", "0.0@1"),
        (
            "0.0.{}]!",
            "6: a genus is a number of handles, from 0 up, or minus a number of crosscaps",
        ),
        (
            "0.0.{1]!",
            "7: in the older notation a region ends with \"}\"",
        ),
        (
            "0.0{1}]!",
            "4: in the older notation a boundary ends with \".\"",
        ),
    ] {
        assert_eq!(plain(older), newer);
    }

    // The nimber of 1a1a is 2 in the plane and on the torus, so only the text shows the handle.
    let database = b"[Positions+Nimber]\n1a1a.{1}]! 2\n";
    let run = Folder::new().run_with_input("sprouts import - --json", database);
    assert_eq!(run.json()[0]["position"], "1a1a@1");
}

#[test]
fn long_letters_have_the_meaning_under_which_each_is_met_twice() {
    for (written, meant) in [
        // A letter is its own text, as in a certificate.
        ("YZ(25)|YZ(25)", "YZ(25)|YZ(25)"),
        ("1lm(12)1m(12)l", "1lm(12)1m(12)l"),
        ("An(1)|AZ(1)", "AZ(1)|AZ(1)"),
        // The programs count from 1.
        ("1Y|2Z(25)", "1Y|2Y"),
        ("1Y|2n(25)", "1Y|2Y"),
        ("1l2m(12)", "1l2l"),
        ("1z.2n(1)", "1B.2B"),
        ("1o.2n(12)", "1A.2A"),
        // GLOP begins n(k) anew in each region, also in the plane, and keeps it apart from Z(k).
        ("1n(1)A.n(1)|2n(1)A.n(1)", "1BA.B|2CA.C"),
        ("1n(1)Z(1).n(1)|2Z(1)", "1BA.B|2A"),
        // A mistake is that of the reading which fits the most.
        (
            "1n(1)A.n(1)|2n(1)A.n(1)|2B",
            "26: the letter B is met only once in its land",
        ),
        (
            "1n(1)|2n(1)|1n(2)",
            "14: the letter n(2) is met only once in its land",
        ),
        ("1Y|2Z(26)", "2: the letter Y is met only once in its land"),
        (
            "1n(1)@1|2n(1)",
            "2: the letter n(1) is met only once in its region",
        ),
    ] {
        assert_eq!(plain(written), meant, "{written}");
    }
}

#[test]
fn thirteen_letters_between_two_boundaries_are_read_as_glop_writes_them() {
    let letters = Vec::from_iter((1..=13).map(|index| format!("n({index})")));
    let letters = letters.concat();
    let written = format!("1{letters}A.{letters}|2n(1)A.1n(1)");
    let meant = "1BCDEFGHIJKLMNA.BCDEFGHIJKLMN|2OA.1O";

    let lands = |text: &str| text.parse::<Position>().unwrap().lands();
    assert_eq!(lands(&written), lands(meant));

    // The row is read, and fails only for want of a proof.
    let database = format!("[Positions+Nimber]\n{written} 0\n");
    let run = Folder::new().run_with_input("sprouts import -", database.as_bytes());
    run.exits(1).says("unsupported: line 2");
}
