//! `lectern eval`, and the cache of a model's answers.

use lectern_api::reader::{ReadRequest, ReadingOptions};
use lectern_testkit::{Lectern, Reply, Stack};
use serde_json::{Value, json};

use crate::{LECTERN, PEOPLE, read, reading_of};

fn write_records(lectern: &Lectern, name: &str, records: &[Value]) {
    lectern.write(name, String::from_iter(records.iter().map(|record| format!("{record}\n"))));
}

fn counts(score: &Value) -> [u64; 3] {
    ["correct", "read", "expected"].map(|key| score[key].as_u64().unwrap())
}

#[tokio::test]
async fn lines_are_scored_strictly_and_aligned_and_each_miss_has_its_kind() {
    let stack = Stack::with_model(LECTERN, |sentence, _| {
        Reply::Facts(match sentence.split(' ').next().unwrap() {
            "Bo" => json!([["Bo", "marriedTo", "Ann"]]),
            "A" => json!([["a nurse", "worksFor", "Acme"], ["Zed", "livesIn", "Oslo"]]),
            _ => json!([["Cy", "reportsTo", "Di"]]),
        })
    })
    .await;
    let lectern = &stack.lectern;
    lectern.write("gold/people.kb", PEOPLE);
    let rule = "(implies (leads ?a ?b) (person ?a))";
    let texts = [
        json!({"id": 1, "text": "Bo wed Ann. A medic, a nurse, works for Acme.", "lines": ["(marriedTo Ann Bo)", "[(worksFor Nurse1 Acme) DefaultContext]"]}),
        json!({"id": "two", "text": "Cy manages Di.", "lines": ["(reportsTo Di Cy)", rule]}),
    ];
    write_records(lectern, "gold/test.jsonl", &texts);
    let report = lectern.run(&["eval", "gold", "--json"]).await.json();
    assert_eq!([counts(&report["all"]["strict"]), counts(&report["all"]["aligned"])], [[1, 4, 4], [2, 4, 4]]);
    assert_eq!(counts(&report["unflagged"]["aligned"]), [2, 3, 4]);
    let misses = json!({
        "reversed": [{"id": "two", "expected": "(reportsTo Di Cy)", "read": "(reportsTo Cy Di)"}],
        "ruleNotRead": [{"id": "two", "expected": rule, "read": null}],
        "notExpected": [{"id": 1, "expected": null, "read": "(livesIn Zed Oslo)"}],
    });
    assert_eq!(report["misses"], misses);

    let again = lectern.run(&["eval", "gold", "--json"]).await.json();
    assert_eq!((stack.model.call_count(), &again["cost"]["cached"]), (3, &json!(3)));
    assert_eq!(
        [&again["all"], &again["cost"]["promptTokens"]],
        [&report["all"], &report["cost"]["promptTokens"]]
    );
    let said = lectern.run(&["eval", "gold", "--limit", "1", "--no-cache"]).await.ok();
    assert!(said.starts_with("1 text ") && said.contains("0.667   1.000  0.800"), "{said}");
    assert_eq!((stack.model.call_count(), lectern.run(&["kb"]).await.ok().lines().count()), (5, 1));
}

