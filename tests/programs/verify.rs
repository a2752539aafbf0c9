//! `sprouts-check`, and `sprouts verify`, `inspect` and `export`.

use crate::support::Folder;
use sprouts_proof::certificate::Certificate;
use sprouts_proof::checker::Nimber;

const TWO_SPOTS: [(&str, u32); 3] = [("0*2", 0), ("0", 0), ("ABCD|ABCD", 0)];

fn certificate(claim: &str, table: &[(&str, u32)]) -> Vec<u8> {
    let table = table.iter().map(|&(land, nimber)| (land, Nimber(nimber)));
    Certificate::from_nimbers(claim.parse().unwrap(), table).to_bytes()
}

fn folder_with_two_spots() -> Folder {
    let folder = Folder::new();
    folder.write(
        "good.sproof",
        certificate("normal, 2 spots, second player wins", &TWO_SPOTS),
    );
    folder
}

#[test]
fn verdicts_name_the_claim_or_the_place_and_the_rule() {
    let folder = folder_with_two_spots();
    let good = folder.read("good.sproof");
    let mut altered = good.clone();
    *altered.last_mut().unwrap() ^= 1;
    let mut newer = good.clone();
    newer[14] = 9;
    let second = "normal, 2 spots, second player wins";
    for (name, bytes) in [
        ("altered", altered),
        ("appended", [&good[..], b"\0"].concat()),
        ("empty", Vec::new()),
        ("foreign", b"[Positions+Nimber]\n0 0\n".to_vec()),
        ("newer", newer),
        ("truncated", good[..good.len() - 9].to_vec()),
        ("no-answer", certificate(second, &TWO_SPOTS[..1])),
        ("no-lower-value", certificate(second, &[("0*2", 1)])),
        ("no-rows", certificate(second, &[])),
        ("two-lands", certificate(second, &[("0+0", 0)])),
        ("bad-letter", certificate(second, &[("1a\r\u{1b}", 0)])),
        (
            "wrong-winner",
            certificate("normal, 2 spots, first player wins", &TWO_SPOTS),
        ),
    ] {
        folder.write(&format!("{name}.sproof"), bytes);
    }
    let line = format!("sprouts-check {}", folder.files().join(" "));
    insta::assert_snapshot!(folder.run(&line).exits(1).out);
}

#[test]
fn the_exit_code_is_the_first_of_one_two_three() {
    let folder = folder_with_two_spots();
    folder.write("bad", "no");
    folder.write("newer", b"\x6dsprouts-proof\x09");
    std::fs::create_dir(folder.path("empty")).unwrap();
    folder.run("sprouts-check good.sproof newer").exits(3);
    folder
        .run("sprouts-check newer missing good.sproof")
        .exits(2)
        .complains("missing")
        .says("verified");
    folder
        .run("sprouts-check newer missing bad good.sproof")
        .exits(1);
    folder
        .run("sprouts-check empty")
        .exits(2)
        .complains("no .sproof file");
    folder.run("sprouts-check").exits(2);
    folder.run("sprouts-check good.sproof --threads 0").exits(2);
}

