//! Fits the estimates that steer the search. `docs/search.md` says how it is used.

use clap::{Parser, Subcommand};
use sprouts_proof::checker::Play;
use sprouts_proof::solver::fitting;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Fit the estimates of misère play
    #[arg(long, global = true)]
    misere: bool,
    /// The folder to write into
    #[arg(long, global = true, default_value = "src/guide/fitted")]
    out: PathBuf,
    /// Passed by cargo
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Train the network that guesses the winner, on the rows of checkpoints
    Train {
        #[arg(required = true)]
        checkpoints: Vec<PathBuf>,
        #[arg(long, default_value_t = 1 << 15)]
        vectors: usize,
        #[arg(long, default_value_t = 6)]
        passes: u32,
    },
    /// Tune the cost formulas and the steering, on random positions of so many spots
    Tune {
        least_spots: u32,
        most_spots: u32,
        #[arg(long, default_value_t = 600)]
        seconds: u64,
    },
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments {
        command,
        misere,
        out,
        ..
    } = Arguments::parse();
    let play = if misere { Play::Misere } else { Play::Normal };
    match command {
        Some(Command::Train {
            checkpoints,
            vectors,
            passes,
        }) => {
            std::fs::write(
                out.join(format!("{play}.net")),
                fitting::train(play, &checkpoints, vectors, passes)?,
            )?;
        }
        Some(Command::Tune {
            least_spots,
            most_spots,
            seconds,
        }) => {
            let keep = |json| {
                std::fs::write(out.join(format!("{play}.json")), json)
                    .expect("the folder is writable")
            };
            fitting::tune(
                play,
                least_spots..=most_spots,
                Duration::from_secs(seconds),
                keep,
            );
        }
        None => println!("Nothing to fit: name `train` or `tune`."),
    }
    Ok(())
}
