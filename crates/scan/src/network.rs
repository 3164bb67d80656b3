//! The small convolutional network that looks at one cell. `training/network.py` describes its file.
//!
//! Each sum is taken in one fixed order, with no fused multiplication, so every processor and
//! WebAssembly give the same answer. An inference library would be larger than the weights.

use crate::patches::{PATCH_SIDE, Patch};
use fearless_simd::{Level, dispatch};
use std::array;
use std::sync::LazyLock;

/// What a cell may hold: nothing or notes, each digit, and anything else.
pub(crate) const CONTENTS: usize = 11;

/// What the network makes of a patch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opinion {
    /// The chance of each content.
    pub(crate) contents: [f32; CONTENTS],
    /// The chance that its digit is written by hand.
    pub(crate) written: f32,
    /// The chance that it has the mark of a variant.
    pub(crate) marked: f32,
    /// The chance that its digit has been turned anticlockwise by each number of quarters.
    pub(crate) turns: [f32; 4],
}

impl Opinion {
    pub(crate) fn of(patch: &Patch) -> Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(Network::load);
        let network = &*NETWORK;
        let scores = dispatch!(Level::new(), _simd => network.run(patch));
        Self {
            contents: chances(array::from_fn(|content| scores[content])),
            written: chances([scores[CONTENTS], 0.0])[0],
            marked: chances([scores[CONTENTS + 1], 0.0])[0],
            turns: chances(array::from_fn(|turn| scores[CONTENTS + 2 + turn])),
        }
    }

    pub(crate) fn mean(opinions: &[Self]) -> Self {
        let mean = |part: &dyn Fn(&Self) -> f32| {
            opinions.iter().map(part).sum::<f32>() / opinions.len() as f32
        };
        Self {
            contents: array::from_fn(|content| mean(&|opinion| opinion.contents[content])),
            written: mean(&|opinion| opinion.written),
            marked: mean(&|opinion| opinion.marked),
            turns: array::from_fn(|turn| mean(&|opinion| opinion.turns[turn])),
        }
    }

    /// The likeliest content, and its chance.
    pub(crate) fn likeliest(&self) -> (usize, f32) {
        let contents = self.contents.into_iter().enumerate();
        contents
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }

    /// The chance that the cell holds a digit.
    pub(crate) fn any_digit(&self) -> f32 {
        self.contents[1..CONTENTS - 1].iter().sum()
    }
}

/// The softmax. The standard library's `exp` differs between systems.
fn chances<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| libm::expf(score - highest));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

struct Network {
    first: Layer<1, 16>,
    second: Layer<16, 32>,
    third: Layer<32, 48>,
    fourth: Layer<48, 64>,
    hidden: Layer<64, 96>,
    last: Layer<96, 32>,
}

impl Network {
    fn load() -> Self {
        let file = &mut &include_bytes!("weights.bin")[..];
        Self {
            first: Layer::read(file, 3),
            second: Layer::read(file, 3),
            third: Layer::read(file, 3),
            fourth: Layer::read(file, 3),
            hidden: Layer::read(file, 4),
            last: Layer::read(file, 1),
        }
    }

    #[inline(always)]
    fn run(&self, patch: &Patch) -> [f32; 32] {
        let image = self.first.convolve(patch.as_chunks().0, PATCH_SIDE, 2);
        let image = self.second.convolve(&image, PATCH_SIDE / 2, 2);
        let image = self.third.convolve(&image, PATCH_SIDE / 4, 2);
        let image = self.fourth.convolve(&image, PATCH_SIDE / 8, 1);
        let hidden = rectified(self.hidden.dense(&image));
        self.last.dense(&[hidden])
    }
}

/// A layer with `IN` channels before it and `OUT` after it.
struct Layer<const IN: usize, const OUT: usize> {
    scales: [f32; OUT],
    biases: [f32; OUT],
    /// By the kernel's row and column, and then by input.
    weights: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn read(file: &mut &[u8], kernel_side: usize) -> Self {
        let (floats, rest) = file.split_at(2 * 4 * OUT);
        let (weights, rest) = rest.split_at(kernel_side * kernel_side * IN * OUT);
        *file = rest;
        let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
        let widen = |bytes: &[u8; OUT]| bytes.map(|byte| f32::from(byte.cast_signed()));
        Self {
            scales: array::from_fn(float),
            biases: array::from_fn(|output| float(OUT + output)),
            weights: weights.as_chunks().0.iter().map(widen).collect(),
        }
    }

    /// A 3×3 convolution of a square image, which keeps the largest sum of each `pool` by `pool` pixels.
    #[inline(always)]
    fn convolve(&self, image: &[[f32; IN]], side: usize, pool: usize) -> Vec<[f32; OUT]> {
        let mut pooled = vec![[f32::MIN; OUT]; (side / pool) * (side / pool)];
        for row in 0..side {
            for column in 0..side {
                let mut sums = [0.0; OUT];
                for near in row.saturating_sub(1)..side.min(row + 2) {
                    let (left, right) = (column.saturating_sub(1), side.min(column + 2));
                    let tap = 3 * (near + 1 - row) + left + 1 - column;
                    sums = self.add(sums, &image[near * side..][left..right], tap);
                }
                let largest = &mut pooled[row / pool * (side / pool) + column / pool];
                for (largest, sum) in largest.iter_mut().zip(sums) {
                    *largest = larger(sum, *largest);
                }
            }
        }
        for pixel in &mut pooled {
            *pixel = rectified(self.scaled(*pixel));
        }
        pooled
    }

    #[inline(always)]
    fn dense(&self, image: &[[f32; IN]]) -> [f32; OUT] {
        self.scaled(self.add([0.0; OUT], image, 0))
    }

    /// Adds what these pixels give under the kernel's places from `tap` on.
    #[inline(always)]
    fn add(&self, mut sums: [f32; OUT], pixels: &[[f32; IN]], tap: usize) -> [f32; OUT] {
        for (input, weights) in pixels.as_flattened().iter().zip(&self.weights[tap * IN..]) {
            for output in 0..OUT {
                sums[output] += input * weights[output];
            }
        }
        sums
    }

    #[inline(always)]
    fn scaled(&self, mut sums: [f32; OUT]) -> [f32; OUT] {
        for (output, sum) in sums.iter_mut().enumerate() {
            *sum = *sum * self.scales[output] + self.biases[output];
        }
        sums
    }
}

#[inline(always)]
fn rectified<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = larger(*value, 0.0);
    }
    values
}

/// `f32::max` minds NaN, and so is a function call in WebAssembly.
#[inline(always)]
fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
