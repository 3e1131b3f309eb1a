//! Which unit a finding cites. The encoder scores two names over a whole excerpt, and does not say where it saw the fact.

use lectern_logic::words::{spell_out, stem};
use lectern_text::document::Document;
use lectern_text::english::is_stop_word;
use lectern_text::stretch::written_words;

use super::Finding;

/// Keeps only the units that have a word of the functor's name, if any has. The first of those left is the one to cite.
pub fn narrow(finding: &mut Finding, document: &Document) {
    let wanted = stems(&spell_out(&finding.functor));
    let has_its_word =
        |unit: &usize| stems(document.units[*unit].text).iter().any(|own| wanted.contains(own));
    if finding.units.iter().any(has_its_word) {
        finding.units.retain(has_its_word);
    }
}

/// Gives the stems of the text's words, but for the commonest.
pub fn stems(text: &str) -> Vec<String> {
    let words = written_words(text).map(str::to_lowercase).filter(|word| !is_stop_word(word));
    words.map(|word| stem(&word)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finding_cites_the_sentence_that_has_its_words_or_else_may_rest_on_any() {
        let document = Document::of_plain_text("Ann visited Acme. Ann has long worked at Acme.");
        let narrowed = |functor: &str| {
            let mut finding = Finding {
                functor: functor.into(),
                arguments: Vec::new(),
                units: vec![0, 1],
                confidence: 1.0,
            };
            narrow(&mut finding, &document);
            finding.units
        };
        assert_eq!((narrowed("worksFor"), narrowed("employer")), (vec![1], vec![0, 1]));
    }
}
