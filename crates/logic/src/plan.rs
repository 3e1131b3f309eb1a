//! What the check of a batch hands to the store: the changes to make, and what is left to check.

use std::sync::Arc;

use crate::critic::reach::Scan;
use crate::lookup::{Handle, Sentex, View};
use crate::time::When;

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

impl Plan {
    /// Leaves out the lines that do not count at this time.
    pub fn keep_only(&mut self, when: When) {
        for lines in [&mut self.removed, &mut self.restated, &mut self.created] {
            lines.retain(|line| when.admits(line.period));
        }
    }

    /// Makes the view show the knowledge base as the plan would leave it.
    pub fn lay_over(&self, view: &mut View) {
        for sentex in &self.removed {
            view.remove(sentex);
        }
        for sentex in self.restated.iter().chain(&self.created) {
            view.put(sentex);
        }
    }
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
