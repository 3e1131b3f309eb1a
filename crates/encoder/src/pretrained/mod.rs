//! A pretrained encoder, from a text's words to their vectors and their attention.

mod cpu;
mod distances;
#[cfg(any(feature = "gpu", test))]
mod gpu;
mod tasks;
mod tokens;
mod transformer;
pub(crate) mod weights;

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use half::f16;
use half::slice::HalfFloatSliceExt;
use lectern_logic::words::hexadecimal;
use rayon::prelude::*;
use sha2::{Digest, Sha256};
pub use tasks::{Embedder, EntailmentModel, NameFinder, Pretrained};
use tokenizers::Tokenizer;
use transformer::{Depth, Transformer};

use crate::matrix::{Matrix, add};
use crate::{Error, Result};

/// The files of an encoder's folder, as the model hub names them. The weights come last.
pub const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];

/// The same for an older BERT model, whose tokenizer is only a list of tokens.
const OLDER_FILES: [&str; 4] = ["config.json", "tokenizer_config.json", "vocab.txt", "model.safetensors"];

/// A BERT, RoBERTa, XLM-RoBERTa or DeBERTa model with its tokenizer.
pub struct Encoder {
    /// A hash of its files. Heads fit only the encoder that they were trained on.
    pub digest: String,
    tokenizer: Tokenizer,
    /// The tokens that open and close each window.
    brackets: [u32; 2],
    transformer: Transformer,
}

/// What the encoder makes of one text.
pub struct Encoded {
    pub(crate) features: Features,
    pub(crate) attention: Attention,
}

/// A vector for each word, at half precision.
pub(crate) struct Features {
    pub width: usize,
    values: Vec<f16>,
}

impl Features {
    /// Gives a row for each word.
    pub fn rows(&self) -> Matrix {
        Matrix::new(self.width, self.values.to_f32_vec())
    }
}

/// How much each word attends to each other, in every head of every layer. A byte holds each share's square root, which
/// keeps the small shares apart.
pub(crate) struct Attention {
    pub heads: usize,
    pub words: usize,
    pub roots: Vec<u8>,
}

impl Attention {
    /// Gives the shares of every word in one head's attention, averaged over the words that attend.
    pub fn from(&self, head: usize, attending: Range<usize>) -> Vec<f32> {
        let scale = 1.0 / (255.0 * 255.0 * attending.len() as f32);
        let mut shares = vec![0.0; self.words];
        for word in attending {
            let roots = &self.roots[(head * self.words + word) * self.words..][..self.words];
            for (share, root) in shares.iter_mut().zip(roots) {
                *share += f32::from(*root) * f32::from(*root) * scale;
            }
        }
        shares
    }
}

impl Encoder {
    /// Loads the encoder whose [`FILES`] are in the folder, for the learned reader.
    pub fn load(folder: &Path) -> Result<Self> {
        Self::open(folder, &FILES, Depth::TwoThirds)
    }

    fn open(folder: &Path, files: &[&str], depth: Depth) -> Result<Self> {
        let unusable = |file: &str, cause: &dyn std::fmt::Display| {
            Error::Unusable(format!(
                "cannot use {}: {cause}; an encoder's folder needs {}, as the model hub has them",
                folder.join(file).display(),
                files.join(", ")
            ))
        };
        let mut hash = Sha256::new();
        for file in files {
            add_file(&mut hash, &folder.join(file)).map_err(|cause| unusable(file, &cause))?;
        }
        let (settings, tokenizer, weights) = (files[0], files[files.len() - 2], files[files.len() - 1]);
        let (own_tokenizer, brackets) =
            tokens::load(&folder.join(tokenizer)).map_err(|cause| unusable(tokenizer, &cause))?;
        let own_settings = transformer::Settings::read(&folder.join(settings))
            .map_err(|cause| unusable(settings, &cause))?;
        let transformer = Transformer::load(own_settings, &folder.join(weights), depth)
            .map_err(|cause| unusable(weights, &cause))?;
        Ok(Self { digest: hexadecimal(&hash.finalize()), tokenizer: own_tokenizer, brackets, transformer })
    }

