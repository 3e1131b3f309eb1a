//! Documents as blocks, units and passages, and the words, names and values in them. Nothing here does I/O.
//!
//! Take this text:
//!
//! ```text
//! # Billing
//!
//! Owned by Team Blue:
//!
//! - prow
//! ```
//!
//! 1. [`outline::Outline`] finds three blocks: a heading, a paragraph and a list item. Each is short, so each is one
//!    *unit*, the amount that is read at once.
//! 2. [`document::Document`] puts the text and its outline together. It gives the unit "prow" with its *surroundings*:
//!    the heading "Billing" and the lead-in "Owned by Team Blue:".
//! 3. [`naming::new_term`] spells the words "Team Blue" as the term `TeamBlue`.
//! 4. If a new revision says "Team Red", [`changes::by_unit`] finds that "prow" must be read again, since its
//!    surroundings have changed.

pub mod aliases;
pub mod anchoring;
pub mod cast;
pub mod changes;
pub mod document;
pub mod english;
pub mod flow;
pub mod gaps;
pub mod invisible;
pub mod mentions;
pub mod naming;
pub mod offsets;
pub mod outline;
pub mod passages;
pub mod references;
pub mod resolution;
pub mod search;
pub mod sentences;
pub mod sketch;
pub mod stretch;
pub mod times;
pub mod unnamed;
pub mod values;

#[cfg(test)]
mod tests;
