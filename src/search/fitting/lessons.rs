//! What searches have taught, with each position once.

use crate::checker::Play;
use crate::guide::features::Features;
use crate::guide::lesson::Lesson;
use crate::guide::opinion::VALUES;
use crate::guide::samples::Samples;
use crate::position::hashing::{Key, KeyMap, KeySet};
use crate::proof::weighing::Worth;
use crate::search::SolveError;
use crate::search::numbers::Numbers;
use crate::search::rounds::Search;
use crate::search::rule::Rule;
use crate::search::witness::Witness;
use crate::table::{Table, encode, rows};
use serde::{Deserialize, Serialize};
use std::collections::hash_map::Entry;

/// The positions that one search was the first to meet, as rows whose values mean nothing.
#[derive(Serialize, Deserialize)]
struct Batch {
    #[serde(with = "rows::Fields")]
    rows: Table,
    keys: Vec<Key>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Lessons {
    batches: Vec<Batch>,
    /// By the key of a row.
    by_key: KeyMap<Lesson>,
}

/// All values but this one.
pub fn all_but(value: u32) -> u8 {
    let all = (1 << VALUES) - 1;
    all & !(1 << value.min(VALUES as u32 - 1))
}

/// The values that the tables rule out for the row of a node.
fn ruled_out<R: Rule>(search: &Search<R>, play: Play, node: &R::Node) -> u8 {
    let (key, value) = R::row(node);
    let numbers = search.tables.numbers(R::key(node));
    match search.tables.row(key) {
        Some(known) => all_but(known),
        None if !numbers.is_some_and(Numbers::won) => 0,
        None if play == Play::Misere => all_but(1),
        None if value < VALUES as u32 - 1 => 1 << value,
        None => 0,
    }
}

impl Lessons {
    pub fn len(&self) -> usize {
        self.by_key.len()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        encode::append(&mut bytes, self);
        bytes
    }

    /// Takes in one search. If that has found no proof, it teaches only values.
    pub fn add_search<R: Rule>(
        &mut self,
        search: &mut Search<R>,
        play: Play,
        witness: Witness<R>,
        is_proved: bool,
    ) {
        let mut keys = Vec::new();
        search.rule().take_journal();
        for node in witness.met {
            let (key, _) = R::row(&node);
            let lesson = Lesson {
                ruled_out: ruled_out(search, play, &node),
                unused: is_proved.into(),
                ..Lesson::default()
            };
            if (is_proved || lesson.ruled_out != 0) && self.join(key, lesson) {
                search.rule().record(&node);
                keys.push(key);
            }
        }
        let rows = search.rule().recorded();
        self.batches.push(Batch { rows, keys });
    }

    /// The lessons of some rows, each of which has a worth.
    pub fn of_rows<R: Rule>(
        rule: &mut R,
        rows: Table,
        worths: &[Worth],
    ) -> Result<Lessons, SolveError> {
        let (mut lessons, mut keys) = (Lessons::default(), Vec::new());
        rule.read(&rows, &mut |_, node| {
            let (key, value) = R::row(&node);
            let worth = worths[keys.len()];
            let lesson = Lesson {
                ruled_out: all_but(value),
                used: worth.used,
                unused: 1,
                cost: worth.cost.map(|rows| (rows as f32).log2()),
            };
            lessons.join(key, lesson);
            keys.push(key);
        })?;
        lessons.batches.push(Batch { rows, keys });
        Ok(lessons)
    }

    /// Says whether the position is new.
    fn join(&mut self, key: Key, lesson: Lesson) -> bool {
        match self.by_key.entry(key) {
            Entry::Occupied(mut known) => {
                known.get_mut().join(&lesson);
                false
            }
            Entry::Vacant(place) => {
                place.insert(lesson);
                true
            }
        }
    }

    pub fn append(&mut self, other: Lessons) {
        self.batches.extend(other.batches);
        for (key, lesson) in other.by_key {
            self.join(key, lesson);
        }
    }

    /// A sample for each position but those that are `left_out`.
    pub fn into_samples<R: Rule>(
        mut self,
        rule: &mut R,
        left_out: &KeySet,
    ) -> Result<Samples, SolveError> {
        let (mut samples, mut features) = (Samples::default(), Features::default());
        self.by_key.retain(|key, _| !left_out.contains(key));
        for Batch { rows, keys } in self.batches {
            let (mut lines, mut lessons) = (Vec::new(), Vec::new());
            for (line, key) in rows.lines().zip(keys) {
                if let Some(lesson) = self.by_key.remove(&key) {
                    lines.push(line);
                    lessons.push((key, lesson));
                }
            }
            let mut lessons = lessons.into_iter();
            rule.read(&rows.with_lines(lines), &mut |rule, node| {
                let (key, lesson) = lessons.next().expect("each row has its lesson");
                features.clear();
                rule.features(&node, &mut features);
                samples.add(key, &features, lesson.less_formula(rule.formula(&node)[0]));
            })?;
        }
        Ok(samples)
    }
}