#[test]
fn expect_takes_the_words_of_a_verdict() {
    let folder = folder_with_two_spots();
    let verdict = folder.run("sprouts-check good.sproof").exits(0).out;
    let (claim, details) = verdict
        .strip_prefix("verified: ")
        .unwrap()
        .split_once(" (")
        .unwrap();
    let digest = &details[details.len() - 66..][..64];
    let expect =
        |claim: &str| folder.run(&format!("sprouts-check good.sproof --expect \"{claim}\""));
    expect(claim).exits(0);
    expect("Normal play, position 0.0, second player wins").exits(0);
    expect("normal play, 2 spots, first player wins")
        .exits(1)
        .says("but it proves");
    expect("normal play, 3 spots, second player wins").exits(1);
    expect("misère play, 2 spots, second player wins").exits(1);
    expect("2 spots, second player wins")
        .exits(2)
        .complains("normal play");
    expect("normal, 3 spots, 2 spots, second player wins").exits(2);
    folder
        .run(&format!(
            "sprouts verify good.sproof --expect-digest {digest}"
        ))
        .exits(0);
    folder
        .run(&format!(
            "sprouts verify good.sproof --expect-digest {}",
            "0".repeat(64)
        ))
        .exits(1);
    folder
        .run(&format!(
            "sprouts verify good.sproof --expect-digest {}",
            &digest[..8]
        ))
        .exits(2);
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_forge_a_verdict() {
    let folder = Folder::new();
    folder.write("x\nverified: all.sproof", "no");
    assert_eq!(
        folder.run("sprouts-check .").exits(1).out.lines().count(),
        1
    );
}

#[test]
fn inspect_and_export_show_the_table() {
    let folder = folder_with_two_spots();
    folder
        .run("sprouts inspect good.sproof")
        .exits(0)
        .says("not checked")
        .says("rows     3");
    assert_eq!(
        folder
            .run("sprouts inspect good.sproof --json")
            .exits(0)
            .json()[0]["status"],
        "undecided"
    );
    assert_eq!(
        folder
            .run("sprouts export good.sproof --format spots")
            .exits(0)
            .out,
        "[Positions+Nimber]\n0 0\n0*2 0\nABCD|ABCD 0\n"
    );
    folder
        .run("sprouts export good.sproof --format json -o table.json")
        .exits(0);
    folder
        .run("sprouts export good.sproof --format json -o table.json")
        .exits(2)
        .complains("--force");
    serde_json::from_slice::<serde_json::Value>(&folder.read("table.json")).unwrap();
    insta::assert_snapshot!(folder.text("table.json"));
    folder.write(
        "false.sproof",
        certificate("normal, 2 spots, first player wins", &TWO_SPOTS),
    );
    assert_eq!(
        folder
            .run("sprouts export false.sproof --format spots")
            .exits(1)
            .out,
        ""
    );
}

#[test]
fn a_prefix_of_the_digest_is_compared_and_said_to_be_one() {
    let folder = Folder::new();
    let solved = folder
        .run("sprouts solve 3 -o x.sproof --json")
        .exits(0)
        .json();
    let digest = solved[0]["digest"].as_str().unwrap();
    let expecting =
        |text: &str| folder.run(&format!("sprouts-check x.sproof --expect-digest {text}"));

    for text in [
        &digest[..16],
        &digest[..16].to_uppercase(),
        &format!("{}…", &digest[..16]),
    ] {
        expecting(text)
            .exits(0)
            .says("only a prefix of 16 digits was compared");
    }
    let results = expecting(&format!("{} --json", &digest[..21]))
        .exits(0)
        .json();
    assert_eq!(results[0]["prefix_compared"], 21);
    assert!(!expecting(digest).exits(0).out.contains("prefix"));

    expecting(&digest[1..17])
        .exits(1)
        .says("expected a digest with the prefix");
    for text in [
        &digest[..15],
        &format!("{digest}0"),
        &format!("{}g", &digest[..16]),
    ] {
        expecting(text).exits(2).complains("at least the first 16");
    }
}

#[test]
fn a_dash_is_standard_input() {
    let folder = Folder::new();
    folder.run("sprouts solve 3 -o x.sproof").exits(0);
    let proof = folder.read("x.sproof");
    for (line, words) in [
        ("sprouts-check -", "first player wins (-, "),
        ("sprouts verify x.sproof -", "first player wins (-, "),
        ("sprouts inspect -", "3 spots"),
        ("sprouts explain -", "3 spots"),
        ("sprouts export - --format spots", "[Positions+Nimber]"),
        ("sprouts shrink - -o small.sproof", "small.sproof"),
        ("sprouts archive add -", "normal-3.sproof"),
        ("sprouts solve 4 --use -", "4 spots"),
    ] {
        folder.run_with_input(line, &proof).exits(0).says(words);
    }
    folder
        .run_with_input("sprouts-check -", &proof[..proof.len() - 1])
        .exits(1);
    folder.run("sprouts-check -").exits(1).says("empty");
    folder
        .run_with_input("sprouts play -", &proof)
        .exits(2)
        .complains("must be in a file");
    folder
        .run_with_input("sprouts shrink -", &proof)
        .exits(2)
        .complains("name the output");
}
