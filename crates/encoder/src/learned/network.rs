//! What the tagger and the relater share: their layers, the gradients of those, dropout, and the loop that trains them.
//!
//! The networks are small and fixed, so each has its backward pass written out. That is several times faster than a
//! library's general one, and a test holds it against finite differences. All chance comes from a seeded generator.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::matrix::{Matrix, add, product};

/// These are AdamW's settings.
const WEIGHT_DECAY: f32 = 0.05;
const MEMORY: [f32; 2] = [0.9, 0.999];
/// The rate rises over this share of the steps, and then falls to nothing.
const WARMING: f32 = 0.1;

/// A layer's numbers of inputs and outputs, and the bias that it starts with.
pub type LayerPlan = (usize, usize, f32);

/// Layers that each multiply by a matrix and add a bias. The gradient of a network has the same form.
#[derive(Clone)]
pub struct Network {
    /// Each has a row for each input, and then one for the bias.
    pub layers: Vec<Matrix>,
}

/// How a network is trained.
pub struct Course {
    pub examples: usize,
    pub steps: usize,
    pub rate: f32,
}

/// The gradient of one step, as it is worked out from the last layer back.
pub struct Gradient<'a> {
    network: &'a Network,
    layers: Vec<Matrix>,
}

impl Network {
    /// Makes a network of small random weights.
    pub fn new(plans: &[LayerPlan], random: &mut Rng) -> Self {
        let layer = |&(inputs, outputs, bias): &LayerPlan| {
            let weights = (0..inputs * outputs).map(|_| (random.f32() * 2.0 - 1.0) / (inputs as f32).sqrt());
            Matrix::new(outputs, weights.chain(std::iter::repeat_n(bias, outputs)).collect())
        };
        Self { layers: plans.iter().map(layer).collect() }
    }

    /// Trains it with AdamW, an example to a step. `step` gives the gradient for the example with this number.
    pub fn trained(
        mut self,
        course: Course,
        random: &mut Rng,
        mut step: impl FnMut(&Self, usize, &mut Rng) -> Result<Self>,
    ) -> Result<Self> {
        let zeros = || Vec::from_iter(self.layers.iter().map(|layer| vec![0.0_f32; layer.values.len()]));
        let (mut means, mut squares) = (zeros(), zeros());
        let mut order = Vec::new();
        for number in 1..=course.steps {
            if order.is_empty() {
                order.extend(0..course.examples);
                random.shuffle(&mut order);
            }
            let Some(example) = order.pop() else { break };
            let gradient = step(&self, example, random)?;
            let done = (number as f32 - 0.5) / course.steps as f32;
            let rate = course.rate * (done / WARMING).min((1.0 - done) / (1.0 - WARMING));
            let [mean_scale, square_scale] = MEMORY.map(|memory| (1.0 - memory.powi(number as i32)).recip());
            for (index, layer) in self.layers.iter_mut().enumerate() {
                let moments = means[index].iter_mut().zip(&mut squares[index]);
                for ((weight, slope), (mean, square)) in
                    layer.values.iter_mut().zip(&gradient.layers[index].values).zip(moments)
                {
                    // The tiny terms keep the moments of an idle weight from becoming subnormal, which is slow.
                    *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slope + 1e-20;
                    *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * slope * slope + 1e-30;
                    let direction = *mean * mean_scale / ((*square * square_scale).sqrt() + 1e-8);
                    *weight -= rate * (direction + WEIGHT_DECAY * *weight);
                }
            }
        }
        Ok(self)
    }

    /// Runs one layer on each row.
    pub fn apply(&self, layer: usize, rows: &Matrix) -> Matrix {
        let bias = self.layers[layer].row(rows.columns);
        product(rows.view(), self.weights(layer), Some(bias))
    }

    /// Starts a gradient, in which no layer has been worked out yet.
    pub fn gradient(&self) -> Gradient<'_> {
        Gradient { network: self, layers: vec![Matrix::zeros(0, 1); self.layers.len()] }
    }

    fn weights(&self, layer: usize) -> crate::matrix::View<'_> {
        let Matrix { columns, values } = &self.layers[layer];
        crate::matrix::View::from_data(
            [values.len() / columns - 1, *columns],
            &values[..values.len() - columns],
        )
    }
}

