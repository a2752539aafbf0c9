//! The arguments of `sprouts solve` that decide a digest, as a manifest records them.

use crate::checker::{Lives, Play};
use crate::position::Position;
use crate::position::spot_list::SpotList;
use crate::solver::Goal;
use crate::verdict::claims::spots_of;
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
    position: Option<Position>,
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
        let Words { spots, position, misere, nimber, small, memory, threads } =
            Words::try_parse_from(arguments.split(' ').map(|word| word.trim_matches('"'))).ok()?;
        let play = if misere { Play::Misere } else { Play::Normal };
        let goal = if nimber { Goal::Nimber } else { Goal::Winner };
        let positions = spots.iter().flat_map(SpotList::positions).chain(position).collect();
        Some(Recipe { positions, method: Method { play, goal, small: small.map(Lives), memory, threads } })
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.positions.iter().map(|position| spots_of(&position.to_string())).collect() {
            Some(counts) => write!(out, "{}", SpotList(counts))?,
            None => self.positions.iter().try_for_each(|position| write!(out, "--position \"{position}\""))?,
        }
        let Method { play, goal, small, memory, threads } = self.method;
        if let (Play::Misere, Some(Lives(small))) = (play, small) {
            write!(out, " --misere --small {small}")?;
        }
        write!(out, "{} --memory {memory} --threads {threads}", if goal == Goal::Nimber { " --nimber" } else { "" })
    }
}
