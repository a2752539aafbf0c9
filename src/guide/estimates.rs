//! The guide that is built in, and those that are being fitted.

use super::Guide;
use super::costs::Weights;
use super::features::Features;
use super::network::Network;
use super::opinion::Opinion;
use super::steering::Steering;
use crate::checker::Play;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub costs: Weights,
    pub steering: Steering,
}

#[derive(Clone)]
pub struct Estimates {
    pub tuning: Tuning,
    pub network: Arc<Network>,
}

/// Bytes that start with a line of the cache, so that no pair of vectors takes two.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

static NORMAL: &Aligned<[u8]> = &Aligned(*include_bytes!("fitted/normal.net"));
static MISERE: &Aligned<[u8]> = &Aligned(*include_bytes!("fitted/misere.net"));

impl Estimates {
    pub fn built_in(play: Play) -> Estimates {
        let (tuning, network) = match play {
            Play::Normal => (include_str!("fitted/normal.json"), NORMAL),
            Play::Misere => (include_str!("fitted/misere.json"), MISERE),
        };
        Estimates::new(tuning, Cow::Borrowed(&network.0)).expect("the built-in guide is valid")
    }

    /// From the contents of the two files.
    pub fn new(tuning: &str, network: Cow<'static, [u8]>) -> Result<Estimates, String> {
        let tuning = serde_json::from_str(tuning).map_err(|error| error.to_string())?;
        let network = Network::from_bytes(network).ok_or("the network has a wrong length")?;
        Ok(Estimates {
            tuning,
            network: Arc::new(network),
        })
    }
}

impl Guide for Estimates {
    fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    fn opinion(&self, features: &Features) -> Opinion {
        Opinion::new(&self.network.outputs(features))
    }
}
