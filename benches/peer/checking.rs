//! The time and memory of checks and of bundles, on the proofs of the archive.

use crate::runs::{SPROUTS, timed};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const CHECKER: &str = env!("CARGO_BIN_EXE_sprouts-check");

/// The first two give the memory that a further row takes.
const PROOFS: [&str; 3] = ["normal-46", "normal-33", "misere-17"];
/// The proved checker was profiled on the first three, and not on the others.
const FORMAL_PROOFS: [&str; 5] = [
    "normal-20",
    "normal-40",
    "misere-17",
    "normal-46",
    "misere-16",
];
/// The most spots of the small bundle and of the large one.
const BUNDLES: [u32; 2] = [31, 59];

#[derive(Clone, Copy)]
struct Measured {
    seconds: f64,
    /// Those of all its threads and children.
    processor_seconds: f64,
    peak_bytes: f64,
    /// Those of all the files that it has reported on.
    rows: f64,
}

fn archived(name: &str) -> PathBuf {
    let archive = Path::new(env!("CARGO_MANIFEST_DIR")).join("certificates");
    archive.join(format!("{name}.sproof"))
}

/// Runs a program with these words and files. GNU time tells what it has used.
fn measure(folder: &TempDir, program: &str, words: &str, files: &[PathBuf]) -> Measured {
    let mut command = Command::new("time");
    command.args(["--format=%M %U %S", "--output=used", program]);
    command
        .args(words.split_whitespace())
        .args(files)
        .arg("--json");
    let (seconds, out) = timed(command.current_dir(folder));

    let used = std::fs::read_to_string(folder.path().join("used")).unwrap();
    let used: Vec<f64> = used
        .split_whitespace()
        .map(|figure| figure.parse().unwrap())
        .collect();
    let [kibibytes, user, system] = used.try_into().unwrap();
    let mut results: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    results.dedup_by_key(|result| result["digest"].clone());
    Measured {
        seconds,
        processor_seconds: user + system,
        peak_bytes: 1024.0 * kibibytes,
        rows: results
            .iter()
            .map(|result| result["rows"].as_f64().unwrap())
            .sum(),
    }
}

/// The middle run of three of each program with its words. They take turns, as a machine's speed
/// drifts.
fn side_by_side(checkers: [(&str, &str); 2], proof: &str) -> [Measured; 2] {
    let folder = TempDir::new().unwrap();
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..3 {
        for ((checker, words), runs) in checkers.iter().zip(&mut runs) {
            runs.push(measure(&folder, checker, words, &[archived(proof)]));
        }
    }
    runs.map(|mut runs| {
        runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        runs[1]
    })
}

pub fn against(earlier: &str) {
    println!("| proof | rows | earlier s | s | ratio | ms a row | earlier MB | MB |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let mut measured = Vec::new();
    for proof in PROOFS {
        let [old, new] = side_by_side([(earlier, "--threads 1"), (CHECKER, "--threads 1")], proof);
        let (ratio, a_row) = (old.seconds / new.seconds, 1e3 * new.seconds / new.rows);
        let [old_peak, new_peak] = [old, new].map(|run| run.peak_bytes / 1e6);
        println!(
            "| {proof} | {} | {:.1} | {:.1} | {ratio:.2} | {a_row:.2} | {old_peak:.1} | {new_peak:.1} |",
            new.rows, old.seconds, new.seconds
        );
        measured.push([old, new]);
    }
    for (side, name) in ["The earlier checker", "This one"].into_iter().enumerate() {
        let (small, large) = (measured[0][side], measured[1][side]);
        let a_row = (large.peak_bytes - small.peak_bytes) / (large.rows - small.rows);
        println!("{name} takes {a_row:.0} bytes for each further row.");
    }
}

/// Both use all cores. The time of `verify --formal` includes that of today's ordinary check.
pub fn formal(earlier: &str) {
    println!("| proof | rows | earlier processor s | processor s | times | s | MB |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for proof in FORMAL_PROOFS {
        let [old, new] = side_by_side([(earlier, ""), (SPROUTS, "verify --formal")], proof);
        let times = new.processor_seconds / old.processor_seconds;
        let megabytes = new.peak_bytes / 1e6;
        println!(
            "| {proof} | {} | {:.1} | {:.1} | {times:.2} | {:.1} | {megabytes:.0} |",
            new.rows, old.processor_seconds, new.processor_seconds, new.seconds
        );
    }
}

pub fn bundles() {
    println!("| most spots | work | rows | s | MB |");
    println!("|--:|---|--:|--:|--:|");
    for most in BUNDLES {
        let folder = &TempDir::new().unwrap();
        let files = (0..=most).map(|spots| archived(&format!("normal-{spots}")));
        let files = Vec::from_iter(files.filter(|file| file.exists()));
        let print = |work: &str, run: Measured| {
            let megabytes = run.peak_bytes / 1e6;
            println!(
                "| {most} | {work} | {} | {:.1} | {megabytes:.0} |",
                run.rows, run.seconds
            );
        };
        print(
            "check the separate files",
            measure(folder, CHECKER, "", &files),
        );
        print(
            "`bundle` them",
            measure(folder, SPROUTS, "bundle -o all.sproof", &files),
        );
        print(
            "check the bundle",
            measure(folder, CHECKER, "all.sproof", &[]),
        );
        let extract = format!("extract all.sproof --spots {most}");
        print(
            "`extract` the most spots",
            measure(folder, SPROUTS, &extract, &[]),
        );
    }
}
