//! What one KB process remembers is never out of date, whoever made the change.

use std::time::Duration;

use lectern_api::client::KbClient;
use lectern_api::kb::*;
use lectern_runtime::access::{Caller, EVERY_KB, Role};
use lectern_testkit::{Stack, eventually};

use crate::LECTERN;

async fn above_pike(kb: &KbClient, at_revision: u64) -> Vec<String> {
    let request = GetSliceRequest {
        kb: "default".into(),
        terms: vec!["pike".into()],
        at_revision,
        ..Default::default()
    };
    kb.clone().get_slice(request).await.unwrap().into_inner().terms.remove(0).ancestors.unwrap().items
}

#[tokio::test]
async fn a_replica_follows_few_changes_and_many_and_still_reads_the_past() {
    let stack = Stack::start(LECTERN).await;
    let (_replica, other) = stack.lectern.serve_kb(Role::Read).await;
    let both_see = async |revision, expected: &[&str]| {
        for kb in [&stack.kb(), &other, &stack.kb(), &other] {
            assert_eq!(above_pike(kb, revision).await, expected);
        }
    };
    stack.store("[(genl pike fish) DefaultContext]").await;
    let first = stack.statistics().await.revision;
    both_see(0, &["fish"]).await;
    let edge = stack.store("[(genl fish animal) DefaultContext]").await;
    both_see(0, &["fish", "animal"]).await;
    both_see(first, &["fish"]).await;
    both_see(0, &["fish", "animal"]).await;
    stack.remove(&edge).await;
    both_see(0, &["fish"]).await;
    let many = String::from_iter((0..6100).map(|number| format!("[(pike Pike{number}) DefaultContext]")));
    stack.store(&(many + "[(genl fish food) DefaultContext]")).await;
    both_see(0, &["fish", "food"]).await;
}

#[tokio::test]
async fn a_revision_that_postgres_has_lost_is_forgotten() {
    let stack = Stack::start(LECTERN).await;
    stack.store("[(genl pike fish) DefaultContext]").await;
    let client = stack.database.client().await;
    let tables = ["knowledge_bases", "revisions", "sentexes", "postings", "evidence"];
    let each = |sql: &str| String::from_iter(tables.map(|table| sql.replace('%', table)));
    client.batch_execute(&each("create temporary table kept_% as table lectern_kb.%;")).await.unwrap();
    let fail_over =
        each("delete from lectern_kb.%; insert into lectern_kb.% overriding system value table kept_%;");
    let (_replica, other) = stack.lectern.serve_kb(Role::Read).await;

    // The new history reaches the same number as the lost one, and then passes it.
    for (parent, further_edits) in [("animal", 0), ("food", 0), ("prey", 1)] {
        client.batch_execute(&fail_over).await.unwrap();
        stack.store(&format!("[(genl fish {parent}) DefaultContext]")).await;
        for _ in 0..further_edits {
            stack.store("[(pike Esox) DefaultContext]").await;
        }
        for kb in [&stack.kb(), &other] {
            assert_eq!(above_pike(kb, 0).await, ["fish", parent]);
        }
    }
}

#[tokio::test]
async fn a_token_that_has_passed_still_expires() {
    let stack = Stack::start(LECTERN).await;
    let token =
        stack.lectern.sign(&Caller::new("brief", &[EVERY_KB], &[Role::Read], Duration::from_secs(10)));
    let call = async || {
        stack.connect(&token).kb().get_knowledge_base(GetKnowledgeBaseRequest { kb: "default".into() }).await
    };
    call().await.unwrap();
    eventually("the token expired", async || {
        call().await.is_err_and(|status| status.message().contains("expired"))
    })
    .await;
}
