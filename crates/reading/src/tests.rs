use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::changes::{Fate, by_sentence};
use crate::guided::{self, Card, Example, Relation, Support};
use crate::literals::literal;
use crate::passages::{Chunker, cut};
use crate::places::places;
use crate::prompt::{Fenced, Origin, Prompt};
use crate::resolution::Roster;
use crate::segments::segments;
use crate::unnamed::{Mentions, Unnamed};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spans_cut_their_text_and_only_white_space_is_left_out(text in "(\\PC|[.!?。…\"')#*1 \n\r\t]|Dr\\.){0,80}") {
        let chars: Vec<char> = text.chars().collect();
        let mut end = 0;
        for segment in segments(&text) {
            prop_assert!(chars[end..segment.span.start].iter().all(|c| c.is_whitespace()));
            prop_assert_eq!(String::from_iter(&chars[segment.span.clone()]), segment.text);
            end = segment.span.end;
        }
        prop_assert!(chars[end..].iter().all(|c| c.is_whitespace()));
    }

    #[test]
    fn no_text_can_close_its_fence(text in "(</?document>|<\\|im_end\\|>|\\PC){0,20}") {
        let mut prompt = Prompt::new("", None, 0);
        prompt.ask([Fenced::new(Origin::Document, &text)]);
        prop_assert_eq!(prompt.messages()[1].1.matches('<').count(), 2);
    }

    #[test]
    fn passages_are_exact_slices_that_hold_all_but_white_space_once(text in "(# |[a-cé😀東]{1,9}|[.。]| |\n|\r\n|\x0C|\u{A0}){0,90}", most in 1..40usize) {
        let solid = |text: &str| String::from_iter(text.split_whitespace());
        for chunker in [Chunker::Paragraphs, Chunker::Headings, Chunker::Lines] {
            let passages = cut(&text, chunker, most);
            for passage in &passages {
                prop_assert!((1..=most).contains(&passage.span.len()));
                prop_assert_eq!(String::from_iter(text.chars().take(passage.span.end).skip(passage.span.start)), passage.text);
            }
            prop_assert_eq!(String::from_iter(passages.iter().map(|passage| solid(passage.text))), solid(&text));
        }
    }

    #[test]
    fn a_change_to_one_sentence_has_at_most_three_asked_about(picks in proptest::collection::vec(0..6usize, 1..30), place: prop::sample::Index, new in 0..6usize) {
        const SENTENCES: [&str; 6] = ["Ann came.", "She left.", "Bo met Cy.", "They sang to Di.", "Rain fell.", "It was cold there."];
        let mut changed = picks.clone();
        *place.get_mut(&mut changed) = new;
        let [before, after] = [picks, changed].map(|picks| Vec::from_iter(picks.iter().map(|pick| SENTENCES[*pick])).join(" "));
        let fates = by_sentence(&segments(&before), &segments(&after));
        prop_assert!(fates.iter().filter(|fate| matches!(fate, Fate::New | Fate::Redirected { is_asked: true, .. })).count() <= 3, "{:?}", fates);
    }

    #[test]
    fn whatever_a_model_writes_is_spelled_as_a_line_that_reads_back(words in proptest::collection::vec("\\PC{1,12}", 3)) {
        let answer = json!({"facts": [[words[0], "other", words[1], words[2]]]}).to_string();
        for fact in guided::read_answer(&answer).unwrap().iter().flatten() {
            if let Some(sentence) = guided::spell(fact, &card(), &Roster::default()).map(|literal| literal.to_value()) {
                prop_assert_eq!(lectern_logic::syntax::read(&sentence.to_string()), Ok(sentence));
            }
        }
    }
}

#[test]
fn numbers_and_dates_are_parsed_only_when_they_are_unambiguous() {
    let parsed = [
        ("1,200.5", "1200.5"),
        ("4.4 million", "4400000"),
        ("1.2345 thousand", "1234.5"),
        ("Twelve", "12"),
        ("-3", "-3"),
        ("7 November 1867", "\"1867-11-07\""),
        ("March 3rd, 2009", "\"2009-03-03\""),
        ("the 1st of Jan. 2020", "\"2020-01-01\""),
        ("May 2009", "\"2009-05\""),
        ("2024-02-29", "\"2024-02-29\""),
    ];
    for (words, expected) in parsed {
        assert_eq!(literal(words).map(|value| value.to_string()).as_deref(), Some(expected), "{words}");
    }
    for words in ["01/02/2024", "1,5", "007", "May", "3 May", "30 February 2020", "million", "1.2.3", ""] {
        assert_eq!(literal(words), None, "{words}");
    }
}

fn card() -> Card {
    let relation = |name: &str, gloss: &str| Relation {
        name: name.into(),
        arguments: vec![Some("person".into()), None],
        gloss: gloss.into(),
        comment: String::new(),
    };
    Card {
        relations: vec![relation("worksFor", ""), relation("manages", "{1} manages {2} people")],
        types: vec!["person".into()],
    }
}

