//! A transformer's layer on the CPU, with vector instructions and on all cores.
//!
//! candle could run here too. But its pool of threads spins while it waits, and it reads `/proc/cpuinfo` for each
//! product, neither of which suits a worker that shares its machine.

use rayon::prelude::*;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};

use super::distances::Distances;
use super::transformer::{Dense, Layer, LayerWeights, Norm};
use crate::Cause;
use crate::matrix::{Matrix, Packed, product};

/// A smaller task is not worth handing to another core.
const ROWS_AT_ONCE: usize = 32;

/// A layer whose matrices are packed for the processor.
pub struct CpuLayer {
    heads: usize,
    distances: Option<Distances>,
    attention: PackedDense,
    mixing: PackedDense,
    attention_norm: Norm,
    widening: PackedDense,
    narrowing: PackedDense,
    last_norm: Norm,
}

struct PackedDense(Packed, Vec<f32>);

impl PackedDense {
    fn apply(&self, rows: &Matrix) -> Matrix {
        rows.times_packed(&self.0, &self.1)
    }
}

impl CpuLayer {
    /// Packs a layer's weights.
    pub fn new(layer: LayerWeights, distances: Option<&Distances>) -> Self {
        let packed = |dense: Dense| PackedDense(Packed::of(dense.weights.view().transposed()), dense.bias);
        Self {
            heads: layer.heads,
            distances: distances.map(|own| own.projected(&layer.attention)),
            attention: packed(layer.attention),
            mixing: packed(layer.mixing),
            attention_norm: layer.attention_norm,
            widening: packed(layer.widening),
            narrowing: packed(layer.narrowing),
            last_norm: layer.last_norm,
        }
    }
}

impl Layer for CpuLayer {
    fn run(&self, states: &Matrix) -> Result<(Matrix, Vec<Matrix>), Cause> {
        let projected = self.attention.apply(states);
        let size = states.columns / self.heads;
        let attend = |head: usize| {
            let [query, key, value] = [0, 1, 2].map(|part| part * states.columns + head * size);
            let part = |start: usize| projected.part(start..start + size);
            let mut shares = product(part(query), part(key).transposed(), None);
            if let Some(distances) = &self.distances {
                distances.add_to(&mut shares, part(query), part(key), query..query + size);
            }
            shares.values.chunks_mut(shares.columns).for_each(|row| _ = Softmax::new_mut(row).dispatch());
            (product(shares.view(), part(value), None), shares)
        };
        let (attended, shares): (Vec<_>, Vec<_>) = (0..self.heads).into_par_iter().map(attend).unzip();
        let attended = Matrix::joined(&Vec::from_iter(&attended));
        let states = normalised(self.mixing.apply(&attended).plus(states), &self.attention_norm);
        let widened = by_rows(self.widening.apply(&states), |row| Gelu {}.map_mut(row));
        Ok((normalised(self.narrowing.apply(&widened).plus(&states), &self.last_norm), shares))
    }
}

/// Applies a norm to each row.
pub fn normalised(rows: Matrix, norm: &Norm) -> Matrix {
    by_rows(rows, |row| {
        let mean = Sum::new(row).dispatch() / row.len() as f32;
        let variance = SumSquareSub::new(row, mean).dispatch() / row.len() as f32;
        let options = NormalizeOptions {
            pre_scale_bias: mean,
            scale: (variance + norm.epsilon).sqrt().recip(),
            element_scale: Some(&norm.scale),
            bias: 0.0,
            element_bias: Some(&norm.shift),
        };
        Normalize::new_mut(row, options).dispatch();
    })
}

fn by_rows(mut rows: Matrix, change: impl Fn(&mut [f32]) + Sync) -> Matrix {
    rows.values.par_chunks_mut(rows.columns).with_min_len(ROWS_AT_ONCE).for_each(&change);
    rows
}
