use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::answer::{Said, Token};
use crate::changes::{Fate, by_sentence};
use crate::literals::literal;
use crate::passages::{Chunker, cut};
use crate::places::places;
use crate::prompt::{Fenced, Origin, Prompt};
use crate::quantities::Quantity;
use crate::segments::segments;
use crate::support;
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
}

#[test]
fn numbers_and_dates_are_parsed_only_when_they_are_unambiguous() {
    let parsed = [
        ("1,200.5", "1200.5"),
        ("4.4 million", "4400000"),
        ("1.2345 thousand", "1234.5"),
        ("Twelve", "12"),
        ("twenty-one thousand", "21000"),
        ("-3", "-3"),
        ("08-16-1920", "\"1920-08-16\""),
        ("16.8.1920", "\"1920-08-16\""),
        ("01/01/1913", "\"1913-01-01\""),
        ("Sept 3, 2001", "\"2001-09-03\""),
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

#[test]
fn a_quantity_loses_its_unit_only_where_the_relation_implies_it() {
    let cases = [
        ("about 140 people", "employee count", Some("140")),
        ("forty-two beds", "has beds", Some("42")),
        ("1.5 km", "length in metres", Some("1500")),
        ("90 minutes", "lasts {2} hours", Some("1.5")),
        ("1.8g", "protein in grams", Some("1.8")),
        ("$4.4bn", "revenue", Some("4400000000")),
        ("2 million euros", "yearly profit", Some("2000000")),
        ("€5", "price in dollars", None),
        ("5 km", "length", None),
        ("5 km", "total length", None),
        ("3 hours", "the second person waits", None),
        ("221 Baker Street", "house number", None),
        ("two hundred and fifty", "count", None),
        ("3 dozen", "count", None),
        ("$2 bn a year", "revenue", None),
        ("21st", "number", None),
    ];
    for (words, description, expected) in cases {
        let held = Quantity::parse(words).and_then(|quantity| quantity.under(description));
        assert_eq!(held.map(|value| value.to_string()).as_deref(), expected, "{words} under {description}");
    }
}

#[test]
fn support_is_the_odds_of_yes_against_no() {
    let said = |text: &str, rivals: &[(&str, f32)]| {
        let rivals = rivals.iter().map(|(word, chance)| ((*word).to_owned(), *chance)).collect();
        let tokens = vec![
            Token { text: "\n".into(), probability: 1.0, rivals: Vec::new() },
            Token { text: text.into(), probability: 0.75, rivals },
        ];
        support::read_answer(&Said { text: format!("\n{text}"), tokens })
    };
    assert_eq!(said("yes", &[("yes", 0.25), ("The", 0.25), (" Yes", 0.125), ("no", 0.125)]), Some(0.75));
    assert_eq!(said("{", &[("{", 0.5), ("no", 0.375), ("yes", 0.125)]), Some(0.25));
    assert_eq!(said("No", &[]), Some(0.25));
    assert_eq!(said("no", &[("no", 0.75)]).unwrap().to_string(), "0");
    let plain =
        ["Yes.", "<think>yes?</think> no", "nothing", ""].map(|text| support::read_answer(&text.into()));
    assert_eq!(plain, [Some(1.0), Some(0.0), None, None]);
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
