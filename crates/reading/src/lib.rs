//! From a document to candidate lines, as pure steps: segments, resolved words, a prompt, an answer read
//! back, and what the document does and does not support.

pub mod answer;
pub mod grounding;
pub mod guided;
pub mod literals;
pub mod prompt;
pub mod resolution;
pub mod segments;

mod stretch;
#[cfg(test)]
mod tests;
