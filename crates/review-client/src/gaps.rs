//! Showing a gap.

use lectern_api::reviewer::Gap;

pub fn intents(gap: &Gap) -> String {
    Vec::from_iter(gap.intents().map(|intent| intent.word())).join(", ")
}
