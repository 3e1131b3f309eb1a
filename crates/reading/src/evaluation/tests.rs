use lectern_logic::Value;
use lectern_logic::syntax::read;

use super::*;
use crate::guided::new_term;

#[test]
fn a_value_is_written_as_the_training_rows_write_those_of_its_relation() {
    let mut notation = Notation::default();
    let training = [
        ("Skua is 20 metres long.", "length", "\"20.0\"(metres)"),
        ("Skua was built in 1980.", "built", "01 January 1980"),
        ("Skua sailed on 3 June 1981.", "sailed", "\"1981-06-03\""),
        ("Skua's crew speak Welsh.", "speaks", "Welsh_tongue"),
        ("Skua carries bricks.", "cargo", "Brick"),
        ("Skua is from Malmo.", "port", "Malmö_(city)"),
        ("Skua is at 12 Dock Road.", "berth", "12_Dock_Road"),
    ];
    for (text, relation, object) in training {
        notation.learn(&["Skua".into(), relation.into(), object.into()], text);
    }
    let cases = [
        ("length", "1,031 metres", "\"1031.0\"(metres)"),
        ("length", "31.5", "\"31.5\"(metres)"),
        ("built", "2001", "01 January 2001"),
        ("built", "May 2, 2001", "02 May 2001"),
        ("sailed", "May 2, 2001", "\"2001-05-02\""),
        ("refitted", "May 2001", "May 2001"),
        ("speaks", "Breton", "Breton tongue"),
        ("speaks", "Breton tongue", "Breton tongue"),
        ("cargo", "roof tiles", "roof tile"),
        ("port", "Malmo", "Malmö_(city)"),
        ("port", "the St. Ives", "St. Ives"),
        ("berth", "7 Quay Lane", "7 Quay Lane"),
        ("draught", "4.0", "4.0"),
    ];
    for (relation, words, expected) in cases {
        let written = notation.write(
            relation,
            &[Value::symbol("Tern"), new_term(words)],
            &["Tern".into(), words.into()],
        );
        assert_eq!(written[2], expected, "{words}");
    }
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
