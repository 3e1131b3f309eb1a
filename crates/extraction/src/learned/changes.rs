//! Which of the learned reader's answers still hold in a new revision. A line may rest on any sentence of its excerpt, so
//! only those of an unchanged excerpt do.

use std::collections::HashSet;

use lectern_text::changes::UnitChange;
use lectern_text::document::Document;
use lectern_text::references::names;

use super::excerpt::{Excerpt, cut};

/// Widens the changes of single units to whole excerpts. Where an excerpt has lost a name, the lines that its units gave
/// are in doubt too, as those of a pronoun are.
pub fn by_excerpt<'d>(
    earlier: &Document,
    current: &Document,
    mut changes: Vec<UnitChange<'d>>,
) -> Vec<UnitChange<'d>> {
    let earlier_runs = cut(earlier);
    let earlier_texts = Vec::from_iter(earlier_runs.iter().map(|run| Excerpt::of(earlier, run.clone()).text));
    let unchanged = HashSet::<&String>::from_iter(&earlier_texts);
    for run in cut(current) {
        let text = Excerpt::of(current, run.clone()).text;
        if unchanged.contains(&text) {
            continue;
        }
        for change in &mut changes[run] {
            let (UnitChange::Kept(before) | UnitChange::Redirected { earlier: before, .. }) = *change else {
                continue;
            };
            let old_text = &earlier_texts[earlier_runs.partition_point(|old| old.end <= before)];
            // Only what stood before the unit can have given it a name.
            let own_words = lectern_text::flow::one_line(earlier.units[before].text);
            let preceding = old_text.split(&own_words).next().unwrap_or_default();
            let has_lost_a_name = names(preceding).iter().any(|name| !text.contains(name));
            *change = match has_lost_a_name || matches!(change, UnitChange::Redirected { .. }) {
                true => UnitChange::Redirected { earlier: before, renamed: Vec::new(), is_asked: true },
                false => UnitChange::New,
            };
        }
    }
    changes
}
