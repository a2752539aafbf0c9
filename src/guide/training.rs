//! Trains the network by stochastic gradient descent.

use super::lesson::Lesson;
use super::network::{
    self, FACTOR_LIMIT, HALF, Half, Head, Layer, Loaded, Network, Outputs, Stored, TAG_LANES, UNIT,
    UNTAGGED, Vector, WIDTH, load, no_groups,
};
use super::opinion::{COST, USE, VALUES};
use super::samples::{END_OF_GROUP, Sample, Samples};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use prefetch_index::prefetch_index;
use std::array::from_fn;

const VECTOR_RATE: f32 = 0.03;
const HEAD_RATE: f32 = 0.0005;
/// How much a miss of a cost by a factor of 2 counts, beside a wrong guess of the value.
const COST_WEIGHT: f32 = 0.6;
/// Few samples have a cost, and they matter most. Each comes so often in a pass.
const TURNS_OF_ROW: u32 = 8;
/// A sample is seldom in the cache, so it is asked for this many early.
const AHEAD: usize = 4;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Vector);

struct Trainer {
    head: Box<Head>,
    vectors: Vec<Aligned>,
    /// The groups of the last sample.
    groups: Vec<Vector>,
}

/// The bytes of a network with this many vectors. Each pass reports on the held-out samples.
pub fn train(mut samples: Samples, vectors: usize, passes: u32) -> Vec<u8> {
    let kept = samples.keep_common_features(vectors.div_ceil(2).max(1));
    let Samples { features, list } = samples;
    let (held_out, mut list): (Vec<_>, Vec<_>) =
        list.into_iter().partition(|sample| sample.is_held_out);

    let rows = list.iter().filter(|sample| sample.lesson.cost.is_some());
    let rows = Vec::from_iter(rows.cloned());
    for _ in 1..TURNS_OF_ROW {
        list.extend_from_slice(&rows);
    }

    let mut random = fastrand::Rng::with_seed(1);
    let mut trainer = Trainer::new(kept.len(), &mut random);
    for pass in 0..passes {
        random.shuffle(&mut list);
        let paces = [pass, pass + 1].map(|done| 1.0 - done as f32 / passes as f32);
        let score = dispatch!(Level::new(), simd => {
            trainer.learn_each(simd, &list, &features, paces);
            trainer.score(simd, &held_out, &features)
        });
        eprintln!("pass {}: {} samples; {score}", pass + 1, list.len());
    }
    trainer.into_bytes(&kept)
}

fn groups_of(features: &[u32]) -> impl Iterator<Item = &[u32]> {
    let groups = features.split_inclusive(|&index| index == END_OF_GROUP);
    groups.map(|group| &group[..group.len() - 1])
}

/// The chance of each value, among those that are not ruled out.
#[inline(always)]
fn chances(outputs: &Outputs, ruled_out: u8) -> [f32; VALUES] {
    let weights: [f32; VALUES] = from_fn(|value| match ruled_out >> value & 1 {
        0 => outputs[value].clamp(-30.0, 30.0).exp2(),
        _ => 0.0,
    });
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|weight| weight / total)
}

fn chance_of_use(outputs: &Outputs) -> f32 {
    1.0 / (1.0 + (-outputs[USE]).exp2())
}

/// Where each output should move. Those of which the lesson says nothing stay.
#[inline(always)]
fn pushes(outputs: &Outputs, lesson: &Lesson) -> Outputs {
    let mut pushes = [0.0; HALF];
    if lesson.ruled_out != 0 {
        let (guessed, known) = (chances(outputs, 0), chances(outputs, lesson.ruled_out));
        for value in 0..VALUES {
            pushes[value] = known[value] - guessed[value];
        }
    }
    if let Some(is_used) = lesson.is_used() {
        pushes[USE] = f32::from(is_used) - chance_of_use(outputs);
    }
    if let Some(cost) = lesson.cost {
        pushes[COST] = COST_WEIGHT * (cost - outputs[COST]).clamp(-2.0, 2.0);
    }
    pushes
}

