//! Files with several claims: making them, checking them, and cutting them up.

use crate::support::{Folder, Run, in_repository, published_winner};
use serde_json::{Value, json};
use sprouts_proof::certificate::Certificate;
use sprouts_proof::checker::{Claim, Nimber, Outcome};

fn read(folder: &Folder, name: &str) -> Certificate {
    Certificate::from_bytes(&folder.read(name)).unwrap()
}

fn column(run: &Run, key: &str) -> Vec<Value> {
    run.json()
        .iter()
        .map(|result| result[key].clone())
        .collect()
}

fn rows(folder: &Folder, name: &str) -> usize {
    read(folder, name).rows().len()
}

/// The byte after the magic string.
fn version(folder: &Folder, name: &str) -> u8 {
    folder.read(name)[14]
}

fn with_bundle(games: &str) -> Folder {
    let folder = Folder::new();
    let line = format!("sprouts solve {games} --bundle --threads 1 -o all.sproof");
    folder.run(&line).exits(0);
    folder
}

/// Writes `all.sproof` again as `name`, with other claims and the right digest.
fn forge(folder: &Folder, name: &str, change: impl FnOnce(&mut Vec<Claim>)) {
    let honest = read(folder, "all.sproof");
    let mut claims = honest.claims().to_vec();
    change(&mut claims);
    let forged = Certificate::bundle(claims, honest.table()).unwrap();
    folder.write(name, forged.to_bytes());
}

#[test]
fn a_range_goes_into_one_file_with_a_result_for_each_claim_in_its_order() {
    for (flag, play) in [("", "normal"), ("--misere", "misere")] {
        let folder = with_bundle(&format!("5..9,1..4 {flag}"));
        assert_eq!(folder.files(), ["all.sproof"]);
        assert_eq!(version(&folder, "all.sproof"), 2);

        let order = [5, 6, 7, 8, 9, 1, 2, 3, 4];
        let winners = order.map(|spots| json!(published_winner(spots, play)));
        for (command, status) in [
            ("sprouts-check", "verified"),
            ("sprouts verify", "verified"),
            ("sprouts inspect", "undecided"),
        ] {
            let run = folder.run(&format!("{command} all.sproof --json")).exits(0);
            assert_eq!(column(&run, "winner"), winners);
            assert_eq!(column(&run, "status"), [status; 9]);
            assert_eq!(column(&run, "position")[..2], ["0*5", "0*6"]);
        }
        let lines = folder.run("sprouts-check all.sproof").exits(0).out;
        assert_eq!(lines.matches("verified: ").count(), 9);
        let shown = folder
            .run("sprouts inspect all.sproof")
            .says("format   version 2");
        assert_eq!(shown.out.matches("claim    ").count(), 9);
    }
}

#[test]
fn a_bundle_of_one_claim_is_the_plain_certificate() {
    for games in ["7", "7 --misere"] {
        let folder = with_bundle(games);
        folder
            .run(&format!(
                "sprouts solve {games} --threads 1 -o plain.sproof"
            ))
            .exits(0);
        assert_eq!(folder.read("all.sproof"), folder.read("plain.sproof"));
        assert_eq!(version(&folder, "all.sproof"), 1);
    }
}

