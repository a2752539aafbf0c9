//! The arguments of `sprouts solve` that decide a digest, as a manifest records them.

use crate::checker::{GameName, Lives, Play};
use crate::position::Position;
use crate::position::setup::Setup;
use crate::position::spot_list::SpotList;
use crate::solver::Goal;
use crate::verdict::variant::{ARMS, Variant, copies, genus_suffix};
use clap::Parser;
use std::fmt;
use std::num::NonZeroUsize;

/// The last position is the entry's own. Those before it are solved first, and lend their rows.
#[derive(Clone, PartialEq)]
pub struct Recipe {
    pub positions: Vec<Position>,
    pub method: Method,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Method {
    pub play: Play,
    pub goal: Goal,
    pub small: Option<Lives>,
    pub memory: usize,
    pub threads: NonZeroUsize,
}

/// A manifest may be a stranger's, so its arguments can name no file.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Words {
    #[arg(required_unless_present = "position")]
    spots: Option<SpotList>,
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    #[command(flatten)]
    setup: Setup,
    #[arg(long)]
    misere: bool,
    #[arg(long)]
    nimber: bool,
    #[arg(long)]
    small: Option<u32>,
    #[arg(long)]
    memory: usize,
    #[arg(long)]
    threads: NonZeroUsize,
}

impl Recipe {
    pub fn read(arguments: &str) -> Option<Recipe> {
        let Words { spots, position, setup, misere, nimber, small, memory, threads } =
            Words::try_parse_from(arguments.split(' ').map(|word| word.trim_matches('"'))).ok()?;
        let play = if misere { Play::Misere } else { Play::Normal };
        let goal = if nimber { Goal::Nimber } else { Goal::Winner };
        let positions = setup.positions(spots.as_slice(), position.as_deref()).ok()?;
        Some(Recipe { positions, method: Method { play, goal, small: small.map(Lives), memory, threads } })
    }

    /// If each position is the start of a game: how many spots or crosses it has, and the arms of each, or 0.
    fn counts(&self, last: &Position) -> Option<(Vec<u32>, u32)> {
        let (Variant { game, genus }, texts) =
            (last.variant(), Vec::from_iter(self.positions.iter().map(Position::to_string)));
        let first_number = texts.iter().find_map(|text| text.split(['*', '@']).next()?.parse().ok());
        let arms = first_number.filter(|_| game == GameName::Brussels).unwrap_or(0);
        let count = |text: &String| {
            (0..=Position::MOST_SPOTS * 2).find(|&count| copies(arms, count) + &genus_suffix(genus) == *text)
        };
        Some((texts.iter().map(count).collect::<Option<_>>()?, arms))
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(last) = self.positions.last() else { return Ok(()) };
        let Variant { game, genus } = last.variant();
        match self.counts(last) {
            Some((counts, 0 | ARMS)) => write!(out, "{}", SpotList(counts))?,
            Some((counts, arms)) => write!(out, "{} --arms {arms}", SpotList(counts))?,
            None => write!(out, "--position \"{last}\"")?,
        }
        if game == GameName::Brussels {
            out.write_str(" --game brussels")?;
        }
        if genus > 0 {
            write!(out, " --genus {genus}")?;
        }
        let Method { play, goal, small, memory, threads } = self.method;
        if let (Play::Misere, Some(Lives(small))) = (play, small) {
            write!(out, " --misere --small {small}")?;
        }
        write!(out, "{} --memory {memory} --threads {threads}", if goal == Goal::Nimber { " --nimber" } else { "" })
    }
}
