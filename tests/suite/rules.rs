//! Rules, proofs and the shapes of a query's answers, through the API and the command line.

use lectern_api::kb::*;
use lectern_testkit::Stack;
use tonic::Code;

use crate::queries::in_default;
use crate::{LECTERN, PEOPLE};

const STAFF: &str = r#"
    (worksFor Ada Acme) (worksFor Bo Acme) (worksFor Cy Birch) (company Cole) (company Acme) (company Birch) (leads Di Acme)
    (birthDate Ada 1970) (birthDate Bo 1990) (label Birch "=Birch, Ltd") (gloss reportsTo "{1} reports to {2}") (away Bo)
    (inverse oversees reportsTo) (gloss oversees "{1} oversees {2}")
    (exceptWhen (away ?worker) (implies (and (worksFor ?worker ?firm) (leads ?head ?firm)) (reportsTo ?worker ?head)))"#;

async fn staffed() -> Stack {
    let stack = Stack::start(LECTERN).await;
    stack.store(&format!("{PEOPLE} {}", in_default(STAFF))).await;
    stack
}

#[tokio::test]
async fn a_query_counts_orders_and_is_saved_as_text_for_a_spreadsheet() {
    let stack = staffed().await;
    let csv = async |arguments: &[&str]| {
        let shown = stack.lectern.run(&[&["find", "--format", "csv"], arguments].concat()).await.ok();
        Vec::from_iter(shown.lines().skip(1).map(|row| row.replace('"', "")))
    };
    let counted =
        ["(worksFor ?who ?firm)", "--select", "?firm (count ?who)", "--order-by", "(count ?who) desc"];
    assert_eq!(csv(&counted).await, ["Acme,2,assumed", "Birch,1,assumed"]);
    assert_eq!(csv(&["(label Birch ?text)"]).await, ["'=Birch, Ltd,firm"]);
    assert_eq!(csv(&["(and (company ?firm) (unknown (worksFor _ ?firm)))"]).await, ["Cole,assumed"]);
    assert_eq!(
        csv(&["(birthDate ?who ?year)", "--order-by", "?year desc", "-n", "1"]).await,
        ["Bo,1990,firm"]
    );
    assert_eq!(csv(&["(reportsTo ?who Di)"]).await, ["Ada,assumed"]);
    assert_eq!(csv(&["(reportsTo ?who Di)", "--stored"]).await, [""; 0]);
}

#[tokio::test]
async fn an_unknown_term_is_an_error_with_suggestions() {
    let stack = staffed().await;
    let request =
        FindRequest { kb: "default".into(), pattern: "(workFor ?who Acme)".into(), ..Default::default() };
    let refusal = stack.kb().find(request.clone()).await.unwrap_err();
    assert!(
        refusal.code() == Code::NotFound && refusal.message().contains("did you mean worksFor"),
        "{refusal}"
    );
    let allowed = stack.kb().find(FindRequest { allow_unknown_terms: true, ..request }).await.unwrap();
    assert_eq!(allowed.into_inner().answers, []);
    stack.lectern.run(&["why", "(worksFor Ada Acne)"]).await.fails_with(&["nothing is known of Acne"]);
}

#[tokio::test]
async fn why_proves_a_fact_down_to_its_quotes_and_says_why_another_fails() {
    let stack = staffed().await;
    let mut edit = Stack::adding("[(worksFor Eve Acme) DefaultContext]");
    let (document, quote) = ("notes".into(), "Eve joined Acme.".into());
    edit.add[0].citation = Some(lectern_api::logic::Citation { document, quote, ..Default::default() });
    assert!(stack.edit(edit).await.stored);
    let cases: [(&str, &[&str]); 6] = [
        ("(not (worksFor Ada Acme))", &["No: Ada works for Acme."]),
        ("(oversees Di Ada)", &["“X oversees Y” means the same as “Y reports to X”"]),
        (
            "(reportsTo Eve Di)",
            &["Yes, as far as is known: Eve reports to Di.", "by the rule that if", "“Eve joined Acme.”"],
        ),
        ("(reportsTo Bo Di)", &["It is not known that Bo reports to Di.", "the rule does not apply"]),
        ("(reportsTo Cy Di)", &["But nothing shows that"]),
        ("(birthDate Ada 1971)", &["No. It cannot be that", "1970"]),
    ];
    for (fact, fragments) in cases {
        let shown = stack.lectern.run(&["why", fact]).await.ok();
        assert!(fragments.iter().all(|fragment| shown.contains(fragment)), "{shown}");
    }
}

#[tokio::test]
async fn a_preview_stores_nothing_and_tells_what_would_be_lost_or_refused() {
    let stack = staffed().await;
    let revision = stack.statistics().await.revision;
    let preview = async |sentence: &str| {
        let edit = Some(TrialEdit { add: vec![in_default(sentence)], remove: Vec::new() });
        stack
            .kb()
            .preview(PreviewRequest { kb: "default".into(), edit, ..Default::default() })
            .await
            .unwrap()
            .into_inner()
    };
    let away = preview("(away Ada)").await;
    assert_eq!(
        Vec::from_iter(away.lost.iter().map(|own| &own.sentence.as_ref().unwrap().gloss)),
        ["Ada reports to Di", "Di oversees Ada"]
    );
    assert_eq!((away.gained.len(), away.stopped_early, away.revision), (0, false, revision));
    assert_eq!(
        preview("(birthDate Ada 1971)").await.refusals[0].problem.as_ref().unwrap().r#type,
        "functional"
    );
    assert_eq!(stack.statistics().await.revision, revision);
}

#[tokio::test]
async fn a_question_says_when_its_answer_is_only_assumed() {
    let stack = staffed().await;
    stack.store(&in_default("(set/defaultRule (implies (leads ?head Acme) (birthDate ?head 1960)))")).await;
    let cases = [
        ("Was Di born in 1961?", "No, as far as is known."),
        ("Was Ada born in 1961?", "No."),
        ("Does Ada report to Di?", "Yes, as far as is known."),
        ("Who reports to Di?", "Ada, as far as is known."),
        ("Does Ada work for Acme?", "Yes."),
    ];
    for (question, answer) in cases {
        let shown = stack.lectern.run(&["ask", "--no-model", question]).await.ok();
        assert_eq!(shown.lines().next(), Some(answer), "{shown}");
    }
}
