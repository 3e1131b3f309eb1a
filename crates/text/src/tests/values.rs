use std::cmp::Ordering::{Equal, Greater, Less};

use lectern_logic::Value;
use lectern_logic::measures::{Amount, compare};
use lectern_logic::syntax::read;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::values::{Conventions, figures_for, literal, readings, readings_in};

fn read_in(document: &str, words: &str, relation: &str) -> String {
    let all = readings(words, relation, Conventions::of(document));
    Vec::from_iter(all.iter().map(Value::to_string)).join(" or ")
}

#[test]
fn numbers_and_dates_are_parsed_only_when_they_are_unambiguous() {
    let parsed = [
        ("1,200.5", "1200.5"),
        ("4.4 million", "4400000"),
        ("1.2345 thousand", "1234.5"),
        ("Twelve", "12"),
        ("twenty-one thousand", "21000"),
        ("-3", "-3"),
        ("08-16-1920", "\"1920-08-16\""),
        ("16.8.1920", "\"1920-08-16\""),
        ("01/01/1913", "\"1913-01-01\""),
        ("Sept 3, 2001", "\"2001-09-03\""),
        ("7 November 1867", "\"1867-11-07\""),
        ("March 3rd, 2009", "\"2009-03-03\""),
        ("the 1st of Jan. 2020", "\"2020-01-01\""),
        ("May 2009", "\"2009-05\""),
        ("2024-02-29", "\"2024-02-29\""),
    ];
    for (words, expected) in parsed {
        assert_eq!(literal(words).map(|value| value.to_string()).as_deref(), Some(expected), "{words}");
    }
    for words in ["01/02/2024", "1,5", "007", "May", "3 May", "30 February 2020", "million", "1.2.3", ""] {
        assert_eq!(literal(words), None, "{words}");
    }
}

