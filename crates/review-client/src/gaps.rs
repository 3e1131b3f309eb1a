//! Showing a gap.

use lectern_api::reviewer::Gap;

/// Says what a missing word was needed for, as a list with commas.
pub fn intents(gap: &Gap) -> String {
    Vec::from_iter(gap.intents().map(|intent| intent.word())).join(", ")
}
