use crate::literals::literal;
use crate::quantities::Quantity;
use crate::unnamed::{Descriptions, Unnamed};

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
fn a_quantity_loses_its_unit_only_where_the_relation_implies_it() {
    let cases = [
        ("about 140 people", "employee count", Some("140")),
        ("forty-two beds", "has beds", Some("42")),
        ("1.5 km", "length in metres", Some("1500")),
        ("90 minutes", "lasts {2} hours", Some("1.5")),
        ("1.8g", "protein in grams", Some("1.8")),
        ("$4.4bn", "how much it earns", Some("4400000000")),
        ("2 million euros", "the amount of its yearly profit", Some("2000000")),
        ("€5", "price in dollars", None),
        ("5 km", "length", None),
        ("5 km", "total length", None),
        ("3 hours", "the second person waits", None),
        ("221 Baker Street", "house number", None),
        ("two hundred and fifty", "count", None),
        ("3 dozen", "count", None),
        ("$2 bn a year", "revenue", None),
        ("21st", "number", None),
    ];
    for (words, description, expected) in cases {
        let held = Quantity::parse(words).and_then(|quantity| quantity.under(description));
        assert_eq!(held.map(|value| value.to_string()).as_deref(), expected, "{words} under {description}");
    }
}

#[test]
fn an_individual_is_unnamed_if_the_model_numbered_it_or_the_text_only_describes_it() {
    let mentions = Descriptions::of([
        "A Lion met an engineer in Van 2. The Lion wrote to the harbour board and the University of Ghana.",
    ]);
    let names = ["Lion1", "Van2", "Lion", "HarbourBoard", "Engineer", "UniversityOfGhana", "lion"];
    let expected = [
        Some(Unnamed::Numbered),
        None,
        Some(Unnamed::Described),
        Some(Unnamed::Described),
        Some(Unnamed::Described),
        None,
        None,
    ];
    assert_eq!(names.map(|name| mentions.unnamed(name)), expected);
}
