//! Brussels Sprouts and surfaces, through every command.

use crate::support::Folder;

#[test]
fn a_verdict_names_the_game_and_the_surface_and_expect_takes_it() {
    let folder = Folder::new();
    for (flags, file, claim) in [
        (
            "2 --game brussels",
            "brussels-normal-2",
            "Brussels Sprouts in the plane, normal play, 2 crosses, second player wins",
        ),
        (
            "--arms 4,4 --misere --genus 2",
            "brussels-misere-2-genus-2",
            "Brussels Sprouts on the surface of genus 2, misere play, 2 crosses, first player wins",
        ),
        (
            "4 --genus 1",
            "normal-4-genus-1",
            "Sprouts on the torus, normal play, 4 spots, first player wins",
        ),
        (
            "0 --genus 1 --misere",
            "misere-0-genus-1",
            "Sprouts on the torus, misere play, 0 spots, first player wins",
        ),
        (
            "--arms 3,4 -o x.sproof",
            "x",
            "Brussels Sprouts in the plane, normal play, position 3.4, first player wins",
        ),
        (
            "--position 0.0.0 --genus 1 -o y.sproof",
            "y",
            "Sprouts on the torus, normal play, position 0.0.0@1, first player wins",
        ),
    ] {
        folder
            .run(&format!("sprouts solve {flags}"))
            .exits(0)
            .says(&format!("verified: {claim} ({file}.sproof"));
        folder
            .run(&format!("sprouts-check {file}.sproof --expect \"{claim}\""))
            .exits(0);
    }
    let json = &folder
        .run("sprouts-check brussels-misere-2-genus-2.sproof --json")
        .json()[0];
    assert_eq!(
        (&json["game"], &json["genus"]),
        (&"brussels".into(), &2.into())
    );
    for (file, other) in [
        ("normal-4-genus-1", "normal, 4 spots, first"),
        ("brussels-normal-2", "normal, 2 spots, second"),
        ("misere-0-genus-1", "misere, 0 spots, first"),
    ] {
        folder
            .run(&format!(
                "sprouts-check {file}.sproof --expect \"{other} player wins\""
            ))
            .exits(1);
    }
}

#[test]
fn the_first_player_wins_brussels_sprouts_just_when_its_length_is_odd() {
    let folder = Folder::new();
    for (arms, genus, misere) in [(4, 0, false), (4, 0, true), (3, 1, false), (2, 2, true)] {
        let play = if misere { "--misere --small 3" } else { "" };
        let run = folder
            .run(&format!(
                "sprouts solve 1..4 --arms {arms} --genus {genus} {play} --json"
            ))
            .exits(0);
        for (count, result) in (1..).zip(run.json()) {
            assert_eq!(
                result["winner"] == "first",
                (count * (arms + 1) % 2 == 1) != misere,
                "{result}"
            );
        }
    }
}

#[test]
fn rows_of_another_game_or_genus_are_refused() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 3 --checkpoint plane.work")
        .exits(0);
    let saved = folder.read("plane.work");
    for (flags, other) in [
        ("--genus 1", "Sprouts on the torus"),
        ("--game brussels", "Brussels Sprouts in the plane"),
    ] {
        let words = format!("of Sprouts in the plane, not of {other}");
        for source in [
            "solve 2 --use normal-3.sproof",
            "solve 2 --checkpoint plane.work",
            "moves 2 --use normal-3.sproof",
        ] {
            folder
                .run(&format!("sprouts {source} {flags}"))
                .exits(2)
                .complains(&words);
        }
        folder
            .run(&format!(
                "sprouts solve 2 {flags} --use . --checkpoint own.work"
            ))
            .exits(0);
        folder
            .run(&format!("sprouts solve 2..3 {flags} --checkpoint own.work"))
            .exits(0);
        std::fs::remove_file(folder.path("own.work")).unwrap();
    }
    assert_eq!(folder.read("plane.work"), saved);
    folder
        .run("sprouts export normal-2-genus-1.sproof --format spots")
        .exits(2)
        .complains("only Sprouts in the plane");
}

