//! A model's answer, as each kind of prompt reads it. The input's first line is the document.

use std::sync::LazyLock;

use lectern_logic::syntax::read;
use lectern_logic::{Line, Value};
use lectern_prompt::answer::{Said, Token};
use lectern_reading::guided::{self, Card, Cast, Given, Mentioned, Placed, Relation, Scene};
use lectern_reading::segments::{Segment, segments};
use lectern_reading::{grounded, open, selection, support};
use lectern_text::resolution::Roster;

static CARD: LazyLock<Card> = LazyLock::new(|| {
    let relation = |(name, arity): (&str, usize)| Relation {
        name: name.into(),
        arguments: vec![None; arity],
        labels: Vec::new(),
        gloss: String::new(),
        comment: String::new(),
    };
    let relations = [("worksFor", 2), ("parentOf", 2), ("country", 2), ("foundingDate", 2), ("gave", 3)];
    Card { relations: relations.map(relation).into(), types: ["person", "town"].map(Into::into).into() }
});

fn reads_back(sentence: &Value) {
    assert_eq!(read(&sentence.to_string()).as_ref(), Ok(sentence));
}

fn with_tokens(text: &str) -> Said {
    let token = |text: &str| Token { text: text.into(), probability: 0.9, rivals: vec![(text.into(), 0.9)] };
    Said { text: text.into(), tokens: text.split_inclusive(['"', ' ']).map(token).collect() }
}

/// Each sentence gets the same answer, so that the later ones have something to refer back to.
fn spell_guided(answer: &guided::Answer, sentences: &[Segment]) {
    let (card, roster, mut mentioned) = (&*CARD, &Roster::default(), Mentioned::default());
    for segment in sentences {
        let place = |fact| match guided::placed(fact, segment.text, card, roster) {
            Placed::Known(fact) => Some(fact),
            Placed::Unknown(fact) => guided::coined(fact, segment.text),
            Placed::Unreal => None,
        };
        let (cast, meanings) = (&Cast::new(&sentences[..=segment.index], &mentioned), &answer.meanings);
        let scene = Scene { sentence: segment.text, cast, mentioned: &mentioned, meanings, card, roster };
        let (facts, types) = scene.settle(answer.items.iter().flatten().cloned().filter_map(place).collect());
        let (facts, given) = ([facts, types].concat(), Given::new(segment, cast, &mentioned, roster));
        for fact in &facts {
            assert!(fact.confidence.is_none_or(|chance| (0.0..=1.0).contains(&chance)));
            if let Some(literal) = guided::spell(fact, card, roster) {
                reads_back(&literal.to_value());
                given.ungrounded(fact, &literal);
            }
        }
        mentioned.note_sentence(facts.into_iter().map(|fact| (fact.functor, fact.arguments)).collect());
    }
}

pub fn check(input: &[u8]) {
    let input = String::from_utf8_lossy(input);
    let Some((document, text)) = input.split_once('\n') else { return };
    let (said, sentences) = (with_tokens(text), segments(document));
    if let Some(answer) = guided::read_answer(&said) {
        spell_guided(&answer, &sentences[..sentences.len().min(3)]);
    }
    for item in open::read_answer(text, &sentences).into_iter().flat_map(|answer| answer.items) {
        assert!(item.segment.is_none_or(|index| index < sentences.len()), "it cites only what it was shown");
        reads_back(&item.sentence);
    }
    for line in selection::entries(text).into_iter().flatten() {
        assert_eq!(Line::parse(&line.to_string()), Ok(line));
    }
    assert!(support::read_answer(&said).is_none_or(|chance| (0.0..=1.0).contains(&chance)));
    let shown = [grounded::Shown { place: String::new(), text: document }];
    for quoted in grounded::read_answer(text, &shown).into_iter().flat_map(|answer| answer.quotes) {
        assert!(!shown[quoted.passage].text[quoted.bytes].is_empty(), "a quote is of its passage");
    }
}