#[test]
fn one_bad_claim_rejects_the_file_and_is_named() {
    let folder = with_bundle("1..6");
    forge(&folder, "false.sproof", |claims| {
        claims[3].result = Outcome::Second
    });
    forge(&folder, "plays.sproof", |claims| {
        claims.push("misere, 1 spot, first player wins".parse().unwrap())
    });
    forge(&folder, "games.sproof", |claims| {
        claims.insert(
            1,
            "Brussels, normal, 1 cross, first player wins"
                .parse()
                .unwrap(),
        )
    });
    for (name, words) in [
        (
            "false",
            "claim 4, Sprouts in the plane, normal play, 4 spots, second player wins: the",
        ),
        (
            "plays",
            "claim 7, Sprouts in the plane, misere play, 1 spot, first player wins: its",
        ),
        (
            "games",
            "claim 2, Brussels Sprouts in the plane, normal play, 1 cross, first",
        ),
    ] {
        let run = folder
            .run(&format!("sprouts-check {name}.sproof"))
            .exits(1)
            .says(words);
        assert_eq!(run.out.lines().count(), 1);
        assert!(!run.out.contains("verified"));
        for command in ["extract --spots 2", "bundle", "shrink", "explain", "play"] {
            folder
                .run(&format!("sprouts {command} {name}.sproof"))
                .exits(1)
                .complains(words);
        }
    }
    assert_eq!(folder.files().len(), 4);
}

#[test]
fn every_expected_claim_must_follow_from_some_claim() {
    let folder = with_bundle("1..6 --nimber");
    let expecting = |claims: &[&str]| {
        let flags = claims
            .iter()
            .map(|claim| format!(" --expect \"normal, {claim}\""));
        folder.run(&format!(
            "sprouts-check all.sproof{}",
            String::from_iter(flags)
        ))
    };
    let (three, six) = ("3 spots, first player wins", "position 0*5.0, nimber 0");
    assert_eq!(expecting(&[six, three]).exits(0).out.lines().count(), 6);

    let contradicted = expecting(&[three, "4 spots, second player wins"]).exits(1);
    let absent = expecting(&["7 spots, second player wins", three]).exits(1);
    let other_digest = folder.run("sprouts-check all.sproof --expect-digest 0123456789abcdef");
    for (run, words) in [
        (
            contradicted,
            "but it proves Sprouts in the plane, normal play, 4 spots, nimber 1",
        ),
        (
            absent,
            "7 spots, second player wins, but it has 6 claims and none about that game",
        ),
        (
            other_digest.exits(1),
            "but it has 6 claims and another digest",
        ),
    ] {
        assert!(!run.says(words).out.contains("verified"));
    }
}

#[test]
fn a_search_that_ends_early_keeps_its_claims_and_is_resumed() {
    let folder = Folder::new();
    let solve = |games: &str| {
        folder.run(&format!(
            "sprouts solve {games} --bundle -o all.sproof --checkpoint work --json"
        ))
    };
    let run = solve("2,3,99,4 --time-limit 2").exits(3);
    let statuses = ["verified", "verified", "undecided", "undecided"];
    assert_eq!(column(&run, "status"), statuses);
    assert_eq!(read(&folder, "all.sproof").claims().len(), 2);

    // It is replaced only by a bundle that has all its claims.
    solve("3..5").exits(2).complains("the file exists");
    solve("2..5").exits(0);
    assert_eq!(read(&folder, "all.sproof").claims().len(), 4);
    let again = solve("2..5").exits(0);
    assert_eq!(
        column(&again, "expansions"),
        [Value::Null, Value::Null, Value::Null, Value::Null]
    );
}

#[test]
fn joining_keeps_each_claim_once_and_only_the_rows_that_are_needed() {
    let folder = Folder::new();
    folder.run("sprouts solve 6..8 -o parts").exits(0);
    folder.run("sprouts solve 12").exits(0);
    // The claim about 2 spots, on a table that it hardly needs.
    let two = "normal, 2 spots, second player wins".parse().unwrap();
    let mut table = read(&folder, "normal-12.sproof").table().clone();
    let small = std::fs::read(in_repository("certificates/normal-2.sproof")).unwrap();
    table
        .join(Certificate::from_bytes(&small).unwrap().table())
        .unwrap();
    folder.write("padded.sproof", Certificate::new(two, &table).to_bytes());

    let run =
        folder.run("sprouts bundle parts padded.sproof parts/normal-7.sproof -o all.sproof --json");
    assert_eq!(
        column(&run.exits(0), "position"),
        ["0*6", "0*7", "0*8", "0*2"]
    );
    let parts = (6..=8).map(|spots| rows(&folder, &format!("parts/normal-{spots}.sproof")));
    assert!(rows(&folder, "all.sproof") < parts.sum());

    folder
        .run("sprouts bundle padded.sproof -o one.sproof")
        .exits(0);
    assert!(rows(&folder, "one.sproof") < 5 && rows(&folder, "padded.sproof") > 100);
    assert_eq!(version(&folder, "one.sproof"), 1);

    folder
        .run("sprouts bundle parts")
        .exits(0)
        .says("(normal-6-to-8.sproof,");
    folder
        .run("sprouts bundle parts")
        .exits(2)
        .complains("the file exists");
}

