//! Models that run in process: a pretrained text encoder, and the small networks that learn on top of it.
//!
//! ```text
//! Encoder   turns each word of "Ada joined Acme." into a vector, and says which words attend to which
//! Heads     mark "Ada" and "Acme" as names, and score each relation between them
//! train     makes heads from a knowledge base's lessons, and scores them on documents that they did not see
//! ```
//!
//! [`NameFinder`], [`Embedder`] and [`EntailmentModel`] are the `paired` strategy's, and need no training.
//!
//! The encoder's weights never change, so training needs no gradient through it and is quick on a CPU.

mod learned;
mod matrix;
mod pretrained;

pub use learned::{Earlier, Heads, Trained, Training, Watch};
pub use pretrained::{Embedder, Encoded, Encoder, EntailmentModel, FILES, NameFinder, Pretrained};

/// Why the encoder could not do its work.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Its files, or stored heads, cannot be used. The text says why, and what to do.
    #[error("{0}")]
    Unusable(String),
    #[error("the training was stopped")]
    Stopped,
    #[error(transparent)]
    Fault(#[from] Cause),
}

/// The outcome of this crate's work.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What a library or the system says went wrong.
type Cause = Box<dyn std::error::Error + Send + Sync>;
