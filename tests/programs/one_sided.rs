//! Surfaces with one side, through every command that takes a surface.

use crate::support::{Folder, in_repository};
use serde_json::Value;

#[test]
fn a_verdict_names_the_surface_and_expect_takes_it() {
    let folder = Folder::new();
    for (flags, file, genus, claim) in [
        (
            "2 --genus -1",
            "normal-2-projective-plane",
            -1,
            "Sprouts on the projective plane, normal play, 2 spots, first player wins",
        ),
        (
            "--position 0*5@-2",
            "normal-5-klein-bottle",
            -2,
            "Sprouts on the Klein bottle, normal play, 5 spots, second player wins",
        ),
        (
            "0 --surface 3-crosscaps --misere",
            "misere-0-crosscaps-3",
            -3,
            "Sprouts on the surface with 3 crosscaps, misere play, 0 spots, first player wins",
        ),
        (
            "--position 0@1+0@-1 -o x.sproof",
            "x",
            -3,
            "Sprouts on the surface with 3 crosscaps, normal play, position 0@1+0@-1, second player wins",
        ),
    ] {
        let solved = folder.run(&format!("sprouts solve {flags}")).exits(0);
        solved.says(&format!("verified: {claim} ({file}.sproof"));
        let check = format!("sprouts-check {file}.sproof --json --expect \"{claim}\"");
        assert_eq!(folder.run(&check).exits(0).json()[0]["genus"], genus);
        let inspect = format!("sprouts inspect {file}.sproof --json");
        assert_eq!(folder.run(&inspect).exits(0).json()[0]["version"], 2);
    }
    for (surface, exit) in [
        ("in the plane", 1),
        ("on the torus", 1),
        ("on the projective plane", 1),
        ("on the surface of genus 2", 1),
        ("on the surface of genus -2", 0),
        ("on the surface with 2 crosscaps", 0),
    ] {
        let claim = format!("Sprouts {surface}, normal, 5 spots, second player wins");
        let check = format!("sprouts-check normal-5-klein-bottle.sproof --expect \"{claim}\"");
        folder.run(&check).exits(exit);
    }
}

#[test]
fn a_surface_has_several_names() {
    let folder = Folder::new();
    for (flags, position) in [
        ("--surface plane", "0"),
        ("--surface sphere", "0"),
        ("--genus -0", "0"),
        ("--surface torus", "0@1"),
        ("--surface double-torus", "0@2"),
        ("--surface 5-handles", "0@5"),
        ("--surface projective-plane", "0@-1"),
        ("--surface 1-crosscap", "0@-1"),
        ("--genus=\u{2212}1", "0@-1"),
        ("--surface klein-bottle", "0@-2"),
        ("--surface \"The Klein Bottle\"", "0@-2"),
        ("--surface \"genus -4\"", "0@-4"),
        ("--surface 63_cross-caps", "0@-63"),
    ] {
        let run = folder.run(&format!("sprouts solve 1 {flags} --force --json"));
        assert_eq!(run.exits(0).json()[0]["position"], position, "{flags}");
    }
    for text in ["0.0.{-1}]!", "0.0@\u{2212}1"] {
        let run = folder.run(&format!("sprouts solve --position {text} --force --json"));
        assert_eq!(run.exits(0).json()[0]["position"], "0.0@-1");
    }
}

#[test]
fn bad_surfaces_get_clear_errors() {
    let folder = Folder::new();
    let past_limit = "past the limit of 63 handles or crosscaps";
    for (words, cause) in [
        ("solve 3 --genus -64", past_limit),
        ("solve 3 --genus -99999999999999999999", past_limit),
        ("solve 3 --surface 64-crosscaps", past_limit),
        (
            "solve 3 --surface 99999999999999999999-crosscaps",
            past_limit,
        ),
        ("solve --position 0*3@-64", past_limit),
        ("solve --game brussels --position 4@-256", past_limit),
        ("solve --position 0*3@-", "minus a number of crosscaps"),
        (
            "solve 3 --surface doughnut",
            "\"doughnut\" is not plane, torus",
        ),
        ("solve 3 --surface torus --genus 1", "cannot be used with"),
        (
            "solve --position 0*3@1 --genus -2",
            "genus 1 in all, not -2",
        ),
        ("table 0*n@-m --n 1..2 --m 1..2", "cannot stand for a genus"),
    ] {
        let run = folder.run(&format!("sprouts {words}"));
        run.exits(2).complains(cause);
    }
    assert_eq!(folder.files(), [""; 0]);
}

