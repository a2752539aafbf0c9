//! Times the programs against SPOTS. `docs/performance.md` gives the method and the figures.

mod runs;

use clap::{Parser, ValueEnum};
use runs::{Bench, geometric_mean};

#[derive(Parser)]
struct Arguments {
    /// What to measure
    #[arg(default_value = "normal")]
    suites: Vec<Suite>,
    /// The command that makes the peer solve {position}; without it, recorded times are used
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Solving and checking the spot counts of peer-times.csv
    Normal,
}

fn main() {
    let arguments = Arguments::parse();
    let mut bench = Bench::new(arguments.peer);
    for suite in arguments.suites {
        match suite {
            Suite::Normal => normal(&mut bench),
        }
    }
}

fn normal(bench: &mut Bench) {
    println!("| spots | SPOTS s | solve s | ratio | check s | ratio | expansions | rows | bytes a row |");
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (mut solving, mut checking) = (Vec::new(), Vec::new());
    for spots in runs::recorded_spots() {
        let peer = bench.peer_seconds(&format!("0*{spots}"));
        let solve = bench.median(&format!("solve {spots} --threads 1 --no-verify --force -o proof.sproof"));
        let check = bench.median("verify proof.sproof");
        solving.push(peer / solve.seconds);
        checking.push(peer / check.seconds);
        println!(
            "| {spots} | {peer:.1} | {:.3} | {:.0} | {:.3} | {:.0} | {} | {} | {:.2} |",
            solve.seconds,
            peer / solve.seconds,
            check.seconds,
            peer / check.seconds,
            solve.total("expansions"),
            solve.total("rows"),
            solve.total("bytes") / solve.total("rows"),
        );
    }
    let (solving, checking) = (geometric_mean(&solving), geometric_mean(&checking));
    println!(
        "\nGeometric means: solving {solving:.0} times and checking {checking:.0} times as fast as SPOTS solves.\n"
    );
}
