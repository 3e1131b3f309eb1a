//! What a row would change, in plain words.

use lectern_api::kb::{Basis, Clash, ClashKind, Effect, PreviewResponse, Standing};
use lectern_api::logic::Sentence;

use crate::text::flowed;

/// Some effects of one kind, under a heading.
pub struct Section {
    pub heading: &'static str,
    pub items: Vec<Item>,
}

/// One effect, and why it would come about. The reason may be empty.
pub struct Item {
    pub said: String,
    pub reason: String,
}

/// Gives the sections that have items, the gravest first.
pub fn sections(preview: &PreviewResponse) -> Vec<Section> {
    let effects = |effects: &[Effect]| effects.iter().map(effect).collect();
    let sections = [
        Section { heading: "These would clash", items: preview.clashes.iter().map(clash).collect() },
        Section { heading: "These would no longer hold", items: effects(&preview.lost) },
        Section { heading: "These would change", items: effects(&preview.changed) },
        Section { heading: "These would follow", items: effects(&preview.gained) },
    ];
    sections.into_iter().filter(|section| !section.items.is_empty()).collect()
}

/// Says how complete the sections are, and which revision they are of.
pub fn summary(preview: &PreviewResponse) -> String {
    if let Some(problem) = preview.refusals.first().and_then(|refusal| refusal.problem.as_ref()) {
        return format!(
            "It cannot be tried, since it or an accepted row would be refused: {}.",
            flowed(&problem.message)
        );
    }
    let said = match (preview.stopped_early, preview.unlisted, sections(preview).is_empty()) {
        (true, _, true) => "No other effect was found, but not every effect could be followed".into(),
        (true, _, false) => "This is a sample, since not every effect could be followed".into(),
        (false, 0, true) => "Nothing else would change".into(),
        (false, 0, false) => "That is all that would change".into(),
        (false, unlisted, _) => format!("Another {unlisted} would change too"),
    };
    format!("{said}, as of revision {}.", preview.revision)
}

/// Gives a sentence's gloss, on one line and safe to show.
pub fn words(sentence: &Option<Sentence>) -> String {
    sentence.as_ref().map(|sentence| flowed(&sentence.gloss)).unwrap_or_default()
}

fn clash(clash: &Clash) -> Item {
    let but = if clash.kind() == ClashKind::ArgumentType { "but it is not known that" } else { "but" };
    let reason = if clash.constraint.is_some() {
        format!("though {}", words(&clash.constraint))
    } else {
        String::new()
    };
    Item { said: format!("{}, {but} {}", words(&clash.sentence), words(&clash.other)), reason }
}

fn effect(effect: &Effect) -> Item {
    let standing = match (effect.before(), effect.after()) {
        (_, Standing::Unspecified) | (Standing::Unspecified, Standing::Firm | Standing::Certain) => "",
        (_, Standing::Disputed) => " (it would be in dispute)",
        (Standing::Disputed, _) => " (it would no longer be in dispute)",
        (_, Standing::Assumed) => " (it would hold as far as is known)",
        (_, Standing::Firm) => " (it would be firm)",
        (_, Standing::Certain) => " (it would be certain)",
    };
    let premises = Vec::from_iter(effect.premises.iter().map(|own| flowed(&own.gloss))).join(", and ");
    let reason = match (effect.basis(), effect.after()) {
        (Basis::Stored | Basis::Unexplained, _) => String::new(),
        (_, Standing::Unspecified) => format!("it holds now since {premises}"),
        _ => format!("since {premises}"),
    };
    Item { said: format!("{}{standing}", words(&effect.sentence)), reason }
}
