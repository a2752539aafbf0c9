//! A small network that guesses the value of a position, and what its proof would cost.
//!
//! A position is some groups of hashed features: one for each region or form. A group is the sum
//! of its features' vectors. Half of each group is added up over the position, and half is
//! multiplied, which lets signs combine as nimbers do. One hidden layer reads the result.
//!
//! Each lane is worked out on its own, by additions, multiplications and comparisons in a fixed
//! order. So the guess is the same on every machine, whichever vector instructions it has.

use super::features::Features;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i8x32, i16x16, u8x32};
use prefetch_index::prefetch_index;
use std::borrow::Cow;
use std::hint::select_unpredictable as select;

pub const HALF: usize = 16;
pub const WIDTH: usize = 2 * HALF;
/// The first lanes of a stored vector hold the [`tag`] of its feature, and count as 0.
pub const TAG_LANES: usize = 2;
/// The other lanes are signed bytes, in these units.
pub const UNIT: f32 = 1.0 / 64.0;
/// A factor of the product stays within this of 0.
pub const FACTOR_LIMIT: f32 = 1.25;

pub type Half = [f32; HALF];
/// The half that is added up, and the half that is multiplied.
pub type Vector = [Half; 2];
/// The same in the processor's registers.
pub type Loaded<S> = [f32x16<S>; 2];
pub type Outputs = Half;
pub type Stored = [u8; WIDTH];
/// The vectors of two features that have one [`place`].
pub type Pair = [Stored; 2];
/// For sixteen sums, the weights of every input, and then the biases.
pub type Layer = [Half; WIDTH + 1];

/// 1 in the lanes that count, of the half that is added up.
pub const UNTAGGED: Half = {
    let mut lanes = [1.0; HALF];
    (lanes[0], lanes[TAG_LANES - 1]) = (0.0, 0.0);
    lanes
};

/// The layers that read the pooled groups.
#[derive(Clone)]
#[repr(align(64))]
pub struct Head {
    pub hidden: [Layer; 2],
    pub output: Layer,
}

pub struct Network {
    head: Box<Head>,
    /// The pairs, and then the head as little-endian floats.
    bytes: Cow<'static, [u8]>,
    /// The vector instructions of this machine.
    pub level: Level,
}

/// The place of a feature among `count` pairs.
#[inline(always)]
pub fn place(feature: u32, count: usize) -> usize {
    ((u64::from(feature) * count as u64) >> 32) as usize
}

/// Tells a feature from the others of its place. A feature that was too rare to get a vector adds
/// nothing, so that a land unlike any in the training is judged by its common features.
#[inline(always)]
pub fn tag(feature: u32) -> [u8; TAG_LANES] {
    (feature as u16).to_le_bytes()
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, half: &Half) -> f32x16<S> {
    f32x16::from_slice(simd, half)
}

/// Where pooling starts.
#[inline(always)]
pub fn no_groups<S: Simd>(simd: S) -> Loaded<S> {
    [f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0)]
}

/// What is not a number becomes 0, whichever way the machine's own maximum would take it.
#[inline(always)]
fn rectified<S: Simd>(sums: f32x16<S>) -> f32x16<S> {
    sums.max_precise(0.0)
}

#[inline(always)]
pub fn pool<S: Simd>([sum, product]: Loaded<S>, group: Loaded<S>) -> Loaded<S> {
    let factor = (group[1] + 1.0).max(-FACTOR_LIMIT).min(FACTOR_LIMIT);
    [sum + group[0].max(0.0), product * factor]
}

/// Four sums run side by side, so that none waits for the addition before it.
#[inline(always)]
fn layer<S: Simd>(simd: S, weights: &Layer, inputs: &Vector) -> f32x16<S> {
    let mut sums = [f32x16::splat(simd, 0.0); 4];
    sums[0] = load(simd, &weights[WIDTH]);
    for (at, &input) in inputs.as_flattened().iter().enumerate() {
        sums[at % 4] += load(simd, &weights[at]) * input;
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3])
}

impl Head {
    pub const ZERO: Head = Head {
        hidden: [[[0.0; HALF]; WIDTH + 1]; 2],
        output: [[0.0; HALF]; WIDTH + 1],
    };
    const BYTES: usize = size_of::<Head>();

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let hidden = self.hidden.as_flattened_mut().as_flattened_mut();
        hidden.iter_mut().chain(self.output.as_flattened_mut())
    }

    /// The hidden layer, and the outputs.
    #[inline(always)]
    pub fn read<S: Simd>(&self, simd: S, pooled: &Vector) -> (Vector, Outputs) {
        let hidden: Vector = [
            rectified(layer(simd, &self.hidden[0], pooled)).into(),
            rectified(layer(simd, &self.hidden[1], pooled)).into(),
        ];
        (hidden, layer(simd, &self.output, &hidden).into())
    }
}

impl Network {
    /// `None` if the bytes are too few for one.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Option<Network> {
        let pair_bytes = bytes.len().checked_sub(Head::BYTES)?;
        if pair_bytes == 0 || !pair_bytes.is_multiple_of(size_of::<Pair>()) {
            return None;
        }
        let mut head = Box::new(Head::ZERO);
        let (floats, _) = bytes[pair_bytes..].as_chunks();
        for (weight, &float) in head.weights().zip(floats) {
            *weight = f32::from_le_bytes(float);
        }
        let level = Level::new();
        Some(Network { head, bytes, level })
    }

    pub fn to_bytes(pairs: &[Pair], mut head: Head) -> Vec<u8> {
        let mut bytes = pairs.as_flattened().as_flattened().to_vec();
        bytes.extend(head.weights().flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    pub fn outputs(&self, features: &Features) -> Outputs {
        let (vectors, _) = self.bytes[..self.bytes.len() - Head::BYTES].as_chunks();
        let (pairs, _) = vectors.as_chunks();
        dispatch!(self.level, simd => outputs(simd, pairs, &self.head, features))
    }
}

#[inline(always)]
fn outputs<S: Simd>(simd: S, pairs: &[Pair], head: &Head, features: &Features) -> Outputs {
    for &feature in features.all() {
        prefetch_index(pairs, place(feature, pairs.len()));
    }
    let mut pooled = no_groups(simd);
    for group in features.groups() {
        let mut sums = [i16x16::splat(simd, 0); 2];
        for &feature in group {
            let [first, second] = &pairs[place(feature, pairs.len())];
            let is_own = |vector: &Stored| vector[..TAG_LANES] == tag(feature);
            let vector = select(is_own(second), second, &[0; WIDTH]);
            let vector = select(is_own(first), first, vector);
            let bytes: i8x32<S> = u8x32::from_slice(simd, vector).bitcast();
            let (added, multiplied) = bytes.widen();
            sums = [sums[0] + added, sums[1] + multiplied];
        }
        let added = in_units(sums[0]) * load(simd, &UNTAGGED);
        pooled = pool(pooled, [added, in_units(sums[1])]);
    }
    head.read(simd, &[pooled[0].into(), pooled[1].into()]).1
}

#[inline(always)]
fn in_units<S: Simd>(sums: i16x16<S>) -> f32x16<S> {
    let (low, high) = sums.widen();
    low.combine(high).to_float::<f32x16<S>>() * UNIT
}