#[test]
fn bad_arms_and_genera_get_clear_errors() {
    let folder = Folder::new();
    for (flags, words) in [
        ("--arms 3,0", "number of free arms, from 1 up"),
        ("--arms 3,,4", "number of free arms, from 1 up"),
        (
            "--game brussels --position 4.0",
            "character 3 of the position: a cross",
        ),
        ("3 --genus 64", "limit of 63 handles or crosscaps"),
        (
            "3 --game sprouts --arms 3",
            "only Brussels Sprouts has arms",
        ),
        ("3 --arms 3,4", "arms of 2 crosses are given, not of 3"),
        ("3 --game cabbage", "neither sprouts nor brussels"),
        ("700 --game brussels", "the limit is size 3000"),
        ("--position 0.A|0.A --genus 1", "write @g after each region"),
        ("--position 1z.1@1|1z", "z is met only once in its region"),
    ] {
        folder
            .run(&format!("sprouts solve {flags}"))
            .exits(2)
            .complains(words);
    }
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
fn the_letters_of_glop_restart_in_each_region() {
    let run = Folder::new()
        .run("sprouts solve --position 1z.zA@1|An(30).1z.n(30)z --json")
        .exits(0);
    assert_eq!(run.json()[0]["position"], "1B.BA@1|AC.1D.CD");
}

#[test]
fn audit_reads_the_game_the_arms_and_the_genus_and_its_own_report() {
    let folder = Folder::new();
    let rows = "game,spots,arms,genus,play,winner\nbrussels,1,,,normal,first\n,,\"3,4\",1,misere,second\nSprouts,1,,1.0,normal,second\n,1,,,normal,second\n";
    folder.write(
        "claims.csv",
        format!("{rows}Brussels Sprouts,2,3,,normal,first\n"),
    );
    let statuses = |file: &str| {
        let results = folder
            .run(&format!("sprouts audit {file} --json"))
            .exits(1)
            .json();
        Vec::from_iter(
            results
                .iter()
                .map(|result| format!("{} {}", result["status"], result["claim"])),
        )
    };
    folder
        .run("sprouts audit claims.csv -o report.csv")
        .exits(1)
        .complains("4 confirmed, 1 refuted");
    assert_eq!(statuses("claims.csv"), statuses("report.csv"));
    insta::assert_snapshot!(statuses("claims.csv").join("\n"));
    for (row, words) in [
        (",2,,-1.5,normal,first", "line 6: genus: a genus is"),
        (",,0,,normal,first", "line 6: arms:"),
    ] {
        folder.write("bad.csv", format!("{rows}{row}\n"));
        folder
            .run("sprouts audit bad.csv")
            .exits(2)
            .complains(words);
    }
}

#[test]
fn moves_and_proofs_are_put_into_words() {
    let folder = Folder::new();
    let mut words = String::new();
    for command in [
        "moves 2 --genus 1",
        "moves --arms 2,3 --genus 1 --misere",
        "moves 3 --game brussels",
        "solve 1 --game brussels --genus 1 --threads 1 -o x.sproof",
        "explain x.sproof",
    ] {
        words += &format!(
            "$ {command}\n{}",
            folder.run(&format!("sprouts {command}")).exits(0).out
        );
    }
    insta::assert_snapshot!(words);
    for flags in [
        "3 --genus 1",
        "4 --genus 2 --misere --small 4",
        "2 --game brussels --genus 1 --misere --small 3",
    ] {
        folder
            .run(&format!("sprouts solve {flags} --force -o x.sproof"))
            .exits(0);
        folder
            .run("sprouts explain x.sproof")
            .exits(0)
            .says("cutting a handle");
        folder.run("sprouts shrink x.sproof --force").exits(0);
        folder
            .run_with_input("sprouts play x-shrunk.sproof", &b"1\n".repeat(20))
            .exits(0)
            .says("the certificate wins");
    }
}

#[test]
fn their_entries_are_repeatable() {
    let folder = Folder::new();
    for flags in [
        "0..3 --genus 1",
        "0..2 --game brussels --misere",
        "0..2 --arms 3 --genus 1",
        "--arms 1,2",
        "--position 0.A@1|0.A",
    ] {
        folder
            .run(&format!(
                "sprouts solve {flags} --threads 1 --archive certificates"
            ))
            .exits(0);
    }
    let results = folder
        .run("sprouts archive reproduce --json")
        .exits(0)
        .json();
    assert!(
        results.len() == 12 && results.iter().all(|result| result["same_digest"] == true),
        "{results:#?}"
    );
}
