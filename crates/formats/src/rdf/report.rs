//! What a person should know of an import.

use lectern_logic::words::count;

use super::{Import, Named};

const ITEMS_SHOWN: usize = 8;

impl Import {
    /// Says where the vocabulary went, what got another name, and what was not carried over, as lines of text.
    pub fn report(&self, named: &Named) -> Vec<String> {
        let mut report = Vec::new();
        if let Some(context) = &named.vocabulary_context {
            report.push(format!("Its vocabulary is in {context}."));
        }
        let renamed =
            named.renamed().map(|(iri, taken, name)| format!("  <{iri}> is {name}, as {taken} is taken"));
        let renamed = Vec::from_iter(renamed);
        if !renamed.is_empty() {
            report.push(format!("Kept apart under another name: {}", count(renamed.len(), "term")));
            report.extend(shortened(renamed, "  "));
        }
        if named.joined() > 0 {
            let joined = count(named.joined(), "individual");
            report.push(format!("Taken to be those of the same name that were already stored: {joined}"));
        }
        let left_out: u64 = self.left_out.values().flat_map(|counts| counts.values()).sum();
        if left_out > 0 {
            report.push(format!("Not carried over: {left_out} of {}", count(self.triples, "triple")));
        }
        for (reason, counts) in &self.left_out {
            let mut counts = Vec::from_iter(counts);
            counts.sort_by_key(|(_, number)| std::cmp::Reverse(**number));
            report.push(format!("  because {reason}:"));
            let items = counts.iter().map(|(what, number)| format!("  {number:>6} {what}")).collect();
            report.extend(shortened(items, "         "));
        }
        if self.untagged > 0 {
            let values = count(self.untagged, "value");
            report.push(format!("Kept as plain strings, without their language or datatype: {values}"));
        }
        report
    }
}

/// Keeps the first few items, and says how many more there are.
fn shortened(mut items: Vec<String>, indent: &str) -> Vec<String> {
    if items.len() > ITEMS_SHOWN + 1 {
        let more = items.split_off(ITEMS_SHOWN).len();
        items.push(format!("{indent}and {more} more"));
    }
    items
}
