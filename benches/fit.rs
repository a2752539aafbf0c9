//! Fits the guide that steers the search. `docs/guide.md` says how it is used.

use clap::{Args, Parser, Subcommand};
use sprouts_proof::checker::Play;
use sprouts_proof::solver::fitting::{self, Fitting, Harvest};
use sprouts_proof::table::Certificate;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The positions of the benchmark, each first on its line, under a line of names.
const LEFT_OUT: [&str; 2] = [
    include_str!("peer/deep.csv"),
    include_str!("peer/untuned.csv"),
];

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Fit the guide of misère play
    #[arg(long, global = true)]
    misere: bool,
    /// The folder to write into. A step goes on from the guide that is there, or else built in
    #[arg(long, global = true, default_value = "src/guide/fitted")]
    out: PathBuf,
    /// Passed by cargo
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Solve random positions, and write NAME.lessons and NAME.sproof
    Practise(Practice),
    /// Pick a small proof of each claim from the rows of all, and write NAME.lessons and NAME.sproof
    Distil {
        name: PathBuf,
        #[arg(required = true)]
        proofs: Vec<PathBuf>,
    },
    /// Train the network on files of lessons
    Learn {
        #[arg(required = true)]
        lessons: Vec<PathBuf>,
        #[command(flatten)]
        size: Size,
    },
    /// Train the network on the rows of checkpoints, which teach values but no costs
    Train {
        #[arg(required = true)]
        checkpoints: Vec<PathBuf>,
        #[command(flatten)]
        size: Size,
    },
    /// Tune the steering on random positions
    Tune(Exercises),
}

#[derive(Args)]
struct Exercises {
    least_spots: u32,
    most_spots: u32,
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// The seconds after which to give up on one position
    #[arg(long, default_value_t = 10)]
    patience: u64,
    /// How many positions to solve at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

#[derive(Args)]
struct Practice {
    #[command(flatten)]
    exercises: Exercises,
    name: PathBuf,
    /// How many positions to solve in a row, each with the rows of those before
    #[arg(long, default_value_t = 1)]
    series: usize,
    /// A proof from whose smaller rows each series starts
    #[arg(long)]
    known: Option<PathBuf>,
    /// The least and the most of those rows to take
    #[arg(long, value_name = "PERCENT", num_args = 2, default_values_t = [0, 100])]
    kept: Vec<usize>,
    /// Solve the claims of that proof again, in place of new positions
    #[arg(long, requires = "known")]
    repeat: bool,
}

#[derive(Args)]
struct Size {
    #[arg(long, default_value_t = 1 << 15)]
    vectors: usize,
    #[arg(long, default_value_t = 6)]
    passes: u32,
}

/// The two files of a guide.
struct Files {
    play: Play,
    tuning: PathBuf,
    network: PathBuf,
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), String> {
    std::fs::write(path, bytes).map_err(|error| format!("{}: {error}", path.display()))
}

fn read_proof(path: &Path) -> Result<Certificate, String> {
    let proof = Certificate::from_bytes(&read(path)?);
    proof.map_err(|failure| format!("{}: {failure}", path.display()))
}

fn keep(name: &Path, harvest: Harvest) -> Result<(), String> {
    write(&name.with_extension("lessons"), harvest.lessons)?;
    let proof = harvest.proof.ok_or("nothing was solved")?;
    write(&name.with_extension("sproof"), proof.to_bytes())
}

impl Files {
    fn fitting(&self) -> Result<Fitting, Box<dyn Error>> {
        let mut fitting = Fitting::new(self.play, 1..=1);
        if self.tuning.exists() && self.network.exists() {
            let tuning = String::from_utf8(read(&self.tuning)?)?;
            fitting.use_guide(&tuning, read(&self.network)?)?;
        }
        for line in LEFT_OUT.iter().flat_map(|csv| csv.lines().skip(1)) {
            let position = line.split(',').next().unwrap_or_default();
            fitting.left_out.push(position.parse()?);
        }
        Ok(fitting)
    }

    fn fitting_on(&self, exercises: &Exercises) -> Result<Fitting, Box<dyn Error>> {
        let mut fitting = self.fitting()?;
        fitting.spots = exercises.least_spots..=exercises.most_spots;
        fitting.patience = Duration::from_secs(exercises.patience);
        fitting.threads = exercises.threads;
        Ok(fitting)
    }
}

fn run(command: Command, files: &Files) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Practise(practice) => {
            let time = Duration::from_secs(practice.exercises.seconds);
            let known = practice.known.as_deref().map(read_proof).transpose()?;
            let mut fitting = files.fitting_on(&practice.exercises)?;
            fitting.series = practice.series;
            let [one, other] = [practice.kept[0], practice.kept[1]];
            fitting.kept = one.min(other)..=one.max(other);
            fitting.repeats = practice.repeat;
            keep(&practice.name, fitting.practise(time, known.as_ref())?)?;
        }
        Command::Distil { name, proofs } => {
            let proofs = proofs
                .iter()
                .map(|path| read_proof(path))
                .collect::<Result<Vec<_>, _>>()?;
            keep(&name, files.fitting()?.distil(&proofs)?)?;
        }
        Command::Learn { lessons, size } => {
            let practices = lessons.iter().map(|path| read(path));
            let practices = practices.collect::<Result<Vec<_>, _>>()?;
            let fitting = files.fitting()?;
            let network = fitting.train(practices, size.vectors, size.passes)?;
            write(&files.network, network)?;
        }
        Command::Train { checkpoints, size } => {
            let network = fitting::train(files.play, &checkpoints, size.vectors, size.passes)?;
            write(&files.network, network)?;
        }
        Command::Tune(exercises) => {
            let time = Duration::from_secs(exercises.seconds);
            let keep = |json| write(&files.tuning, json).expect("the folder is writable");
            files.fitting_on(&exercises)?.tune(time, keep);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let play = if arguments.misere {
        Play::Misere
    } else {
        Play::Normal
    };
    let files = Files {
        play,
        tuning: arguments.out.join(format!("{play}.json")),
        network: arguments.out.join(format!("{play}.net")),
    };
    match arguments.command {
        Some(command) => run(command, &files)?,
        None => println!("Nothing to fit: name `practise`, `distil`, `learn`, `train` or `tune`."),
    }
    Ok(())
}
