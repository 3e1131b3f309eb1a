//! What to tell a person beside an answer.

use lectern_api::logic::Pack;
use lectern_api::reader::{AskResponse, Passage, Tier};

/// What the answer rests on, to go after the name of its tier.
pub fn ground(answer: &AskResponse) -> String {
    match answer.tier() {
        Tier::Facts => "from reviewed lines".into(),
        Tier::Vocabulary => "from what is declared".into(),
        Tier::Passages if answer.model.is_empty() => "unreviewed text".into(),
        Tier::Passages => format!("unreviewed, written by {}", answer.model),
        Tier::Partial => "one side is not known".into(),
        Tier::UnknownTerm => "a word is missing".into(),
        Tier::None | Tier::Unspecified => "no ground".into(),
    }
}

/// Whether its passages stand beside a "not known" from stored lines.
pub fn is_aside(answer: &AskResponse) -> bool {
    matches!(answer.tier(), Tier::Facts | Tier::Vocabulary) && !answer.passages.is_empty()
}

pub const ASIDE: &str = "This text, which nobody has reviewed, may bear on it:";

/// Each passage to show, with the quotes from it. With no quotes it is shown whole.
pub fn cited(answer: &AskResponse) -> Vec<(&Passage, Vec<&str>)> {
    let quotes = |passage: &Passage| {
        Vec::from_iter(
            answer
                .quotes
                .iter()
                .filter(|quote| quote.passage == passage.id)
                .map(|quote| quote.quote.as_str()),
        )
    };
    let all = answer
        .passages
        .iter()
        .filter(|_| answer.tier() == Tier::Passages || is_aside(answer))
        .map(|passage| (passage, quotes(passage)));
    all.filter(|(_, own)| answer.quotes.is_empty() || !own.is_empty()).collect()
}

pub fn model_note(answer: &AskResponse) -> Option<String> {
    (!answer.model_problem.is_empty())
        .then(|| format!("Some passages share the question's words, but {}.", answer.model_problem))
}

pub fn loaded_packs(packs: &[Pack]) -> String {
    match packs {
        [] => "No pack is loaded.".into(),
        _ => format!(
            "Packs loaded: {}.",
            Vec::from_iter(packs.iter().map(|pack| format!("{} {}", pack.name, pack.version))).join(", ")
        ),
    }
}