#[test]
fn inputs_that_cannot_be_joined_are_named_with_the_reason() {
    let folder = Folder::new();
    for games in [
        "2..3",
        "2 --genus 1",
        "4 --misere --small 3",
        "5 --misere --small 5",
    ] {
        folder.run(&format!("sprouts solve {games}")).exits(0);
    }
    let join = |files: &str| {
        folder
            .run(&format!("sprouts bundle {files} -o all.sproof"))
            .exits(2)
    };
    insta::assert_snapshot!(
        join("misere-4.sproof misere-5.sproof").err
            + &join("normal-2.sproof misere-4.sproof normal-2-genus-1.sproof normal-3.sproof").err
    );
    join("-").complains("must be in a file");
    join("normal-2.sproof none.sproof").complains("none.sproof");
    assert!(!folder.path("all.sproof").exists());
}

#[test]
fn each_claim_of_each_game_can_be_joined_and_cut_out_again() {
    for (counts, game) in [
        ("1..8", "--nimber"),
        ("1..8", "--misere --small 4"),
        ("1..5", "--misere --small 2 --nimber"),
        ("0..5", "--genus 1"),
        ("1..5", "--game brussels --misere --small 3"),
        ("1..3", "--game brussels --genus 2 --nimber"),
    ] {
        let folder = Folder::new();
        let solved = folder.run(&format!("sprouts solve {counts} {game} -o parts --json"));
        let claims = column(&solved.exits(0), "claim");
        let joined = folder
            .run("sprouts bundle parts -o all.sproof --json")
            .exits(0);
        assert_eq!(column(&joined, "claim"), claims);

        folder
            .run(&format!(
                "sprouts extract all.sproof --spots {counts} -o cut"
            ))
            .exits(0);
        let checked = folder.run("sprouts-check cut --json").exits(0);
        assert_eq!(column(&checked, "claim"), claims);
        let files = column(&checked, "file");
        assert!(
            files
                .iter()
                .all(|file| version(&folder, file.as_str().unwrap()) == 1)
        );
        assert!(column(&checked, "rows")[0].as_u64() < column(&joined, "rows")[0].as_u64());
    }
}

#[test]
fn what_the_rows_decide_can_be_extracted_and_nothing_else() {
    let folder = with_bundle("1..7");
    let extract = |what: &str| folder.run(&format!("sprouts extract all.sproof {what}"));
    extract("--position 0.0*5 -o six.sproof")
        .exits(0)
        .says("6 spots, second player wins");
    extract("--position 0*6+0*7 --nimber -o sum.sproof")
        .exits(0)
        .says("0*6+0*7, nimber 0");
    assert_eq!(
        read(&folder, "sum.sproof").claim().result,
        Outcome::Nimber(Nimber(0))
    );
    extract("--spots 2..4 --bundle")
        .exits(0)
        .says("(normal-2-to-4.sproof,");

    extract("--spots 20 -o x.sproof")
        .exits(3)
        .says("20 spots: the rows of the certificate do not");
    extract("--spots 6,20 -o x.sproof")
        .exits(2)
        .complains("need a folder");
    extract("--position 0.A -o x.sproof")
        .exits(2)
        .complains("the letter A");
    extract("--spots 6 -o six.sproof")
        .exits(2)
        .complains("the file exists");
    assert!(!folder.path("x.sproof").exists());
}

