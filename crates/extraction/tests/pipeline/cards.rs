//! How much of the vocabulary a model is shown.

use crate::fixture::{Reading, Terms, relation};

const NOTHING: &str = r#"{"facts":[],"candidates":[]}"#;

/// All that the model is shown, and whether the reading says that some of the vocabulary was left out.
fn shown(reading: Reading, relations: usize, text: &str) -> (String, bool) {
    let numbered = (0..relations)
        .map(|number| relation(&format!("aLink{number}"), "_ _", "{1} is joined in a way to {2}"));
    let vocabulary = Terms(numbered.chain([relation("zoneKeeper", "_ _", "")]).collect());
    let (parts, prompts) = Reading { vocabulary, ..reading }.read(text, |_| NOTHING.into());
    (prompts[0].messages().iter().map(|(_, text)| text.as_str()).collect(), parts[0].is_vocabulary_cut)
}

#[test]
fn the_whole_vocabulary_is_shown_when_it_fits_the_window() {
    for reading in [Reading::guided(), Reading::open()] {
        let (prompt, is_cut) = shown(reading, 150, "Bo left.");
        assert!(
            (0..150).all(|number| prompt.contains(&format!("aLink{number}")))
                && prompt.contains("zoneKeeper")
        );
        assert!(!is_cut);
    }
}

#[test]
fn of_a_larger_one_the_text_chooses_and_the_alphabet_does_not() {
    for reading in [Reading::guided(), Reading::open()] {
        let (prompt, is_cut) = shown(reading, 1900, "Bo is the keeper of the north.");
        assert!(prompt.contains("zoneKeeper") && !prompt.contains("aLink") && is_cut, "{prompt}");
    }
}
