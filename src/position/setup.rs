//! From a game, a surface and counts or a text, as flags and tables give them, to positions.

use super::{Position, crosses, scanner};
use crate::checker::{GameName, Limit, Surface};
use crate::notation::quoting::shortened;
use crate::notation::spot_list::SpotList;
use crate::notation::variant::{Variant, copies};
use std::collections::HashSet;

/// The arms of each cross.
#[derive(Clone, Debug)]
pub struct Arms(Vec<u32>);

/// What is said of a game besides its counts or its text.
#[derive(Clone, Default)]
pub struct Setup {
    pub game: Option<GameName>,
    pub arms: Option<Arms>,
    pub surface: Option<Surface>,
}

pub fn arms(text: &str) -> Result<Arms, String> {
    let counts = text.split([',', ';']).flat_map(|item| {
        if item.trim().is_empty() {
            vec![""]
        } else {
            item.split_whitespace().collect()
        }
    });
    let count = |item: &str| {
        let count = item.parse().ok().filter(|&arms| arms > 0);
        count.ok_or_else(|| format!("{:?}: {}, as in 3,4", shortened(item), crosses::NO_ARMS))
    };
    counts.map(count).collect::<Result<_, _>>().map(Arms)
}

/// The surface with this genus: so many handles, or minus so many crosscaps.
pub fn genus(text: &str) -> Result<Surface, String> {
    let genus = scanner::read_genus(text.trim())?;
    Ok(Surface::of_genus(genus.into()))
}

/// The surface with this name, such as `klein-bottle`, `Klein bottle` or `3-crosscaps`.
pub fn surface(name: &str) -> Result<Surface, String> {
    let lower = name.to_lowercase().replace("cross-cap", "crosscap");
    // A hyphen after a space is a minus sign, as in "genus -3".
    let words = lower.split_whitespace().flat_map(|word| match word {
        signed if signed.starts_with('-') => vec![signed],
        _ => word.split(['-', '_']).collect(),
    });
    let surface = Surface::from_words(&Vec::from_iter(words)).ok_or_else(|| {
        let known =
            "plane, torus, double-torus, projective-plane, klein-bottle, N-handles or N-crosscaps";
        format!("the surface {:?} is not {known}", shortened(name))
    })?;
    within_limit(surface)
}

fn within_limit(surface: Surface) -> Result<Surface, String> {
    let admitted = Limit::Genus.admit(surface.signed_genus().abs());
    admitted.map_err(|past_limit| past_limit.to_string())?;
    Ok(surface)
}

/// The positions that a user names in a certificate of this game and surface. Those of counts are
/// on that surface, and a text says its own.
pub fn positions_in(
    variant: Variant,
    lists: &[SpotList],
    position: Option<&str>,
) -> Result<Vec<Position>, String> {
    let mut setup = Setup {
        game: Some(variant.game),
        ..Setup::default()
    };
    if position.is_none() {
        setup.surface = Some(within_limit(variant.surface)?);
    }
    setup.positions(lists, position)
}

impl Setup {
    pub fn variant(&self) -> Result<Variant, String> {
        let game = match (self.game, &self.arms) {
            (Some(GameName::Sprouts), Some(_)) => {
                return Err("only Brussels Sprouts has arms".into());
            }
            (_, Some(_)) => GameName::Brussels,
            (game, None) => game.unwrap_or(GameName::Sprouts),
        };
        Ok(Variant {
            game,
            surface: self.surface.unwrap_or(Surface::PLANE),
        })
    }

    /// The start of the game with this many spots or crosses, or else with the crosses of `arms`.
    pub fn start(&self, count: Option<u32>) -> Result<Position, String> {
        let variant = self.variant()?;
        let text = match (self.arms.as_ref().map(|arms| &arms.0[..]), count) {
            (None, count) => variant.start(count.ok_or("neither spots nor a position are given")?),
            (Some(&[arms]), Some(count)) => copies(arms, count) + &variant.surface.suffix(),
            (Some(arms), Some(count)) if arms.len() != count as usize => {
                return Err(format!(
                    "the arms of {} crosses are given, not of {count}",
                    arms.len()
                ));
            }
            (Some(arms), _) => {
                Vec::from_iter(arms.iter().map(u32::to_string)).join(".")
                    + &variant.surface.suffix()
            }
        };
        Position::of_game(variant.game, &text)
            .map_err(|error| format!("{}: {}", shortened(&text), error.cause()))
    }

    /// A position of one region may take its genus from here. Any other must spell it out.
    pub fn read(&self, text: &str) -> Result<Position, String> {
        let variant = self.variant()?;
        let read =
            |text: &str| Position::of_game(variant.game, text).map_err(|error| error.to_string());
        let position = read(text)?;
        match position.variant().surface {
            _ if self.arms.is_some() => Err("a position already says its arms".into()),
            own if self.surface.is_none() || own == variant.surface => Ok(position),
            Surface::PLANE if !position.text.contains(['|', '+']) => {
                read(&(position.text + &variant.surface.suffix()))
            }
            own => Err(format!(
                "the regions of the position have genus {} in all, not {}; write @g after each region that has handles, and @-k after each with crosscaps",
                own.signed_genus(),
                variant.surface.signed_genus()
            )),
        }
    }

    /// The positions asked for, each once, in order.
    pub fn positions(
        &self,
        lists: &[SpotList],
        position: Option<&str>,
    ) -> Result<Vec<Position>, String> {
        let mut seen = HashSet::new();
        let counts = lists
            .iter()
            .flat_map(|list| &list.0)
            .filter(|&count| seen.insert(count));
        let only_arms =
            (self.arms.is_some() && lists.is_empty() && position.is_none()).then_some(None);
        let starts = counts
            .copied()
            .map(Some)
            .chain(only_arms)
            .map(|count| self.start(count));
        starts.chain(position.map(|text| self.read(text))).collect()
    }
}