impl Gradient<'_> {
    /// Works out a layer's gradient, from the rows that it was run on and the slope of the loss at its output.
    pub fn at(&mut self, layer: usize, rows: &Matrix, slope: &Matrix) {
        let mut own = product(rows.view().transposed(), slope.view(), None);
        let mut of_bias = vec![0.0; slope.columns];
        slope.values.chunks(slope.columns).for_each(|row| add(&mut of_bias, row));
        own.values.extend(of_bias);
        self.layers[layer] = own;
    }

    /// Does the same, and gives the slope of the loss at those rows.
    pub fn through(&mut self, layer: usize, rows: &Matrix, slope: &Matrix) -> Matrix {
        self.at(layer, rows, slope);
        product(slope.view(), self.network.weights(layer).transposed(), None)
    }

    /// Gives the gradient, once every layer has been worked out.
    pub fn whole(self) -> Network {
        Network { layers: self.layers }
    }
}

/// Puts zero in the place of each negative value.
pub fn rectified(mut rows: Matrix) -> Matrix {
    rows.values.iter_mut().for_each(|value| *value = value.max(0.0));
    rows
}

/// Takes a slope back through [`rectified`] and any dropout, whose outcome was `rows`, and which scaled it so.
pub fn where_active(mut slope: Matrix, rows: &Matrix, scale: f32) -> Matrix {
    let factor = |value: f32| if value > 0.0 { scale } else { 0.0 };
    slope.values.iter_mut().zip(&rows.values).for_each(|(slope, value)| *slope *= factor(*value));
    slope
}

/// Blanks a share of the values at random, and scales the rest up to make up for them. Without a generator, as when
/// reading, it changes nothing.
pub fn dropout(mut rows: Matrix, share: f32, random: &mut Option<&mut Rng>) -> Matrix {
    let Some(random) = random else { return rows };
    let mut draws = vec![0; rows.values.len()];
    random.fill(&mut draws);
    let (bound, scale) = ((share * 256.0) as u8, (1.0 - share).recip());
    rows.values
        .iter_mut()
        .zip(draws)
        .for_each(|(value, draw)| *value *= f32::from(u8::from(draw >= bound)) * scale);
    rows
}

/// Gives the mean of what several networks put out. There must be at least one.
pub fn mean(networks: &[&Network], run: impl Fn(&Network) -> Matrix) -> Matrix {
    let mut sum = networks[1..].iter().fold(run(networks[0]), |sum, network| sum.plus(&run(network)));
    sum.values.iter_mut().for_each(|value| *value /= networks.len() as f32);
    sum
}

/// What gives each column of some rows a mean of zero and a spread of one.
#[derive(Serialize, Deserialize)]
pub struct Scale {
    means: Vec<f32>,
    factors: Vec<f32>,
}

impl Scale {
    /// Measures a sample of matrices that have this many columns.
    pub fn of(width: usize, sample: impl Iterator<Item = Matrix>) -> Self {
        let (mut count, mut sums, mut squares) = (0.0_f64, vec![0.0_f64; width], vec![0.0_f64; width]);
        for piece in sample {
            for row in piece.values.chunks(width) {
                count += 1.0;
                for ((sum, square), value) in sums.iter_mut().zip(&mut squares).zip(row) {
                    *sum += f64::from(*value);
                    *square += f64::from(*value).powi(2);
                }
            }
        }
        let means = Vec::from_iter(sums.iter().map(|sum| sum / count.max(1.0)));
        let spread = |(square, mean): (&f64, &f64)| (square / count.max(1.0) - mean * mean).max(0.0).sqrt();
        let factors =
            squares.iter().zip(&means).map(|column| (spread(column) + 1e-3).recip() as f32).collect();
        Self { means: means.into_iter().map(|mean| mean as f32).collect(), factors }
    }

    /// Gives the length of a row.
    pub fn width(&self) -> usize {
        self.means.len()
    }

    /// Scales each row.
    pub fn apply(&self, mut rows: Matrix) -> Matrix {
        for row in rows.values.chunks_mut(self.width()) {
            for ((value, mean), factor) in row.iter_mut().zip(&self.means).zip(&self.factors) {
                *value = (*value - mean) * factor;
            }
        }
        rows
    }
}
