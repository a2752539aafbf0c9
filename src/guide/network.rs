//! A small network that guesses whether the player to move loses.
//!
//! A position is some groups of hashed features: one for each region, heap or form. A group is the
//! sum of its features' vectors. Half of each group is added up over the position, and half is
//! multiplied, which lets signs combine as nimbers do. One hidden layer reads the result.
//!
//! Only additions, multiplications and comparisons are used, in a fixed order, so the guess is the
//! same on every machine.

use super::features::Features;
use prefetch_index::prefetch_index;

pub const WIDTH: usize = 32;
pub const HALF: usize = WIDTH / 2;
/// The entries of a feature's vector are bytes, in these units.
pub const UNIT: f32 = 1.0 / 64.0;
/// A factor of the product stays within this of 0.
pub const FACTOR_LIMIT: f32 = 1.25;
/// No guess is believed at odds above 2 to this power.
const SUREST: f32 = 8.0;
pub type Vector = [f32; WIDTH];

/// The hidden layer, a vector for each input and one of biases, and then the output's weights.
pub type Head = [Vector; WIDTH + 2];

#[derive(Clone)]
pub struct Network {
    head: Box<Head>,
    vectors: &'static [[u8; WIDTH]],
}

/// The place of a feature among `count` vectors.
#[inline]
pub fn place(feature: u32, count: usize) -> usize {
    ((u64::from(feature) * count as u64) >> 32) as usize
}

/// Where pooling starts.
pub const NO_GROUPS: Vector = {
    let mut pooled = [0.0; WIDTH];
    let mut i = HALF;
    while i < WIDTH {
        pooled[i] = 1.0;
        i += 1;
    }
    pooled
};

#[inline]
pub fn factor(sum: f32) -> f32 {
    (1.0 + sum).clamp(-FACTOR_LIMIT, FACTOR_LIMIT)
}

#[inline]
pub fn pool(pooled: &mut Vector, group: &Vector) {
    for i in 0..HALF {
        pooled[i] += group[i].max(0.0);
        pooled[HALF + i] *= factor(group[HALF + i]);
    }
}

/// The hidden layer, and the base-2 logarithm of the odds of a loss.
#[inline]
pub fn read(head: &Head, pooled: &Vector) -> (Vector, f32) {
    let mut hidden = head[WIDTH];
    for (input, weights) in pooled.iter().zip(head) {
        (0..WIDTH).for_each(|i| hidden[i] += input * weights[i]);
    }
    hidden.iter_mut().for_each(|value| *value = value.max(0.0));
    (
        hidden,
        hidden
            .iter()
            .zip(&head[WIDTH + 1])
            .map(|(value, weight)| value * weight)
            .sum(),
    )
}

impl Network {
    /// The head as little-endian floats, then the vectors as signed bytes.
    pub fn from_bytes(bytes: &'static [u8]) -> Network {
        let (floats, vectors) = bytes.split_at(size_of::<Head>());
        let mut head = Box::new([[0.0; WIDTH]; WIDTH + 2]);
        let values = floats
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes));
        head.as_flattened_mut()
            .iter_mut()
            .zip(values)
            .for_each(|(slot, value)| *slot = value);
        Network {
            head,
            vectors: vectors.as_chunks().0,
        }
    }

    /// The base-2 logarithm of the odds that the player to move loses.
    pub fn odds_of_loss(&self, features: &Features) -> f32 {
        features
            .all()
            .iter()
            .for_each(|&feature| prefetch_index(self.vectors, place(feature, self.vectors.len())));
        let mut pooled = NO_GROUPS;
        for group in features.groups() {
            let mut sum = [0_i16; WIDTH];
            for &feature in group {
                let vector = &self.vectors[place(feature, self.vectors.len())];
                (0..WIDTH).for_each(|i| sum[i] = sum[i].wrapping_add((vector[i] as i8).into()));
            }
            pool(
                &mut pooled,
                &std::array::from_fn(|i| f32::from(sum[i]) * UNIT),
            );
        }
        // A product over hundreds of regions may overflow, and then there is no guess.
        Some(read(&self.head, &pooled).1)
            .filter(|odds| odds.is_finite())
            .unwrap_or(0.0)
            .clamp(-SUREST, SUREST)
    }
}
