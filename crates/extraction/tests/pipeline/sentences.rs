//! What `guided` makes of a model's facts about a sentence.

use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::fixture::Reading;
use crate::{cut_off, fenced, lines, tokens};

/// The lines of the text's last sentence, given each sentence's answer. The model finds no relation that means the
/// same as one of its own.
fn read(text: &str, answers: &[Value]) -> Vec<String> {
    let answers = Mutex::new(answers.iter().cycle());
    let (parts, _) = Reading::guided().read(text, |prompt| {
        if fenced(prompt, "sentence").is_none() || fenced(prompt, "entry").is_some() {
            return r#"{"relation":"none"}"#.into();
        }
        let answer = answers.lock().unwrap().next().unwrap();
        if answer.is_object() { answer.to_string() } else { json!({"facts": answer}).to_string() }
            .as_str()
            .into()
    });
    lines(&parts[parts.len() - 1..])
}

fn check(cases: &[(&str, Value, &str)]) {
    for (sentence, fact, expected) in cases {
        assert_eq!(read(sentence, &[json!([fact])]).join(" "), *expected, "{sentence} as {fact}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_a_model_writes_is_spelled_as_a_line_that_reads_back(words in proptest::collection::vec("(\\PC|the |ferry | by| of|[ $1.,]){1,8}", 3..6)) {
        for line in read(&format!("Ann came. {}", words.concat()), &[json!([words]), json!([words])]) {
            let line = line.strip_suffix('!').unwrap_or(&line);
            prop_assert_eq!(lectern_logic::syntax::read(line).map(|sentence| sentence.to_string()), Ok(line.into()));
        }
    }
}

#[test]
fn the_models_words_are_spelled_as_terms() {
    check(&[
        (
            "Zoë O'Neill joined the harbour board.",
            json!(["Zoe\u{308} O'Neill", "worksFor", "the harbour board"]),
            "(worksFor ZoëONeill HarbourBoard)",
        ),
        ("花子は東京大学で働く。", json!(["花子", "worksFor", "東京大学"]), "(worksFor 花子 東京大学)"),
        ("Ada is not a person.", json!(["Ada", "not", "is a", "person"]), "(not (person Ada))"),
        ("Ada has 140 people.", json!(["Ada", "manages", "140 people"]), "(manages Ada 140)"),
        ("Ada goes 5 km.", json!(["Ada", "worksFor", "5 km"]), "(worksFor Ada \"5 km\")"),
        ("Ada writes in C++.", json!(["Ada", "writes in", "C++"]), "(writesIn Ada \"C++\")"),
        ("Ada runs example.com.", json!(["Ada", "runs", "example.com"]), "(runs Ada \"example.com\")"),
        ("Ada gave Bo Rex.", json!(["Ada", "gave", "Rex", "Bo"]), "(gave Ada Rex Bo)"),
        ("Ada gave Bo Rex in May.", json!(["Ada", "gave", "Rex", "Bo", "May"]), "(gave Ada Rex Bo)"),
        ("Ada never taught Bo.", json!(["Ada", "taught", "not", "Bo"]), "(not (taught Ada Bo))"),
        ("Ada never taught Bo.", json!(["Ada", "never", "taught", "Bo"]), "(not (taught Ada Bo))"),
        ("Ada gave Rex to Bo.", json!(["Ada", "gave", "Rex", "to", "Bo"]), "(gave Ada Rex Bo)"),
        ("Tern, a ferry, sailed.", json!(["Tern", "sailed", "ferry"]), "(ferry Tern)"),
    ]);
}

#[test]
fn what_is_no_fact_gives_no_line() {
    let facts = [
        json!(["She", "worksFor", "Acme"]),
        json!(["Ada", "sameAs", "Bo"]),
        json!(["Ada", "worksFor"]),
        json!(["Ada", "worksFor", "Not given in the sentence"]),
        json!(["Ada", "taught", "person"]),
        json!(["Ada", "taught", "Ada"]),
        json!(["Ada", "maker", "Acme"]),
        json!(["Ada", "wishesToJoin", "Acme"]),
        json!(["Ada", "is a", "person"]),
    ];
    check(&facts.map(|fact| ("She told Ada of Acme and Bo.", fact, "")));
}

#[test]
fn a_relation_is_known_by_its_forms_and_from_either_side() {
    let said = "Ada, Acme, Bo, Tern.";
    check(&[
        (said, json!(["Ada", "is working for", "Acme"]), "(worksFor Ada Acme)"),
        (said, json!(["Ada", "employedBy", "Acme"]), "(worksFor Ada Acme)"),
        (said, json!(["Acme", "employs", "Ada"]), "(worksFor Ada Acme)"),
        (said, json!(["Ada", "no longer works for", "Acme"]), "(not (worksFor Ada Acme))"),
        (said, json!(["Ada", "was taught by", "Bo"]), "(taught Bo Ada)"),
        (said, json!(["Tern", "captain", "Ada"]), "(hasCaptain Tern Ada)"),
        (said, json!(["Ada", "captain of", "Tern"]), "(hasCaptain Tern Ada)"),
        ("Ada was taught by Bo.", json!(["Bo", "taught", "Ada"]), "(taught Bo Ada)"),
    ]);
}

#[test]
fn a_place_keeps_all_of_its_name() {
    check(&[("Ada saw Sund, Texas.", json!(["Ada", "saw", "Sund, Texas"]), "(saw Ada SundTexas)")]);
}

#[test]
fn a_general_claim_gives_only_what_it_states_in_passing() {
    check(&[
        ("Every heron works for Acme.", json!(["heron", "worksFor", "Acme"]), ""),
        ("Ada sailed every ferry.", json!(["Ada", "worksFor", "Acme"]), "(worksFor Ada Acme)!"),
        ("Each ferry that Ada sailed sank.", json!(["Ada", "sailed", "Each ferry"]), ""),
        ("Anyone who knows Acme is paid.", json!(["Bo", "worksFor", "Acme"]), ""),
        (
            "Any heron may see Ada, who works for Acme.",
            json!(["Ada", "worksFor", "Acme"]),
            "(worksFor Ada Acme)",
        ),
        ("Every year Ada sees a heron.", json!(["Ada", "saw", "heron"]), "(saw Ada Heron) (heron Heron)"),
    ]);
}

#[test]
fn a_names_first_word_is_filled_out_where_the_full_name_has_the_type() {
    let first = || json!([["Grey Tern", "is a", "ferry"], ["Ada", "worksFor", "Acme"]]);
    let second = |sentence: &str, fact| {
        read(&format!("Grey Tern is a ferry, and Ada works for Acme. {sentence}"), &[first(), json!([fact])])
    };
    assert_eq!(second("Bo sailed Grey.", ["Bo", "sailed", "Grey"]), ["(sailed Bo GreyTern)"]);
    assert_eq!(second("Bo saw Grey.", ["Bo", "saw", "Grey"]), ["(saw Bo Grey)"]);
}

#[test]
fn a_right_answer_is_not_made_wrong() {
    check(&[
        (
            "In Sund, the ferry was seen by Ada.",
            json!(["Ada", "saw", "the ferry"]),
            "(saw Ada Ferry) (ferry Ferry)",
        ),
        ("Cy is the son of Bo, whose mother is Ann.", json!(["Ann", "parentOf", "Bo"]), "(parentOf Ann Bo)"),
        ("Bo is Cy Lind's son.", json!(["Cy Lind", "parentOf", "Bo Lind"]), "(parentOf CyLind BoLind)!"),
        ("Ada taught with Bo.", json!(["Ada", "taught", "with", "Bo"]), "(taughtWith Ada Bo)"),
        ("Ada works for Acme.", json!(["Ada", "works", "for", "Acme"]), "(worksFor Ada Acme)"),
        (
            "Everything changed when Ada saw a heron.",
            json!(["Ada", "saw", "heron"]),
            "(saw Ada Heron) (heron Heron)",
        ),
        (
            "Every two weeks Ada sees a heron.",
            json!(["Ada", "saw", "heron"]),
            "(saw Ada Heron) (heron Heron)",
        ),
        (
            "Each heron sees Ada at the Bank of Sund.",
            json!(["Ada", "worksFor", "Bank of Sund"]),
            "(worksFor Ada BankOfSund)",
        ),
        ("Ada planned Sund.", json!(["Ada", "planned", "Sund"]), "(planned Ada Sund)"),
        (
            "The ferry Tern sank, so Ada bought a ferry.",
            json!(["Ada", "bought", "a ferry"]),
            "(bought Ada Ferry) (ferry Ferry)",
        ),
        (
            "Ada joined Dr Pepper Snapple.",
            json!(["Ada", "worksFor", "Dr Pepper Snapple"]),
            "(worksFor Ada DrPepperSnapple)",
        ),
        ("Ada was taught of Bo.", json!(["Ada", "taught of", "Bo"]), "(taughtOf Ada Bo)"),
        ("Ada, who was taught by Anna, taught Ann.", json!(["Ada", "taught", "Ann"]), "(taught Ada Ann)"),
        ("Ada met the mayor of Sund, a person.", json!(["Ada", "saw", "Sund"]), "(saw Ada Sund)"),
    ]);
    let answers = [json!([["New York", "is a", "town"]]), json!([["Acme", "location", "York"]])];
    assert_eq!(read("New York is a town. Acme is in York.", &answers), ["(location Acme York)"]);
    let answers = [json!([["Ada", "saw", "West Virginia"]]), json!([["Virginia", "borders", "Maryland"]])];
    assert_eq!(
        read("Ada saw West Virginia. Virginia borders Maryland.", &answers),
        ["(borders Virginia Maryland)"]
    );
}

#[test]
fn a_type_that_is_given_in_passing_becomes_a_line() {
    let fact = || json!(["Ada", "saw", "Tern"]);
    let typed = "(saw Ada Tern) (ferry Tern)";
    check(&[
        ("Ada saw the old ferry Tern.", fact(), typed),
        ("Ada saw a ferry called Tern.", fact(), typed),
        ("Ada saw Tern, a small ferry built in Sund.", fact(), typed),
        ("Its oldest ferry, Tern, was seen by Ada.", fact(), typed),
        ("Ada saw Tern, a ferry worth 5 million.", fact(), typed),
        ("Ada saw Tern, the ferry and a heron.", fact(), "(saw Ada Tern)"),
        ("After the ferry, Tern, Ada and Bo left.", fact(), "(saw Ada Tern)"),
        ("Ada saw the ferry Tern.", json!(["Ada", "saw", "ferry", "Tern"]), typed),
        ("Ada saw an old heron.", json!(["Ada", "saw", "heron"]), "(saw Ada Heron) (heron Heron)"),
        ("Ada saw herons.", json!(["Ada", "saw", "herons"]), "(saw Ada heron)"),
        ("Ada saw Tern, a ferry captain.", fact(), "(saw Ada Tern)"),
        ("Ada saw the ferry of Tern.", fact(), "(saw Ada Tern)"),
        ("Ada saw that Tern is not a ferry.", fact(), "(saw Ada Tern)"),
    ]);
}

#[test]
fn words_that_refer_back_get_their_names_and_ground_no_others() {
    let after = |sentence: &str, answer: Value| {
        let text = format!("Ada King met Bo on the ferry Tern. {sentence}");
        read(&text, &[json!([["Ada King", "rode", "Tern"]]), answer]).join(" ")
    };
    let cases = [
        (
            "She taught Cy.",
            json!({"She": "Ada King", "facts": [["she", "taught", "Cy"]]}),
            "(taught AdaKing Cy)",
        ),
        // Nothing has said that Ada King is a person, so the reviewer is offered her for King.
        ("King taught Cy.", json!([["King", "taught", "Cy"]]), "(taught King Cy)"),
        ("She has 1.5 thousand staff.", json!([["Ada King", "manages", "1500"]]), "(manages AdaKing 1500)"),
        ("She has 1.5 thousand staff.", json!([["Ada King", "manages", "15"]]), "(manages AdaKing 15)!"),
        ("She taught.", json!([["Ada King", "taught", "Bo"]]), "(taught AdaKing Bo)!"),
        ("She taught Cy.", json!([["Di", "taught", "Cy"]]), "(taught Di Cy)!"),
        ("Acme is large.", json!([["Bo", "worksFor", "Acme"]]), "(worksFor Bo Acme)!"),
    ];
    for (sentence, answer, expected) in cases {
        assert_eq!(after(sentence, answer), expected, "{sentence}");
    }
}

#[test]
fn a_surname_is_the_last_subject_only_where_that_has_the_type_that_is_wanted() {
    let after = |sentence: &str, fact: [&str; 3]| {
        read(
            &format!("Ada King sailed Tern. {sentence}"),
            &[json!([["Ada King", "sailed", "Tern"]]), json!([fact])],
        )
        .join(" ")
    };
    assert_eq!(after("King taught Cy.", ["King", "taught", "Cy"]), "(taught AdaKing Cy)");
    assert_eq!(after("Mr. King taught Cy.", ["King", "taught", "Cy"]), "(taught King Cy)");
    assert_eq!(after("King is in the country Peru.", ["King", "country", "Peru"]), "(country King Peru)");
}

#[test]
fn a_facts_confidence_is_that_of_its_own_words() {
    let said = |first: f32| {
        tokens(&[
            (r#"{"facts":[[""#, 0.1),
            ("Ada", first),
            (r#"","taught","Bo"#, 0.5),
            (r#""],[""#, 0.1),
            (r#"Bo","saw","Cy"#, 0.75),
            (r#""]]}"#, 0.1),
        ])
    };
    let rated = |first: f32| {
        let (parts, _) = Reading::guided().read("Ada taught Bo, who saw Cy.", |_| said(first));
        Vec::from_iter(parts[0].lines.iter().map(|line| (line.confidence.unwrap(), line.is_hesitant)))
    };
    assert_eq!(rated(0.5), [(0.25, false), (0.75, false)]);
    assert_eq!(rated(0.25), [(0.125, true), (0.75, false)]);
}

#[test]
fn what_the_model_was_unsure_of_coins_nothing_and_must_be_in_the_text() {
    for fact in [r#"Ada","saw","Bo"#, r#"Ada","taught","Cy"#] {
        let (parts, _) = Reading::guided()
            .read("Ada saw Bo.", |_| tokens(&[(r#"{"facts":[[""#, 1.0), (fact, 0.3), (r#""]]}"#, 1.0)]));
        assert_eq!(lines(&parts), [""; 0], "{fact}");
    }
}

#[test]
fn a_choice_counts_unless_it_is_none_or_forced_or_not_supported() {
    let chosen = |word: &str, chance: f32, verdict: &str| {
        let (parts, _) = Reading::guided().read("Ada is a pupil of Bo.", |prompt| {
            match (fenced(prompt, "fact"), fenced(prompt, "claim")) {
                (Some(_), _) => tokens(&[(r#"{"relation":""#, 1.0), (word, chance), (r#""}"#, 1.0)]),
                (_, Some(_)) => verdict.into(),
                _ => r#"{"facts":[["Ada","pupil of","Bo"]]}"#.into(),
            }
        });
        lines(&parts).join(" ")
    };
    assert_eq!(chosen("taught by", 0.5, "yes"), "(taught Bo Ada)");
    let coined =
        [chosen("taught by", 0.01, "yes"), chosen("none", 1.0, "yes"), chosen("taught by", 0.5, "no")];
    assert_eq!(coined, ["(pupilOf Ada Bo)"; 3]);
}

#[test]
fn a_sentence_gives_as_many_lines_as_it_holds() {
    let pupils = Vec::from_iter(('A'..='Z').map(|letter| format!("{letter}ldo")));
    let whole =
        json!({"facts": Vec::from_iter(pupils.iter().map(|pupil| ["Ada", "taught", pupil]))}).to_string();
    let (parts, prompts) = Reading::guided().read(&format!("Ada taught {}.", pupils.join(", ")), |prompt| {
        if prompt.budget(8192).answer < 500 { cut_off(&whole[..300]) } else { whole.as_str().into() }
    });
    assert_eq!((lines(&parts).len(), prompts.len()), (26, 2));
}

#[test]
fn a_model_that_repeats_itself_is_given_no_more_room() {
    let answer = format!(r#"{{"facts":[{}["Ada","tau"#, r#"["Ada","taught","Bo"],"#.repeat(5));
    let (parts, prompts) = Reading::guided().read("Ada taught Bo.", |_| cut_off(&answer));
    assert_eq!(
        (lines(&parts), prompts.len(), parts[0].crowded.len()),
        (vec!["(taught Ada Bo)".into()], 1, 0)
    );
}

#[test]
fn a_name_is_grounded_by_the_headings_above_a_sentence_and_by_no_others() {
    let text = "# Acme\n\n## Staff\n\nAda joined in May.\n\n# Birch\n\nRain fell.\n\n# Cedar\n\nAda left.";
    let (parts, _) = Reading::guided().read(text, |prompt| match fenced(prompt, "sentence") {
        Some("Rain fell.") => r#"{"facts":[]}"#.into(),
        _ => r#"{"facts":[["Ada","worksFor","Acme"]]}"#.into(),
    });
    assert_eq!(lines(&parts), ["(worksFor Ada Acme)", "(worksFor Ada Acme)!"]);
}

#[test]
fn what_is_said_of_things_in_general_coins_no_relation_beside_a_vocabulary() {
    let facts = json!({"facts": [["Ada", "admits", "new members"], ["Ada", "admits", "Bo"]]}).to_string();
    let (parts, _) = Reading::guided().read("Ada admits Bo and new members.", |prompt| {
        if fenced(prompt, "fact").is_some() { r#"{"relation":"none"}"# } else { facts.as_str() }.into()
    });
    assert_eq!(lines(&parts), ["(admits Ada Bo)"]);
}

#[test]
fn a_thing_that_is_only_described_needs_the_relations_own_words() {
    let read = |sentence: &str| {
        let facts = r#"{"facts": [["Ada", "taught", "a young pupil"]]}"#;
        lines(&Reading::guided().read(sentence, |_| facts.into()).0).len()
    };
    let sentences =
        ["Ada taught a young pupil.", "Ada met a young pupil.", "Ada should teach a young pupil."];
    assert_eq!(sentences.map(read), [1, 0, 0]);
}

#[test]
fn a_lead_in_says_nothing_of_the_words_that_point_at_its_list() {
    let facts = r#"{"facts": [["Ada", "taught", "the following pupils"], ["Ada", "worksFor", "Acme"]]}"#;
    let (parts, _) = Reading::guided().read("Ada of Acme taught the following pupils:", |_| facts.into());
    assert_eq!(lines(&parts), ["(worksFor Ada Acme)"]);
}
