//! Threads, memory, checkpoints and `--use`.

use crate::support::Folder;

fn expansions(folder: &Folder, line: &str) -> u64 {
    folder
        .run(&format!("{line} --threads 1 --json"))
        .exits(0)
        .json()
        .last()
        .unwrap()["expansions"]
        .as_u64()
        .unwrap()
}

/// If this fails, the search on one thread has changed: raise `SEARCH_REVISION`, which names a new
/// snapshot. Never change the snapshot of a released revision.
#[test]
fn the_digests_of_this_revision_stay() {
    let folder = Folder::new();
    let lines = [
        "9..12",
        "8 --nimber",
        "12 --memory 32M",
        "9..10 --misere",
        "--position 0*4.A|0*3.A+0*2 --misere --nimber",
    ];
    let digests = lines.map(|line| {
        folder
            .run(&format!("sprouts solve {line} --threads 1 --force"))
            .exits(0)
            .out
    });
    insta::assert_snapshot!(
        format!("revision-{}", sprouts_proof::solver::SEARCH_REVISION),
        digests.concat()
    );
}

#[test]
fn a_log_tells_how_the_search_stands_and_changes_no_digest() {
    for game in ["14", "12 --misere"] {
        let folder = Folder::new();
        let line = format!("sprouts solve {game} --threads 1 --force");
        let quiet = folder.run(&line).exits(0);
        let logged = folder.run(&format!("{line} --log-every 0")).exits(0);
        assert_eq!((&quiet.out, quiet.err.as_str()), (&logged.out, ""));
        for words in [
            "solving 0*1",
            " open, replies ",
            " rows, ",
            " positions/s, ",
            "iB",
        ] {
            assert!(
                logged.err.lines().next().unwrap().contains(words),
                "{logged:?}"
            );
        }
    }
}

#[test]
fn every_move_of_a_lost_game_ends_as_settled() {
    use sprouts_proof::position::Position;
    use sprouts_proof::solver::{Goal, Settings, Solver};
    let mut settings = Settings::default();
    settings.threads = 1.try_into().ok();
    let mut solver = Solver::new(sprouts_proof::checker::Play::Normal, settings);
    let lost = Position::spots(8).unwrap();
    solver.solve(&lost, Goal::Winner).unwrap();
    let moves = solver.progress().moves;
    assert_eq!(
        (moves.settled, moves.open),
        (lost.options().unwrap().len(), 0)
    );
}

#[test]
fn any_number_of_threads_gives_the_result() {
    let folder = Folder::new();
    for threads in [2, 3, 16] {
        folder
            .run(&format!("sprouts solve 13 --force --threads {threads}"))
            .exits(0)
            .says("second player wins");
        folder
            .run(&format!(
                "sprouts solve 11 --misere --force --threads {threads}"
            ))
            .exits(0)
            .says("first player wins");
    }
}

#[test]
fn rows_that_outgrow_the_memory_are_saved_and_the_search_resumes() {
    use sprouts_proof::solver::{Goal, Settings, SolveError, Solver};
    let (folder, mut settings) = (Folder::new(), Settings::default());
    (settings.memory, settings.checkpoint) = (26 << 20, Some(folder.path("work")));
    settings.threads = 1.try_into().ok();
    let mut solver = Solver::new(sprouts_proof::checker::Play::Normal, settings);
    let mut solve = |spots| {
        solver.solve(
            &sprouts_proof::position::Position::spots(spots).unwrap(),
            Goal::Winner,
        )
    };
    assert_eq!(
        (12..25).find_map(|spots| solve(spots).err()),
        Some(SolveError::OutOfMemory)
    );
    assert!(expansions(&folder, "sprouts solve 12 --checkpoint work") < 200);
    folder
        .run("sprouts solve 9 --memory 1M")
        .exits(2)
        .complains("32M");
}

