//! What a person should know of an import.

use lectern_logic::words::count;

use super::{Import, Named};

const ITEMS_SHOWN: usize = 8;

impl Import {
    /// Where the vocabulary went, what got another name, and what was not carried over, as lines of text.
    pub fn report(&self, named: &Named) -> Vec<String> {
        let mut report = Vec::from_iter(
            named.vocabulary_context.iter().map(|context| format!("Its vocabulary is in {context}.")),
        );
        let renamed: Vec<_> = named
            .renamed()
            .map(|(iri, taken, name)| format!("  <{iri}> is {name}, as {taken} is taken"))
            .collect();
        if !renamed.is_empty() {
            report.push(format!("Kept apart under another name: {}", count(renamed.len(), "term")));
            report.extend(first(renamed, "  "));
        }
        if named.joined() > 0 {
            report.push(format!(
                "Taken to be those of the same name that were already stored: {}",
                count(named.joined(), "individual")
            ));
        }
        let left_out: u64 = self.left_out.values().flat_map(|counts| counts.values()).sum();
        if left_out > 0 {
            report.push(format!("Not carried over: {left_out} of {}", count(self.triples, "triple")));
        }
        for (reason, counts) in &self.left_out {
            let mut counts = Vec::from_iter(counts);
            counts.sort_by_key(|(_, number)| std::cmp::Reverse(**number));
            report.push(format!("  because {reason}:"));
            report.extend(first(
                counts.iter().map(|(what, number)| format!("  {number:>6} {what}")).collect(),
                "         ",
            ));
        }
        if self.untagged > 0 {
            report.push(format!(
                "Kept as plain strings, without their language or datatype: {}",
                count(self.untagged, "value")
            ));
        }
        report
    }
}

fn first(mut items: Vec<String>, indent: &str) -> Vec<String> {
    if items.len() > ITEMS_SHOWN + 1 {
        let more = items.split_off(ITEMS_SHOWN).len();
        items.push(format!("{indent}and {more} more"));
    }
    items
}
