//! A file of weights, read one tensor at a time so that it is never in memory whole.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use half::{bf16, f16};
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo};

use crate::Cause;
use crate::matrix::Matrix;

/// The format itself allows no longer header.
const HEADER_BYTES: u64 = 100_000_000;
/// A model that was saved with a head for some task has its own weights under its family's name.
const PREFIXES: [&str; 4] = ["", "bert.", "roberta.", "deberta."];

/// An open file in the safetensors format.
pub struct Weights {
    file: File,
    header: Metadata,
    /// Where the tensors start.
    start: u64,
}

impl Weights {
    /// Opens the file and reads its header.
    pub fn open(path: &Path) -> Result<Self, Cause> {
        let file = File::open(path)?;
        let mut length = [0; 8];
        file.read_exact_at(&mut length, 0)?;
        let length = u64::from_le_bytes(length);
        if length > HEADER_BYTES {
            return Err("it is not in the safetensors format".into());
        }
        let mut header = vec![0; length as usize];
        file.read_exact_at(&mut header, 8)?;
        let header: Metadata = serde_json::from_slice(&header)?;
        if file.metadata()?.len() != 8 + length + header.data_len() as u64 {
            return Err("it has been cut short".into());
        }
        Ok(Self { file, header, start: 8 + length })
    }

    /// Reads a whole tensor, whose last dimension must be this long.
    pub fn matrix(&self, name: &str, columns: usize) -> Result<Matrix, Cause> {
        let info = self.info(name, columns)?;
        let mut bytes = vec![0; info.data_offsets.1 - info.data_offsets.0];
        self.file.read_exact_at(&mut bytes, self.start + info.data_offsets.0 as u64)?;
        Ok(Matrix::new(columns, numbers(info.dtype, &bytes)?))
    }

    /// Reads some rows of a matrix. A text needs few rows of the table of tokens, which may be most of the file.
    pub fn rows(&self, name: &str, columns: usize, rows: &[u32]) -> Result<Matrix, Cause> {
        let info = self.info(name, columns)?;
        let row_bytes = columns * info.dtype.bitsize() / 8;
        let mut bytes = vec![0; rows.len() * row_bytes];
        for (row, own) in rows.iter().zip(bytes.chunks_mut(row_bytes)) {
            let offset = info.data_offsets.0 + *row as usize * row_bytes;
            if offset + row_bytes > info.data_offsets.1 {
                return Err(format!(
                    "{name} has no row {row}, so the encoder's files do not belong together"
                )
                .into());
            }
            self.file.read_exact_at(own, self.start + offset as u64)?;
        }
        Ok(Matrix::new(columns, numbers(info.dtype, &bytes)?))
    }

    fn info(&self, name: &str, columns: usize) -> Result<&TensorInfo, Cause> {
        // The first BERT models have these names for a norm's two parts.
        let older = name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta");
        let mut names = PREFIXES.iter().flat_map(|prefix| [name, &older].map(|own| format!("{prefix}{own}")));
        let info =
            names.find_map(|own| self.header.info(&own)).filter(|info| info.shape.last() == Some(&columns));
        Ok(info.ok_or_else(|| format!("it has no tensor {name} of the size that config.json gives"))?)
    }
}

/// Reads a tensor's bytes as numbers.
pub fn numbers(kind: Dtype, bytes: &[u8]) -> Result<Vec<f32>, Cause> {
    Ok(match kind {
        Dtype::F32 => bytes.as_chunks().0.iter().map(|own| f32::from_le_bytes(*own)).collect(),
        Dtype::F16 => bytes.as_chunks().0.iter().map(|own| f16::from_le_bytes(*own).into()).collect(),
        Dtype::BF16 => bytes.as_chunks().0.iter().map(|own| bf16::from_le_bytes(*own).into()).collect(),
        other => {
            return Err(format!("its numbers are {other:?}, and only F32, F16 and BF16 can be read").into());
        }
    })
}
