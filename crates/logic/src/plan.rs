//! What the check of a batch hands to the store: the changes to make, and what is left to check.

use std::sync::Arc;

use crate::critic::reach::Scan;
use crate::lookup::{Handle, Sentex};

/// What storing an admissible batch changes.
#[derive(Debug, Default)]
pub struct Plan {
    pub removed: Vec<Arc<Sentex>>,
    /// The stored sentexes that get a new strength or new wrappers.
    pub restated: Vec<Arc<Sentex>>,
    pub created: Vec<Arc<Sentex>>,
    /// For each addition, the sentex that it is.
    pub handles: Vec<Handle>,
    /// The default lines that each new line contradicts, by its index.
    pub contradicted: Vec<(usize, Vec<Arc<Sentex>>)>,
    /// The stored lines that were too many to check. The plan holds only if it breaks none of these either.
    pub unchecked: Vec<Unchecked>,
}

/// An item of a batch, by its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Addition(usize),
    Removal(usize),
}

/// Stored lines that an item bears on, and that are too many to check at once.
#[derive(Debug, Clone)]
pub struct Unchecked {
    pub cause: Cause,
    pub scan: Scan,
}