/// A twisted line adds one move, so the count of crosses alone no longer settles the game.
#[test]
fn the_winners_of_brussels_sprouts_are_not_those_of_the_plane() {
    let folder = Folder::new();
    let winners = |flags: &str| {
        let run = folder.run(&format!(
            "sprouts solve 1..4 --game brussels {flags} --json"
        ));
        let results = run.exits(0).json();
        let winners = results
            .iter()
            .map(|result| result["winner"].as_str().unwrap());
        Vec::from_iter(winners).join(" ")
    };
    assert_eq!(winners("--genus 0"), "first second first second");
    // One move either shuts the crosscap away or uses it, whichever gives the right length.
    for play in ["", "--misere --small 4"] {
        let flags = format!("--genus -1 {play}");
        assert_eq!(winners(&flags), "first first first first");
    }
}

#[test]
fn rows_and_checkpoints_serve_only_their_own_surface() {
    let folder = Folder::new();
    let solve = "sprouts solve 6 --genus -2 --checkpoint work --force --json -o klein.sproof";
    let result = || folder.run(solve).exits(0).json().remove(0);
    let (first, again) = (result(), result());
    assert!(first["expansions"].as_u64() > Some(100), "{first}");
    assert!(again["expansions"].as_u64() < Some(10), "{again}");

    for source in ["--checkpoint work", "--use klein.sproof"] {
        let run = folder.run(&format!("sprouts solve 2 --genus 1 {source}"));
        let cause = "of Sprouts on the Klein bottle, not of Sprouts on the torus";
        run.exits(2).complains(cause);
    }
    // A game on the Klein bottle can come to the projective plane, but never to the torus.
    for (genus, exit) in [(-3, 2), (-2, 0), (-1, 0), (0, 0), (1, 2)] {
        let moves = format!("sprouts moves 2 --genus {genus} --use klein.sproof");
        folder.run(&moves).exits(exit);
    }
}

#[test]
fn moves_and_proofs_are_put_into_words() {
    let folder = Folder::new();
    let mut words = String::new();
    for command in [
        "moves 2 --surface projective-plane",
        "moves 2 --genus -3 --misere",
        "moves --position 1A2.1B2@-1|AB",
        "moves --arms 3 --surface klein-bottle",
    ] {
        let run = folder.run(&format!("sprouts {command}")).exits(0);
        words += &format!("$ {command}\n{}", run.out);
    }
    insta::assert_snapshot!(words);
}

#[test]
fn a_proof_is_explained_shrunk_and_played() {
    let folder = Folder::new();
    for (flags, last_words) in [
        ("5 --genus -1", "moves = lives - survivors = 15 - "),
        (
            "4 --genus -2 --misere --small 4",
            "moves = lives - survivors",
        ),
        (
            "2 --game brussels --genus -3",
            "crosscaps never used, with 2 for a handle = 11 - ",
        ),
    ] {
        let solve = format!("sprouts solve {flags} --force -o x.sproof");
        folder.run(&solve).exits(0);
        folder
            .run("sprouts explain x.sproof")
            .exits(0)
            .says("crosscap");
        folder.run("sprouts shrink x.sproof --force").exits(0);
        let game = folder.run_with_input("sprouts play x-shrunk.sproof", &b"1\n".repeat(20));
        game.exits(0).says("the certificate wins").says(last_words);
    }
}

