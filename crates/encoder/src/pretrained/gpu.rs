//! A transformer's layer on a GPU, by way of candle.

use candle_core::{Device, Module, Tensor};
use candle_nn::{LayerNorm, Linear};

use super::transformer::{Dense, Layer, LayerWeights, Norm};
use crate::Cause;
use crate::matrix::Matrix;

/// A layer whose weights are on a device.
pub struct GpuLayer {
    device: Device,
    heads: usize,
    attention: Linear,
    mixing: Linear,
    attention_norm: LayerNorm,
    widening: Linear,
    narrowing: Linear,
    last_norm: LayerNorm,
}

/// Finds a GPU that this build can use.
#[cfg(feature = "gpu")]
pub fn device() -> Option<Device> {
    Device::new_cuda(0).or_else(|_| Device::new_metal(0)).ok()
}

impl GpuLayer {
    /// Copies a layer's weights to the device.
    pub fn new(layer: &LayerWeights, device: &Device) -> Result<Self, Cause> {
        let vector = |values: &[f32]| Tensor::new(values, device);
        let linear = |dense: &Dense| -> candle_core::Result<Linear> {
            let weights = vector(&dense.weights.values)?.reshape(((), dense.weights.columns))?;
            Ok(Linear::new(weights, Some(vector(&dense.bias)?)))
        };
        let norm = |own: &Norm| -> candle_core::Result<LayerNorm> {
            Ok(LayerNorm::new(vector(&own.scale)?, vector(&own.shift)?, own.epsilon.into()))
        };
        Ok(Self {
            device: device.clone(),
            heads: layer.heads,
            attention: linear(&layer.attention)?,
            mixing: linear(&layer.mixing)?,
            attention_norm: norm(&layer.attention_norm)?,
            widening: linear(&layer.widening)?,
            narrowing: linear(&layer.narrowing)?,
            last_norm: norm(&layer.last_norm)?,
        })
    }
}

impl Layer for GpuLayer {
    fn run(&self, states: &Matrix) -> Result<(Matrix, Vec<Matrix>), Cause> {
        let (tokens, width) = (states.height(), states.columns);
        let states = Tensor::from_slice(&states.values, (tokens, width), &self.device)?;
        let projected = self.attention.forward(&states)?.reshape((tokens, 3, self.heads, ()))?;
        let by_head = projected.permute((1, 2, 0, 3))?.contiguous()?;
        let shares = candle_nn::ops::softmax_last_dim(&by_head.get(0)?.matmul(&by_head.get(1)?.t()?)?)?;
        let attended = shares.matmul(&by_head.get(2)?)?.transpose(0, 1)?.reshape((tokens, width))?;
        let states = self.attention_norm.forward(&(self.mixing.forward(&attended)? + states)?)?;
        let widened = self.widening.forward(&states)?.gelu_erf()?;
        let states = self.last_norm.forward(&(self.narrowing.forward(&widened)? + states)?)?;
        let shares = shares.flatten_from(1)?.to_vec2()?.into_iter().map(|head| Matrix::new(tokens, head));
        Ok((Matrix::new(width, states.flatten_all()?.to_vec1()?), shares.collect()))
    }
}

/// candle's own CPU device stands in for a GPU here.
#[test]
fn it_agrees_with_the_layer_for_the_cpu() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut values = |count: usize| Vec::from_iter((0..count).map(|_| random.f32() - 0.5));
    let [attention, mixing, widening, narrowing] =
        [(24, 72), (24, 24), (24, 50), (50, 24)].map(|(inputs, outputs)| Dense {
            weights: Matrix::new(inputs, values(inputs * outputs)),
            bias: values(outputs),
        });
    let [attention_norm, last_norm] =
        [(); 2].map(|()| Norm { scale: values(24), shift: values(24), epsilon: 1e-5 });
    let layer = LayerWeights { heads: 3, attention, mixing, attention_norm, widening, narrowing, last_norm };
    let states = Matrix::new(24, values(24 * 37));

    let (theirs, their_shares) = GpuLayer::new(&layer, &Device::Cpu).unwrap().run(&states).unwrap();
    let (ours, our_shares) = super::cpu::CpuLayer::new(layer, None).run(&states).unwrap();
    assert_eq!(our_shares.len(), 3);
    for (ours, theirs) in our_shares.iter().zip(&their_shares).chain([(&ours, &theirs)]) {
        assert_eq!((ours.height(), ours.columns), (theirs.height(), theirs.columns));
        assert!(ours.values.iter().zip(&theirs.values).all(|(own, other)| (own - other).abs() < 1e-4));
    }
}
