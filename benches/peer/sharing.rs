//! Searches that threads or ranks share, against one thread.

use crate::runs::{Bench, geometric_mean};

/// For each play, searches of ten seconds or more that nothing is tuned on.
const LONG_SEARCHES: [(&str, [&str; 2]); 2] = [
    ("normal", ["0*27.22", "0*22.1.1.2"]),
    ("misère", ["0*17.2 --misere", "0*12.AB|0*4.AB --misere"]),
];

fn arguments(search: &str, threads: u32) -> String {
    format!("solve --position {search} --threads {threads} --no-verify --force")
}

fn cell(search: &str) -> String {
    format!("`{}`", search.replace('|', "\\|"))
}

/// `speed` times one search, and prints its lines of the table.
fn each_play(sharers: &str, speed: impl Fn(&str) -> f64) {
    let means = LONG_SEARCHES.map(|(play, searches)| (play, geometric_mean(&searches.map(&speed))));
    println!();
    for (play, mean) in means {
        println!("In {play} play two {sharers} are {mean:.2} times as fast as one thread.");
    }
    println!();
}

pub fn threads(bench: &Bench) {
    println!("| search | one thread s | two threads s | speed | expansions, two to one |");
    println!("|---|--:|--:|--:|--:|");
    each_play("threads", |search| {
        // Only a shared search differs from run to run.
        let one = bench.once(&arguments(search, 1));
        let two = bench.median(&arguments(search, 2));
        let speed = one.seconds / two.seconds;
        let work = two.total("expansions") / one.total("expansions");
        println!(
            "| {} | {:.1} | {:.1} | {speed:.2} | {work:.2} |",
            cell(search),
            one.seconds,
            two.seconds
        );
        speed
    });
}

pub fn cluster(bench: &Bench, launcher: &str) {
    println!(
        "| search | workers | s | speed | expansions | to one thread's | job ms | rank 0 ms a job | KB a job | threads that rank 0 could serve |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    each_play("workers", |search| ranks(bench, launcher, search));
}

/// The speed of two workers.
fn ranks(bench: &Bench, launcher: &str, search: &str) -> f64 {
    let arguments = arguments(search, 1);
    let alone = bench.once(&arguments);
    let expansions = alone.total("expansions");
    println!(
        "| {} | no MPI | {:.1} | 1 | {expansions} | 1 | | | | |",
        cell(search),
        alone.seconds
    );
    let [_, of_two] = [1, 2].map(|workers| {
        let run = bench.launched(
            &format!("{launcher} -n {}", workers + 1),
            &format!("{arguments} --mpi"),
        );
        let each = |key: &str| run.of_cluster(key) / run.of_cluster("jobs");
        let speed = alone.seconds / run.seconds;
        println!(
            "| | {workers} | {:.1} | {speed:.2} | {} | {:.2} | {:.0} | {:.1} | {:.0} | {:.0} |",
            run.seconds,
            run.total("expansions"),
            run.total("expansions") / expansions,
            1e3 * each("job_seconds"),
            1e3 * each("leader_seconds"),
            (each("bytes_sent") + each("bytes_received")) / 1e3,
            run.of_cluster("job_seconds") / run.of_cluster("leader_seconds"),
        );
        speed
    });
    of_two
}
