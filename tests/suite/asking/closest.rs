//! Finding the passages that are closest to a question, and reading one of them into a proposal.

use lectern_runtime::access::Role;
use lectern_testkit::staff::with_search_encoder;
use lectern_testkit::{OwnPostgres, Pages, eventually};

use super::*;

/// Gives the text of the passage that comes first.
async fn closest(stack: &Stack, query: &str) -> String {
    let request = SearchPassagesRequest {
        kb: "default".into(),
        query: query.into(),
        closest: true,
        ..Default::default()
    };
    let found = stack.reader().search_passages(request).await.unwrap().into_inner().passages;
    found.into_iter().next().unwrap_or_default().text
}

#[tokio::test]
async fn with_no_encoder_a_question_finds_the_passage_with_most_of_its_words() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    assert!(closest(&stack, "Where can lost property be claimed?").await.contains("Lost property"));
    assert_eq!(closest(&stack, "mislaid belongings").await, "");
}

#[tokio::test]
#[ignore = "needs an encoder in LECTERN_TEST_ENCODER, and Postgres with pgvector in LECTERN_TEST_PGVECTOR"]
async fn a_passage_is_found_by_its_meaning_with_an_index_and_without() {
    let postgres = OwnPostgres::with_pgvector().await;
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let stack =
        furnished(Stack::on(postgres.database().await, LECTERN, model, with_search_encoder).await).await;
    let is_found = async || closest(&stack, "mislaid belongings on the boat").await.contains("Lost property");
    eventually("the passages were encoded", is_found).await;

    let client = stack.database.client().await;
    client.batch_execute("create extension vector").await.unwrap();
    stack.lectern.run(&["migrate"]).await.ok();
    assert!(is_found().await);
    eventually("the index was used", async || {
        let scans = "select idx_scan from pg_stat_user_indexes where indexrelname = 'passages_nearest'";
        is_found().await && client.query_one(scans, &[]).await.unwrap().get::<_, i64>(0) > 0
    })
    .await;
    drop(stack);
    postgres.stop().await;
}

#[tokio::test]
async fn a_passage_that_answers_is_offered_and_is_read_alone() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    stack.lectern.write("in/staff.md", "# North\n\nAda works for Acme.\n\n# South\n\nBo works for Brindle.");
    stack.lectern.run(&["sync", "in", "--source", "staff"]).await.ok();
    let answer = send(&stack, AskRequest { no_model: true, ..asking("Who works for Acme?") }).await;
    assert_eq!(answer.worth_reading, ["staff/staff.md#0"]);
    let said = stack.lectern.run(&["ask", "--no-model", "Who works for Acme?"]).await.stderr;
    assert!(said.contains("lectern reread 'staff/staff.md#0'"), "{said}");
    stack.lectern.run(&["reread", &answer.worth_reading[0]]).await.ok();
    assert_eq!(stack.model.sentences(), ["Ada works for Acme."]);

    let pages =
        Pages::new(&stack.address, &stack.lectern.token("ann", &["default"], &[Role::Read, Role::Propose]));
    let form = [("document", "staff/staff.md"), ("start", "39"), ("end", "60")];
    assert_eq!(pages.post("/kb/default/read-passage", &form).await.status, 303);
    eventually("the other passage was read", async || stack.model.sentences().len() == 2).await;
    assert_eq!(stack.model.sentences()[1], "Bo works for Brindle.");
    assert_eq!(stack.find("(worksFor ?who Acme)", "").await, [""; 0]);
}
