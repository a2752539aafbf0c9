//! Searches side by side with those of an earlier release: cold, on one thread, and from the start
//! of the program to the written certificate.

use crate::runs::{self, Bench, Run, SPROUTS, geometric_mean};

/// A search that takes less than a second is timed so often.
const RUNS_OF_SHORT: usize = 5;

fn solve(bench: &Bench, program: &str, game: &str) -> Run {
    let arguments = format!("solve {game} --threads 1 --no-verify --force");
    bench.of_program(vec![program], &arguments)
}

/// Each program's middle run. They take turns, as a machine's speed drifts.
fn side_by_side(bench: &Bench, earlier: &str, game: &str, count: usize) -> [Run; 2] {
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..count {
        for (program, runs) in [earlier, SPROUTS].into_iter().zip(&mut runs) {
            runs.push(solve(bench, program, game));
        }
    }
    let [old, new] = runs.map(|mut runs| {
        runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        runs.swap_remove(count / 2)
    });
    assert_eq!(old.each("winner"), new.each("winner"), "{game}");
    [old, new]
}

fn print_head() {
    println!(
        "| game | earlier s | s | ratio | earlier expansions | expansions | earlier rows | rows |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
}

fn print_line(name: &str, [old, new]: &[Run; 2]) {
    let name = name.replace('|', "\\|");
    let ratio = old.seconds / new.seconds;
    print!(
        "| `{name}` | {:.2} | {:.2} | {ratio:.2} |",
        old.seconds, new.seconds
    );
    for key in ["expansions", "rows"] {
        print!(" {} | {} |", old.total(key), new.total(key));
    }
    println!();
}

/// Every new proof is verified, which is not timed.
fn compare(bench: &Bench, earlier: &str, positions: impl Iterator<Item = String>, count: usize) {
    print_head();
    let (mut ratios, mut rows) = (Vec::new(), [0.0; 2]);
    for position in positions {
        let game = format!("--position {position} -o proof.sproof");
        let runs = side_by_side(bench, earlier, &game, count);
        bench.once("verify proof.sproof");
        print_line(&position, &runs);
        ratios.push(runs[0].seconds / runs[1].seconds);
        rows = [0, 1].map(|side| rows[side] + runs[side].total("rows"));
    }
    let (mean, growth) = (geometric_mean(&ratios), rows[1] / rows[0]);
    println!(
        "\nGeometric mean: {mean:.2} times as fast, with {growth:.2} times the rows in sum.\n"
    );
}

pub fn positions(bench: &Bench, earlier: &str) {
    let records = runs::records(include_str!("deep.csv"));
    compare(bench, earlier, records.map(|fields| fields[0].into()), 1);
}

pub fn counts(bench: &Bench, earlier: &str) {
    let games = runs::recorded_spots()
        .into_iter()
        .map(|spots| format!("0*{spots}"));
    compare(bench, earlier, games, RUNS_OF_SHORT);
}

pub fn misere(bench: &Bench, earlier: Option<&str>) {
    let game = "1..20 --misere -o misere";
    let Some(earlier) = earlier else {
        let seconds = solve(bench, SPROUTS, game).seconds;
        return println!("Misère play, 1 to 20 spots: {seconds:.1} s.\n");
    };
    print_head();
    print_line("1..20 --misere", &side_by_side(bench, earlier, game, 1));
}
