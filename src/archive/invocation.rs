//! The arguments of `sprouts solve` that decide a digest, as a manifest records them.

use crate::checker::{GameName, Lives, Play, Surface};
use crate::notation::goal::Goal;
use crate::notation::spot_list::SpotList;
use crate::notation::variant::{ARMS, Variant, copies, game_named};
use crate::position::Position;
use crate::position::setup::{self, Setup};
use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroUsize;

/// The last position is the entry's own. Those before it are solved first, and lend their rows.
/// A bundle has a claim for each.
#[derive(Clone, PartialEq)]
pub struct Invocation {
    pub positions: Vec<Position>,
    pub method: Method,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Method {
    pub play: Play,
    pub goal: Goal,
    pub bundle: bool,
    pub small: Option<Lives>,
    pub memory: usize,
    pub threads: NonZeroUsize,
}

/// Stands for the flag of the list of spots, which has none. No word holds a space.
const SPOTS: &str = " ";

/// The words of an invocation by their flags.
struct Words<'a>(HashMap<&'a str, &'a str>);

impl<'a> Words<'a> {
    fn read(arguments: &'a str) -> Option<Words<'a>> {
        let mut words = arguments.split(' ').map(|word| word.trim_matches('"'));
        let mut by_flag = HashMap::new();
        while let Some(word) = words.next() {
            let (flag, value) = match word.strip_prefix("--") {
                None => (SPOTS, word),
                Some(flag @ ("misere" | "nimber" | "bundle")) => (flag, ""),
                Some(flag) => match flag.split_once('=') {
                    Some(("misere" | "nimber" | "bundle", _)) => return None,
                    Some(flag_and_value) => flag_and_value,
                    None => (flag, words.next()?),
                },
            };
            if by_flag.insert(flag, value).is_some() {
                return None;
            }
        }
        Some(Words(by_flag))
    }

    /// Takes the value of a flag, if it is given. The outer `None` is for one that cannot be read.
    fn take<T, E>(
        &mut self,
        flag: &str,
        read: impl Fn(&'a str) -> Result<T, E>,
    ) -> Option<Option<T>> {
        self.0.remove(flag).map(read).transpose().ok()
    }

    fn take_switch(&mut self, flag: &str) -> bool {
        self.0.remove(flag).is_some()
    }
}

impl Invocation {
    /// A manifest may be a stranger's, so any other flag is refused, such as one that names a file.
    pub fn read(arguments: &str) -> Option<Invocation> {
        let mut words = Words::read(arguments)?;
        let method = Method {
            play: if words.take_switch("misere") {
                Play::Misere
            } else {
                Play::Normal
            },
            goal: if words.take_switch("nimber") {
                Goal::Nimber
            } else {
                Goal::Winner
            },
            bundle: words.take_switch("bundle"),
            small: words.take("small", str::parse)?.map(Lives),
            memory: words.take("memory", str::parse)??,
            threads: words.take("threads", str::parse)??,
        };
        let setup = Setup {
            game: words.take("game", game_named)?,
            arms: words.take("arms", setup::arms)?,
            surface: words.take("genus", setup::genus)?,
        };
        let spots = words.take(SPOTS, str::parse::<SpotList>)?;
        let position = words.0.remove("position");
        if spots.is_some() == position.is_some() || !words.0.is_empty() {
            return None;
        }
        let positions = setup.positions(spots.as_slice(), position).ok()?;
        Some(Invocation { positions, method })
    }

    /// Whether `sprouts solve` has arguments for it: one position, or the starts of some games.
    pub fn can_be_written(&self) -> bool {
        match &self.positions[..] {
            [] => false,
            [_] => true,
            [.., last] => self.counts(last).is_some(),
        }
    }

    /// If each position is the start of a game: how many spots or crosses it has, and the arms of
    /// each, or 0.
    fn counts(&self, last: &Position) -> Option<(Vec<u32>, u32)> {
        let (Variant { game, surface }, texts) = (
            last.variant(),
            Vec::from_iter(self.positions.iter().map(Position::to_string)),
        );
        let first_number = texts
            .iter()
            .find_map(|text| text.split(['*', '@']).next()?.parse().ok());
        let arms = first_number
            .filter(|_| game == GameName::Brussels)
            .unwrap_or(0);
        let count = |text: &String| {
            (0..=Position::MOST_SPOTS * 2)
                .find(|&count| copies(arms, count) + &surface.suffix() == *text)
        };
        Some((texts.iter().map(count).collect::<Option<_>>()?, arms))
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(last) = self.positions.last() else {
            return Ok(());
        };
        let Variant { game, surface } = last.variant();
        match self.counts(last) {
            Some((counts, 0 | ARMS)) => write!(out, "{}", SpotList(counts))?,
            Some((counts, arms)) => write!(out, "{} --arms {arms}", SpotList(counts))?,
            None => write!(out, "--position \"{last}\"")?,
        }
        if game == GameName::Brussels {
            out.write_str(" --game brussels")?;
        }
        if surface != Surface::PLANE {
            write!(out, " --genus {}", surface.signed_genus())?;
        }
        let Method {
            play,
            goal,
            bundle,
            small,
            memory,
            threads,
        } = self.method;
        if bundle {
            out.write_str(" --bundle")?;
        }
        if let (Play::Misere, Some(Lives(small))) = (play, small) {
            write!(out, " --misere --small {small}")?;
        }
        write!(
            out,
            "{} --memory {memory} --threads {threads}",
            if goal == Goal::Nimber {
                " --nimber"
            } else {
                ""
            }
        )
    }
}
