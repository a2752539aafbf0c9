//! Which choice of a node to follow, and how far.

use super::numbers::Numbers;
use super::rule::{Choice, Next};

/// What the choices of a node add up to.
#[derive(Clone, Copy)]
pub struct Survey {
    pub numbers: Numbers,
    /// The choice with the lowest price.
    pub best: usize,
    /// The price of the next best.
    pub second: f32,
}

#[inline]
pub fn survey<E>(choices: &[Choice<E>]) -> Survey {
    let (mut sum, mut least, mut second, mut best) = (0.0_f32, f32::INFINITY, f32::INFINITY, 0);
    for (i, choice) in choices.iter().enumerate() {
        let price = choice.numbers.price();
        sum += choice.numbers.win;
        let larger = if price < least { least } else { price };
        second = if larger < second { larger } else { second };
        (least, best) = std::hint::select_unpredictable(price < least, (price, i), (least, best));
    }
    let win = choices
        .get(best)
        .map_or(f32::INFINITY, |choice| choice.numbers.lose);
    Survey {
        numbers: Numbers::bounded(sum, win),
        best,
        second,
    }
}

/// A thread or a rank avoids a choice that another is in, for one that looks up to this much dearer.
/// A loss needs every choice settled. A win needs one, so work on a worse choice is mostly wasted.
pub fn spread(looks_lost: bool) -> f32 {
    if looks_lost { f32::INFINITY } else { 1.1 }
}

impl Survey {
    /// How far a choice may rise from `seen` before another is better or the node is at its
    /// `limit`. It may always rise by the factor `slack`.
    #[inline]
    pub fn allows(&self, seen: Numbers, limit: Numbers, slack: f32) -> Numbers {
        let lose = limit.win.min(self.second * slack / seen.doubt);
        let win = seen.win + (limit.lose - self.numbers.lose);
        Numbers {
            lose: lose.max(seen.lose * slack),
            win: win.max(seen.win * slack),
            ..seen
        }
    }
}

impl<N> Next<N> {
    /// The node and its limit, for a choice that may rise from `seen` to
    /// `allowed`.
    #[inline]
    pub fn within(self, seen: Numbers, allowed: Numbers, slack: f32) -> (N, Numbers) {
        match self {
            Next::Option(option) => (option, allowed),
            Next::Detour {
                node,
                numbers: own,
                for_loss,
                factor,
            } => {
                let spare = (allowed.lose - seen.lose).min(allowed.win - seen.win) / factor;
                let risen = |number: f32| (number + spare).max(number * slack);
                let limit = match for_loss {
                    true => Numbers {
                        lose: risen(own.lose),
                        patience: own.patience,
                        ..Numbers::UNLIMITED
                    },
                    false => Numbers {
                        win: risen(own.win),
                        ..Numbers::UNLIMITED
                    },
                };
                (node, limit)
            }
        }
    }
}