#[test]
fn a_checkpoint_keeps_the_work_and_a_range_skips_what_is_finished() {
    for play in ["", "--misere"] {
        let folder = Folder::new();
        let cold = expansions(
            &folder,
            &format!("sprouts solve 10 {play} --checkpoint work -o first/"),
        );
        assert!(
            10 * expansions(
                &folder,
                &format!("sprouts solve 10 {play} --checkpoint work -o second/")
            ) < cold
        );
        let line = format!(
            "sprouts solve 3,200 {play} --checkpoint work --time-limit 0.2s --save-every 0 --json"
        );
        let [first, again] = [0, 1].map(|_| folder.run(&line).exits(3).json());
        assert_eq!(
            (&first[0]["digest"], &again[1]["status"]),
            (&again[0]["digest"], &"undecided".into())
        );
        assert!(again[0]["expansions"].is_null());
    }
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_work_and_a_kill_spoils_nothing() {
    let folder = Folder::new();
    for (signal, code) in [
        (libc::SIGINT, Some(3)),
        (libc::SIGTERM, Some(3)),
        (libc::SIGKILL, None),
    ] {
        let run = folder.interrupt_after_first_line(
            "sprouts solve 8,200 --checkpoint work --save-every 0",
            signal,
        );
        assert_eq!(run.code, code, "{run:?}");
        assert!(expansions(&folder, "sprouts solve 8 --checkpoint work -o again.sproof") < 200);
        std::fs::remove_file(folder.path("again.sproof")).unwrap();
    }
}

#[test]
fn a_checkpoint_that_cannot_be_used_is_left_untouched() {
    let folder = Folder::new();
    folder
        .run("sprouts solve 6 --misere --small 5 --checkpoint work")
        .exits(0);
    let good = folder.read("work");
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    for (bytes, flags, words) in [
        (good.clone(), "", "of misere play"),
        (good.clone(), "--misere --small 6", "--small 5"),
        (flipped, "--misere", "damaged"),
        (good[..good.len() - 1].to_vec(), "--misere", "damaged"),
        (good[..20].to_vec(), "--misere", "damaged"),
        (Vec::new(), "--misere", "not a checkpoint"),
        (
            folder.read("misere-6.sproof"),
            "--misere",
            "not a checkpoint",
        ),
    ] {
        folder.write("work", &bytes);
        folder
            .run(&format!("sprouts solve 7 {flags} --checkpoint work"))
            .exits(2)
            .complains(words);
        assert_eq!(folder.read("work"), bytes);
    }
    folder
        .run("sprouts solve 900 --checkpoint missing/work")
        .exits(2)
        .complains("folder does not exist");
}

#[test]
fn rows_of_certificates_are_reused_and_the_new_one_stands_alone() {
    for play in ["", "--misere"] {
        let folder = Folder::new();
        let cold = expansions(&folder, &format!("sprouts solve 10 {play} -o old/"));
        assert!(
            5 * expansions(
                &folder,
                &format!("sprouts solve 10 {play} --use old -o new.sproof")
            ) < cold
        );
        folder.run("sprouts-check new.sproof").exits(0);
    }
    let folder = Folder::new();
    folder.run("sprouts solve 6 --misere --small 4").exits(0);
    folder
        .run("sprouts solve 7 --misere --small 6 --use misere-6.sproof")
        .exits(2)
        .complains("--small 4");
    folder
        .run("sprouts solve 7 --use misere-6.sproof")
        .exits(2)
        .complains("misere play");
    folder.run("sprouts solve 7 --small 6").exits(2);
    folder
        .run("sprouts solve 7 --misere --small 19")
        .exits(2)
        .complains("18");
}

#[test]
fn shrinking_gives_a_smaller_proof_of_the_same_claim() {
    let folder = Folder::new();
    for game in [
        "8",
        "9",
        "7 --nimber",
        "10 --misere",
        "9 --misere --nimber",
        "--position 0*5+0*4.2+0*3+0*3",
        "0",
        "2 --misere",
    ] {
        let before = &folder
            .run(&format!(
                "sprouts solve {game} --threads 1 --force -o x.sproof --json"
            ))
            .exits(0)
            .json()[0];
        let after = &folder
            .run("sprouts shrink x.sproof --threads 1 --rounds 1 --force --json")
            .exits(0)
            .json()[0];
        assert_eq!(
            (&after["claim"], &after["file"]),
            (&before["claim"], &"x-shrunk.sproof".into())
        );
        let [before, after] = [before, after].map(|result| result["rows"].as_u64().unwrap());
        assert!(
            after < before || after == before && before < 30,
            "{game}: {before} to {after}"
        );
    }
    folder
        .run("sprouts shrink x.sproof")
        .exits(2)
        .complains("--force");
    folder
        .run("sprouts shrink x.sproof --force --time-limit 0")
        .exits(0);
}
