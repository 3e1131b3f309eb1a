//! Worked examples that are learnt from decisions.

use super::*;
use crate::read;

impl Review {
    /// Reads the text, and gives what the model was shown before its first sentence.
    async fn opening(&self, id: &str, text: &str) -> Vec<String> {
        let before = self.0.model.call_count();
        read(&self.0, id, text).await;
        let request = self.0.model.requests().swap_remove(before);
        let shown = request["messages"].as_array().unwrap().split_last().unwrap().1;
        shown.iter().map(|message| message["content"].as_str().unwrap().into()).collect()
    }

    async fn examples(&self, context: &str, mark: Option<u64>) -> (Vec<String>, u64) {
        let request = GetExamplesRequest { kb: "default".into(), context: context.into(), mark };
        let found = self.0.reviewer().get_examples(request).await.unwrap().into_inner();
        (found.examples.into_iter().map(|example| example.quote).collect(), found.mark)
    }
}

#[tokio::test]
async fn a_decided_sentence_becomes_an_example_only_if_it_shows_something_new() {
    let review = Review::empty().await;
    let first = review.opening("a", "Ada works for Acme. Bo works for Birch. Cy works for Cole.").await;
    review.act(1, 1, ACCEPT).await.unwrap();
    let second = review.opening("b", "Di works for Dent.").await;
    let added = ["<sentence>\nAda works for Acme.\n</sentence>", r#"{"facts":[["Ada","worksFor","Acme"]]}"#];
    assert_eq!(second, [first, added.map(String::from).into()].concat());

    review.act(1, 2, ACCEPT).await.unwrap();
    review.act(1, 3, Act::Edit("[(leads Cy Cole) DefaultContext]".into())).await.unwrap();
    assert_eq!(review.opening("c", "Eve works for Elm.").await, second);
    let (_, mark) = review.examples("DefaultContext", None).await;
    review.act(1, 3, ACCEPT).await.unwrap();
    let third = review.opening("d", "Flo works for Fir.").await;
    assert!(
        third.starts_with(&second) && third.last().unwrap() == r#"{"facts":[["Cy","leads","Cole"]]}"#,
        "{third:#?}"
    );
    assert_eq!(review.examples("DefaultContext", Some(mark)).await.0, ["Ada works for Acme."]);
    assert!(review.examples("PeopleContext", None).await.0.is_empty());
}

#[tokio::test]
async fn a_sentence_that_is_reopened_or_erased_gives_up_its_place() {
    let review = Review::empty().await;
    read(&review.0, "a", "Ada works for Acme. Bo works for Birch.").await;
    read(&review.0, "b", "Cy works for Cole.").await;
    let quotes = async || review.examples("DefaultContext", None).await.0;
    review.act(1, 1, ACCEPT).await.unwrap();
    review.decide(1, Action::Reopen).await.unwrap();
    assert!(quotes().await.is_empty());
    review.act(1, 2, ACCEPT).await.unwrap();
    assert_eq!(quotes().await, ["Bo works for Birch."]);
    let erase = EraseQuotesRequest {
        kb: "default".into(),
        request_id: request_id(),
        document: "a".into(),
        ..Default::default()
    };
    review.0.reviewer().erase_quotes(erase).await.unwrap();
    assert!(quotes().await.is_empty());
    review.act(2, 1, ACCEPT).await.unwrap();
    assert_eq!(quotes().await, ["Cy works for Cole."]);
}
