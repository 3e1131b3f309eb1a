//! What to tell a person beside an answer.

use lectern_api::logic::Pack;
use lectern_api::reader::{AskResponse, Passage, Tier};

/// Says what the answer rests on, in words that go after the name of its tier.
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

/// Says whether the answer's passages stand beside a "not known" from stored lines.
pub fn is_aside(answer: &AskResponse) -> bool {
    matches!(answer.tier(), Tier::Facts | Tier::Vocabulary) && !answer.passages.is_empty()
}

/// The words that go before such passages.
pub const ASIDE: &str = "This text, which nobody has reviewed, may bear on it:";

/// Lists each passage to show, with the quotes from it. One that has no quotes is shown whole.
pub fn cited(answer: &AskResponse) -> Vec<(&Passage, Vec<&str>)> {
    let mut cited = Vec::new();
    if answer.tier() != Tier::Passages && !is_aside(answer) {
        return cited;
    }
    for passage in &answer.passages {
        let own = answer.quotes.iter().filter(|quote| quote.passage == passage.id);
        let quotes = Vec::from_iter(own.map(|quote| quote.quote.as_str()));
        if answer.quotes.is_empty() || !quotes.is_empty() {
            cited.push((passage, quotes));
        }
    }
    cited
}

/// Says why no model answered from the passages, if one could not.
pub fn model_note(answer: &AskResponse) -> Option<String> {
    match answer.model_problem.as_str() {
        "" => None,
        problem => Some(format!("Some passages share the question's words, but {problem}.")),
    }
}

/// Names the vocabulary packs that are loaded, in a sentence.
pub fn loaded_packs(packs: &[Pack]) -> String {
    let names = Vec::from_iter(packs.iter().map(|pack| format!("{} {}", pack.name, pack.version))).join(", ");
    if packs.is_empty() { "No pack is loaded.".into() } else { format!("Packs loaded: {names}.") }
}