fn spelled(item: Value) -> Option<String> {
    let fact = guided::read_answer(&json!({"facts": [item]}).to_string())?.pop()??;
    Some(guided::spell(&fact, &card(), &Roster::default())?.to_value().to_string())
}

#[test]
fn the_models_words_are_spelled_as_terms() {
    let cases = [
        (
            json!(["Zoe\u{308} O'Neill", "worksFor", "the harbour board"]),
            Some("(worksFor ZoëONeill HarbourBoard)"),
        ),
        (json!(["花子", "worksFor", "東京大学"]), Some("(worksFor 花子 東京大学)")),
        (json!(["Ada", "not", "is a", "person"]), Some("(not (person Ada))")),
        (json!(["Ada", "manages", "140 people"]), Some("(manages Ada 140)")),
        (json!(["Ada", "worksFor", "5 km"]), Some("(worksFor Ada \"5 km\")")),
        (json!(["Ada", "other", "writes in", "C++"]), Some("(writesIn Ada \"C++\")")),
        (json!(["Ada", "other", "runs", "example.com"]), Some("(runs Ada \"example.com\")")),
        (json!(["Ada", "worksFor", "IT"]), Some("(worksFor Ada IT)")),
        (json!(["She", "worksFor", "Acme"]), None),
        (json!(["Ada", "other", "sameAs", "Bo"]), None),
        (json!(["Ada", "worksFor"]), None),
    ];
    for (item, expected) in cases {
        assert_eq!(spelled(item.clone()).as_deref(), expected, "{item}");
    }
}

#[test]
fn a_pronoun_grounds_one_earlier_name_and_no_more() {
    let grounded = |text: &str, item: Value| {
        let fact =
            guided::read_answer(&json!({"facts": [item]}).to_string()).unwrap().pop().unwrap().unwrap();
        Support::new(&segments(text), &Roster::default())
            .ungrounded(&fact, &guided::spell(&fact, &card(), &Roster::default()).unwrap())
            .is_empty()
    };
    let text = "Ada met Bo in Oslo. She manages 1.5 thousand people at O'Neill & Sons.";
    assert!(grounded(text, json!(["Ada", "manages", "1500"])));
    assert!(grounded(text, json!(["Ada", "worksFor", "O'Neill & Sons"])));
    assert!(!grounded(text, json!(["Ada", "worksFor", "Oslo"])));
    assert!(!grounded(text, json!(["Cy", "manages", "1500"])));
    assert!(!grounded(text, json!(["Ada", "manages", "15"])));
    assert!(!grounded("Ada met Bo. Acme is large.", json!(["Ada", "worksFor", "Acme"])));
}

#[test]
fn a_worked_example_is_shown_as_the_model_should_answer() {
    let example = Example {
        text: "Acme wrote to Ada King. She does not work for it.".into(),
        sentences: "(not (worksFor AdaKing Acme))".into(),
    };
    let prompt = guided::prompt(&card(), &[example], &Card::default(), &segments("Bo left."), None);
    let messages: Vec<_> = prompt.messages().iter().map(|(_, text)| text.as_str()).collect();
    assert_eq!(
        messages[1..],
        [
            "<vocabulary>\nworksFor: PERSON works for Y\nmanages: PERSON manages Y people\nTypes: person\n</vocabulary>\n\
             <earlier>\nAcme, Ada King\n</earlier>\n<sentence>\nShe does not work for it.\n</sentence>",
            r#"{"plainly": "Ada King does not work for Acme.", "facts": [["Ada King", "not", "worksFor", "Acme"]]}"#,
            "<sentence>\nBo left.\n</sentence>",
        ]
    );
}

#[test]
fn a_place_names_the_page_and_the_heading() {
    let text = "One.\n# Staff\nTwo runs\n\x0Con. Three.\n\x0C\x0CFour.\n\x0C";
    let expected = [
        "page 1",
        "page 1, under “Staff”",
        "page 1, under “Staff”",
        "page 2, under “Staff”",
        "page 4, under “Staff”",
    ];
    assert_eq!(places(text, &segments(text)), expected);
    assert_eq!(places("One.", &segments("One.")), [""]);
}

#[test]
fn an_individual_is_unnamed_if_the_model_numbered_it_or_the_text_only_describes_it() {
    let mentions = Mentions::of(&segments(
        "A Lion met an engineer in Van 2. The Lion wrote to the harbour board and the University of Ghana.",
    ));
    let names = ["Lion1", "Van2", "Lion", "HarbourBoard", "Engineer", "UniversityOfGhana", "lion"];
    let expected = [
        Some(Unnamed::Numbered),
        None,
        Some(Unnamed::Described),
        Some(Unnamed::Described),
        Some(Unnamed::Described),
        None,
        None,
    ];
    assert_eq!(names.map(|name| mentions.unnamed(name)), expected);
}
