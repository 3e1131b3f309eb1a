//! Documents as blocks, units and passages, and the words, names and values in them.
//!
//! A revision is its text and an [`outline::Outline`]. [`document::Document`] puts the two together, and gives each
//! unit with its surroundings. In this text, the unit "prow" stands under a heading and a lead-in:
//!
//! ```text
//! # Billing
//!
//! Owned by Team Blue:
//!
//! - prow
//! ```

pub mod anchoring;
pub mod changes;
pub mod document;
pub mod english;
pub mod flow;
pub mod gaps;
pub mod invisible;
pub mod literals;
pub mod mentions;
pub mod naming;
pub mod offsets;
pub mod outline;
pub mod passages;
pub mod quantities;
pub mod references;
pub mod resolution;
pub mod search;
pub mod sentences;
pub mod sketch;
pub mod stretch;
pub mod unnamed;

#[cfg(test)]
mod tests;
