//! Matrices on the CPU. Their products use the widest vector instructions that the processor has, on all the cores of
//! the current thread pool.

use std::ops::Range;

use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};

/// Rows of equal length, one after another.
#[derive(Debug, Clone, PartialEq)]
pub struct Matrix {
    pub columns: usize,
    pub values: Vec<f32>,
}

/// A borrowed matrix, which may be turned or be part of a wider one.
pub type View<'a> = rten_tensor::Matrix<'a, f32>;

/// A matrix that is laid out for being multiplied by again and again.
pub struct Packed(PackedBMatrix<f32>);

impl Matrix {
    /// Makes a matrix of rows that are this long, which is at least one.
    pub fn new(columns: usize, values: Vec<f32>) -> Self {
        Self { columns, values }
    }

    /// Makes a matrix of zeros.
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { columns, values: vec![0.0; rows * columns] }
    }

    /// Counts its rows.
    pub fn height(&self) -> usize {
        self.values.len() / self.columns
    }

    /// Gives one row.
    pub fn row(&self, index: usize) -> &[f32] {
        &self.values[index * self.columns..][..self.columns]
    }

    /// Gives one row to change.
    pub fn row_mut(&mut self, index: usize) -> &mut [f32] {
        &mut self.values[index * self.columns..][..self.columns]
    }

    /// Borrows all of it.
    pub fn view(&self) -> View<'_> {
        View::from_data([self.height(), self.columns], &self.values[..])
    }

    /// Borrows some of its columns.
    pub fn part(&self, columns: Range<usize>) -> View<'_> {
        let values = &self.values[columns.start..];
        View::from_slice_with_strides([self.height(), columns.len()], values, [self.columns, 1])
            .expect("the columns are within the matrix")
    }

    /// Adds another of the same shape.
    pub fn plus(mut self, other: &Self) -> Self {
        add(&mut self.values, &other.values);
        self
    }

    /// Puts matrices of one height side by side.
    pub fn joined(parts: &[&Self]) -> Self {
        let columns = parts.iter().map(|part| part.columns).sum();
        let mut values = Vec::with_capacity(parts[0].height() * columns);
        for index in 0..parts[0].height() {
            parts.iter().for_each(|part| values.extend_from_slice(part.row(index)));
        }
        Self { columns, values }
    }

    /// Copies some of its columns.
    pub fn cut(&self, columns: Range<usize>) -> Self {
        let mut values = Vec::with_capacity(self.height() * columns.len());
        self.values.chunks(self.columns).for_each(|row| values.extend_from_slice(&row[columns.clone()]));
        Self { columns: columns.len(), values }
    }

    /// Multiplies by a packed matrix, and adds the bias to each row.
    pub fn times_packed(&self, right: &Packed, bias: &[f32]) -> Self {
        multiplied(self.view(), GemmInputB::Packed(&right.0), Some(bias))
    }
}

impl Packed {
    /// Packs a matrix.
    pub fn of(matrix: View) -> Self {
        Self(GemmExecutor::<f32>::new().prepack_b(matrix))
    }
}

/// Multiplies two matrices, and adds any bias to each row.
pub fn product(left: View, right: View, bias: Option<&[f32]>) -> Matrix {
    multiplied(left, GemmInputB::Unpacked(right), bias)
}

/// Adds each of the others to the value at its place.
pub fn add(values: &mut [f32], others: &[f32]) {
    values.iter_mut().zip(others).for_each(|(value, other)| *value += other);
}

/// Adds to each value the product of the two at its place.
pub fn add_products(values: &mut [f32], left: &[f32], right: &[f32]) {
    values.iter_mut().zip(left).zip(right).for_each(|((value, left), right)| *value += left * right);
}

fn multiplied(left: View, right: GemmInputB<f32>, bias: Option<&[f32]>) -> Matrix {
    let left = GemmInputA::Unpacked(left);
    let mut result = Matrix::zeros(left.rows(), right.cols());
    let options = GemmOptions { bias: bias.map(BiasVector::Row), ..GemmOptions::default() };
    GemmExecutor::<f32>::new().gemm(&mut result.values, left, right, options).expect("the shapes agree");
    result
}
