//! Numbers, amounts and dates keep their meaning from the text to a query.

use super::*;

/// The last argument of each shape of each row. A row has several only if it is flagged.
fn values(rows: &[Row]) -> Vec<String> {
    let of_row = |row: &Row| {
        let shapes = &row.grade.as_ref().unwrap().shapes;
        assert_eq!(row.flags, if shapes.len() > 1 { vec!["ambiguous"] } else { vec![] }, "{}", row.line);
        let last = shapes
            .iter()
            .map(|shape| shape.text.splitn(3, ' ').last().unwrap().trim_end_matches(')').replace('"', ""));
        Vec::from_iter(last).join(" or ")
    };
    rows.iter().map(of_row).collect()
}

#[tokio::test]
async fn an_amount_keeps_its_scale_and_currency_and_compares_only_with_its_like() {
    let review = Review::copying().await;
    review.0.store(&sample("money.kb")).await;
    let expected = [
        "$5,000,000",
        "€3,000,000",
        "400,000,000 rupees",
        "$2,000,000,000",
        "€1,250 or €1.25",
        "$2,000,000,000",
        "$5,000,000",
        "$5,000,000,000",
        "$7,000,000",
        "$4,000,000,000,000",
        "50 cents",
        "$6,000,000,000",
        "¥300",
    ];
    assert_eq!(values(&review.read_file("numbers-scale-word-dropped.txt").await), expected);
    review.store_all(1).await;
    let found =
        review.0.lectern.run(&["find", r#"(and (revenue ?who ?sum) (lessThan ?sum "$6000000"))"#]).await;
    assert_eq!(found.stdout.matches("?who").count(), 2, "{found:?}");
    assert!(found.stderr.contains("do not compare"), "{found:?}");
}

#[tokio::test]
async fn numbers_follow_the_way_in_which_they_are_written() {
    let review = Review::copying().await;
    let expected = [
        "12500 or 12.5",
        "1250000",
        "12500",
        "12500",
        "125000",
        "12500",
        "200000",
        "12500",
        "125",
        "1500000",
        "30000000",
        "40 percent more employees",
        "5000000",
        "200000",
        "3000000",
    ];
    assert_eq!(values(&review.read_file("numbers-other-locales.txt").await), expected);
}

#[tokio::test]
async fn a_date_that_can_be_read_in_two_ways_offers_both_and_any_date_compares_with_a_year() {
    let review = Review::copying().await;
    let (both, late) = ("1980-04-03 or 1980-03-04", "1980-04-23");
    let expected =
        [both, late, "1980-03-03", "1980-04-03", "1980-04-23 or 2080-04-23", late, late, late, late, both];
    assert_eq!(values(&review.read_file("dates-other-locales.txt").await), expected);
    review.press(1, 1, '2').await;
    review.store_all(1).await;
    // A year agrees with a day in it, so `functional` takes both.
    review.0.store("[(birthDate AnnLee 1980) DefaultContext] [(birthDate Old 1979) DefaultContext]").await;
    let born = async |test: &str| review.run(&["find", &format!("(and (birthDate ?who ?day) {test})")]).await;
    assert!(born(r#"(lessThan ?day "1980-04")"#).await.contains(r#"?who = AnnLee, ?day = "1980-03-04""#));
    assert_eq!(born("(greaterThan ?day 1979)").await.matches("?who").count(), 11);
}