#[test]
fn a_bundle_is_shrunk_used_and_audited() {
    for play in ["", "--misere"] {
        let folder = with_bundle(&format!("1..10 {play}"));
        folder
            .run("sprouts shrink all.sproof --rounds 1 -o less.sproof")
            .exits(0);
        assert_eq!(
            read(&folder, "less.sproof").claims(),
            read(&folder, "all.sproof").claims()
        );
        assert!(rows(&folder, "less.sproof") < rows(&folder, "all.sproof"));

        let used = folder.run(&format!("sprouts solve 10 {play} --use all.sproof --json"));
        assert!(used.exits(0).json()[0]["expansions"].as_u64() < Some(50));

        let play = if play.is_empty() { "--normal" } else { play };
        let audit = format!("sprouts audit --conjecture 1..10 {play} --archive less.sproof --json");
        assert_eq!(
            column(&folder.run(&audit).exits(0), "file"),
            ["less.sproof"; 10]
        );
    }
}

#[test]
fn a_bundle_is_explained_played_and_exported() {
    let folder = with_bundle("2..3");
    let explain = |flags: &str| folder.run(&format!("sprouts explain all.sproof {flags}"));
    let all = explain("--depth 0")
        .exits(0)
        .says("normal play, 2 claims\n")
        .says("The claims:");
    all.says("2 spots, second player wins: 0*2")
        .says("3 spots, first player wins: 0*3");
    explain("--spots 3")
        .exits(0)
        .says("3 spots, first player wins\n")
        .says("The claim: 0*3");

    let play = |flags: &str, input: &str| {
        folder.run_with_input(
            &format!("sprouts play all.sproof {flags}"),
            input.as_bytes(),
        )
    };
    let chosen = play("", &format!("7\n2\n{}", "1\n".repeat(9))).exits(0);
    let chosen = chosen
        .says("not one of the games")
        .says("first player wins. You move second.");
    chosen.says("the certificate wins");
    play("--position 0.0", "q\n")
        .exits(0)
        .says("You move first.");
    play("--spots 9", "")
        .exits(2)
        .complains("no claim is about 0*9");

    let export = |format: &str| folder.run(&format!("sprouts export all.sproof --format {format}"));
    let object: Value = export("json").exits(0).out.parse().unwrap();
    assert_eq!(object["claims"][1]["position"], "0*3");
    for format in ["spots", "glop"] {
        folder.write("table.spr", export(format).exits(0).out);
        folder
            .run("sprouts import table.spr --spots 2,3 -o cut --force")
            .exits(0);
    }
}

#[test]
fn an_archived_bundle_is_reproduced_and_keeps_its_mark_in_a_merge() {
    let folder = Folder::new();
    for games in ["1..9", "1..7 --misere --nimber"] {
        folder
            .run(&format!(
                "sprouts solve {games} --bundle --threads 1 --archive ours"
            ))
            .exits(0);
    }
    folder
        .run("sprouts archive merge ours --archive theirs")
        .exits(0);
    let run = folder
        .run("sprouts archive reproduce --archive theirs --json")
        .exits(0);
    assert_eq!(column(&run, "same_digest"), [true; 16]);

    // One that is verify only, with claims of both kinds.
    folder.run("sprouts solve 3 --nimber -o parts/").exits(0);
    folder.run("sprouts solve 6 -o parts/").exits(0);
    folder.run("sprouts bundle parts -o mixed.sproof").exits(0);
    folder
        .run("sprouts archive add mixed.sproof --archive other")
        .exits(0);
    let run = folder
        .run("sprouts archive reproduce 6 --archive other --json")
        .exits(0);
    assert_eq!(column(&run, "status"), ["confirmed"; 2]);
}