    /// Encodes a text whose `words` stand at these bytes, in order. A text that is longer than the encoder's window is
    /// read in several, which do not attend to one another.
    pub fn encode(&self, text: &str, words: &[Range<usize>]) -> Result<Encoded> {
        let tokens = self.tokenizer.encode(text, false)?;
        let offsets = tokens.get_offsets();
        let covering = |word: &Range<usize>| {
            let start = offsets.partition_point(|(_, end)| *end <= word.start);
            start..offsets.partition_point(|(start, _)| *start < word.end).max(start)
        };
        let tokens_of_words = Vec::from_iter(words.iter().map(covering));
        let (width, heads) = (self.transformer.width(), self.transformer.heads());
        let mut values = vec![0.0; words.len() * width];
        let mut attention =
            Attention { heads, words: words.len(), roots: vec![0; heads * words.len().pow(2)] };
        let window = self.transformer.window() - self.brackets.len();
        for (number, ids) in tokens.get_ids().chunks(window).enumerate() {
            let first = number * window;
            // Each word's tokens in this window, counted from its opening bracket.
            let within = |token: usize| token.clamp(first, first + ids.len()) - first + 1;
            let own = Vec::from_iter(tokens_of_words.iter().map(|all| within(all.start)..within(all.end)));
            let mut layers = attention.roots.chunks_mut((heads / self.layers() * words.len().pow(2)).max(1));
            let pool = |shares: &[Matrix]| {
                layers.next().into_iter().for_each(|roots| pool_attention(shares, &own, roots));
            };
            let states = self.transformer.run(&self.bracketed(ids), pool)?;
            for ((sum, own), all) in values.chunks_mut(width).zip(&own).zip(&tokens_of_words) {
                for state in states.values[own.start * width..own.end * width].chunks(width) {
                    sum.iter_mut().zip(state).for_each(|(sum, value)| *sum += value / all.len() as f32);
                }
            }
        }
        let mut halves = vec![f16::ZERO; values.len()];
        halves.convert_from_f32_slice(&values);
        Ok(Encoded { features: Features { width, values: halves }, attention })
    }

    /// Gives the vector of each token in the text's first window, so that another implementation can be held against
    /// this one.
    pub fn states(&self, text: &str) -> Result<Vec<f32>> {
        Ok(self.run(self.tokenizer.encode(text, false)?.get_ids())?.values)
    }

    /// Says how many of the model's layers are run.
    pub fn layers(&self) -> usize {
        self.transformer.layers()
    }

    /// Counts the attention heads of all those layers.
    pub(crate) fn heads(&self) -> usize {
        self.transformer.heads()
    }

    fn bracketed(&self, ids: &[u32]) -> Vec<u32> {
        [&self.brackets[..1], ids, &self.brackets[1..]].concat()
    }
}

fn add_file(hash: &mut Sha256, path: &Path) -> std::io::Result<()> {
    let mut file = File::open(path)?;
    let mut piece = vec![0; 1 << 20];
    while let count @ 1.. = file.read(&mut piece)? {
        hash.update(&piece[..count]);
    }
    Ok(())
}

/// Turns one layer's attention between tokens into attention between words, whose tokens are given.
fn pool_attention(shares: &[Matrix], words: &[Range<usize>], roots: &mut [u8]) {
    roots.par_chunks_mut(words.len().pow(2)).zip(shares).for_each(|(roots, shares)| {
        // Running sums give each word's share by one subtraction.
        let mut sums = vec![0.0; shares.columns + 1];
        let mut to_words = vec![0.0; words.len()];
        for (roots, own) in roots.chunks_mut(words.len()).zip(words).filter(|(_, own)| !own.is_empty()) {
            sums.fill(0.0);
            own.clone().for_each(|token| add(&mut sums[1..], shares.row(token)));
            let mut so_far = 0.0;
            for sum in &mut sums {
                so_far += *sum;
                *sum = so_far;
            }
            to_words
                .iter_mut()
                .zip(words)
                .for_each(|(share, other)| *share = sums[other.end] - sums[other.start]);
            let scale = 255.0 * 255.0 / own.len() as f32;
            roots
                .iter_mut()
                .zip(&to_words)
                .for_each(|(root, share)| *root = ((share * scale).sqrt() + 0.5) as u8);
        }
    });
}
