//! DeBERTa's attention by distance (He and others, ICLR 2021).
//!
//! A token's vector holds no position. Instead each distance between two tokens has a vector. A token's query is also
//! multiplied by the key of that distance, and the other token's key by its query.

use std::ops::Range;

use super::transformer::Dense;
use crate::matrix::{Matrix, View, product};

/// A row for each distance. Near distances have a row each, and far ones share theirs.
pub struct Distances {
    vectors: Matrix,
    /// The longest distance that the model was trained on.
    longest: usize,
}

impl Distances {
    pub fn new(vectors: Matrix, longest: usize) -> Self {
        Self { vectors, longest }
    }

    /// Gives each distance's query and key in one layer, side by side.
    pub fn projected(&self, attention: &Dense) -> Self {
        let vectors = attention.apply(&self.vectors).cut(0..2 * self.vectors.columns);
        Self { vectors, longest: self.longest }
    }

    /// Adds both products to one head's scores. `columns` are those of that head in a query or a key.
    pub fn add_to(&self, scores: &mut Matrix, queries: View, keys: View, columns: Range<usize>) {
        let length = scores.columns as isize;
        let rows = Vec::from_iter((1 - length..length).map(|distance| self.row_of(distance)));
        let (first, count, width) = (rows[0], rows[rows.len() - 1] - rows[0] + 1, self.vectors.columns);
        let part = |start: usize| {
            let values = &self.vectors.values[first * width + start..];
            View::from_slice_with_strides([columns.len(), count], values, [1, width])
                .expect("the rows are within the matrix")
        };
        let by_query = product(queries, part(width / 2 + columns.start), None);
        let by_key = product(keys, part(columns.start), None);
        let last = scores.columns - 1;
        for from in 0..=last {
            for (to, score) in scores.row_mut(from).iter_mut().enumerate() {
                let row = rows[last + from - to] - first;
                *score += by_query.row(from)[row] + by_key.row(to)[row];
            }
        }
    }

    /// Past a quarter of the rows' number, distances are on a scale of logarithms.
    fn row_of(&self, distance: isize) -> usize {
        let (middle, near) = (self.vectors.height() as isize / 2, self.vectors.height() as isize / 4);
        let mut steps = distance.abs();
        if steps > near {
            let share = (steps as f32 / near as f32).ln() / ((self.longest - 1) as f32 / near as f32).ln();
            steps = (share * (near - 1) as f32).ceil() as isize + near;
        }
        (middle + steps * distance.signum()).clamp(0, 2 * middle - 1) as usize
    }
}