/// Moves the weights of a layer, and adds to `back` where its inputs should move.
#[inline(always)]
fn back_through<S: Simd>(layer: &mut Layer, inputs: &Vector, push: f32x16<S>, back: &mut Vector) {
    let (inputs, back) = (inputs.as_flattened(), back.as_flattened_mut());
    let step = push * HEAD_RATE;
    for at in 0..WIDTH {
        let weights = load(push.simd, &layer[at]);
        back[at] += (weights * push).reduce_sum();
        layer[at] = (weights + step * inputs[at]).into();
    }
    layer[WIDTH] = (load(push.simd, &layer[WIDTH]) + step).into();
}

/// A push, in the lanes in which `gate` is above 0.
#[inline(always)]
fn gated<S: Simd>(push: f32x16<S>, gate: f32x16<S>) -> f32x16<S> {
    gate.simd_gt(0.0)
        .select(push, f32x16::splat(push.simd, 0.0))
}

#[inline(always)]
fn within<S: Simd>(values: f32x16<S>, limit: f32) -> f32x16<S> {
    values.max(-limit).min(limit)
}

impl Trainer {
    /// The outputs start at 0, so that one which no lesson teaches has no effect.
    fn new(vectors: usize, random: &mut fastrand::Rng) -> Trainer {
        let mut noise = |size: f32| -> Half { from_fn(|_| (random.f32() - 0.5) * size) };
        let head = Box::new(Head {
            hidden: from_fn(|_| from_fn(|_| noise(0.6))),
            ..Head::ZERO
        });
        let vector = |_| Aligned([noise(0.05), noise(0.05)]);
        Trainer {
            head,
            vectors: (0..vectors).map(vector).collect(),
            groups: Vec::new(),
        }
    }

    /// The pace falls from the first of `paces` to the second.
    #[inline(always)]
    fn learn_each<S: Simd>(&mut self, simd: S, samples: &[Sample], all: &[u32], paces: [f32; 2]) {
        let fall = (paces[0] - paces[1]) / samples.len() as f32;
        for (done, sample) in samples.iter().enumerate() {
            if let Some([next, .., last]) = samples.get(done + 1..done + AHEAD) {
                for at in last.features.clone().step_by(8) {
                    prefetch_index(all, at);
                }
                let own = all[next.features.clone()].iter();
                for Aligned(vector) in own.filter_map(|&index| self.vectors.get(index as usize)) {
                    prefetch_index(vector, 0);
                    prefetch_index(vector, 1);
                }
            }
            let pace = paces[0] - fall * done as f32;
            self.learn(simd, &all[sample.features.clone()], &sample.lesson, pace);
        }
    }