#[test]
fn an_amount_is_a_bare_number_only_where_the_relation_fixes_its_unit() {
    let cases = [
        ("140 people", "employee count", "140"),
        ("about 140 people", "employee count", r#""about 140""#),
        ("forty-two beds", "has beds", "42"),
        ("1.5 km", "length in metres", "1500"),
        ("90 minutes", "lasts {2} hours", "1.5"),
        ("100 minutes", "lasts {2} hours", r#""100 minutes""#),
        ("1.8g", "protein in grams", "1.8"),
        ("$4.4bn", "how much it earns", r#""$4,400,000,000""#),
        ("$4.4bn", "revenue in dollars", "4400000000"),
        ("2 million euros", "the amount of its yearly profit", r#""€2,000,000""#),
        ("-€5", "price in dollars", r#""-€5""#),
        ("5 km", "total length", r#""5 km""#),
        ("3 hours", "the second person waits", r#""3 hours""#),
        ("two hundred and fifty", "count", "250"),
        ("3 dozen", "count", "36"),
        ("1.20", "version", r#""1.20""#),
        ("1.20", "follows", r#""1.20" or 1.2"#),
        ("221 Baker Street", "house number", ""),
        ("$2 bn a year", "revenue", ""),
        ("21st", "number", ""),
    ];
    for (words, relation, expected) in cases {
        assert_eq!(read_in("", words, relation), expected, "{words} under {relation}");
    }
}

#[test]
fn a_document_shows_how_it_writes_its_numbers_and_dates() {
    assert_eq!(read_in("", "03/04/1980", ""), r#""1980-04-03" or "1980-03-04""#);
    assert_eq!(read_in("Due on 23/04/1981.", "03/04/1980", ""), r#""1980-04-03""#);
    assert_eq!(read_in("Due on 04/23/1981.", "03/04/1980", ""), r#""1980-03-04""#);
    assert_eq!(
        read_in("Due on 04/23/1981, or 23/04/1981.", "03/04/1980", ""),
        r#""1980-04-03" or "1980-03-04""#
    );
    assert_eq!(read_in("", "12.500", "weight"), "12.5 or 12500");
    assert_eq!(read_in("It has 1.250.000 parts.", "12.500", "weight"), "12500");
    assert_eq!(read_in("It has 1,250,000 parts.", "12.500", "weight"), "12.5");
}

#[test]
fn what_a_model_leaves_off_a_value_is_put_back_from_the_text() {
    let cases = [
        ("5", "It earned about $5 mn in 2020.", "", r#""about $5,000,000""#),
        ("2020", "It grew over 2020.", "", "2020"),
        ("1990", "It ran from 1990 to 1995, or 1990–1994.", "", "1990"),
        ("2000", "It has over 2000 employees.", "", r#""more than 2,000""#),
        ("$6 million", "It is not less than $6 million.", "", r#""at least $6,000,000""#),
        ("4 million", "It made –$4 million.", "", r#""-$4,000,000""#),
        ("$5 million", "It made $5 million CAD.", "", r#""5,000,000 CAD""#),
        ("7 million", "It made 7 million CHF.", "", r#""7,000,000 CHF""#),
        ("30", "It is 30 yards long.", "length in metres", "27.432"),
        ("6", "She has 6 months.", "leave days", r#""6 months""#),
        ("8", "It made $8 million.", "revenue\n{1} earns {2} million dollars", "8"),
        ("5", "It waits 5 minutes.", "timeout\nMost are a few seconds.", r#""5 minutes""#),
        ("3", "It has 3 ships, and is 3 m long.", "", "3"),
        ("2024.10.1", "It is at 2024.10.1.", "version", r#""2024.10.1""#),
        ("555 123 456", "Dial 555 123 456.", "code", r#""555 123 456""#),
        (
            "$7 million",
            "It is not over $7 million.",
            "",
            r#""not over $7 million" or "more than $7,000,000""#,
        ),
        ("50", "It does 50 km/h.", "", r#""50 km/h" or "50 km""#),
        ("60", "It does 60 miles per hour.", "", r#""60 miles per hour" or "60 miles""#),
        ("5", "It rose 5 percentage points.", "", r#""5 percentage points" or "5%""#),
        ("6", "He is 6 ft 2 in.", "", r#""6 ft 2 in" or "6 ft""#),
        ("$5", "It costs $5-10 million.", "", r#""$5-10 million" or "$5""#),
        ("10", "It takes 5 to 10.", "", r#""5 to 10" or 10"#),
        ("5", "It draws 5 kW.", "", r#""5 kW" or 5"#),
        ("30", "It is 30 cubits long.", "length in metres", r#""30 cubits" or 30"#),
        ("500", "It has 500+ staff.", "", r#""500+" or 500"#),
        ("500", "It fell in 500 BC.", "", r#""500 BC" or 500"#),
        ("3", "価格は3万円。", "", r#""3万円" or 3"#),
        ("$3", "Firm: Acme; Net: ($3)", "", r#""($3)" or "$3""#),
    ];
    for (words, text, relation, expected) in cases {
        let (all, _) = readings_in(words, text, relation, Conventions::default());
        assert_eq!(Vec::from_iter(all.iter().map(Value::to_string)).join(" or "), expected, "{text}");
    }
    let (text, metres) = ("It is 5 km long and costs $5000.", "length in metres");
    assert_eq!(figures_for(&Value::Integer(5000), text, metres), Some("5 km"));
    assert_eq!(figures_for(&Value::Integer(2_000_000_000), "Fir earns €2bn.", ""), Some("€2bn"));
    assert_eq!(figures_for(&read("1.2").unwrap(), "It came in 1.20.", ""), Some("1.20"));
}

#[test]
fn values_compare_only_with_their_like() {
    let cases = [
        (r#""1967-05-07""#, "1980", Some(Less)),
        (r#""1980-05""#, "1980", Some(Equal)),
        (r#""1980-05-07""#, r#""1980-04""#, Some(Greater)),
        (r#""900 m""#, r#""2 km""#, Some(Less)),
        (r#""$900""#, r#""$2,000""#, Some(Less)),
        (r#""1.20""#, r#""1.3""#, Some(Greater)),
        (r#""about 300""#, "200", Some(Greater)),
        (r#""$2,000""#, r#""€2,000""#, None),
        (r#""2 kg""#, r#""2 km""#, None),
        (r#""$2,000""#, "2000", None),
        (r#""more than 30""#, "40", None),
    ];
    for (a, b, expected) in cases {
        assert_eq!(compare(&read(a).unwrap(), &read(b).unwrap()), expected, "{a} and {b}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_amount_keeps_every_part_and_reads_back_as_itself(
        hedge in select(&["", "about ", "more than ", "at most "][..]),
        sign in select(&["", "-"][..]),
        (before, after, unit) in select(&[("$", "", "$"), ("€", "", "€"), ("", " rupees", "rupees"), ("", " km", "km"), ("", " tonnes", "tonnes"), ("", " sheep", "sheep")][..]),
        whole in 1..999_i128,
        tenths in 0..10_i128,
        (scale, size) in select(&[("", 1), (" thousand", 1_000), (" lakh", 100_000), (" mn", 1_000_000), (" crore", 10_000_000), (" bn", 1_000_000_000)][..]),
    ) {
        let words = format!("{hedge}{sign}{before}{whole}.{tenths}{scale}{after}");
        let values = readings(&words, "", Conventions::default());
        prop_assert_eq!(values.len(), 1, "{}", words);
        let stored = values[0].as_string().unwrap();
        let amount = Amount::parse(stored).unwrap();
        prop_assert_eq!(amount.hedge.map(|own| format!("{own} ")).unwrap_or_default(), hedge);
        prop_assert_eq!(&amount.unit, unit);
        let tenfold = amount.number.scaled(10, 1).unwrap().to_string().replace(',', "");
        prop_assert_eq!(tenfold, format!("{sign}{}", (whole * 10 + tenths) * size));
        prop_assert_eq!(readings(stored, "", Conventions::default()), values.clone());
    }

    #[test]
    fn a_date_is_always_among_its_readings_and_reads_back_as_itself(
        (year, month, day) in (1000..2100_i16, 1..=12_i8, 1..=28_i8),
        format in select(&["%d/%m/%Y", "%m/%d/%Y", "%-d.%-m.%Y", "%A, %-d %B %Y", "%b %-d, %Y", "%d-%b-%Y", "%Y年%-m月%-d日"][..]),
    ) {
        let date = jiff::civil::date(year, month, day);
        let meant = Value::string(&date.to_string());
        prop_assert!(readings(&date.strftime(format).to_string(), "", Conventions::default()).contains(&meant));
        prop_assert_eq!(literal(&date.to_string()), Some(meant));
    }
}
