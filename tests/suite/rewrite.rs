//! From a selection to a proposal that removes and adds.

use lectern_testkit::{Reply, ScriptedModel, Stack, fenced};

use crate::{LECTERN, PEOPLE};

/// Its first answer is refused, and its second moves Ada.
async fn moving() -> (Stack, Vec<String>) {
    let model = ScriptedModel::answering(|request, _| {
        let home = if fenced(request, "problems").is_empty() { "Ada" } else { "Bergen" };
        Reply::Text(
            fenced(request, "lines")
                .replace("Oslo", home)
                .replace("(person Ada) DefaultContext", "(person Ada) DefaultContext {:strength :monotonic}"),
        )
    });
    let stack = Stack::configured(LECTERN, model.await, |lectern| lectern).await;
    stack.store(PEOPLE).await;
    let handles = stack.store(r#"[(person Ada) DefaultContext] [(livesIn Ada Oslo) DefaultContext] [(motto Ada "a < b") DefaultContext]"#).await;
    (stack, handles.iter().map(u64::to_string).collect())
}

#[tokio::test]
async fn a_rewrite_is_repaired_proposed_and_stored_only_by_decision() {
    let (stack, handles) = moving().await;
    let (lectern, before) = (&stack.lectern, stack.statistics().await);
    let output = lectern
        .run(&["rewrite", &handles[0], &handles[1], &handles[2], "9999", "--instruction", "Ada has moved."])
        .await;
    assert!(output.stderr.contains("name no stored line: 9999"), "{output:?}");
    let shown = output.ok();
    for expected in [
        &format!("1  remove #{} [(livesIn Ada Oslo)", handles[1]),
        &format!("in place of #{}", handles[0]),
        "(livesIn Ada Bergen)",
        "1 line came back unchanged",
    ] {
        assert!(shown.contains(expected), "no {expected:?} in {shown}");
    }
    let [first, second] = <[_; 2]>::try_from(stack.model.requests()).unwrap();
    assert!(
        first.get("format").is_none()
            && first["messages"][1]["content"].as_str().unwrap().ends_with("Ada has moved.\n</instruction>")
    );
    let card = fenced(&first, "vocabulary");
    assert!(
        card.contains("(livesIn person place): The place is")
            && card.contains("Ada; is a person")
            && !card.contains("worksFor"),
        "{card}"
    );
    assert!(fenced(&second, "problems").contains("argument 2 of livesIn"));
    assert_eq!(stack.statistics().await, before);

    assert!(lectern.run(&["review", "accept", "--ok"]).await.ok().contains("Accepted row 3:"));
    lectern.run(&["review", "accept", "1", "2"]).await.ok();
    lectern.run(&["review", "apply"]).await.ok();
    assert_eq!(
        (stack.find("(livesIn Ada ?where)", "").await, stack.statistics().await.revision),
        (vec!["Bergen".into()], before.revision + 1)
    );
    assert!(lectern.run(&["why", &handles[0]]).await.ok().contains(":monotonic"));
}

#[tokio::test]
async fn a_removal_is_not_stored_when_its_replacement_is_refused() {
    let (stack, handles) = moving().await;
    stack.lectern.run(&["rewrite", &handles[0], &handles[1], "--instruction", "Ada has moved."]).await.ok();
    stack.lectern.run(&["review", "accept", "1-3"]).await.ok();
    stack.store("[(company Bergen) DefaultContext]").await;
    stack.lectern.run(&["review", "apply"]).await.fails_with(&["refused rows 1-3"]);
    assert_eq!(stack.find("(livesIn Ada ?where)", "").await, ["Oslo"]);
    stack
        .lectern
        .run(&["rewrite", "9999", "--instruction", "Go."])
        .await
        .fails_with(&["none of the handles"]);
}

#[tokio::test]
async fn a_rewrite_can_be_asked_for_as_json() {
    let answer = r#"{"lines": [{"sentence": "(person Eva)", "context": "DefaultContext"}]}"#;
    let stack = Stack::with_model(LECTERN, |_, _| Reply::Text(answer.into())).await;
    let handle = stack.store("[(person Eve) DefaultContext]").await[0].to_string();
    let shown =
        stack.lectern.run(&["rewrite", &handle, "--instruction", "She is Eva.", "--ask-for-json"]).await.ok();
    assert!(shown.contains("(person Eva)") && shown.contains(&format!("remove #{handle}")), "{shown}");
    assert_eq!(stack.model.requests()[0]["format"]["required"][0], "lines");
}
