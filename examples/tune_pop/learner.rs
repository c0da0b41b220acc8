//! Fits the network to targets: Adam, on each layer's inputs after whitening them.
//!
//! Most features grow and shrink together with the board. Whitening lets the small differences
//! between them, which are what tells two moves apart, be learned as fast as that common trend.

use bigtiles::games::Random;
use bigtiles::games::pop::tuning::{Dense, Features, HIDDEN, INPUTS, Network, STAKES, rectify};
use rand::RngExt;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.99;
/// Every so many batches, one also updates the whitening.
const BATCHES_PER_SURVEY: u32 = 32;
const COVARIANCE_MEMORY: f32 = 0.95;
/// Added to each input's variance, so that one that hardly varies is not blown up.
const DAMPING: f32 = 0.003;

/// A position and the points that self-play says are still to come in it.
pub struct Sample {
    pub features: Features<1>,
    pub target: f32,
}

pub struct Learner {
    pub network: Network,
    first: LayerLearner<INPUTS, HIDDEN>,
    second: LayerLearner<HIDDEN, HIDDEN>,
    last: LayerLearner<HIDDEN, STAKES>,
    batches: u32,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let (first, second, last) = (LayerLearner::new(), LayerLearner::new(), LayerLearner::new());
        Self { network, first, second, last, batches: 0 }
    }

    /// One step down the squared error, taken as a share of all that is at stake.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let network = &mut self.network;
        let survey = self.batches.is_multiple_of(BATCHES_PER_SURVEY);
        self.batches += 1;
        let (last_back, second_back) = (transposed(&network.last), transposed(&network.second));
        for Sample { features, target } in batch {
            let mut first = network.first.apply(&features.inputs);
            rectify(&mut first);
            let mut second = network.second.apply(&first);
            rectify(&mut second);
            let stakes = features.stakes.as_flattened();
            let value = dot(network.last.apply(&second).as_flattened(), stakes);
            let scale: f32 = stakes.iter().sum();
            let slopes = features.stakes.map(|[stake]| (value - target) * stake / (scale * scale));
            self.last.note(second.as_flattened(), slopes, survey);
            let slopes = pass_back(&last_back, &second, slopes);
            self.second.note(first.as_flattened(), slopes, survey);
            let slopes = pass_back(&second_back, &first, slopes);
            self.first.note(features.inputs.as_flattened(), slopes, survey);
        }
        // The running variances start at zero, so the first steps would be too long.
        let rate = rate * (self.batches as f32 * (1.0 - VARIANCE_MEMORY)).min(1.0);
        self.first.update(&mut network.first, rate, survey);
        self.second.update(&mut network.second, rate, survey);
        self.last.update(&mut network.last, rate / 4.0, survey);
    }
}

pub fn untrained(random: &mut Random) -> Network {
    let mut network = Network::ZERO;
    for parameter in network.parameters() {
        *parameter = random.random_range(-0.15..0.15);
    }
    network.second.biases.fill(0.2);
    network.last.weights.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 0.1);
    network.last.biases.fill(0.3);
    network
}

/// Row 0 of each table belongs to the biases, as the weights of an input that is always 1.
struct LayerLearner<const IN: usize, const OUT: usize> {
    gradient: Vec<[f32; OUT]>,
    means: Vec<[f32; OUT]>,
    variances: Vec<[f32; OUT]>,
    /// Decaying sums of the products of each two inputs: the lower triangle.
    products: Vec<Vec<f32>>,
    /// The Cholesky factor of their means.
    factor: Vec<Vec<f32>>,
}

impl<const IN: usize, const OUT: usize> LayerLearner<IN, OUT> {
    fn new() -> Self {
        let rows = || vec![[0.0; OUT]; IN + 1];
        let triangle = || (0..=IN).map(|row| vec![0.0; row + 1]).collect();
        Self {
            gradient: rows(),
            means: rows(),
            variances: rows(),
            products: triangle(),
            factor: triangle(),
        }
    }

    fn note(&mut self, inputs: &[f32], slopes: [f32; OUT], survey: bool) {
        add_scaled(&mut self.gradient[0], slopes, 1.0);
        for (row, &input) in self.gradient[1..].iter_mut().zip(inputs) {
            add_scaled(row, slopes, input);
        }
        if survey {
            let inputs = [&[1.0], inputs].concat();
            for (row, input) in self.products.iter_mut().zip(&inputs) {
                row.iter_mut().zip(&inputs).for_each(|(sum, other)| *sum += input * other);
            }
        }
    }

    fn update(&mut self, layer: &mut Dense<IN, OUT>, rate: f32, survey: bool) {
        if survey {
            self.factorise();
        }
        let mut steps = std::mem::replace(&mut self.gradient, vec![[0.0; OUT]; IN + 1]);
        for row in 0..=IN {
            let mut rest = steps[row];
            for (&earlier, factor) in steps[..row].iter().zip(&self.factor[row]) {
                add_scaled(&mut rest, earlier, -factor);
            }
            steps[row] = rest.map(|slope| slope / self.factor[row][row]);
        }
        let moments =
            self.means.as_flattened_mut().iter_mut().zip(self.variances.as_flattened_mut());
        for (step, (mean, variance)) in steps.as_flattened_mut().iter_mut().zip(moments) {
            // The tiny term keeps idle weights out of the slow subnormal range.
            let slope = *step + 1e-12;
            *mean += (slope - *mean) * (1.0 - MOMENTUM);
            *variance += (slope * slope - *variance) * (1.0 - VARIANCE_MEMORY);
            *step = *mean / (variance.sqrt() + 1e-6);
        }
        for row in (0..=IN).rev() {
            let step = steps[row].map(|step| step / self.factor[row][row]);
            for (earlier, factor) in steps[..row].iter_mut().zip(&self.factor[row]) {
                add_scaled(earlier, step, -factor);
            }
            let weights = if row == 0 { &mut layer.biases } else { &mut layer.weights[row - 1] };
            add_scaled(weights, step, -rate);
        }
    }

    fn factorise(&mut self) {
        let samples = self.products[0][0];
        for row in 0..=IN {
            for col in 0..=row {
                let known = dot(&self.factor[row][..col], &self.factor[col][..col]);
                let rest = self.products[row][col] / samples - known;
                self.factor[row][col] = if row == col {
                    (rest.max(0.0) + DAMPING).sqrt()
                } else {
                    rest / self.factor[col][col]
                };
            }
        }
        for sum in self.products.iter_mut().flatten() {
            *sum = *sum * COVARIANCE_MEMORY + 1e-12;
        }
    }
}

/// The slopes of the loss before the rectifiers that feed this layer.
fn pass_back<const IN: usize, const OUT: usize>(
    transposed: &Dense<OUT, IN>,
    inputs: &[[f32; 1]; IN],
    slopes: [f32; OUT],
) -> [f32; IN] {
    let sums = transposed.apply(&slopes.map(|slope| [slope]));
    std::array::from_fn(|at| if inputs[at][0] > 0.0 { sums[at][0] } else { 0.0 })
}

fn transposed<const IN: usize, const OUT: usize>(layer: &Dense<IN, OUT>) -> Dense<OUT, IN> {
    Dense {
        weights: std::array::from_fn(|out| layer.weights.map(|row| row[out])),
        biases: [0.0; IN],
    }
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], values: [f32; N], scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
