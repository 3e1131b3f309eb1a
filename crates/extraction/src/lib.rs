//! From a document's units to lines, each with what the text does and does not support.
//!
//! Take the unit "Ada joined Acme.", in a knowledge base that has the relation `worksFor`.
//!
//! 1. A [`Strategy`] shows the model the unit and a [`card`] of the vocabulary. Under [`guided`], the model answers in
//!    words: `["Ada", "worksFor", "Acme"]`. Under [`open`], it writes the sentence itself. Under [`learned`], a trained
//!    encoder finds the words, and no model is asked. Under [`paired`], pretrained encoders find them in prose.
//! 2. The stage that all strategies share spells the fact as `(worksFor Ada Acme)`. It finds both names in the unit,
//!    so the line is *grounded*. It then asks the model whether the unit says so, which is the line's *support*.
//! 3. [`Pipeline::read`] runs the two, and gives a [`Part`] with that one [`ReadLine`].
//!
//! Nothing here does input or output: the model and the vocabulary are reached through [`Model`] and [`Vocabulary`].

pub mod card;
pub mod carrying;
pub mod citing;
pub mod drafting;
pub mod guided;
pub mod learned;
pub mod open;
pub mod paired;
pub mod private_names;
pub mod rewrite;
pub mod table;
pub mod trial;

mod antecedents;
mod denials;
mod fact;
mod lists;
mod lookup;
mod pipeline;
mod ports;
mod shared;
mod showing;
mod strategy;

pub use pipeline::{Part, Pipeline, Remembered};
pub use ports::{Failure, FailureKind, Interrupted, IsReadable, Model, NoModel, Vocabulary};
pub use shared::ReadLine;
pub use strategy::{Preview, Strategy, Task};

/// The version of the prompts and of how answers become lines. Raise it with any change that gives other lines for
/// the same answers, or other prompts for the same text. Kept answers are then not carried over to a document's next
/// revision.
pub const PIPELINE_VERSION: u32 = 6;
