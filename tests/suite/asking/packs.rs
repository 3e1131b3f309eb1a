//! `lectern pack`.

use super::*;

fn ships(version: u32, kinds: &[&str]) -> String {
    let kinds = String::from_iter(kinds.iter().map(|kind| format!("[(genl {kind} thing) ShipsContext]\n")));
    format!(
        "[(genlContext ShipsContext PeopleContext) UniverseContext]\n[(vocabularyPack ShipsContext \"ships\" {version}) ShipsContext]\n{kinds}"
    )
}

#[tokio::test]
async fn the_built_in_packs_load_together_and_no_word_names_two_terms() {
    let stack = Stack::start(LECTERN).await;
    let loaded = stack.lectern.run(&["pack", "load", "kinship"]).await.ok();
    assert!(loaded.starts_with("people 2: ") && loaded.contains("\nkinship 1: "), "{loaded}");
    assert_eq!(stack.lectern.run(&["pack", "load", "--all"]).await.ok().matches("loaded already").count(), 2);
    assert_eq!(stack.lectern.run(&["pack"]).await.ok().matches(" yes ").count(), 4);
    stack.lectern.run(&["audit"]).await.ok();
    for pattern in [
        "(and (label ?a ?word) (label ?b ?word) (different ?a ?b))",
        "(and (comment ?term ?a) (comment ?term ?b) (different ?a ?b))",
    ] {
        assert_eq!(stack.find(pattern, "").await, [""; 0]);
    }
    assert_eq!(stack.find("(genl ?tie parentOf)", "").await, ["fatherOf", "motherOf"]);
}

#[tokio::test]
async fn a_new_version_takes_the_place_of_the_old_and_leaves_what_others_state() {
    let stack = Stack::start(LECTERN).await;
    let lectern = stack.lectern.with("LECTERN_PACKS", "own");
    lectern.write("own/ships.kb", ships(1, &["ferry", "barge", "yacht"]));
    lectern.run(&["pack", "load", "ships"]).await.ok();
    stack.store("[(genl yacht thing) ShipsContext]").await;
    lectern.write("own/ships.kb", ships(2, &["ferry", "tug"]));
    assert!(lectern.run(&["pack"]).await.ok().contains("2  version 1"));
    lectern.run(&["pack", "load", "ships"]).await.ok();
    let kinds = stack.find("(genl ?kind thing)", "ShipsContext").await;
    assert_eq!(
        ["ferry", "barge", "yacht", "tug"].map(|kind| kinds.contains(&kind.into())),
        [true, false, true, true]
    );

    for (text, cause) in [
        (ships(1, &[]), "version 2 of the pack ships is loaded"),
        (ships(3, &["Tanker"]), "none of the pack ships was loaded"),
        ("[(genl ferry thing) DefaultContext]".into(), "ships.kb is not a pack"),
    ] {
        lectern.write("own/ships.kb", text);
        lectern.run(&["pack", "load", "ships"]).await.fails_with(&[cause]);
    }
    stack.lectern.run(&["pack", "load", "boats"]).await.fails_with(&["choose from people, kinship"]);
}
