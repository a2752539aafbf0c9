//! `verify --formal` and `archive formal`: with stand-ins that fail in every way, and with the
//! proved checker itself where `SPROUTS_FORMAL` names it.

use crate::support::{Folder, Run, in_repository, utf16};

/// A stand-in that calls every claim proved.
const AGREEING: &str = "sed -n 's/^claim /proved /p'";

fn folder_with_proofs() -> Folder {
    let folder = Folder::new();
    for name in [
        "normal-3",
        "misere-7",
        "brussels-normal-2",
        "normal-2-genus-1",
    ] {
        let archived = in_repository(&format!("certificates/{name}.sproof"));
        folder.write(&format!("{name}.sproof"), std::fs::read(archived).unwrap());
    }
    let bundle = in_repository("spec/vectors/accept/bundle-example.sproof");
    folder.write("bundle.sproof", std::fs::read(bundle).unwrap());
    folder
}

/// Makes `./sprouts-formal` do this. Another process writes it, since a file that one of our
/// threads has open for writing cannot be run.
fn stand_in(folder: &Folder, script: &str) {
    folder.write("script", format!("#!/bin/sh\n{script}\n"));
    folder.run("install -m 755 script sprouts-formal").exits(0);
}

fn formally(folder: &Folder, line: &str) -> Run {
    folder.run(&format!("sprouts {line} --formal-checker ./sprouts-formal"))
}

#[test]
fn the_verdict_says_who_gave_it() {
    let folder = folder_with_proofs();
    stand_in(&folder, &format!("echo checked 1 2; {AGREEING}"));
    let run = formally(&folder, "verify --formal normal-3.sproof").exits(0);
    run.says("3 spots, first player wins (normal-3.sproof, 6 rows, by the proved checker, digest");

    let claims = formally(&folder, "verify bundle.sproof --json")
        .exits(0)
        .json();
    assert_eq!(claims.len(), 2);
    assert!(claims.iter().all(|claim| claim["formal"] == true));

    let ordinary = folder.run("sprouts verify normal-3.sproof --json").json();
    assert_eq!(ordinary[0].get("formal"), None);

    let line = "verify normal-3.sproof --json --expect \"normal, 3 spots, second player wins\"";
    assert_eq!(formally(&folder, line).exits(1).json()[0]["formal"], false);
}

#[test]
fn it_is_found_on_the_path_or_the_message_says_how_to_build_it() {
    let folder = folder_with_proofs();
    let with_path = |path: String| {
        let mut command = folder.command("sprouts verify --formal normal-3.sproof");
        Run::of(command.env("PATH", path).spawn().unwrap())
    };
    let here = folder.path("").display().to_string();
    let missing = with_path(here.clone()).exits(2);
    assert_eq!(missing.complains("`lake build` in spec/formal").out, "");

    stand_in(&folder, AGREEING);
    let found = with_path(format!("{here}:/usr/bin:/bin")).exits(0);
    found.says("by the proved checker");
}

#[test]
fn a_checker_that_crashes_or_says_anything_else_verifies_nothing() {
    let folder = folder_with_proofs();
    let failures = [
        ("kill -9 $$", "signal: 9"),
        ("kill -SEGV $$", "signal: 11"),
        (&format!("{AGREEING}; kill -9 $$"), "signal: 9"),
        (&format!("{AGREEING}; exit 1"), "exit status: 1"),
        ("exit 0", "not the claims"),
        ("echo verified", "not the claims"),
        ("echo rejected row 1", "not the claims"),
        (&format!("{AGREEING} | head -1"), "not the claims"),
        (
            &format!("{AGREEING} | sed s/second/first/"),
            "not the claims",
        ),
        (
            &format!("{AGREEING} | sed s/normal/misere/"),
            "not the claims",
        ),
        (&format!("{AGREEING}; echo panic"), "not the claims"),
        (&format!("{AGREEING}; printf '\\377'"), "UTF-8"),
    ];
    for (script, cause) in failures {
        stand_in(&folder, script);
        let run = formally(&folder, "verify bundle.sproof").exits(3);
        let run = run.says("undecided: the proved checker gave no verdict");
        assert_eq!(run.says(cause).out.lines().count(), 1, "{script}");
    }
}

#[test]
fn its_refusal_is_the_verdict() {
    let folder = folder_with_proofs();
    for (status, code) in [("rejected", 1), ("undecided", 3)] {
        stand_in(&folder, &format!("echo {status} row 2; exit {code}"));
        let run = formally(&folder, "verify normal-3.sproof").exits(code);
        run.says(&format!(
            "{status}: row 2 (normal-3.sproof, 6 rows, by the proved"
        ));
    }
}

#[test]
fn damaged_files_and_other_games_are_not_put_to_it() {
    let folder = folder_with_proofs();
    stand_in(&folder, AGREEING);
    let mut damaged = folder.read("normal-3.sproof");
    *damaged.last_mut().unwrap() ^= 1;
    folder.write("damaged.sproof", damaged);
    let verdict = &formally(&folder, "verify damaged.sproof --json")
        .exits(1)
        .json()[0];
    assert_eq!(
        (&verdict["rule"], &verdict["formal"]),
        (&"F6".into(), &false.into())
    );

    let others = formally(
        &folder,
        "verify brussels-normal-2.sproof normal-2-genus-1.sproof",
    );
    let others = others
        .exits(3)
        .says("and not Brussels Sprouts in the plane");
    assert!(
        !others
            .says("and not Sprouts on the torus")
            .out
            .contains("verified")
    );
}

