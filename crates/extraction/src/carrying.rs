//! Keeping a line when the names that its unit may refer back to have changed.

use lectern_logic::Value;
use lectern_text::document::Unit;
use lectern_text::naming::individual;

use crate::lookup::wanted;
use crate::ports::{Interrupted, Vocabulary};

/// Each individual that a unit can no longer refer back to, with the one in its place if that is sure.
pub struct Renaming(Vec<(Value, Option<Value>)>);

/// Turns the names that have changed into terms. A name that the unit itself holds was not referred back to, and
/// stays.
pub async fn renamings(
    vocabulary: &dyn Vocabulary,
    unit: &Unit<'_>,
    renamed: &[(String, Option<String>)],
) -> Result<Renaming, Interrupted> {
    let renamed = Vec::from_iter(renamed.iter().filter(|(old, _)| !unit.text.contains(old)));
    let names = renamed.iter().flat_map(|(old, new)| [old.as_str(), new.as_deref().unwrap_or_default()]);
    let wanted = wanted(names);
    let roster = vocabulary.resolve(wanted).await?;
    let term = |written: &String| individual(written, &roster);
    Ok(Renaming(renamed.iter().map(|(old, new)| (term(old), new.as_ref().map(term))).collect()))
}

impl Renaming {
    /// Says whether every line of the unit stays as it is.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives the sentence about whoever is now meant, or `None` if that is in doubt.
    pub fn apply(&self, sentence: &Value) -> Option<Value> {
        let successor = |term: &Value| self.0.iter().find(|(old, _)| old == term).map(|(_, new)| new.clone());
        if sentence.walk().any(|part| successor(part) == Some(None)) {
            return None;
        }
        Some(sentence.map_symbols(&|name| {
            let old = Value::Symbol(name.clone());
            successor(&old).flatten().unwrap_or(old)
        }))
    }
}
