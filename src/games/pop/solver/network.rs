//! A small neural network that estimates the points still to come in a position.
//!
//! It only adds, multiplies and compares, in a fixed order, so every platform gets the same bits.

use std::sync::LazyLock;

use super::features::{Features, INPUTS, STAKES};
use crate::games::pop::Scoring;

pub const HIDDEN: usize = 32;

/// In the order of `Scoring`.
const WEIGHTS: [&[u8]; 3] = [
    include_bytes!("weights/classic.f32"),
    include_bytes!("weights/levels.f32"),
    include_bytes!("weights/samegame.f32"),
];

#[derive(Clone)]
pub struct Network {
    pub first: Dense<INPUTS, HIDDEN>,
    pub second: Dense<HIDDEN, HIDDEN>,
    pub last: Dense<HIDDEN, STAKES>,
}

impl Network {
    pub const ZERO: Self = Self { first: Dense::ZERO, second: Dense::ZERO, last: Dense::ZERO };

    /// The weights that `examples/tune_pop` learned for a scoring.
    pub fn trained(scoring: Scoring) -> &'static Self {
        static NETWORKS: LazyLock<[Network; 3]> =
            LazyLock::new(|| WEIGHTS.map(Network::from_bytes));
        &NETWORKS[scoring as usize]
    }

    pub fn value(&self, features: &Features) -> f32 {
        let first = rectified(self.first.apply(&features.inputs));
        let second = rectified(self.second.apply(&first));
        let shares = self.last.apply(&second);
        shares.iter().zip(&features.stakes).map(|(share, stake)| share * stake).sum()
    }

    /// Every weight and bias, in the order of a weights file.
    pub fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.parameters().chain(self.second.parameters()).chain(self.last.parameters())
    }

    /// Reads little-endian `f32`s.
    fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::ZERO;
        for (parameter, &bytes) in network.parameters().zip(bytes.as_chunks().0) {
            *parameter = f32::from_le_bytes(bytes);
        }
        network
    }
}

/// A fully connected layer.
#[derive(Clone)]
pub struct Dense<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    #[inline]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (&input, weights) in inputs.iter().zip(&self.weights) {
            // An iterator here would make the unoptimised tests several times slower.
            let mut out = 0;
            while out < OUT {
                sums[out] += input * weights[out];
                out += 1;
            }
        }
        sums
    }

    fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.biases)
    }
}

#[inline]
pub fn rectified(sums: [f32; HIDDEN]) -> [f32; HIDDEN] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_files_fit_the_network() {
        let mut network = Network::ZERO;
        for file in WEIGHTS {
            assert_eq!(file.len(), network.parameters().count() * size_of::<f32>());
            assert!(Network::from_bytes(file).parameters().all(|weight| weight.is_finite()));
        }
    }
}
