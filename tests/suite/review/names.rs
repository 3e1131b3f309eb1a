//! Names are kept as they are written, and two are never made one without a decision.

use lectern_api::kb::{IdentifyNamesRequest, Sighting};
use lectern_review_client::notes;

use super::*;

const HANDLES: &str = r#"[(binaryPredicate handle) DefaultContext] [(keyRelation handle) DefaultContext]
    [(comment handle "A handle, as text.") DefaultContext]"#;

#[tokio::test]
async fn a_name_is_shown_stored_found_and_exported_as_it_is_written() {
    let review = Review::copying().await;
    let text = sample("names-non-latin.txt");
    let rows = review.read("staff", &text).await;
    let sentences = Vec::from_iter(text.lines().filter_map(|line| line.strip_suffix('.')));
    assert_eq!(Vec::from_iter(rows.iter().filter_map(notes::gloss)), sentences);
    let expected = [
        "(worksFor AnnLee The3M)",
        "(worksFor BoDahl EBay)",
        "(worksFor CyMoe The7Eleven)",
        "(worksFor EdFox ATT)",
        "(worksFor AlRoe Macys)",
        "(worksFor JoRoe Macy)",
    ];
    assert_eq!(summaries(&rows[6..]), expected);
    for mention in rows.iter().flat_map(|row| row.citation.as_ref().unwrap().mentions()) {
        let span = mention.span.unwrap().range();
        assert_eq!(String::from_iter(text.chars().take(span.end).skip(span.start)), mention.words);
    }
    let before = review.0.statistics().await.vocabulary_revision;
    review.store_all(1).await;
    assert_eq!(review.0.statistics().await.vocabulary_revision, before, "no document need be read again");

    assert!(review.run(&["ask", "Who does Al Roe work for?"]).await.starts_with("Macy's.\n"));
    assert!(review.run(&["ask", "Who works for 3M?"]).await.starts_with("Ann Lee.\n"));
    assert!(review.run(&["find", "(worksFor EdFox ?firm)"]).await.contains("ATT “AT&T”"));
    assert!(review.run(&["describe", "Macy's"]).await.contains("AlRoe"));
    assert!(review.run(&["describe", "Macy"]).await.contains("JoRoe"));
    assert!(review.run(&["export", "--format", "csv"]).await.contains(r#""Cy Moe","7-Eleven""#));
    let again = review
        .read("more", "Di Ray works for Macy. Flo Gray works for Macy's. Gus Hay works for Macys.")
        .await;
    let expected = ["(worksFor DiRay Macy)", "(worksFor FloGray Macys)", "(worksFor GusHay Macys) ambiguous"];
    assert_eq!(summaries(&again), expected);
    assert!(
        summaries(&review.press(2, 3, 'N').await)
            .ends_with(&[expected[1].into(), "(worksFor GusHay MacysNo2)".into()])
    );
}

#[tokio::test]
async fn different_names_stay_different_and_a_proper_name_is_never_private() {
    let review = Review::copying().await;
    let expected = [
        "(owns Acme Unit1Dash12)",
        "(owns Birch Unit11Dash2)",
        "(owns Cedar VitaminA)",
        "(owns Dale ATeamFilms)",
        "(owns Elm TeamFilms)",
        "(worksFor AnNguyen Acme)",
        "(owns Fir PlanBMinus)",
        "(worksFor JuneMarch Acme)",
        "(worksFor AnnLee FortyTwo)",
        "(worksFor LiHe Acme)",
        "(worksFor LiHe Birch)",
    ];
    assert_eq!(summaries(&review.read_file("names-punctuation-merges.txt").await), expected);
    assert_eq!(
        summaries(&review.read_file("names-real-name-made-private.md").await),
        ["(leads AnnLee SIGStorage)"]
    );
    let expected = [
        "(worksFor AnnLee Acme)",
        "(worksFor Lee Birch) similar AnnLee",
        "(worksFor TomFord Cedar)",
        "(owns Ford Dale) similar TomFord",
        "(worksFor EvaJordan Elm)",
        "(locatedIn Jordan Asia) similar EvaJordan",
    ];
    assert_eq!(summaries(&review.read_file("names-surname-takes-wrong-person.txt").await), expected);
}

#[tokio::test]
async fn a_name_in_another_case_or_without_its_accents_is_the_known_one_or_is_offered_it() {
    let review = Review::copying().await;
    review.0.store(&sample("names-known.kb")).await;
    let expected = [
        "(worksFor AnnLee Acme)",
        "(worksFor JoséNúñez SociétéVerte)",
        "(worksFor JoseNunez SocieteVerte) similar JoséNúñez SociétéVerte",
        "(worksFor BoDahl NASA)",
        "(worksFor CyMoe Nasa) similar NASA",
        "(worksFor DiONeil McKay)",
        "(worksFor DiONeil Mckay) similar McKay",
    ];
    assert_eq!(summaries(&review.read_file("names-case-and-accents.txt").await), expected);
}

#[tokio::test]
async fn a_row_says_whom_a_known_name_stands_for_and_one_key_makes_it_someone_new() {
    let review = Review::copying().await;
    review.read_file("names-homonym-a.txt").await;
    review.store_all(1).await;
    let rows = review.read("b", &(sample("names-homonym-b.txt") + "Kim Berg lives in Oslo.")).await;
    assert_eq!(notes::of_meaning(&rows[0]), ["KimBerg is Kim Berg, who works for Acme"]);
    assert_eq!(
        summaries(&review.press(2, 1, 'N').await),
        ["(worksFor KimBergNo2 Birch)", "(livesIn KimBergNo2 Oslo)"]
    );

    // A namesake that still waits keeps its symbol to itself.
    review.read("c", "Kim Berg works for Cedar.").await;
    assert_eq!(summaries(&review.press(3, 1, 'N').await), ["(worksFor KimBergNo3 Cedar)"]);
    review.read("d", "Kim Berg owns Tern.").await;
    review.store_all(2).await;
    let rows = review.rows(4).await;
    assert_eq!(summaries(&rows), ["(owns KimBerg Tern) ambiguous"]);
    assert!(
        notes::of_row(&rows[0])[1].contains("KimBergNo2 is Kim Berg, who works for Birch and lives in Oslo")
    );
    assert_eq!(summaries(&review.press(4, 1, 'm').await), ["(owns KimBergNo2 Tern)"]);
    assert!(
        review.0.lectern.run(&["describe", "Kim Berg"]).await.stderr.contains("say KimBerg or KimBergNo2")
    );
    assert_eq!(review.run(&["duplicates"]).await, "");
}

#[tokio::test]
async fn one_rows_clash_flags_every_row_with_that_name_until_it_is_settled() {
    let review = Review::copying().await;
    review.0.store("[(birthDate JohnSmith 1950) DefaultContext]").await;
    let rows =
        review.read("b", "John Smith lives in Oslo. John Smith was born on 1999. Ada lives in Oslo.").await;
    let clashing = [
        "(livesIn JohnSmith Oslo) ambiguous",
        "(birthDate JohnSmith 1999) ambiguous refused",
        "(livesIn Ada Oslo)",
    ];
    assert_eq!(summaries(&rows), clashing);
    review.act(1, 2, REJECT).await.unwrap();
    assert_eq!(review.row(1).await.flags, [""; 0]);
    review.act(1, 2, Act::Reopen).await.unwrap();
    assert_eq!(summaries(&review.rows(1).await), clashing);
    review.act(1, 2, Act::Edit("[(birthDate Ada 1999) DefaultContext]".into())).await.unwrap();
    assert_eq!(review.row(1).await.flags, [""; 0]);
}

#[tokio::test]
async fn a_key_offers_one_person_under_two_names_and_keeps_namesakes_apart() {
    let review = Review::copying().await;
    review.0.store(HANDLES).await;
    review.read("early", "ivo@ works for Acme.").await;
    review.store_all(1).await;
    review.read("waiting", "mvs@ works for Birch.").await;
    let rows = review.read("staff", "Mara Voss has the handle @mvs. Ivar Olsen has the handle @ivo.").await;
    assert_eq!(summaries(&rows), [r#"(handle MaraVoss "@mvs")"#, r#"(handle IvarOlsen "@ivo") ambiguous"#]);
    assert_eq!(
        summaries(&review.press(3, 2, 'm').await)[1..],
        [r#"(handle IvarOlsen "@ivo")"#, "(rewriteOf IvarOlsen Ivo) vocabulary"]
    );
    review.store_all(3).await;
    assert_eq!(summaries(&review.rows(2).await), ["(worksFor Mvs Birch) similar MaraVoss"]);

    let rows = review
        .read("other", "mvs@ owns Tern. Mara Voss lives in Oslo. Mara Voss has the handle @mara-pay.")
        .await;
    assert!(rows.iter().all(|row| !row.flags.is_empty()), "{:?}", summaries(&rows));
    review.press(4, 1, 'm').await;
    let expected =
        ["(owns MaraVoss Tern)", "(livesIn MaraVossNo2 Oslo)", r#"(handle MaraVossNo2 "@mara-pay")"#];
    assert_eq!(summaries(&review.press(4, 3, 'N').await), expected);
}

#[tokio::test]
async fn a_name_never_takes_its_spelling_from_another_argument() {
    let review = Review::copying().await;
    review.0.store(HANDLES).await;
    review.read("staff", "The Audit Team has the handle #audit.").await;
    review.run(&["review", "rename", "Audit Team", "Audit"]).await;
    assert_eq!(review.row(1).await.identities[0].written, "Audit");
}

#[tokio::test]
async fn a_name_that_thousands_share_gives_a_short_list_and_a_very_long_one_a_refusal() {
    let review = Review::empty().await;
    let lines = (0..3000).map(|number| format!(r#"[(label Person{number} "Kim Berg") DefaultContext]"#));
    review.0.store(&Vec::from_iter(lines).join("\n")).await;
    let identify = async |name: &str, words: String| {
        let names = vec![Sighting { name: name.into(), words, aliases: Vec::new() }];
        let request = IdentifyNamesRequest { kb: "default".into(), names, min_revision: 0 };
        review
            .0
            .kb()
            .identify_names(request)
            .await
            .map(|found| found.into_inner().identities[0].candidates.len())
    };
    assert_eq!(identify("KimBerg", "Kim Berg".into()).await.unwrap(), 3);
    assert_eq!(identify("Person7", "Kim Berg".into()).await.unwrap(), 8);
    assert!(identify("KimBerg", "Kim ".repeat(500)).await.unwrap_err().message().contains("1000"));
    let listed = review.0.lectern.run(&["duplicates", "-n", "5"]).await;
    assert!(
        listed.stdout.matches("since").count() == 5 && listed.stderr.contains("There may be more"),
        "{listed:?}"
    );
}
