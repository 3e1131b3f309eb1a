//! Finding duplicates, and merging and splitting individuals.

use super::*;

async fn holding(sentences: &str) -> Review {
    let review = Review::copying().await;
    let lines = sentences.lines().map(|sentence| format!("[{} DefaultContext]", sentence.trim()));
    review.0.store(&Vec::from_iter(lines).join("\n")).await;
    review
}

async fn pairs(review: &Review) -> Vec<String> {
    let listed = review.run(&["duplicates"]).await;
    listed.lines().filter(|line| !line.starts_with(' ')).map(str::to_owned).collect()
}

#[tokio::test]
async fn duplicates_are_listed_best_first_with_a_reason_until_someone_decides() {
    let review = holding(
        r#"(keyRelation badge)
        (badge MaraVoss "B7")
        (badge MTV "b7")
        (company SIGTesting)
        (company TestingSIG)
        (company SkarvikFerries)
        (owns SkarvikFerriesAS Tern)
        (company NorthernHarbourBoard)
        (company NHB)
        (worksFor IvarOlsen NHB)
        (worksFor Olsen NHB)
        (person EvaJordan)
        (person Jordan)
        (company Unit12)
        (company Unit21)
        (person MorganLee)
        (company LeeMorgan)
        (birthDate JoseNunez 1950)
        (birthDate JoséNúñez 1999)"#,
    )
    .await;
    let expected = [
        "MaraVoss and MTV, since MTV badge “b7”, and so has the other",
        "SkarvikFerriesAS and SkarvikFerries, since they differ only in a title or a legal form",
        "SIGTesting and TestingSIG, since they have the same words",
        "NorthernHarbourBoard and NHB, since one has initials for the other's words",
        "IvarOlsen and Olsen, since one is the last part of the other's name, and they share 1 fact",
    ];
    assert_eq!(pairs(&review).await, expected);
    review.run(&["merge", "SIG Testing", "Testing SIG"]).await;
    review.run(&["merge", "Ivar Olsen", "Olsen", "--not"]).await;
    assert_eq!(pairs(&review).await, expected, "a proposal decides nothing");
    review.store_all(1).await;
    review.store_all(2).await;
    assert_eq!(pairs(&review).await, [expected[0], expected[1], expected[3]]);
}

#[tokio::test]
async fn a_merge_shows_what_it_joins_and_any_clash_and_exports_honour_it() {
    let review = holding(
        r#"(worksFor Ada Acme)
        (livesIn Byron Oslo)
        (birthDate Ada 1950)
        (birthDate Bo 1999)
        (keyRelation badge)
        (badge Ada 7)
        (badge Cy 8)"#,
    )
    .await;
    let shown = review.run(&["merge", "Ada", "Byron"]).await;
    assert!(
        shown.contains("(worksFor Ada Acme)") && shown.contains("Byron is Byron, which lives in Oslo"),
        "{shown}"
    );
    assert!(review.run(&["merge", "Ada", "Bo"]).await.contains("birthDate allows one value"));
    assert!(review.run(&["merge", "Ada", "Cy"]).await.contains("they differ in their badge"));
    review.store_all(1).await;
    let table = review.run(&["export", "--format", "csv"]).await;
    assert!(
        table.contains(r#""livesIn","Ada","Oslo""#) && !table.contains(r#""livesIn","Byron""#),
        "{table}"
    );
    let triples = review.run(&["export", "--format", "ntriples"]).await;
    assert_eq!(triples.matches("Byron>").count(), 1, "{triples}");
    assert!(triples.contains("InverseFunctionalProperty"));
}

#[tokio::test]
async fn a_split_moves_the_chosen_lines_to_a_namesake_with_their_evidence() {
    let review = Review::copying().await;
    review.read("staff", "Di O'Neil works for Acme. Di O'Neil works for Birch.").await;
    review.store_all(1).await;
    let handle = review.row(2).await.handle.to_string();
    let refused = review.0.lectern.run(&["split", "Acme", &handle]).await;
    assert!(refused.stderr.contains("does not mention that individual"), "{refused:?}");
    review.run(&["split", "Di O'Neil", &handle]).await;
    review.store_all(2).await;
    assert_eq!(review.0.find("(worksFor ?who ?firm)", "").await, ["DiONeil Acme", "DiONeilNo2 Birch"]);
    let evidence = review.run(&["why", &review.row_of(2, 1).await.handle.to_string()]).await;
    assert!(evidence.contains("Di O'Neil works for Birch."), "{evidence}");
    assert!(review.run(&["ask", "Who works for Birch?"]).await.starts_with("Di O'Neil.\n"));
}

#[tokio::test]
async fn a_names_spelling_goes_with_its_last_fact() {
    let review = Review::copying().await;
    review.read("staff", "Di O'Neil works for Macy's. Bo works for Macy's.").await;
    review.store_all(1).await;
    review.read("staff", "Bo works for Macy's.").await;
    review.store_all(2).await;
    let exported = review.run(&["export", "--no-evidence"]).await;
    assert!(!exported.contains("Neil") && exported.contains(r#"(label Macys "Macy's")"#), "{exported}");
}

#[tokio::test]
async fn the_individuals_of_format_1_get_their_keys_and_the_spelling_that_their_quotes_agree_on() {
    let review = Review::of(&[
        "(owns Acme KubeProxy) | Acme owns kube-proxy.",
        "(owns Acme Etcd) | Acme owns etcd.",
        "(owns Birch Etcd) | Etcd is Birch's.",
        "(owns Acme Unit112) | Acme owns Unit 1-12.",
        "(company ProxyKube)",
    ])
    .await;
    review.store_all(1).await;
    let migration = include_str!("../../../services/kb/migrations/V4__names.sql");
    let forget = migration.split_once(';').unwrap().1;
    review
        .0
        .database
        .client()
        .await
        .batch_execute(&format!("set search_path = lectern_kb; {forget}"))
        .await
        .unwrap();
    let _upgrading = review.0.lectern.serve_kb(Role::Read).await;
    let labels = async || review.0.find("(and (owns Acme ?what) (label ?what ?words))", "").await;
    eventually("the names are upgraded", async || !labels().await.is_empty()).await;
    assert_eq!(labels().await, [r#"KubeProxy "kube-proxy""#, r#"Unit112 "Unit 1-12""#]);
    assert_eq!(pairs(&review).await.len(), 1);
}
