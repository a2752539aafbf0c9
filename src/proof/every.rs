//! Every way to meet every need, as a graph to pick from afterwards.

use super::agenda::Order;
use super::graph::{Graph, Way, Ways};
use super::walk::{Choice, Scene};
use super::{Lookup, Sum};
use crate::checker::Play;
use crate::position::hashing::{KeyMap, mix};
use crate::position::pairs::Few;

/// Takes all the ways. A need that has none is noted as such, so there are no gaps.
pub struct Every {
    pub graph: Graph,
    play: Play,
    /// For a part and a value, the options that have it.
    reaching: KeyMap<Ways>,
}

fn way<L: Lookup>(scene: &mut Scene<L>, parts: &[L::Part]) -> Way {
    parts.iter().map(|part| scene.agenda.choose(part)).collect()
}

impl Every {
    pub fn new(play: Play) -> Every {
        Every {
            graph: Graph::default(),
            play,
            reaching: KeyMap::default(),
        }
    }

    /// One way for each option that has this value.
    fn ways_to_reach<L: Lookup>(
        &mut self,
        scene: &mut Scene<L>,
        part: &L::Part,
        value: u32,
    ) -> Result<Ways, L::Error> {
        let pair = L::key(part) ^ mix(value.into());
        if let Some(&known) = self.reaching.get(&pair) {
            return Ok(known);
        }
        let mut answers = Vec::new();
        scene.lookup.answers(part, value, |answer| {
            // Misère tables are large, so the rivals of an evaluated state stay out of the graph.
            let is_evaluated = self.play == Play::Misere && answer.parts.is_empty();
            if is_evaluated {
                answers.clear();
            }
            answers.push(answer.parts);
            is_evaluated
        })?;
        let ways = Vec::from_iter(answers.iter().map(|parts| way(scene, parts)));
        let ways = self.graph.add_ways(&ways);
        self.reaching.insert(pair, ways);
        Ok(ways)
    }
}

impl<L: Lookup> Choice<L> for Every {
    /// The rows then come in the order of their numbers.
    const ORDER: Order = Order::BreadthFirst;
    const LOWER_FIRST: bool = true;

    fn cite(&mut self, scene: &mut Scene<L>, sum: Sum<L>) {
        self.graph.add_need_with(&[way(scene, &sum.parts)]);
    }

    /// By the rows of all its parts, or by those of all but one and an answer in that one.
    fn miss(&mut self, scene: &mut Scene<L>, sum: Sum<L>, value: u32) -> Result<(), L::Error> {
        // A lone part without a row has only its answers, which all its parents share.
        if let [open] = &sum.parts[..]
            && scene.lookup.value(open).is_none()
        {
            return self.reach(scene, open, value).map(drop);
        }
        let mut ways = Vec::new();
        if scene.lookup.value_of_all(&sum.parts).is_some() {
            ways.push(way(scene, &sum.parts));
        }
        for (at, open) in sum.parts.iter().enumerate() {
            let mut others: Few<_> = sum.parts.clone();
            others.remove(at);
            let Some(xor) = scene.lookup.value_of_all(&others) else {
                continue;
            };
            let others = way(scene, &others);
            let answers = self.ways_to_reach(scene, open, value ^ xor)?;
            for answer in self.graph.each_of(answers) {
                ways.push(answer.iter().chain(&others).copied().collect());
            }
        }
        self.graph.add_need_with(&ways);
        Ok(())
    }

    fn reach(
        &mut self,
        scene: &mut Scene<L>,
        part: &L::Part,
        value: u32,
    ) -> Result<bool, L::Error> {
        let ways = self.ways_to_reach(scene, part, value)?;
        self.graph.add_need(ways);
        Ok(true)
    }

    fn end_needs(&mut self) {
        self.graph.end_row();
    }
}
