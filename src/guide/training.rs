//! Trains the network by stochastic gradient descent on the logistic loss.

use super::features::Features;
use super::network::{self, FACTOR_LIMIT, HALF, Head, NO_GROUPS, UNIT, Vector, WIDTH};

/// A position whose winner is known.
pub struct Sample {
    pub features: Features,
    pub lost: bool,
    /// Equal for the samples of one row, which are held out together.
    pub row: u64,
}

const VECTOR_RATE: f32 = 0.03;
const HEAD_RATE: f32 = 0.002;

struct Trainer {
    head: Box<Head>,
    vectors: Vec<Vector>,
    groups: Vec<Vector>,
}

/// The bytes of a network with this many vectors.
pub fn train(all: Vec<Sample>, vectors: usize, passes: u32) -> Vec<u8> {
    let (held_out, mut samples): (Vec<_>, Vec<_>) = all
        .into_iter()
        .partition(|sample| (sample.row >> 8) % 32 == 0);
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = |size: f32| -> Vector { std::array::from_fn(|_| (random.f32() - 0.5) * size) };
    let head = Box::new(std::array::from_fn(|_| noise(0.6)));
    let mut trainer = Trainer {
        head,
        vectors: (0..vectors).map(|_| noise(0.05)).collect(),
        groups: Vec::new(),
    };
    for pass in 0..passes {
        random.shuffle(&mut samples);
        for (done, sample) in samples.iter().enumerate() {
            trainer.learn(
                sample,
                1.0 - (pass as f32 + done as f32 / samples.len() as f32) / passes as f32,
            );
        }
        let (mut bits, mut right) = (0.0, 0.0);
        for sample in &held_out {
            let odds = trainer.forward(sample).2 * if sample.lost { 1.0 } else { -1.0 };
            bits += (1.0 + (-odds).exp2()).log2() / held_out.len() as f32;
            right += f32::from(odds > 0.0) * 100.0 / held_out.len() as f32;
        }
        eprintln!(
            "pass {}: {} samples; held out: {bits:.3} bits, {right:.1}% right",
            pass + 1,
            samples.len()
        );
    }
    let head = trainer
        .head
        .as_flattened()
        .iter()
        .flat_map(|weight| weight.to_le_bytes());
    let entries = trainer
        .vectors
        .as_flattened()
        .iter()
        .map(|entry| (entry / UNIT).round() as i8 as u8);
    head.chain(entries).collect()
}

impl Trainer {
    /// The pooled groups, the hidden layer and the odds.
    fn forward(&mut self, sample: &Sample) -> (Vector, Vector, f32) {
        let mut pooled = NO_GROUPS;
        self.groups.clear();
        for group in sample.features.groups() {
            let mut sum = [0.0; WIDTH];
            for &feature in group {
                let vector = &self.vectors[network::place(feature, self.vectors.len())];
                (0..WIDTH).for_each(|i| sum[i] += vector[i]);
            }
            network::pool(&mut pooled, &sum);
            self.groups.push(sum);
        }
        let (hidden, odds) = network::read(&self.head, &pooled);
        (pooled, hidden, odds)
    }

    fn learn(&mut self, sample: &Sample, pace: f32) {
        let (pooled, hidden, odds) = self.forward(sample);
        let push = pace * (f32::from(sample.lost) - 1.0 / (1.0 + (-odds).exp2()));
        let at_hidden: Vector =
            std::array::from_fn(|i| push * f32::from(hidden[i] > 0.0) * self.head[WIDTH + 1][i]);
        let at_pooled: Vector = std::array::from_fn(|i| {
            self.head[i]
                .iter()
                .zip(&at_hidden)
                .map(|(a, b)| a * b)
                .sum()
        });
        for (weights, input) in self.head.iter_mut().zip(pooled.iter().chain(&[1.0])) {
            (0..WIDTH).for_each(|i| weights[i] += HEAD_RATE * input * at_hidden[i]);
        }
        (0..WIDTH).for_each(|i| self.head[WIDTH + 1][i] += HEAD_RATE * push * hidden[i]);
        for (g, (features, sum)) in sample.features.groups().zip(&self.groups).enumerate() {
            let mut others = NO_GROUPS;
            let rest = self
                .groups
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != g);
            rest.for_each(|(_, group)| network::pool(&mut others, group));
            let step: Vector = std::array::from_fn(|i| {
                // A factor at its limit may still be drawn back.
                let stuck = (1.0 + sum[i]).abs() >= FACTOR_LIMIT
                    && (1.0 + sum[i]) * others[i] * at_pooled[i] > 0.0;
                let slope = if i < HALF {
                    f32::from(sum[i] > 0.0)
                } else {
                    others[i] * f32::from(!stuck)
                };
                VECTOR_RATE * (slope * at_pooled[i]).clamp(-1.0, 1.0)
            });
            for &feature in features {
                let place = network::place(feature, self.vectors.len());
                let vector = &mut self.vectors[place];
                (0..WIDTH).for_each(|i| {
                    vector[i] = (vector[i] + step[i]).clamp(-127.0 * UNIT, 127.0 * UNIT)
                });
            }
        }
    }
}
