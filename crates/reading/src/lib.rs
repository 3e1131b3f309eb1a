//! From a document to candidate lines, as pure steps: segments, resolved words, a prompt, an answer read
//! back, and what the document does and does not support.

pub mod answer;
pub mod card;
pub mod changes;
pub mod evaluation;
pub mod gaps;
pub mod grounded;
pub mod grounding;
pub mod guided;
pub mod literals;
pub mod open;
pub mod passages;
pub mod places;
pub mod prompt;
pub mod question;
pub mod resolution;
pub mod search;
pub mod segments;
pub mod selection;
pub mod support;
pub mod unnamed;

mod english;
mod quantities;
mod stretch;
#[cfg(test)]
mod tests;
