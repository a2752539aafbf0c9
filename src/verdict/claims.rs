//! A claim and a digest in words, and back: `--expect` takes what a verdict prints.

use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::sprouts::Land;
use crate::checker::{Claim, Digest, Fault, GameName, Nimber, Outcome, Play, default_budget};
use std::fmt::{self, Display};
use std::str::FromStr;

const GAME: &str = "Sprouts in the plane";

impl Outcome {
    /// Who wins: [`Outcome::First`] or [`Outcome::Second`].
    pub fn winner(self) -> Outcome {
        match self {
            Outcome::Second | Outcome::Nimber(Nimber(0)) => Outcome::Second,
            Outcome::First | Outcome::Nimber(_) => Outcome::First,
        }
    }
}

impl Claim {
    /// The number of spots, if the position is written as the start of a game.
    pub fn spots(&self) -> Option<u32> {
        spots_of(&self.position)
    }
}

pub fn spots_of(position: &str) -> Option<u32> {
    match position {
        "!" => Some(0),
        "0" => Some(1),
        _ => position.strip_prefix("0*").filter(|count| !count.starts_with(['0', '+']))?.parse().ok(),
    }
}

pub fn start_position(spots: u32) -> String {
    match spots {
        0 => "!".into(),
        1 => "0".into(),
        _ => format!("0*{spots}"),
    }
}

/// The game and the play.
pub fn setting(play: Play) -> String {
    format!("{GAME}, {play} play")
}

/// A claim without its result.
pub fn subject(play: Play, position: &str) -> String {
    match spots_of(position) {
        Some(1) => format!("{}, 1 spot", setting(play)),
        Some(spots) => format!("{}, {spots} spots", setting(play)),
        None => format!("{}, position {position}", setting(play)),
    }
}

pub fn result_in_words(play: Play, result: Outcome) -> String {
    match (result, play) {
        (Outcome::First, _) => "first player wins".into(),
        (Outcome::Second, _) => "second player wins".into(),
        (Outcome::Nimber(Nimber(n)), Play::Normal) => format!("nimber {n}"),
        (Outcome::Nimber(Nimber(n)), Play::Misere) => format!("Grundy value {n}"),
    }
}

impl Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Play::Normal { "normal" } else { "misere" })
    }
}

impl Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}", subject(self.play, &self.position), result_in_words(self.play, self.result))
    }
}

impl FromStr for Claim {
    type Err = String;

    /// Reads the words that a claim displays as. The game may be left out.
    fn from_str(text: &str) -> Result<Claim, String> {
        let (mut play, mut position, mut result) = (None, None, None);
        for phrase in text.split(',') {
            let lower = phrase.to_lowercase().replace('è', "e");
            let number = |word: &str| word.parse().map_err(|_| format!("{word:?} is not a whole number"));
            let repeated = match lower.split_whitespace().collect::<Vec<_>>()[..] {
                ["sprouts"] | ["sprouts", "in", "the", "plane"] => false,
                ["normal"] | ["normal", "play"] => play.replace(Play::Normal).is_some(),
                ["misere"] | ["misere", "play"] => play.replace(Play::Misere).is_some(),
                [count, "spot" | "spots"] => position.replace(start_position(number(count)?)).is_some(),
                ["position", _] => {
                    let text = phrase.split_whitespace().last().unwrap_or_default();
                    lands_of(text).map_err(|fault| format!("position {text:?}: {fault}"))?;
                    position.replace(text.to_string()).is_some()
                }
                ["first", "player", "wins"] => result.replace(Outcome::First).is_some(),
                ["second", "player", "wins"] => result.replace(Outcome::Second).is_some(),
                ["nimber", n] | ["grundy", "value", n] | ["misere", "grundy", "value", n] => {
                    result.replace(Outcome::Nimber(Nimber(number(n)?))).is_some()
                }
                _ => return Err(format!("{:?} is not part of a claim; {EXAMPLE}", phrase.trim())),
            };
            if repeated {
                return Err(format!("{:?} says again what the claim has said; {EXAMPLE}", phrase.trim()));
            }
        }
        let missing = |what: &str| format!("the claim does not say {what}; {EXAMPLE}");
        Ok(Claim {
            game: GameName::Sprouts,
            play: play.ok_or_else(|| missing("\"normal play\" or \"misere play\""))?,
            position: position.ok_or_else(|| missing("how many spots, or which position"))?,
            result: result.ok_or_else(|| missing("who wins, or the nimber"))?,
        })
    }
}

const EXAMPLE: &str = "write, for example, \"normal play, 12 spots, second player wins\"";

fn lands_of(position: &str) -> Result<Vec<Land>, Fault> {
    Land::read(position, &Steps::new(default_budget(0)))
}

/// Whether two texts simplify to the same lands.
pub fn same_position(one: &str, other: &str) -> bool {
    let steps = &Steps::new(default_budget(0));
    let matched = |ours: Vec<Land>, mut theirs: Vec<Land>| {
        let mut take = |land: &Land| {
            let same = |other: &Land| other.hash() == land.hash() && other.same(land, steps) == Ok(true);
            theirs.iter().position(same).map(|twin| theirs.swap_remove(twin))
        };
        ours.iter().all(|land| take(land).is_some()) && theirs.is_empty()
    };
    one == other || matches!((lands_of(one), lands_of(other)), (Ok(a), Ok(b)) if matched(a.clone(), b.clone()))
}

/// Whether `expected` follows from `proved`. A nimber also tells the winner.
pub fn implies(proved: &Claim, expected: &Claim) -> bool {
    let zero = (proved.result, expected.result) == (Outcome::Second, Outcome::Nimber(Nimber(0)));
    (proved.game, proved.play) == (expected.game, expected.play)
        && (zero || [proved.result, proved.result.winner()].contains(&expected.result))
        && same_position(&proved.position, &expected.position)
}

impl Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        blake3::Hash::from(self.0).fmt(out)
    }
}

impl FromStr for Digest {
    type Err = String;

    fn from_str(text: &str) -> Result<Digest, String> {
        let hash = blake3::Hash::from_hex(text).or(Err("a digest is 64 hexadecimal digits"))?;
        Ok(Digest(hash.into()))
    }
}
