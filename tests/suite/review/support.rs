//! The support check.

use lectern_api::logic::Verdict;
use lectern_api::reader::{ReadRequest, ReadingOptions};
use lectern_testkit::{Reply, ScriptedModel, fenced};
use serde_json::Value;

use super::*;
use crate::{read, reading_of};

const TEXT: &str =
    "Ada works for Acme. Bo works for Birch. Cy works for Cole. Di works for Dent. Ed works for Elm.";

fn is_check(request: &Value) -> bool {
    request["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap().contains("<claim>")
}

async fn checking(strategy: &str) -> Review {
    let model = ScriptedModel::answering(|request, _| match fenced(request, "claim") {
        "Ada works for Acme" if is_check(request) => Reply::odds(0.99),
        "Bo works for Birch" if is_check(request) => Reply::odds(0.98),
        "Cy works for Cole" if is_check(request) => Reply::odds(0.95),
        "Ed works for Elm" if is_check(request) => Reply::odds(0.1),
        _ if is_check(request) => Reply::Text("Perhaps".into()),
        _ if fenced(request, "document").is_empty() => ScriptedModel::plainly(fenced(request, "sentence")),
        _ => Reply::Text(ScriptedModel::openly(request)),
    });
    let configure = |lectern: lectern_testkit::Lectern| {
        lectern.with("LECTERN_NO_SUPPORT_CHECK", "0").with("LECTERN_MODEL_STRATEGY", strategy)
    };
    let stack = Stack::configured(LECTERN, model.await, configure).await;
    stack.store(PEOPLE).await;
    Review(stack)
}

#[tokio::test]
async fn low_or_missing_support_flags_and_orders_a_row_until_it_is_edited_and_changes_no_verdict() {
    for strategy in ["guided", "open"] {
        let review = checking(strategy).await;
        assert_eq!(read(&review.0, "staff", TEXT).await.reading.unwrap().queue, [4, 2, 3, 1, 0]);
        let seen = async || {
            let rows = review.queue().await;
            assert!(rows.iter().all(|row| row.grade.as_ref().unwrap().verdict() == Verdict::Ok));
            let seen = |row: &Row| format!("{} {:.2?} {}", row.number, row.support, row.flags.join(" "));
            Vec::from_iter(rows.iter().map(seen))
        };
        assert_eq!(
            seen().await,
            [
                "5 Some(0.10) unsupported",
                "3 Some(0.95) unsupported",
                "4 None unchecked",
                "2 Some(0.98) ",
                "1 Some(0.99) "
            ],
            "{strategy}"
        );
        review.act(1, 3, Act::Edit("[(leads Cy Cole) DefaultContext]".into())).await.unwrap();
        assert_eq!(
            seen().await,
            ["5 Some(0.10) unsupported", "4 None unchecked", "2 Some(0.98) ", "1 Some(0.99) ", "3 None "]
        );
        // Replacing a name throughout is no look at a row.
        let before = seen().await;
        for number in [4, 5] {
            let name = review.row(number).await.line.split(' ').nth(1).unwrap().to_owned();
            review.0.lectern.run(&["review", "rename", &name, &format!("Quux{number}")]).await.ok();
        }
        let after = seen().await;
        assert!(before[..2].iter().all(|row| after.contains(row)), "{after:?}");
    }
}

#[tokio::test]
async fn the_check_shares_the_readings_prompt_and_can_be_turned_off() {
    let review = checking("guided").await;
    read(&review.0, "first", "Ada works for Acme.").await;
    let options = Some(ReadingOptions { no_support_check: true, ..ReadingOptions::default() });
    let request = ReadRequest { options, ..reading_of("second", "Cy works for Cole.") };
    let job = review.0.reader().read(request).await.unwrap().into_inner().job.unwrap();
    assert_eq!(job.reading.unwrap().candidates[0].support, None);
    let requests = review.0.model.requests();
    assert_eq!(Vec::from_iter(requests.iter().map(is_check)), [false, true, false]);
    let opening = |request: &Value| request["messages"].as_array().unwrap().split_last().unwrap().1.to_vec();
    assert!(requests.iter().all(|request| opening(request) == opening(&requests[0])));
}
