//! What a row would change.

use super::*;

#[tokio::test]
async fn a_rows_effects_count_the_accepted_rows_and_a_rule_shows_its_conclusions() {
    let rule = "(implies (and (worksFor ?who ?firm) (basedIn ?firm ?town)) (livesIn ?who ?town))";
    let review = Review::of(&[rule, "(worksFor Bo Acme)", "(not (livesIn Ada Oslo))"]).await;
    review.0.store("[(worksFor Ada Acme) DefaultContext] [(basedIn Acme Oslo) DefaultContext]").await;
    let shown = async |row: &str| review.run(&["review", "preview", row]).await;
    assert!(shown("2").await.starts_with("Nothing else would change"));
    let of_the_rule = shown("1").await;
    assert!(
        of_the_rule
            .contains("• Ada lives in Oslo\n      since Acme is based in Oslo, and Ada works for Acme"),
        "{of_the_rule}"
    );
    assert!(!of_the_rule.contains("Bo"), "{of_the_rule}");

    review.act(1, 1, ACCEPT).await.unwrap();
    assert!(shown("2").await.contains("• Bo lives in Oslo"));
    let of_the_denial = shown("3").await;
    assert!(
        of_the_denial.contains("would clash") && of_the_denial.contains("it would be in dispute"),
        "{of_the_denial}"
    );
    review.apply().await;
    review.0.lectern.run(&["review", "preview", "1"]).await.fails_with(&["neither open nor accepted"]);
}

#[tokio::test]
async fn a_row_in_a_vocabularys_context_is_tried_on_the_facts_that_see_it() {
    let review = Review::of(&["(worksFor Bo Acme)"]).await;
    review.0.store("[(worksFor Ada Acme) DefaultContext]").await;
    let rule = "[(implies (worksFor ?who ?firm) (leads ?who ?firm)) PeopleContext]";
    review.run(&["review", "edit", "1", rule]).await;
    let shown = review.run(&["review", "preview", "1"]).await;
    assert!(shown.contains("• Ada leads Acme"), "{shown}");
}
