//! The features of many positions with their lessons, and which features are to get a vector.

use super::features::Features;
use super::lesson::Lesson;
use super::network::place;
use crate::position::hashing::{Key, KeyMap, key_of_index};
use std::ops::Range;

/// In place of a feature, or of the number of its vector.
pub const END_OF_GROUP: u32 = u32::MAX;

#[derive(Clone)]
pub struct Sample {
    /// Its part of [`Samples::features`].
    pub features: Range<usize>,
    pub lesson: Lesson,
    pub is_held_out: bool,
}

#[derive(Default)]
pub struct Samples {
    pub features: Vec<u32>,
    pub list: Vec<Sample>,
}

impl Samples {
    /// `key` is that of the position.
    pub fn add(&mut self, key: Key, features: &Features, lesson: Lesson) {
        let start = self.features.len();
        for group in features.groups() {
            self.features.extend(group);
            self.features.push(END_OF_GROUP);
        }
        self.list.push(Sample {
            features: start..self.features.len(),
            lesson,
            is_held_out: (key >> 8).is_multiple_of(64),
        });
    }

    /// The two features of each place that matter most. Each feature of a sample is replaced by
    /// its index in that list, or dropped.
    pub fn keep_common_features(&mut self, pairs: usize) -> Vec<u32> {
        let mut best = vec![[(0.0, 0); 2]; pairs];
        for (feature, weight) in self.weights_of_features().into_values() {
            let pair = &mut best[place(feature, pairs)];
            if (weight, feature) > pair[0] {
                *pair = [(weight, feature), pair[0]];
            } else if (weight, feature) > pair[1] {
                pair[1] = (weight, feature);
            }
        }
        let kept = Vec::from_iter(best.as_flattened().iter().map(|&(_, feature)| feature));

        let index_of = |feature: u32| {
            let first = 2 * place(feature, pairs);
            let index = (first..first + 2).find(|&index| kept[index] == feature);
            index.map(|index| index as u32)
        };
        let mut written = 0;
        for sample in &mut self.list {
            let start = written;
            for at in sample.features.clone() {
                let index = match self.features[at] {
                    END_OF_GROUP => Some(END_OF_GROUP),
                    feature => index_of(feature),
                };
                if let Some(index) = index {
                    self.features[written] = index;
                    written += 1;
                }
            }
            sample.features = start..written;
        }
        kept
    }

    fn weights_of_features(&self) -> KeyMap<(u32, f32)> {
        let mut weights = KeyMap::default();
        for sample in self.list.iter().filter(|sample| !sample.is_held_out) {
            // The search must above all recognise the rows that proofs use.
            let weight = match sample.lesson.used {
                0 => sample.lesson.weight(),
                used => (10 + 2 * used.min(25)) as f32,
            };
            let features = self.features[sample.features.clone()].iter();
            for &feature in features.filter(|&&feature| feature != END_OF_GROUP) {
                let key = key_of_index(feature as usize);
                weights.entry(key).or_insert((feature, 0.0)).1 += weight;
            }
        }
        weights
    }
}