    /// The pooled groups, the hidden layer and the outputs.
    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, features: &[u32]) -> (Vector, Vector, Outputs) {
        let mut pooled = no_groups(simd);
        self.groups.clear();
        for group in groups_of(features) {
            let [mut added, mut multiplied] = [f32x16::splat(simd, 0.0); 2];
            for &index in group {
                let Aligned(vector) = &self.vectors[index as usize];
                added += load(simd, &vector[0]);
                multiplied += load(simd, &vector[1]);
            }
            added *= load(simd, &UNTAGGED);
            pooled = network::pool(pooled, [added, multiplied]);
            self.groups.push([added.into(), multiplied.into()]);
        }
        let pooled: Vector = [pooled[0].into(), pooled[1].into()];
        let (hidden, outputs) = self.head.read(simd, &pooled);
        (pooled, hidden, outputs)
    }

    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, features: &[u32], lesson: &Lesson, pace: f32) {
        let (pooled, hidden, outputs) = self.forward(simd, features);
        let push = load(simd, &pushes(&outputs, lesson)) * (pace * lesson.weight());
        let [mut at_hidden, mut at_pooled] = [Vector::default(); 2];
        back_through(&mut self.head.output, &hidden, push, &mut at_hidden);
        for (half, layer) in self.head.hidden.iter_mut().enumerate() {
            let push = gated(load(simd, &at_hidden[half]), load(simd, &hidden[half]));
            back_through(layer, &pooled, push, &mut at_pooled);
        }

        for (own, group) in groups_of(features).enumerate() {
            let steps = self.steps_of_group(simd, own, &at_pooled);
            for &index in group {
                let Aligned(vector) = &mut self.vectors[index as usize];
                for (half, step) in vector.iter_mut().zip(steps) {
                    *half = within(load(simd, half) + step, 127.0 * UNIT).into();
                }
            }
        }
    }

    /// How far the vectors of one group are to move.
    #[inline(always)]
    fn steps_of_group<S: Simd>(&self, simd: S, own: usize, at_pooled: &Vector) -> Loaded<S> {
        let mut others = no_groups(simd);
        for (other, group) in self.groups.iter().enumerate() {
            if other != own {
                others = network::pool(others, [load(simd, &group[0]), load(simd, &group[1])]);
            }
        }
        let [added, multiplied] = &self.groups[own];
        let on_sum = gated(load(simd, &at_pooled[0]), load(simd, added));

        // A factor at its limit may still be drawn back.
        let factor = load(simd, multiplied) + 1.0;
        let push = others[1] * load(simd, &at_pooled[1]);
        let outward = gated(push, factor * push);
        let on_factor = push - gated(outward, factor.abs() - FACTOR_LIMIT);
        [
            within(on_sum, 1.0) * VECTOR_RATE,
            within(on_factor, 1.0) * VECTOR_RATE,
        ]
    }

    /// How well it does on these samples, in words.
    #[inline(always)]
    fn score<S: Simd>(&mut self, simd: S, samples: &[Sample], features: &[u32]) -> String {
        let [mut right, mut use_bits, mut cost_bits] = [const { Vec::new() }; 3];
        for Sample {
            lesson,
            features: own,
            ..
        } in samples
        {
            let (_, _, outputs) = self.forward(simd, &features[own.clone()]);
            let likeliest = (0..VALUES).max_by(|&a, &b| outputs[a].total_cmp(&outputs[b]));
            if lesson.ruled_out.count_ones() as usize == VALUES - 1 {
                let is_right = likeliest.is_some_and(|value| lesson.ruled_out >> value & 1 == 0);
                right.push(100.0 * f32::from(is_right));
            }
            if let Some(is_used) = lesson.is_used() {
                let chance = chance_of_use(&outputs).clamp(1e-6, 1.0 - 1e-6);
                let of_truth = if is_used { chance } else { 1.0 - chance };
                use_bits.push(-of_truth.log2());
            }
            cost_bits.extend(lesson.cost.map(|cost| (cost - outputs[COST]).abs()));
        }
        let mean = |all: Vec<f32>| all.iter().sum::<f32>() / all.len().max(1) as f32;
        let [right, use_bits, cost_bits] = [right, use_bits, cost_bits].map(mean);
        format!(
            "held out: {right:.1}% of values right, use missed by {use_bits:.3} bits, \
             cost by {cost_bits:.2}"
        )
    }

    fn into_bytes(self, features: &[u32]) -> Vec<u8> {
        let stored = |(Aligned(vector), &feature): (&Aligned, &u32)| -> Stored {
            let lanes = vector.as_flattened();
            let mut bytes: Stored = from_fn(|i| (lanes[i] / UNIT).round() as i8 as u8);
            bytes[..TAG_LANES].copy_from_slice(&network::tag(feature));
            bytes
        };
        let vectors = Vec::from_iter(self.vectors.iter().zip(features).map(stored));
        Network::to_bytes(vectors.as_chunks().0, *self.head)
    }
}
