//! From a document's units to lines, each with what the text does and does not support.
//!
//! A [`Strategy`] turns units into raw facts. All that follows is shared: names are spelled, arguments are grounded, and
//! the lines are checked for support. [`Pipeline`] runs the two. Nothing here does input or output: the model and the
//! vocabulary are reached through [`Model`] and [`Vocabulary`].

pub mod card;
pub mod carrying;
pub mod citing;
pub mod guided;
pub mod open;
pub mod private_names;
pub mod rewrite;
pub mod trial;

mod antecedents;
mod fact;
mod lists;
mod lookup;
mod pipeline;
mod ports;
mod shared;
mod showing;
mod strategy;

pub use pipeline::{Part, Pipeline, ReadLine, Remembered};
pub use ports::{Failure, FailureKind, Interrupted, IsReadable, Model, Vocabulary};
pub use strategy::{Preview, Strategy, Task};

/// Raise it with any change that gives other lines for the same answers, or other prompts for the same text. Kept
/// answers are then not carried over to a document's next revision.
pub const PIPELINE_VERSION: u32 = 3;
