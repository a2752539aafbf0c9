//! Times the programs against SPOTS, and against an earlier release. `docs/performance.md` gives
//! the method and the figures.

mod checking;
mod deep;
mod runs;
mod sharing;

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
    /// The `sprouts` of an earlier release; for the suites `check` and `formal`, its `sprouts-check`
    #[arg(long, value_name = "PROGRAM", required_if_eq_any([("suites", "check"), ("suites", "formal"), ("suites", "deep"), ("suites", "counts")]))]
    earlier: Option<String>,
    /// The command that starts ranks, to which -n and their number are added
    #[arg(
        long,
        value_name = "COMMAND",
        default_value = "mpirun --oversubscribe --bind-to none"
    )]
    launcher: String,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Solving and checking the spot counts of peer-times.csv
    Normal,
    /// Ten positions that the estimates were not fitted on; needs --peer for ratios
    Untuned,
    /// The spot counts of peer-times.csv, against --earlier
    Counts,
    /// The positions of deep.csv, against --earlier
    Deep,
    /// Misère play from 1 to 20 spots, against --earlier if it is given
    Misere,
    /// Two threads against one
    Threads,
    /// Ranks of MPI against one thread; needs the feature mpi
    Cluster,
    /// The sizes of shrunk proofs against the smallest published
    Shrink,
    /// The time and memory of a check against those of --earlier; needs GNU time
    Check,
    /// The processor time of `verify --formal` against that of --earlier; needs GNU time, and
    /// sprouts-formal on the PATH
    Formal,
    /// Joining, checking and cutting the proofs of the archive; needs GNU time
    Bundles,
}

fn main() {
    let arguments = Arguments::parse();
    let mut bench = Bench::new(arguments.peer);
    let earlier = arguments.earlier.as_deref();
    for suite in arguments.suites {
        match suite {
            Suite::Normal => normal(&mut bench),
            Suite::Untuned => untuned(&mut bench),
            Suite::Counts => deep::counts(&bench, earlier.unwrap()),
            Suite::Deep => deep::positions(&bench, earlier.unwrap()),
            Suite::Misere => deep::misere(&bench, earlier),
            Suite::Threads => sharing::threads(&bench),
            Suite::Cluster => sharing::cluster(&bench, &arguments.launcher),
            Suite::Shrink => shrink(&bench),
            Suite::Check => checking::against(earlier.unwrap()),
            Suite::Formal => checking::formal(earlier.unwrap()),
            Suite::Bundles => checking::bundles(),
        }
    }
}

fn normal(bench: &mut Bench) {
    println!(
        "| spots | SPOTS s | solve s | ratio | check s | ratio | expansions | rows | bytes a row |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (mut solving, mut checking) = (Vec::new(), Vec::new());
    for spots in runs::recorded_spots() {
        let peer = bench.peer_seconds(&format!("0*{spots}"));
        let solve = bench.median(&format!(
            "solve {spots} --threads 1 --no-verify --force -o proof.sproof"
        ));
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

fn untuned(bench: &mut Bench) {
    println!("| position | SPOTS s | solve s | ratio |\n|---|--:|--:|--:|");
    let positions = runs::records(include_str!("untuned.csv")).map(|fields| fields[0]);
    let ratios = positions.map(|position| {
        let peer = bench.peer_seconds(position);
        let ours = bench
            .median(&format!(
                "solve --position {position} --threads 1 --no-verify --force"
            ))
            .seconds;
        println!(
            "| `{}` | {peer:.1} | {ours:.3} | {:.0} |",
            position.replace('|', "\\|"),
            peer / ours
        );
        peer / ours
    });
    let ratios = Vec::from_iter(ratios);
    println!(
        "\nGeometric mean: {:.0} times as fast as SPOTS.\n",
        geometric_mean(&ratios)
    );
}

fn shrink(bench: &Bench) {
    println!("| spots | smallest published | solved | shrunk |\n|--:|--:|--:|--:|");
    let mut sums = [0.0; 3];
    for (spots, published) in runs::pairs(include_str!("smallest-proofs.csv")) {
        let solved = bench
            .once(&format!(
                "solve {spots} --threads 1 --no-verify --force -o proof.sproof"
            ))
            .total("rows");
        let shrunk = bench
            .once("shrink proof.sproof --threads 1 --force")
            .total("rows");
        println!("| {spots} | {published} | {solved} | {shrunk} |");
        sums = [sums[0] + published, sums[1] + solved, sums[2] + shrunk];
    }
    println!("| sum | {} | {} | {} |\n", sums[0], sums[1], sums[2]);
}
