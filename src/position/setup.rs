//! From a game, a surface and counts or a text, as flags and tables give them, to positions.

use super::{Position, crosses, scanner};
use crate::checker::GameName;
use crate::notation::quoting::shortened;
use crate::notation::spot_list::SpotList;
use crate::notation::variant::{Variant, copies, genus_suffix};
use std::collections::HashSet;

/// The arms of each cross.
#[derive(Clone, Debug)]
pub struct Arms(Vec<u32>);

/// What is said of a game besides its counts or its text.
#[derive(Clone, Default)]
pub struct Setup {
    pub game: Option<GameName>,
    pub arms: Option<Arms>,
    pub genus: Option<u8>,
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

pub fn genus(text: &str) -> Result<u8, String> {
    scanner::read_genus(text.trim())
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
        setup.genus = Some(genus(&variant.genus.to_string())?);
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
            genus: self.genus.unwrap_or(0).into(),
        })
    }

    /// The start of the game with this many spots or crosses, or else with the crosses of `arms`.
    pub fn start(&self, count: Option<u32>) -> Result<Position, String> {
        let variant = self.variant()?;
        let text = match (self.arms.as_ref().map(|arms| &arms.0[..]), count) {
            (None, count) => variant.start(count.ok_or("neither spots nor a position are given")?),
            (Some(&[arms]), Some(count)) => copies(arms, count) + &genus_suffix(variant.genus),
            (Some(arms), Some(count)) if arms.len() != count as usize => {
                return Err(format!(
                    "the arms of {} crosses are given, not of {count}",
                    arms.len()
                ));
            }
            (Some(arms), _) => {
                Vec::from_iter(arms.iter().map(u32::to_string)).join(".")
                    + &genus_suffix(variant.genus)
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
        match position.variant().genus {
            _ if self.arms.is_some() => Err("a position already says its arms".into()),
            own if self.genus.is_none() || own == variant.genus => Ok(position),
            0 if !position.text.contains(['|', '+']) => {
                read(&(position.text + &genus_suffix(variant.genus)))
            }
            own => Err(format!(
                "the regions of the position have genus {own} in all, not {}; write @g after each region that has handles",
                variant.genus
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
