//! `sprouts audit`

use crate::support::{Folder, Run, utf16};

fn audit(flags: &str, text: impl AsRef<[u8]>) -> Run {
    Folder::new().run_with_input(
        &format!("sprouts audit - --threads 1 {flags}"),
        text.as_ref(),
    )
}

fn outcomes(run: &Run) -> Vec<String> {
    run.json()
        .iter()
        .map(|result| format!("{} {}", result["status"], result["claim"]))
        .collect()
}

#[test]
fn files_as_people_save_them_give_the_same_result() {
    let clean = "spots,play,winner\n3,normal,first\n4,misere,first\n2,normal,second\n";
    let expected = outcomes(&audit("--json", clean).exits(1));
    assert!(
        expected[0].starts_with("\"confirmed")
            && expected[1].starts_with("\"refuted")
            && expected.len() == 3
    );
    for text in [
        clean.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{}", clean.trim_end()).into_bytes(),
        utf16(&clean.replace(',', "\t")),
        format!(
            "Results, by me;;\n;;\n{}",
            clean.replace(',', ";").replace('\n', "\n;;\n\n")
        )
        .into_bytes(),
        "Winner , PLAY,\"Spots\"\nW,Normal,3.0\n1st,Misère,4.00E+00\n 2nd ,normal play,\"2,0\"\n"
            .into(),
        b"spots,play,winner,\n3,normal,First player,\n4,mis\xe8re,w\n2,NORMAL,L,\n".to_vec(),
    ] {
        assert_eq!(
            outcomes(&audit("--json", &text).exits(1)),
            expected,
            "{}",
            String::from_utf8_lossy(&text)
        );
    }
    audit("", format!("My title\n{clean}")).complains("line 1: taken for a title");
}

#[test]
fn a_row_may_claim_both_values() {
    let results = audit(
        "--json",
        "position,nimber,misere_grundy\nAB|0.AB,2,2\nAB|AB,1,1\n",
    )
    .exits(1)
    .json();
    let statuses = Vec::from_iter(
        results
            .iter()
            .map(|result| result["status"].as_str().unwrap()),
    );
    assert_eq!(statuses, ["confirmed", "confirmed", "confirmed", "refuted"]);
    assert!(
        results[3]["proved"]
            .as_str()
            .unwrap()
            .ends_with("Grundy value 0")
            && results[3]["line"] == 3
    );
}

#[test]
fn b_files_and_conjectures() {
    let b_file = "# A164950\n1 1\n2 0\n\n5 1\n";
    audit("--misere", b_file).exits(0).complains("3 confirmed");
    audit("--normal", b_file).exits(1);
    audit("", b_file)
        .exits(2)
        .complains("line 2")
        .complains("--misere");
    audit("--misere", "1 1\n2 2\n").exits(2).complains("line 2");
    Folder::new()
        .run("sprouts audit --conjecture 0..8")
        .exits(0)
        .complains("18 confirmed");
}

#[test]
fn what_is_ambiguous_gets_its_line_and_cause() {
    for (text, words) in [
        (
            "spots,play,winner\n\n3,normal,1\n",
            "line 3: the winner \"1\" is ambiguous",
        ),
        (
            "spots,play,winner\n3,normal,W\n2,normal,L\n3,normal,L\n",
            "line 4: \"second player wins\" contradicts \"first player wins\" on line 2",
        ),
        (
            "position,play,winner,nimber\n0.0,normal,,1\n0*2,normal,L,\n",
            "line 3",
        ),
        (
            "spots,winner\n3,W\n",
            "line 2: the row does not say which play",
        ),
        (
            "spots,play,winner\n3,normal,\n",
            "line 2: the row claims nothing",
        ),
        (
            "spots,play,winner\n,normal,W\n",
            "line 2: the row has neither",
        ),
        (
            "spots,play,winner\n3.5,normal,W\n",
            "line 2: spots: \"3.5\"",
        ),
        ("spots,play,winner\n1.000,normal,W\n", "line 2"),
        ("spots,play,winner\n5000,normal,W\n", "3000 lives"),
        (
            "spots,play,winner\n3,normal,W,4\n",
            "line 2: the row has 4 cells",
        ),
        (
            "spots,play,winner,source\n3,normal,W,\"me\n4,normal,L,you\n",
            "line 2: a cell holds",
        ),
        ("spots,winner,winner\n", "line 1: two columns"),
        ("position,nimber\n1a1,0\n", "line 2: character 2"),
        ("n,who\n3,W\n", "no line is a header"),
        ("spots,play,winner\n", "no claim"),
    ] {
        assert_eq!(audit("", text).exits(2).complains(words).out, "");
    }
    audit("--misere", "spots,play,winner\n3,normal,W\n")
        .exits(2)
        .complains("--misere was given");
}

#[test]
fn only_a_verified_certificate_of_the_archive_decides() {
    let folder = Folder::new();
    folder.write(
        "claims.csv",
        "spots,play,winner\n3,normal,W\n2,normal,W\n900,normal,L\n",
    );
    folder
        .run("sprouts audit claims.csv --time-limit 0")
        .exits(3)
        .complains("3 undecided");
    folder
        .run("sprouts solve 2,3 --archive certificates")
        .exits(0);
    folder
        .run("sprouts audit claims.csv --time-limit 0")
        .exits(1)
        .complains("1 confirmed, 1 refuted, 1 undecided");
    let forged = sprouts_proof::certificate::Certificate::from_nimbers::<&str>(
        "normal, 2 spots, first player wins".parse().unwrap(),
        [],
    );
    folder.write("certificates/normal-2.sproof", forged.to_bytes());
    folder
        .run("sprouts audit claims.csv --time-limit 0")
        .exits(3)
        .complains("not used")
        .complains("2 undecided");
    folder
        .run("sprouts audit --conjecture 4 --keep kept")
        .exits(0);
    assert_eq!(
        folder
            .run("sprouts archive verify kept")
            .exits(0)
            .out
            .lines()
            .count(),
        2
    );
}

#[test]
fn text_stays_text_in_reports() {
    let folder = Folder::new();
    folder.write(
        "claims.csv",
        "position,nimber,source\nAB|AB,1,\"=HYPERLINK(\"\"x\"\")\"\n12,0,\"<b>a|b</b> [c](d)\ne\"\n",
    );
    folder
        .run("sprouts audit claims.csv -o report.csv")
        .exits(0);
    let csv = folder.text("report.csv");
    assert!(
        csv.contains("\"'=HYPERLINK(") && csv.contains(",'12,"),
        "{csv}"
    );
    folder
        .run("sprouts audit report.csv")
        .exits(0)
        .complains("2 confirmed");
    folder
        .run("sprouts audit claims.csv --format markdown")
        .exits(0)
        .says("AB\\|AB")
        .says("\\<b\\>a\\|b\\</b\\> \\[c\\](d)\\\\ne");
}
