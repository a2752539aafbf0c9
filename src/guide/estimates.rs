//! The guide that is built in.

use super::Guide;
use super::costs::Weights;
use super::features::Features;
use super::network::Network;
use crate::checker::Play;
use serde::{Deserialize, Serialize};

/// How the search treats its numbers. All are base-2 logarithms, or exponents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steering {
    /// How far the best choice may fall behind the second before the search turns to that one.
    pub slack: f32,
    /// The powers to which each cost is divided by the chance that it can be proved.
    pub doubt_loss: f32,
    pub doubt_win: f32,
    /// The power for the doubt of a loss that stays with a node however far it is searched.
    pub lasting_doubt: f32,
    /// In normal play, the factor on the cost of the smaller lands of a sum.
    pub detour: f32,
    /// What each counter past the first in the guess at such a land's nimber adds to that.
    pub detour_high_heap: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub costs: Weights,
    pub steering: Steering,
}

#[derive(Clone)]
pub struct Estimates {
    pub tuning: Tuning,
    network: Network,
}

impl Estimates {
    pub fn built_in(play: Play) -> Estimates {
        let (tuning, network): (&str, &[u8]) = match play {
            Play::Normal => (
                include_str!("fitted/normal.json"),
                include_bytes!("fitted/normal.net"),
            ),
            Play::Misere => (
                include_str!("fitted/misere.json"),
                include_bytes!("fitted/misere.net"),
            ),
        };
        let tuning = serde_json::from_str(tuning).expect("the built-in tuning is valid");
        Estimates {
            tuning,
            network: Network::from_bytes(network),
        }
    }
}

impl Guide for Estimates {
    fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    fn odds_of_loss(&self, features: &Features) -> f32 {
        self.network.odds_of_loss(features)
    }
}
