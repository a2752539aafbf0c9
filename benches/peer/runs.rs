//! Timed runs of our program and of the peer, each a new process in a scratch folder.

use serde_json::Value;
use std::collections::HashMap;
use std::process::Command;
use std::time::Instant;
use tempfile::TempDir;

pub const SPROUTS: &str = env!("CARGO_BIN_EXE_sprouts");

pub struct Bench {
    folder: TempDir,
    peer: Option<String>,
    peer_seconds: HashMap<String, f64>,
}

pub struct Run {
    pub seconds: f64,
    results: Vec<Value>,
}

fn recorded() -> impl Iterator<Item = (u32, f64)> {
    pairs(include_str!("peer-times.csv"))
}

/// The fields of each line of a CSV file, but for the first.
pub fn records(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|line| line.split(',').collect())
}

/// The first two columns of a CSV file.
pub fn pairs(csv: &str) -> impl Iterator<Item = (u32, f64)> {
    records(csv).map(|fields| (fields[0].parse().unwrap(), fields[1].parse().unwrap()))
}

pub fn recorded_spots() -> Vec<u32> {
    recorded().map(|(spots, _)| spots).collect()
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

impl Run {
    /// The sum of a JSON key over the results.
    pub fn total(&self, key: &str) -> f64 {
        self.results
            .iter()
            .map(|result| result[key].as_f64().unwrap())
            .sum()
    }

    /// The values of a JSON key in the results.
    pub fn each(&self, key: &str) -> Vec<&Value> {
        self.results.iter().map(|result| &result[key]).collect()
    }

    /// A figure of all that the ranks did.
    pub fn of_cluster(&self, key: &str) -> f64 {
        self.results.last().unwrap()["cluster"][key]
            .as_f64()
            .unwrap()
    }
}

impl Bench {
    pub fn new(peer: Option<String>) -> Bench {
        let mut peer_seconds = HashMap::new();
        if peer.is_none() {
            println!(
                "No --peer command was given, so SPOTS's times are the recorded ones, from another machine.\n"
            );
            peer_seconds.extend(recorded().map(|(spots, seconds)| (format!("0*{spots}"), seconds)));
        }
        Bench {
            folder: TempDir::new().unwrap(),
            peer,
            peer_seconds,
        }
    }

    /// Not a number if the peer can neither be run nor was recorded for this position.
    pub fn peer_seconds(&mut self, position: &str) -> f64 {
        *self.peer_seconds.entry(position.into()).or_insert_with(|| {
            let Some(peer) = &self.peer else {
                return f64::NAN;
            };
            let words: Vec<_> = peer
                .split_whitespace()
                .map(|word| word.replace("{position}", position))
                .collect();
            let cold = TempDir::new().unwrap();
            timed(Command::new(&words[0]).args(&words[1..]).current_dir(&cold)).0
        })
    }

    pub fn once(&self, arguments: &str) -> Run {
        self.launched("", arguments)
    }

    /// A run with these words before the program.
    pub fn launched(&self, launcher: &str, arguments: &str) -> Run {
        let words = launcher.split_whitespace().chain([SPROUTS]);
        self.of_program(words.collect(), arguments)
    }

    /// A run of the program that these words start.
    pub fn of_program<'a>(&self, mut words: Vec<&'a str>, arguments: &'a str) -> Run {
        words.extend(arguments.split(' '));
        let (seconds, out) = timed(
            Command::new(words[0])
                .args(&words[1..])
                .arg("--json")
                .current_dir(&self.folder),
        );
        Run {
            seconds,
            results: out
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect(),
        }
    }

    /// The middle one of three runs.
    pub fn median(&self, arguments: &str) -> Run {
        let mut runs: Vec<_> = (0..3).map(|_| self.once(arguments)).collect();
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(1)
    }
}

pub fn timed(command: &mut Command) -> (f64, String) {
    let start = Instant::now();
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let seconds = start.elapsed().as_secs_f64();
    assert!(output.status.success(), "{command:?}: {output:?}");
    (seconds, String::from_utf8_lossy(&output.stdout).into())
}
