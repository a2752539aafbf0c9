//! A claim and a digest in words, and back: `--expect` takes what a verdict prints.

use super::follows::same_lands;
use crate::checker::{Claim, Digest, GameName, Nimber, Outcome, Play, Surface};
use crate::notation::quoting::shortened;
use crate::notation::variant::{Variant, count_in_words};
use std::fmt::{self, Display};
use std::str::FromStr;

/// A claim without its result.
pub fn subject(game: GameName, play: Play, position: &str) -> String {
    let start = count_in_words(game, position).unwrap_or_else(|| format!("position {position}"));
    format!("{}, {play} play, {start}", Variant::of(game, position))
}

pub fn result_in_words(play: Play, result: Outcome) -> String {
    match (result, play) {
        (Outcome::First, _) => "first player wins".into(),
        (Outcome::Second, _) => "second player wins".into(),
        (Outcome::Nimber(Nimber(n)), Play::Normal) => format!("nimber {n}"),
        (Outcome::Nimber(Nimber(n)), Play::Misere) => format!("Grundy value {n}"),
    }
}

/// A claim whose position may be as long as a forger likes.
pub fn briefly(claim: &Claim) -> String {
    if claim.spots().is_some() {
        return claim.to_string();
    }
    let (variant, play) = (claim.variant(), claim.play);
    let position = shortened(&claim.position);
    let result = result_in_words(play, claim.result);
    format!("{variant}, {play} play, position {position}, {result}")
}

impl Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}, {}",
            subject(self.game, self.play, &self.position),
            result_in_words(self.play, self.result)
        )
    }
}

impl FromStr for Claim {
    type Err = String;

    /// Reads the words that a claim displays as. Sprouts in the plane need not be named.
    fn from_str(text: &str) -> Result<Claim, String> {
        let (mut named, mut play, mut start, mut result) = (None, None, None, None);
        for phrase in text.split(',') {
            let lower = phrase.to_lowercase().replace('è', "e");
            let number = |word: &str| {
                word.parse()
                    .map_err(|_| format!("{word:?} is not a whole number"))
            };
            let repeated = match lower.split_whitespace().collect::<Vec<_>>()[..] {
                ["normal"] | ["normal", "play"] => play.replace(Play::Normal).is_some(),
                ["misere"] | ["misere", "play"] => play.replace(Play::Misere).is_some(),
                [count, "spot" | "spots"] => start
                    .replace(Start::Count(GameName::Sprouts, number(count)?))
                    .is_some(),
                [count, "cross" | "crosses"] => start
                    .replace(Start::Count(GameName::Brussels, number(count)?))
                    .is_some(),
                ["position", _] => start
                    .replace(Start::Text(
                        phrase.split_whitespace().last().unwrap_or_default(),
                    ))
                    .is_some(),
                ["first", "player", "wins"] => result.replace(Outcome::First).is_some(),
                ["second", "player", "wins"] => result.replace(Outcome::Second).is_some(),
                ["nimber", n] | ["grundy", "value", n] | ["misere", "grundy", "value", n] => result
                    .replace(Outcome::Nimber(Nimber(number(n)?)))
                    .is_some(),
                ref words => {
                    let unknown =
                        || format!("{:?} is not part of a claim; {EXAMPLE}", phrase.trim());
                    named
                        .replace(Variant::from_words(words).ok_or_else(unknown)?)
                        .is_some()
                }
            };
            if repeated {
                return Err(format!(
                    "{:?} says again what the claim has said; {EXAMPLE}",
                    phrase.trim()
                ));
            }
        }
        let missing = |what: &str| format!("the claim does not say {what}; {EXAMPLE}");
        let play = play.ok_or_else(|| missing("\"normal play\" or \"misere play\""))?;
        let (game, position) = start
            .ok_or_else(|| missing("how many spots, or which position"))?
            .position(named)?;
        Ok(Claim {
            game,
            play,
            position,
            result: result.ok_or_else(|| missing("who wins, or the nimber"))?,
        })
    }
}

const EXAMPLE: &str = "write, for example, \"normal play, 12 spots, second player wins\"";

/// How the words of a claim give its position.
enum Start<'a> {
    Count(GameName, u32),
    Text(&'a str),
}

impl Start<'_> {
    /// `named` is the game, and perhaps the surface, that the claim has named besides.
    fn position(
        self,
        named: Option<(GameName, Option<Surface>)>,
    ) -> Result<(GameName, String), String> {
        let surface = named.and_then(|(_, surface)| surface);
        let (game, position) = match self {
            Start::Count(game, count) => (
                game,
                Variant {
                    game,
                    surface: surface.unwrap_or(Surface::PLANE),
                }
                .start(count),
            ),
            Start::Text(text) => {
                let game = named.map_or(GameName::Sprouts, |(game, _)| game);
                same_lands(game, text, text)
                    .map_err(|fault| format!("position {text:?}: {fault}"))?;
                (game, text.into())
            }
        };
        let own = Variant::of(game, &position);
        match named
            .map(|(game, _)| Variant {
                game,
                surface: surface.unwrap_or(own.surface),
            })
            .filter(|&named| named != own)
        {
            Some(named) => Err(format!(
                "the claim names {named}, but its position is one of {own}"
            )),
            None => Ok((game, position)),
        }
    }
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
