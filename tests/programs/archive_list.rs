//! `sprouts archive list`

use crate::archive_samples::{add_bundle, column, manifest, solve_into};
use crate::support::Folder;

fn mixed_archive() -> Folder {
    let folder = Folder::new();
    add_bundle(&folder, "certificates", "0*2 0*4 0*2.AB|AB");
    for games in [
        "3 --nimber",
        "5 --misere",
        "3 --genus 1",
        "2 --game brussels",
    ] {
        solve_into(&folder, "certificates", games);
    }
    folder
}

#[test]
fn the_table_is_aligned_and_nothing_is_called_verified() {
    let folder = mixed_archive();
    // No certificate is read.
    std::fs::remove_file(folder.path("certificates/misere-5.sproof")).unwrap();
    let run = folder.run("sprouts archive list").exits(0);
    let run = run.says("shared ").complains("not checked here");
    assert!(!run.out.contains("verified") && !run.err.contains("verified"));

    let lines = Vec::from_iter(run.out.lines());
    assert_eq!(lines.len(), 1 + 7);
    let place = |heading| lines[0].find(heading).unwrap();
    for line in &lines[1..] {
        let mark = &line[place("mark")..];
        assert!(mark.starts_with("repeatable") || mark.starts_with("verify only"));
        assert!(line[..place("bytes") + 5].ends_with(|sign: char| sign.is_ascii_digit()));
        assert_eq!(line[place("digest")..].len(), 64);
    }
}

#[test]
fn json_has_an_object_for_each_claim() {
    let folder = mixed_archive();
    let objects = folder.run("sprouts archive list --json").exits(0).json();
    assert_eq!(column(&objects, "status"), ["undecided"; 7]);
    let entries = &manifest(&folder, "certificates")["entries"];
    for key in ["digest", "rows", "bytes", "mark", "arguments", "revision"] {
        assert_eq!(objects[0].get(key), Some(&entries[0][key]), "{key}");
        assert_eq!(objects[1].get(key), Some(&entries[1][key]), "{key}");
    }
    assert_eq!(objects[1]["nimber"], 1);
    assert_eq!(objects[2]["claim"], entries[0]["claims"][1]);
}

#[test]
fn filters_combine() {
    let folder = mixed_archive();
    for (flags, positions) in [
        ("", "0*2 0*3 0*4 0*2.AB|AB 0*5 0*3@1 4*2"),
        ("--misere", "0*5"),
        ("--normal --spots 3..5", "0*3 0*4 0*3@1"),
        ("--game brussels", "4*2"),
        ("--genus 1", "0*3@1"),
        ("--spots 2 --game sprouts", "0*2"),
        ("--winner first --spots 2..4 --genus 0", "0*3 0*4"),
        ("--winner second --spots 2..4", "0*2 4*2"),
        ("--verify-only", "0*2 0*4 0*2.AB|AB"),
        ("--repeatable --normal --genus 0", "0*3 4*2"),
        ("--position CD|0.DC.0", "0*2.AB|AB"),
        ("--position 0.0.0.}]!", "0*3"),
        ("--position 0*3 --genus 1", "0*3@1"),
        ("--position 4.4", "4*2"),
    ] {
        let run = folder.run(&format!("sprouts archive list --json {flags}"));
        let found = column(&run.exits(0).json(), "position").join(" ");
        assert_eq!(found, positions, "{flags}");
    }
}

#[test]
fn no_match_is_a_note_and_a_bad_filter_an_error() {
    let folder = mixed_archive();
    for (flags, code, words) in [
        ("--misere --spots 2", 0, "no claim of the archive matches"),
        ("--spots 9 --json", 0, "no claim of the archive matches"),
        ("--normal --misere", 2, "cannot be used with"),
        ("--repeatable --verify-only", 2, "cannot be used with"),
        ("--winner third", 2, "first, second"),
        ("--spots 5..2", 2, "runs backwards"),
        ("--game chess", 2, "neither sprouts nor brussels"),
        ("--position 0.A", 2, "0.A"),
        ("--position 4.4 --game sprouts", 2, "4.4"),
        ("--archive nowhere", 2, "no archive"),
    ] {
        let run = folder.run(&format!("sprouts archive list {flags}"));
        assert_eq!(run.exits(code).complains(words).out, "");
    }
}
