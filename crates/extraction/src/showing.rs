//! A unit as a prompt shows it.

use lectern_logic::location::{Surrounding, SurroundingKind};
use lectern_prompt::{Fenced, Origin};
use lectern_text::flow::one_line;

use crate::antecedents::Antecedents;

/// Fences a unit's surroundings, its antecedents and its text. The surroundings come first, since the next unit is
/// likely to share them and a server then need not read them again.
pub fn about_unit(surroundings: &[Surrounding], antecedents: &Antecedents, text: &str) -> Vec<Fenced> {
    let around = Vec::from_iter(surroundings.iter().map(labelled)).join("\n");
    let blocks = [(Origin::Surroundings, around), (Origin::Earlier, one_line(&antecedents.0.join(", ")))];
    let given = blocks.into_iter().filter(|(_, text)| !text.is_empty());
    let all = given.chain([(Origin::Sentence, one_line(text))]);
    all.map(|(origin, text)| Fenced::new(origin, &text)).collect()
}

/// Writes a surrounding after its kind, as in "Heading: Fleet".
pub fn labelled(around: &Surrounding) -> String {
    let label = match around.kind {
        SurroundingKind::Title => "Title",
        SurroundingKind::Heading => "Heading",
        SurroundingKind::LeadIn => "Lead-in",
        SurroundingKind::ParentItem => "Parent item",
        SurroundingKind::Caption => "Caption",
        SurroundingKind::RowLabel => "Row",
        SurroundingKind::ColumnHeader => "Column",
    };
    format!("{label}: {}", one_line(&around.text))
}
