//! Limits and Ctrl-C, where one expansion or the forms of one land would take hours.

use crate::support::Folder;

/// Each has its form at once, but their sum takes for ever.
fn sum_of_small_lands() -> String {
    let table = include_str!("../data/hostile/misere-sum-of-20-small-lands.txt");
    let sum = table.split_whitespace().nth(1).unwrap();
    format!("--position {sum} --misere --small 12")
}

fn dear_games() -> Vec<String> {
    let links = String::from_iter((0..=1400).map(|index| format!("Z({index})|Z({index})")));
    vec![
        format!("--position {}", "1".repeat(100)),
        format!("--position {}", "1".repeat(400)),
        format!("--position {} --misere", "1".repeat(400)),
        format!("--position 1{links}1"),
        "30 --misere --small 17".into(),
        "6 --misere --small 18".into(),
        sum_of_small_lands(),
        "--game brussels --arms 31,29,28,26,23,21,19,17,13,11".into(),
    ]
}

#[test]
fn the_time_limit_ends_them() {
    let folder = Folder::new();
    for game in dear_games() {
        let line = format!("sprouts solve {game} --threads 1 --time-limit 0.3s");
        folder
            .start(&line)
            .end()
            .exits(3)
            .says("the time limit was reached");
    }
}

#[test]
fn the_memory_limit_ends_them() {
    let folder = Folder::new();
    for game in [
        &sum_of_small_lands(),
        "--position 0*900.1a1b1c1d1a1b1c1d1111",
    ] {
        let line = format!("sprouts solve {game} --threads 1 --memory 32M");
        folder
            .start(&line)
            .end()
            .exits(3)
            .says("outgrown the memory");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_them_and_saves_the_work() {
    for game in [&dear_games()[1], &dear_games()[5]] {
        let folder = Folder::new();
        let mut run = folder.start(&format!(
            "sprouts solve {game} --threads 2 --checkpoint work"
        ));
        crate::running::wait_until("it has begun", || !folder.files().is_empty());
        std::thread::sleep(std::time::Duration::from_secs(1));
        run.signal(libc::SIGINT);
        run.end().exits(3).says("the search was stopped");
        assert_eq!(folder.files(), ["work"]);
    }
}

#[test]
fn what_needs_no_search_is_decided_without_any_time() {
    Folder::new()
        .run("sprouts solve 2 --misere --time-limit 0")
        .exits(0);
}