#[tokio::test]
async fn triples_are_scored_and_written_by_their_names_as_written() {
    let facts = json!([
        ["Tern II", "homePort", "Vik, Sogn"],
        ["Tern II", "hullLength", "31"],
        ["Tern II", "launched", "2 May 1990"],
        ["Tern II", "homePort", "Sund"]
    ]);
    let stack = Stack::with_model(LECTERN, move |_, _| Reply::Facts(facts.clone())).await;
    let lectern = &stack.lectern;
    let property = |(id, label)| {
        format!(
            "<http://example.org/ships#{id}> a <http://www.w3.org/2002/07/owl#ObjectProperty> ; <http://www.w3.org/2000/01/rdf-schema#label> \"{label}\" .\n"
        )
    };
    lectern.write(
        "gold/ships.ttl",
        String::from_iter([("P1", "home port"), ("P2", "hull length"), ("P3", "launched")].map(property)),
    );
    let example = json!({"id": "a", "text": "Skua, of Sund, is 20 metres long and was launched on 3 June 1980.", "triples": [
        ["Skua", "home_port", "Sund"], ["Skua", "hull_length", "20"], ["Skua", "launched", "\"1980-06-03\""],
    ]});
    write_records(lectern, "gold/train.jsonl", &[example]);
    lectern.write(
        "gold/docs/b.md",
        "**Tern II**, of Vik, Sogn and Sund, is 31 metres long and was launched on 2 May 1990.",
    );
    let text = json!({"id": "b", "file": "docs/b.md", "triples": [
        ["Tern_II", "home_port", "Vik,_Sogn"], ["Tern_II", "hull_length", "31.0"], ["Tern_II", "launched", "\"1990-05-02\""], ["Tern_II", "home_port", "Sund"],
    ]});
    write_records(lectern, "gold/test.jsonl", &[text]);
    let report = lectern.run(&["eval", "gold", "--json", "--predictions", "out.jsonl"]).await.json();
    assert_eq!(counts(&report["all"]["strict"]), [4, 4, 4], "{report:#}");
    let written: Value =
        serde_json::from_slice(&std::fs::read(lectern.folder().join("out.jsonl")).unwrap()).unwrap();
    assert_eq!(
        [&written["id"], &written["triples"][1]],
        [&json!("b"), &json!(["Tern II", "hull_length", "31 m"])]
    );
    assert_eq!(written["unflagged"], written["triples"]);
    assert!(stack.model.requests()[0].to_string().contains("Skua, of Sund"));

    let bare = lectern.run(&["eval", "gold", "--json", "--no-examples"]).await.json();
    assert_eq!(counts(&bare["all"]["strict"]), [4, 4, 4]);
    assert!(!stack.model.requests()[1].to_string().contains("Skua, of Sund"));
}

#[tokio::test]
async fn a_gold_set_that_cannot_be_used_is_refused_with_its_cause() {
    let lectern = Lectern::new(LECTERN);
    lectern.write("gold/test.jsonl", "");
    lectern.run(&["eval", "gold"]).await.fails_with(&["holds no vocabulary"]);
    lectern.write("gold/people.kb", PEOPLE);
    let good = r#"{"id": 1, "text": "Hello.", "lines": []}"#;
    for (records, cause) in [
        ("", "holds no texts"),
        (r#"{"id": 1, "text": "Hello."}"#, "either `triples` or `lines`"),
        (r#"{"id": 1, "text": "Hello.", "lines": ["(person"]}"#, "`(person` is not a sentence"),
        (r#"{"id": 1, "text": "Hello.", "triples": [["a", "b"]]}"#, "line 1"),
        (&format!("{good}\n{good}"), "the id 1 twice"),
    ] {
        lectern.write("gold/test.jsonl", records);
        lectern.run(&["eval", "gold"]).await.fails_with(&["test.jsonl", cause]);
    }
}

#[tokio::test]
async fn a_valid_answer_is_asked_for_once_in_each_knowledge_base() {
    let script = |sentence: &str, _| match sentence {
        "Babble." => Reply::Text("no".into()),
        _ => lectern_testkit::ScriptedModel::plainly(sentence),
    };
    let stack = Stack::with_model(LECTERN, script).await;
    let text = "Ada works for Acme. Babble.";
    read(&stack, "first", text).await;
    let second = read(&stack, "second", text).await;
    assert_eq!(stack.model.sentences(), ["Ada works for Acme.", "Babble.", "Babble.", "Babble.", "Babble."]);
    assert_eq!((crate::lines(&second).len(), second.reading.unwrap().usage.unwrap().cached), (1, 1));

    stack.lectern.run(&["kb", "create", "other"]).await.ok();
    let (same, afresh) = (
        || reading_of("third", "Ada works for Acme."),
        Some(ReadingOptions { afresh: true, ..ReadingOptions::default() }),
    );
    for request in [ReadRequest { kb: "other".into(), ..same() }, ReadRequest { options: afresh, ..same() }] {
        stack.reader().read(request).await.unwrap();
    }
    stack.store(PEOPLE).await;
    read(&stack, "fourth", "Ada works for Acme.").await;
    assert_eq!(stack.model.call_count(), 8);
}
