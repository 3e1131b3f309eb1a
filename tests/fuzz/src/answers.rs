//! A model's answer, as each kind of prompt reads it. The input's first line is the document.

#[path = "../../../crates/extraction/tests/pipeline/fixture.rs"]
mod fixture;

use fixture::Reading;
use lectern_extraction::rewrite;
use lectern_logic::Line;
use lectern_logic::syntax::read;
use lectern_prompt::answer::{Completion, Token};
use lectern_questions::from_passages::{Shown, read_answer};

fn with_tokens(text: &str) -> Completion {
    let token = |text: &str| Token { text: text.into(), probability: 0.9, rivals: vec![(text.into(), 0.9)] };
    Completion {
        text: text.into(),
        tokens: text.split_inclusive(['"', ' ']).map(token).collect(),
        is_cut_off: false,
    }
}

/// Each prompt gets the same answer, so that the later sentences have something to refer back to.
fn check_reading(reading: Reading, document: &str, said: &Completion) {
    let (parts, _) = Reading { checks_support: true, ..reading }.read(document, |_| said.clone());
    for part in parts {
        for line in part.lines {
            assert!(
                line.unit.is_none_or(|unit| part.units.contains(&unit)),
                "it cites only what it was shown"
            );
            assert!(line.confidence.iter().chain(&line.support).all(|chance| (0.0..=1.0).contains(chance)));
            assert_eq!(read(&line.sentence.to_string()), Ok(line.sentence));
        }
    }
}

pub fn check(input: &[u8]) {
    let input = String::from_utf8_lossy(input);
    let Some((document, text)) = input.split_once('\n') else { return };
    for reading in [Reading::guided(), Reading::open()] {
        check_reading(reading, document, &with_tokens(text));
    }
    for line in rewrite::entries(text).into_iter().flatten() {
        assert_eq!(Line::parse(&line.to_string()), Ok(line));
    }
    let shown = [Shown { place: Vec::new(), text: document }];
    for quoted in read_answer(text, &shown).into_iter().flat_map(|answer| answer.quotes) {
        assert!(!shown[quoted.passage].text[quoted.bytes].is_empty(), "a quote is of its passage");
    }
}