#[test]
fn a_bundle_is_tabulated_cut_and_joined() {
    let folder = Folder::new();
    let table =
        "sprouts table 0*n --n 1..5 --surface projective-plane --format csv --proof t.sproof";
    let csv = folder
        .run(table)
        .exits(0)
        .says("2,sprouts,-1,0*2@-1,normal,1")
        .out;
    folder.write("table.csv", csv);
    let audit = folder.run("sprouts audit table.csv");
    audit.exits(0).complains("5 confirmed");

    let extract = folder.run("sprouts extract t.sproof --spots 4 -o four.sproof");
    extract
        .exits(0)
        .says("on the projective plane, normal play, 4 spots");
    folder
        .run("sprouts solve 6 --genus -1 -o six.sproof")
        .exits(0);
    folder.run("sprouts bundle four.sproof six.sproof").exits(0);
    folder
        .run("sprouts solve 6 --genus 1 -o torus.sproof")
        .exits(0);
    let unlike = folder.run("sprouts bundle six.sproof torus.sproof");
    unlike.exits(2).complains("one game, surface and play");
}

#[test]
fn an_archive_lists_finds_and_repeats_them() {
    let folder = Folder::new();
    for flags in [
        "3 --genus -2",
        "3 --genus 2",
        "2..3 --surface projective-plane --misere",
        "--arms 3 --genus -1",
    ] {
        let solve = format!("sprouts solve {flags} --threads 1 --archive certificates");
        folder.run(&solve).exits(0);
    }
    // A program that reads only version 1 does not know these surfaces.
    let manifest: Value =
        serde_json::from_slice(&folder.read("certificates/manifest.json")).unwrap();
    assert_eq!(manifest["version"], 2);

    let results = folder
        .run("sprouts archive reproduce --json")
        .exits(0)
        .json();
    assert_eq!(results.len(), 5);
    assert!(results.iter().all(|result| result["same_digest"] == true));

    let listed = folder
        .run("sprouts archive list --surface klein-bottle --json")
        .json();
    assert_eq!(
        Vec::from_iter(listed.iter().map(|one| &one["position"])),
        ["0*3@-2"]
    );
    let found = folder.run("sprouts lookup 3 --genus -2").exits(0);
    found.says("on the Klein bottle, normal play, 3 spots, first player wins");
}

#[test]
fn audit_reads_a_genus_or_the_name_of_a_surface() {
    let folder = Folder::new();
    let rows = "surface,genus,spots,nimber\nKlein bottle,,2,1\n,-1.0,2,1\n,\u{2212}3,2,1\ndoughnut,1,2,0\n,,2,0\n";
    folder.write("claims.csv", rows);
    let results = folder
        .run("sprouts audit claims.csv --json")
        .exits(0)
        .json();
    let genera = Vec::from_iter(results.iter().map(|result| &result["genus"]));
    assert_eq!(genera, [-2, -1, -3, 1, 0]);
    assert_eq!(results[3]["note"], "doughnut");

    for (row, cause) in [
        (
            "torus,-1,2,1",
            "line 7: the genus is that of the projective plane, but",
        ),
        ("doughnut,,2,1", "line 7: the surface \"doughnut\" is not"),
        (",-64,2,1", "line 7: genus: past the limit"),
    ] {
        folder.write("bad.csv", format!("{rows}{row}\n"));
        folder
            .run("sprouts audit bad.csv")
            .exits(2)
            .complains(cause);
    }
}

#[test]
fn the_archive_confirms_the_winners_that_follow_from_the_nimbers_of_glop() {
    let folder = Folder::new();
    let mut rows = String::from("genus,spots,play,winner\n");
    for record in include_str!("../data/surface-nimbers.csv").lines() {
        if let [_, genus @ ("-1" | "-2"), spots, nimber] = Vec::from_iter(record.split(','))[..] {
            let winner = if nimber == "0" { "second" } else { "first" };
            rows += &format!("{genus},{spots},normal,{winner}\n");
        }
    }
    folder.write("claims.csv", rows);
    let archive = in_repository("certificates");
    let audit = format!(
        "sprouts audit claims.csv --time-limit 0 --archive \"{}\"",
        archive.display()
    );
    folder.run(&audit).exits(0).complains("15 confirmed");
}
