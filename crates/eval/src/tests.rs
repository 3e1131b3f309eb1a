use lectern_logic::Value;
use lectern_logic::syntax::read;

use super::*;
use crate::triples::{Gold, as_written, comparable};

fn triple(terms: [&str; 3]) -> Triple {
    terms.map(Into::into)
}

#[test]
fn terms_are_the_same_by_their_letters_and_values_by_their_value() {
    let is_same = |a, b| comparable(&triple(["A", "r", a])) == comparable(&triple(["A", "r", b]));
    for (a, b) in [
        ("St._Ives", "the St Ives"),
        ("Malmö", "malmo"),
        ("\"1981-06-03\"", "3 June 1981"),
        ("1,200.0", "1200"),
    ] {
        assert!(is_same(a, b), "{a} and {b}");
    }
    for (a, b) in
        [("1.20", "1.2"), ("1.5", "15"), ("-3", "3"), ("20 metres", "20"), ("1981", "1 January 1981")]
    {
        assert!(!is_same(a, b), "{a} and {b}");
    }
}

#[test]
fn a_prediction_has_the_texts_words_only_for_what_would_be_stored() {
    let cases = [
        ("StIves", "St. Ives", "St. Ives"),
        ("Edition1Dot20", "1.20", "1.20"),
        ("1.2", "1.20", "1.2"),
        ("140", "140 people", "140"),
        ("NewZealand", "Kiwi", "New Zealand"),
        ("\"2001-05-02\"", "May 2, 2001", "2001-05-02"),
    ];
    for (stored, words, expected) in cases {
        assert_eq!(as_written(&read(stored).unwrap(), Some(words)), expected);
    }
}

#[test]
fn any_name_of_an_individual_stands_for_it() {
    let expected = triple(["Ines Marlow", "lives in", "Sund"]);
    let gold = Gold::new(std::slice::from_ref(&expected), &[vec!["Ines Marlow".into(), "Marlow".into()]]);
    assert_eq!(gold.comparable(&triple(["Marlow", "livesIn", "Sund"])), comparable(&expected));
    assert_ne!(gold.comparable(&triple(["Ines", "livesIn", "Sund"])), comparable(&expected));
}

fn training<'a>(rows: &[(&'a str, &[&str])]) -> Vec<(&'a str, Vec<Value>)> {
    rows.iter().map(|(text, lines)| (*text, lines.iter().map(|line| read(line).unwrap()).collect())).collect()
}

#[test]
fn each_sentence_of_a_training_text_is_an_example_of_its_own_lines() {
    let rows = training(&[(
        "Skua is from Sund. It was built by Holm in 1980.",
        &["(built Skua 1980)", "(port Skua Sund)", "(builder Skua Holm)"],
    )]);
    assert_eq!(
        Vec::from_iter(worked_examples(&rows, 5).iter().map(|(_, example)| example.to_string())),
        [
            r#"(workedExample 1 "Skua is from Sund. It was built by Holm in 1980." "(builder Skua Holm) (built Skua 1980)")"#,
            r#"(workedExample 2 "Skua is from Sund." "(port Skua Sund)")"#,
        ]
    );
}

#[test]
fn a_word_that_stands_for_one_individual_in_several_texts_is_its_label() {
    let rows = training(&[
        ("Skua is a Dutch ship.", &["(flag Skua Netherlands)"]),
        ("The Dutch Tern left on Monday.", &["(flag Tern Netherlands)"]),
    ]);
    assert_eq!(
        Vec::from_iter(aliases(&rows).iter().map(Value::to_string)),
        [r#"(label Netherlands "Dutch")"#]
    );
}