fn folder_with_archive() -> Folder {
    let folder = folder_with_proofs();
    folder
        .run("sprouts archive add normal-3.sproof misere-7.sproof brussels-normal-2.sproof")
        .exits(0);
    folder
}

#[test]
fn an_archive_notes_each_pass_and_nothing_else() {
    let folder = folder_with_archive();
    assert!(
        !folder
            .text("certificates/README.md")
            .contains("proved checker")
    );

    stand_in(
        &folder,
        "sed -n 's/^claim sprouts normal/proved sprouts normal/p'",
    );
    formally(&folder, "archive formal").exits(3);
    folder.run("sprouts archive add bundle.sproof").exits(0);
    let page = folder.text("certificates/README.md");
    assert!(
        page.contains("| normal play | spots 3 | spots 1..2 |"),
        "{page}"
    );
    assert!(page.contains("| misere play | none | spots 7 |"), "{page}");

    stand_in(&folder, AGREEING);
    let rest = formally(&folder, "archive formal --json").exits(0).json();
    let positions = Vec::from_iter(rest.iter().map(|claim| &claim["position"]));
    assert_eq!(positions, ["0", "0*2", "0*7"]);
    assert!(
        folder
            .text("certificates/README.md")
            .contains("| spots 1..3 | none |")
    );
    folder.run("sprouts archive verify").exits(0);

    let again = formally(&folder, "archive formal").exits(0);
    assert_eq!(again.complains("has passed before").out, "");
    folder
        .run("sprouts archive add brussels-normal-2.sproof --archive other")
        .exits(0);
    let other = formally(&folder, "archive formal --archive other").exits(2);
    other.complains("no entry about Sprouts in the plane");

    std::fs::remove_file(folder.path("certificates/formal.txt")).unwrap();
    let stale = folder.run("sprouts archive verify").exits(1);
    stale.says("should be \"| normal play | none | spots 1..3 |\"");
}

#[test]
fn the_list_of_passes_is_read_as_people_save_it() {
    let folder = folder_with_archive();
    stand_in(&folder, AGREEING);
    formally(&folder, "archive formal").exits(0);
    let list = folder.text("certificates/formal.txt");
    let saved = [
        format!("\u{feff}{}\r\n\r\n", list.replace('\n', " \r\n")).into_bytes(),
        list.to_uppercase().into_bytes(),
        utf16(&list),
    ];
    for bytes in saved {
        folder.write("certificates/formal.txt", bytes);
        folder.run("sprouts archive verify").exits(0);
    }
    folder.write("certificates/formal.txt", format!("{list}<<<<<<< ours\n"));
    formally(&folder, "archive formal")
        .exits(2)
        .complains("formal.txt: line 4");
}

fn real_checker() -> String {
    std::env::var("SPROUTS_FORMAL").expect("SPROUTS_FORMAL names the program")
}

#[test]
#[ignore = "needs SPROUTS_FORMAL"]
fn the_proved_checker_verifies_on_any_number_of_threads() {
    let (folder, program) = (Folder::new(), real_checker());
    // These have several batches of rows.
    for name in ["normal-13", "misere-13"] {
        let file = in_repository(&format!("certificates/{name}.sproof"));
        for threads in [1, 3] {
            let mut command = folder.command(&format!("sprouts verify --threads {threads}"));
            command.arg(&file).args(["--formal-checker", &program]);
            Run::of(command.spawn().unwrap())
                .exits(0)
                .says("by the proved checker");
        }
    }
}

#[test]
#[ignore = "needs SPROUTS_FORMAL"]
fn the_proved_checker_reads_an_export_and_names_what_is_wrong_with_a_text() {
    let (folder, program) = (folder_with_proofs(), format!("\"{}\"", real_checker()));
    let check = |text: &str| folder.run_with_input(&program, text.as_bytes());
    let text = folder
        .run("sprouts export bundle.sproof --format formal")
        .out;
    for saved in [text.clone(), text.replace('\n', "\r\n")] {
        let proved = "proved sprouts normal 0 nimber 0\nproved sprouts normal 0*2 second\n";
        assert_eq!(check(&saved).exits(0).out, proved);
    }

    let faults = [
        (
            "claim sprouts normal 0*2 first",
            "rejected the claim about 0*2",
        ),
        ("claim sprouts misere 0*2 second", "another play"),
        ("claim sprouts normal 0*2 wins", "rejected line 6"),
        ("claim sprouts normal A second", "A is not met twice"),
        ("claim sprouts normal 0*1001 first", "undecided"),
        (
            "claim brussels normal 4 first",
            "undecided line 6: only Sprouts",
        ),
        ("claim sprouts normal 0@1 second", "only the plane"),
        ("0*3 0", "rejected row 4 (0*3): it does not hold"),
        ("x\u{1b}[2K 0", "row 4 (x?[2K)"),
        ("", "line 6: a line is not blank"),
        ("small 6", "other kind of play"),
    ];
    for (line, words) in faults {
        let run = check(&format!("{text}{line}\n")).says(words);
        assert!(
            run.code != Some(0) && !run.out.contains("proved"),
            "{run:?}"
        );
    }
    check("").exits(1).says("there is no claim");
}
