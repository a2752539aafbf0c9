//! What a long run must survive: a second run, links, signals, and a folder that is gone.

use crate::running::{Running, wait_until};
use crate::support::{Folder, SPROUTS};
use libc::{SIGHUP, SIGINT, SIGKILL, SIGTERM};
use std::fs;
use std::os::unix::fs::symlink;
use std::thread::sleep;
use std::time::Duration;

/// It prints the result for 8 spots, and then never ends.
const ENDLESS: &str = "solve 8,200 --threads 1 --force";

/// Returns when the endless search is under way.
fn start_searching(folder: &Folder, line: &str) -> Running {
    let mut run = folder.start(line);
    assert!(run.next_result().starts_with("verified"));
    sleep(Duration::from_millis(500));
    run
}

fn start_with(folder: &Folder, flags: &str) -> Running {
    start_searching(folder, &format!("sprouts {ENDLESS} {flags}"))
}

/// Whether the checkpoint spares nearly all the search of 8 spots.
fn holds_the_work(folder: &Folder, checkpoint: &str) -> bool {
    let line = format!("sprouts solve 8 --checkpoint {checkpoint} -o again.sproof --json");
    let result = folder.run(&line).exits(0).json().remove(0);
    fs::remove_file(folder.path("again.sproof")).unwrap();
    result["expansions"].as_u64().unwrap() < 100
}

fn rescued(folder: &Folder) -> Vec<String> {
    let mut files = folder.files();
    files.retain(|name| name.starts_with("rescued-"));
    files
}

#[test]
fn a_second_run_is_refused_until_the_first_is_killed() {
    let folder = Folder::new();
    symlink("work", folder.path("link")).unwrap();
    let mut first = start_with(&folder, "--checkpoint work");
    for name in ["work", "./work", "link"] {
        let line = format!("sprouts solve 3 --checkpoint {name} -o second/");
        let cause = format!("{name}: another run is using this checkpoint");
        folder.run(&line).exits(2).complains(&cause);
    }
    assert!(!folder.path("second").exists());

    first.signal(SIGKILL);
    assert_eq!(first.end().code, None);
    assert!(holds_the_work(&folder, "work"));
    assert_eq!(folder.files(), ["link", "normal-8.sproof", "work"]);
}

#[test]
fn a_solver_of_the_library_heeds_the_lock() {
    use sprouts_proof::solver::{Goal, Settings, SolveError, Solver};
    let folder = Folder::new();
    let _first = start_with(&folder, "--checkpoint work");

    let mut settings = Settings::default();
    settings.checkpoint = Some(folder.path("work"));
    let mut solver = Solver::new(sprouts_proof::checker::Play::Normal, settings);
    let refused = solver.solve(&"0*3".parse().unwrap(), Goal::Winner);
    assert!(matches!(refused, Err(SolveError::Checkpoint(cause)) if cause.contains("another run")));
}

#[test]
fn files_are_written_through_links() {
    let folder = Folder::new();
    for name in ["here", "scratch"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    let links = [
        ("here/work", "../scratch/work"),
        ("here/proof", "../scratch/step"),
        ("scratch/step", "proof"),
    ];
    for (link, target) in links {
        symlink(target, folder.path(link)).unwrap();
    }
    // The first time the links lead to no file.
    let line = "sprouts solve --checkpoint here/work -o here/proof";
    folder.run(&format!("{line} 3")).exits(0);
    folder
        .run(&format!("{line} 8"))
        .exits(2)
        .complains("--force");
    folder.run(&format!("{line} 8 --force")).exits(0);

    assert!(links.iter().all(|(link, _)| folder.path(link).is_symlink()));
    folder
        .run("sprouts-check scratch/proof")
        .exits(0)
        .says("8 spots");
    assert!(holds_the_work(&folder, "scratch/work"));

    folder
        .run("sprouts solve 3 --checkpoint here/work -o scratch/work --force")
        .exits(2)
        .complains("need different names");
    symlink("circle", folder.path("circle")).unwrap();
    folder
        .run("sprouts solve 3 -o circle --force")
        .exits(2)
        .complains("circle");
}

#[test]
fn signals_in_quick_succession_leave_the_time_to_save() {
    for signals in [
        [SIGTERM, SIGTERM],
        [SIGINT, SIGINT],
        [SIGTERM, SIGINT],
        [SIGHUP, SIGTERM],
    ] {
        let folder = Folder::new();
        let mut run = start_with(&folder, "--checkpoint work --save-every 1h");
        let before = folder.read("work");
        for signal in signals {
            run.signal(signal);
            sleep(Duration::from_millis(2));
        }
        run.end().exits(3).says("the search was stopped");
        assert!(folder.read("work").len() > before.len(), "{signals:?}");
    }
}

#[test]
fn only_a_second_ctrl_c_ends_a_search_that_cannot_stop() {
    // To read this checkpoint takes for ever.
    let folder = Folder::new();
    folder.run("mkfifo work").exits(0);
    let mut run = folder.start("sprouts solve 8 --checkpoint work");
    let _writer = fs::File::options()
        .write(true)
        .open(folder.path("work"))
        .unwrap();

    for signal in [SIGTERM, SIGTERM, SIGHUP, SIGINT, SIGTERM] {
        run.signal(signal);
        sleep(Duration::from_millis(400));
        assert!(!run.has_ended());
    }
    run.signal(SIGINT);
    run.end().exits(3).complains("interrupted");
}

#[test]
fn a_hangup_stops_a_search_except_under_nohup() {
    let folder = Folder::new();
    let mut run = start_with(&folder, "");
    run.signal(SIGHUP);
    run.end().exits(3).says("the search was stopped");

    let line = format!("nohup \"{SPROUTS}\" {ENDLESS} --time-limit 4s");
    let mut run = start_searching(&folder, &line);
    run.signal(SIGHUP);
    run.end().exits(3).says("the time limit was reached");
}

/// Starts a search that saves all the time in a folder, and takes that away.
fn start_and_lose_the_folder(folder: &Folder) -> Running {
    fs::create_dir(folder.path("scratch")).unwrap();
    let mut run = start_with(folder, "--checkpoint scratch/work --save-every 0");
    fs::rename(folder.path("scratch"), folder.path("gone")).unwrap();
    let warning = run.next_complaint();
    assert!(
        warning.starts_with("warning: scratch/work: cannot be written"),
        "{warning}"
    );
    run
}

#[test]
fn a_failed_save_is_tried_again_and_the_lock_taken_anew() {
    let folder = Folder::new();
    let mut run = start_and_lose_the_folder(&folder);
    fs::create_dir(folder.path("scratch")).unwrap();
    wait_until("it is saved", || folder.path("scratch/work").exists());
    assert_eq!(
        run.next_complaint(),
        "note: the checkpoint is saved again\n"
    );
    folder
        .run("sprouts solve 3 --checkpoint scratch/work")
        .exits(2)
        .complains("another run");

    run.signal(SIGTERM);
    assert_eq!(run.end().exits(3).err, "");
    assert!(rescued(&folder).is_empty());
    assert!(holds_the_work(&folder, "scratch/work"));
}

#[test]
fn work_that_cannot_be_saved_in_the_end_is_rescued() {
    let folder = Folder::new();
    let mut run = start_and_lose_the_folder(&folder);
    run.signal(SIGTERM);
    let run = run.end().exits(2).says("the search was stopped");

    let [name] = &rescued(&folder)[..] else {
        panic!("{:?}", folder.files())
    };
    run.complains(&format!(
        "the work is kept as {}",
        folder.path(name).display()
    ));
    assert!(holds_the_work(&folder, name));
}
