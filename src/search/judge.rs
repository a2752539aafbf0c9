//! Gives a node that is new its numbers, by what the guide makes of it.

use super::numbers::Numbers;
use crate::guide::Guide;
use crate::guide::costs::power;
use crate::guide::estimates::Tuning;
use crate::guide::features::Features;
use crate::guide::opinion::Opinion;
use crate::guide::steering::Cousin;
use crate::position::hashing::Key;
use prefetch_index::prefetch_index;
use std::sync::Arc;

/// The bounds on how many opinions are remembered. A short search should not pay for much memory.
const FEWEST_SLOTS: usize = 1 << 12;
const MOST_SLOTS: usize = 1 << 18;

/// Each thread has its own.
pub struct Judge {
    pub tuning: Tuning,
    guide: Arc<dyn Guide>,
    features: Features,
    /// The latest opinion for each value of the low bits of a key.
    recent: Vec<(Key, Opinion)>,
    /// How many opinions it has asked for.
    asked: usize,
}

impl Judge {
    pub fn new(guide: &Arc<dyn Guide>) -> Judge {
        Judge {
            tuning: *guide.tuning(),
            guide: guide.clone(),
            features: Features::default(),
            recent: vec![Default::default(); FEWEST_SLOTS],
            asked: 0,
        }
    }

    #[inline]
    fn slot(&self, key: Key) -> usize {
        key as usize & (self.recent.len() - 1)
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch_index(&self.recent, self.slot(key));
    }

    #[inline]
    pub fn recall(&self, key: Key) -> Option<Opinion> {
        let (known, opinion) = self.recent[self.slot(key)];
        (known == key).then_some(opinion)
    }

    /// Asks the guide about the position with this key, whose features `describe` adds.
    pub fn ask(&mut self, key: Key, describe: impl FnOnce(&mut Features)) -> Opinion {
        self.features.clear();
        describe(&mut self.features);
        let opinion = self.guide.opinion(&self.features);

        self.asked += 1;
        if self.asked == self.recent.len() && self.recent.len() < MOST_SLOTS {
            // Each entry is then in the right one of two slots, and a stray in the other.
            self.recent.extend_from_within(..);
        }
        let slot = self.slot(key);
        self.recent[slot] = (key, opinion);
        opinion
    }

    /// Whether the position with this key more likely has this value than not.
    pub fn expects(&mut self, key: Key, value: u32, describe: impl FnOnce(&mut Features)) -> bool {
        let opinion = self.recall(key).unwrap_or_else(|| self.ask(key, describe));
        let [at_value, at_other] = opinion.surprises(value);
        at_value < at_other
    }

    /// The numbers of a node that has not been searched. `formula` has its costs in 128ths.
    #[inline]
    pub fn numbers(
        &self,
        formula: [i32; 2],
        opinion: Opinion,
        heap: u32,
        cousin: Cousin,
    ) -> Numbers {
        let logs = self.tuning.steering.logs(formula, opinion, heap, cousin);
        let [lose, win, doubt] = logs.map(power);
        let patience = power(self.tuning.steering.log_patience(formula, opinion));
        Numbers {
            lose,
            win,
            doubt,
            patience,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.recent[..])
    }
}
